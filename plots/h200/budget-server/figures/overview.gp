# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
reset session
if (GPVAL_VERSION < 5.4) { exit error "install gnuplot 5.4 or later; this one is too old" }

font = "Arial"
ink = "#1a1a1a"
faint_ink = "#555555"

set encoding utf8
set border 3 linewidth 1 linecolor rgb faint_ink
set tics out nomirror scale 0.6 textcolor rgb ink
set format "%.10g"
set grid back linetype 1 linewidth 0.7 linecolor rgb "#e4e4e4"
set style fill transparent solid 0.2 noborder
set errorbars 0.6
unset key

# Viridis, which keeps its order in grey and for the colour-blind.
set palette defined (0 "#440154", 1 "#472d7b", 2 "#3b528b", 3 "#2c728e", 4 "#21918c", \
                     5 "#28ae80", 6 "#5ec962", 7 "#addc30", 8 "#fde725")

width = 960
height = 554
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "transformers serve: its budget" at screen 0.0167, 0.9535 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs; 18.7 requests/s on all" at screen 0.0167, 0.9116 left font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0813, 0.8582 left font font.",14" textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0245, 0.5366 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1756 center font font.",12" textcolor rgb ink
set label "The latency that it prints" at screen 0.5729, 0.8582 left font font.",14" textcolor rgb ink
set label "Latency (ms)" at screen 0.5161, 0.5366 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1756 center font font.",12" textcolor rgb ink
set label "held while it runs" at screen 0.0667, 0.1184 left font font.",12" textcolor rgb ink
set label "started with an MPS percentage" at screen 0.0667, 0.0816 left font font.",12" textcolor rgb ink
set label "95% of the speed on 80 SMs (56 may do)" at screen 0.4485, 0.1184 left font font.",12" textcolor rgb ink
set label "deadline of 200 ms: met on 88 SMs (40 may do)" at screen 0.4485, 0.0816 left font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0352 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1184 to screen 0.0583, 0.1184 nohead linestyle 1
set label at screen 0.0375, 0.1184 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.0816 to screen 0.0583, 0.0816 nohead linestyle 2
set label at screen 0.0375, 0.0816 front point linestyle 2 linewidth 1
set label at screen 0.4193, 0.1184 front point linestyle 3
set arrow from screen 0.3985, 0.0816 to screen 0.4402, 0.0816 nohead linestyle 4

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2478, at screen 0.8255
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:134.7799573]
set ytics autofreq
set label "80" at screen 0.3043, 0.6927 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 35.884 28.244 45.592 1
16 53.512 42.118 67.988 1
24 69.898 60.456 80.815 1
32 83.107 71.88 96.087 1
40 86.905 68.401 110.41 1
48 91.099 77.252 94.585 1
56 92.811 81.753 105.36 1
64 94.977 88.787 105.77 1
72 98.33 85.047 113.69 1
80 98.343 94.772 99.945 1
88 102 80.284 129.6 1
96 98.208 77.298 124.78 1
104 98.164 77.263 124.72 1
112 98.197 77.289 124.76 1
120 101.84 80.153 129.39 1
128 98.035 77.161 124.56 1
132 100 100 100 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
32 78.154 61.513 99.296 2

40 89.132 70.154 113.24 2

88 98.252 77.332 124.83 2
EOD
# "fewest for the budget": x, y
$data4 << EOD
80 98.343
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data4 using 1:2 with points linestyle 3
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2478, at screen 0.8255
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:362.4246]
set ytics autofreq
set label "88" at screen 0.8162, 0.4940 center front textcolor rgb ink
# "deadline": x, y
$data5 << EOD
0 200
135.96 200
EOD
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 341.91 341.91 341.91 1
16 272.35 272.35 272.35 1
24 230.86 219.78 258.8 1
32 162.91 152.25 180.88 1
40 181.32 181.32 181.32 1
48 169.45 155.83 186.44 1
56 165.76 127.68 201.39 1
64 161.83 128.18 175.03 1
72 159.35 135.94 183.1 1
80 137.6 131.63 156.27 1
88 142.88 142.88 142.88 1
96 134.51 134.51 134.51 1
104 149.89 149.89 149.89 1
112 169.76 169.76 169.76 1
120 136.7 136.7 136.7 1
128 156.45 156.45 156.45 1
132 141.11 136.28 151.68 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
32 218.05 200.5 245.56 2

40 200.35 177.43 202.17 2

88 149.53 135.62 183.68 2
EOD
# "fewest for the deadline": x, y
$data8 << EOD
88 149.53
EOD
plot $data5 using 1:2 with lines linestyle 4, \
     $data6 using 1:3:4 with filledcurves linestyle 1, \
     $data6 using 1:2 with lines linestyle 1, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data7 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data8 using 1:2 with points linestyle 3
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
