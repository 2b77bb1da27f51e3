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
set label "python3 examples/pytorch/generate.py: its budget" at screen 0.0167, 0.9535 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9116 left font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0813, 0.8582 left font font.",14" textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0245, 0.5366 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1756 center font font.",12" textcolor rgb ink
set label "The time of a range" at screen 0.5729, 0.8582 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.5161, 0.5366 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1756 center font font.",12" textcolor rgb ink
set label "held while it runs" at screen 0.0667, 0.1184 left font font.",12" textcolor rgb ink
set label "started with an MPS percentage" at screen 0.0667, 0.0816 left font font.",12" textcolor rgb ink
set label "95% of the speed on 8 SMs or fewer (dips at 112)" at screen 0.4580, 0.1184 left font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0352 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1184 to screen 0.0583, 0.1184 nohead linestyle 1
set label at screen 0.0375, 0.1184 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.0816 to screen 0.0583, 0.0816 nohead linestyle 2
set label at screen 0.0375, 0.0816 front point linestyle 2 linewidth 1
set label at screen 0.4288, 0.1184 front point linestyle 3

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2478, at screen 0.8255
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:157.25996]
set ytics autofreq
set label "8" at screen 0.0916, 0.6171 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 100.53 94.383 110.57 1
16 108.83 80.665 136.99 1
24 104.06 84.719 127.82 1
32 98.469 75.776 105.25 1
40 94.796 77.175 116.44 1
48 116.19 81.163 151.21 1
56 113.4 92.317 139.29 1
64 100.7 93.197 124.08 1
72 108.5 88.33 133.27 1
80 101.72 82.81 124.94 1
88 103.24 84.052 126.82 1
96 96.256 78.364 118.23 1
104 84.304 61.507 107.1 1
112 86.387 65.301 114.28 1
120 96.804 78.809 118.91 1
128 114.21 92.978 140.29 1
132 100 100 100 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 97.958 74.047 129.59 2
EOD
# "fewest for the budget": x, y
$data4 << EOD
8 100.53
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
set yrange [0:294.6139482]
set ytics autofreq
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 200.36 191.21 205.7 1
16 192.16 138.3 246.02 1
24 222.02 214.7 229.33 1
32 194.26 183.47 277.94 1
40 160.13 143.36 176.9 1
48 207.75 146.51 268.98 1
56 171.62 155.64 187.59 1
64 204.79 152.02 268.42 1
72 166.14 143.19 189.09 1
80 176.82 140.18 213.46 1
88 170.69 169.64 171.73 1
96 192.63 165.16 220.09 1
104 217.96 176.63 259.29 1
112 184.62 184.62 184.62 1
120 186.21 174.5 197.91 1
128 168.91 159.2 178.61 1
132 189.69 187.66 198.46 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 193.8 164.5 202.59 2
EOD
plot $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
