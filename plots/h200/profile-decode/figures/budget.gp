# Made by smscale. To draw it again, run `gnuplot budget.gp` in this folder.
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
height = 534
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "budget.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 3 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "32-layer Llama, decode: its budget" at screen 0.0167, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0813, 0.8529 left font font.",14" textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0245, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1448 center font font.",12" textcolor rgb ink
set label "The time of a call" at screen 0.5729, 0.8529 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.5161, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1448 center font font.",12" textcolor rgb ink
set label "in a green context" at screen 0.0667, 0.0854 left font font.",12" textcolor rgb ink
set label "95% of the speed on 64 SMs (56 is too few; dips at 96)" at screen 0.4951, 0.0854 left font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0373 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0854 to screen 0.0583, 0.0854 nohead linestyle 1
set label at screen 0.0375, 0.0854 front point linestyle 1 linewidth 1
set label at screen 0.4660, 0.0854 front point linestyle 2

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2197, at screen 0.8189
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:132.1727372]
set ytics autofreq
set label "64" at screen 0.2792, 0.6313 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "in a green context": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
32 65.489 51.898 82.639 1
40 73.54 71.283 75.842 1
48 88.229 86.967 96.468 1
56 92.533 89.71 95.698 1
64 96.73 93.876 98.028 1
80 100.71 79.813 127.09 1
88 91 84.859 96.247 1
96 86.597 60.308 124.33 1
104 96.594 90.943 104.19 1
112 98.114 93.62 103.53 1
132 100 100 100 1
EOD
# "fewest for the budget": x, y
$data3 << EOD
64 96.73
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:2 with points linestyle 2
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2197, at screen 0.8189
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:45.9253321]
set ytics autofreq
# "in a green context": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
32 42.97 42.91 43.031 1
40 36.352 36.317 36.521 1
48 31.848 31.801 31.967 1
56 28.908 28.827 29.244 1
64 27.878 27.012 28.699 1
80 26.932 26.374 27.49 1
88 29.419 27.633 35.735 1
96 31.379 27.001 43.326 1
104 29.304 27.789 36.581 1
112 28.415 26.974 33.087 1
132 27.655 26.98 28.071 1
EOD
plot $data4 using 1:3:4 with filledcurves linestyle 1, \
     $data4 using 1:2 with lines linestyle 1, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
