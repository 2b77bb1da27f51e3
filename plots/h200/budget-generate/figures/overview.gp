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
height = 530
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "python3 examples/pytorch/generate.py: its budget" at screen 0.0167, 0.9514 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9076 font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0823, 0.8518 font font.",14" textcolor rgb ink
set label "The time of a range" at screen 0.5740, 0.8518 font font.",14" textcolor rgb ink
set label "held while it runs" at screen 0.0667, 0.0842 font font.",12" textcolor rgb ink
set label "started with an MPS percentage" at screen 0.3505, 0.0842 font font.",12" textcolor rgb ink
set label "95% of the speed on 8 to 16 SMs" at screen 0.6343, 0.0842 font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0376 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0842 to screen 0.0583, 0.0842 nohead linestyle 1
set label at screen 0.0375, 0.0842 front point linestyle 1 linewidth 1
set arrow from screen 0.3005, 0.0842 to screen 0.3422, 0.0842 nohead linestyle 2
set label at screen 0.3213, 0.0842 front point linestyle 2 linewidth 1
set label at screen 0.6052, 0.0842 front point linestyle 3

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:203.0603896]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.1383 center textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0271, 0.5157 center rotate by 90 textcolor rgb ink
set label "16" at screen 0.1135, 0.5181 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 110.98 74.57 136.17 1
16 107.98 96.371 133.45 1
24 111.98 72.403 173.2 1
32 128.7 92.817 178.44 1
40 78.747 56.794 109.19 1
48 93.951 67.759 130.27 1
56 122.42 88.294 169.75 1
64 123.58 86.477 171.35 1
72 140.82 101.56 195.25 1
80 118.49 83.907 164.29 1
88 83.464 53.964 129.09 1
96 54.793 35.427 84.746 1
104 98.406 63.625 152.2 1
112 82.298 59.355 114.11 1
120 82.869 53.58 128.17 1
128 59.923 38.744 92.679 1
132 100 100 100 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 119.49 77.258 184.81 2
EOD
# "fewest for the budget": x, y
$data4 << EOD
16 107.98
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

set margins at screen 0.5740, at screen 0.9750, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:259.8047132]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.1383 center textcolor rgb ink
set label "Time (ms)" at screen 0.5188, 0.5157 center rotate by 90 textcolor rgb ink
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 177.84 156.33 198.6 1
16 175.82 150.59 202.05 1
24 208.68 208.68 208.68 1
32 152.99 128.92 177.06 1
40 206.06 182.54 229.58 1
48 180.74 144.02 217.45 1
56 158.3 139.18 177.42 1
64 168.46 130.95 205.97 1
72 134.5 128.77 140.24 1
80 173.81 145.82 201.79 1
88 213.4 213.4 213.4 1
96 245.1 245.1 245.1 1
104 203.11 203.11 203.11 1
112 188.77 182.75 194.8 1
120 225.78 225.78 225.78 1
128 224.12 224.12 224.12 1
132 187.24 171.97 199.87 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
16 146.12 130.26 165.66 2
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
