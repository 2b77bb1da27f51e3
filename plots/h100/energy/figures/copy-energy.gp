# Made by smscale. To draw it again, run `gnuplot copy-energy.gp` in this folder.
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
set output "copy-energy.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "copy: energy" at screen 0.0167, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "Energy of a run" at screen 0.0813, 0.8529 left font font.",14" textcolor rgb ink
set label "Energy (J)" at screen 0.0245, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1448 center font font.",12" textcolor rgb ink
set label "Power" at screen 0.5729, 0.8529 left font font.",14" textcolor rgb ink
set label "Power (W)" at screen 0.5161, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1448 center font font.",12" textcolor rgb ink
set label "copy: 0.349 J on 32 SMs" at screen 0.0667, 0.0854 left font font.",12" textcolor rgb ink
set label "fewest SMs within 2% of the least energy" at screen 0.4091, 0.0854 left font font.",12" textcolor rgb ink
set label "Measured for the whole board, idle SMs included, with runs back to back." at screen 0.0167, 0.0373 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0854 to screen 0.0583, 0.0854 nohead linestyle 1
set label at screen 0.0375, 0.0854 front point linestyle 1 linewidth 1
set label at screen 0.3800, 0.0854 front point linestyle 2

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2197, at screen 0.8189
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:0.691783861]
set ytics autofreq
set label "32" at screen 0.1894, 0.4979 center front textcolor rgb ink
# "copy: 0.349 J on 32 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 0.65263 0.65263 0.65263 1
16 0.44966 0.44966 0.44966 1
24 0.37935 0.37935 0.37935 1
32 0.34924 0.34924 0.34924 1
40 0.34958 0.34958 0.34958 1
48 0.35186 0.35186 0.35186 1
64 0.35562 0.35562 0.35562 1
80 0.35821 0.35821 0.35821 1
96 0.35959 0.35959 0.35959 1
132 0.36085 0.36085 0.36085 1
EOD
# "cheapest": x, y
$data2 << EOD
32 0.34924
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:2 with points linestyle 2
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2197, at screen 0.8189
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:515.7592222]
set ytics autofreq
# "copy: 0.349 J on 32 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 236.25 236.25 236.25 1
16 323.56 323.56 323.56 1
24 406.71 406.71 406.71 1
32 479.49 479.49 479.49 1
40 482.64 482.64 482.64 1
48 484.41 484.41 484.41 1
64 486.06 486.06 486.06 1
80 486.06 486.06 486.06 1
96 485.9 485.9 485.9 1
132 486.57 486.57 486.57 1
EOD
plot $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
