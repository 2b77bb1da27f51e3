# Made by smscale. To draw it again, run `gnuplot large-product-throughput.gp` in this folder.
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

width = 680
height = 545
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "large-product-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "large product: throughput" at screen 0.0235, 0.9527 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9101 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5662 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1993 center font font.",12" textcolor rgb ink
set label "pressure none" at screen 0.0941, 0.1411 left font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.3487, 0.1411 left font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.6033, 0.1411 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0940 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is" at screen 0.0235, 0.0647 left font font.",11" textcolor rgb faint_ink
set label "left to do so." at screen 0.0235, 0.0355 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1411 to screen 0.0824, 0.1411 nohead linestyle 1
set label at screen 0.0529, 0.1411 front point linestyle 1 linewidth 1
set arrow from screen 0.2781, 0.1411 to screen 0.3369, 0.1411 nohead linestyle 2
set label at screen 0.3075, 0.1411 front point linestyle 2 linewidth 1
set arrow from screen 0.5327, 0.1411 to screen 0.5915, 0.1411 nohead linestyle 3
set label at screen 0.5621, 0.1411 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:827.3060756]
set ytics autofreq
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 55.672 55.662 55.68 1
16 108.4 108.38 108.47 1
32 211.01 210.76 211.19 1
48 322.98 322.4 323.17 1
66 436.79 436.35 437.9 1
80 489.73 487.68 491.58 1
96 555.41 553.05 557.21 1
112 552.91 550.14 554.26 1
120 553.19 551.77 553.4 1
128 634.51 631.89 635.91 1
132 778.07 776.39 780.48 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 39.91 39.728 40.052 1
16 81.646 81.318 82.031 1
32 168.92 168.58 169.6 1
48 284.85 283.55 286.29 1
66 403.4 401.96 404.5 1
80 447.86 445.67 449.12 1
96 497.71 495.38 498.6 1
112 512.46 509.97 513.94 1
120 525.25 524.1 527.7 1
128 623.36 620.93 624.63 1
132 777.79 775.83 778.92 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 55.35 55.178 55.377 1
16 107.39 107.1 107.44 1
32 209.05 208.48 209.26 1
48 319.41 318.17 319.68 1
66 431.57 430.79 431.87 1
80 481.55 480.69 482.42 1
96 539.23 538.62 540.18 1
112 543.46 542.43 545.05 1
120 545.25 544.63 546.64 1
128 632.64 629.95 633.29 1
132 779.2 777.37 779.49 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
