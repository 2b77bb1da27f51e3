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
set label "32-layer Llama, generate: its budget" at screen 0.0167, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0813, 0.8529 left font font.",14" textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0245, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1448 center font font.",12" textcolor rgb ink
set label "The time of a call" at screen 0.5729, 0.8529 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.5161, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1448 center font font.",12" textcolor rgb ink
set label "in a green context" at screen 0.0667, 0.0854 left font font.",12" textcolor rgb ink
set label "95% of the speed on 128 SMs (112 is too few)" at screen 0.4366, 0.0854 left font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0373 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0854 to screen 0.0583, 0.0854 nohead linestyle 1
set label at screen 0.0375, 0.0854 front point linestyle 1 linewidth 1
set label at screen 0.4075, 0.0854 front point linestyle 2

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2197, at screen 0.8189
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "128" at screen 0.4684, 0.7050 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "in a green context": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 53.999 48.098 60.624 1
32 66.547 59.275 74.711 1
48 77.233 71.068 83.933 1
64 85.384 79.736 99.57 1
80 86.459 80.558 92.583 1
96 90.602 89.082 92.075 1
112 91.684 89.782 95.117 1
128 95.743 93.41 102.22 1
132 100 100 100 1
EOD
# "fewest for the budget": x, y
$data3 << EOD
128 95.743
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
set yrange [0:339.8648829]
set ytics autofreq
# "in a green context": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
16 320.63 320.63 320.63 1
32 205.23 205.23 205.23 1
48 185.46 182.43 188.49 1
64 166.05 162.9 173.88 1
80 159.26 156.1 188.21 1
96 155 150.71 165.92 1
112 150.76 148.39 164.42 1
128 142.43 140.05 153.33 1
132 138.98 136.57 146.74 1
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
