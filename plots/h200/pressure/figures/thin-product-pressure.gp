# Made by smscale. To draw it again, run `gnuplot thin-product-pressure.gp` in this folder.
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
height = 565
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "thin-product-pressure.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1
set style line 5 linecolor rgb "#f7dfcc" linewidth 7
set style line 6 linecolor rgb "#ccece3" linewidth 7
set style line 7 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "thin product: under pressure from the other SMs" at screen 0.0167, 0.9544 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9133 left font font.",13" textcolor rgb faint_ink
set label "Rate" at screen 0.0813, 0.8610 left font font.",14" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.0245, 0.5457 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1917 center font font.",12" textcolor rgb ink
set label "Slowdown" at screen 0.5729, 0.8610 left font font.",14" textcolor rgb ink
set label "Time under pressure / time without" at screen 0.5161, 0.5457 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1917 center font font.",12" textcolor rgb ink
set label "pressure none" at screen 0.0667, 0.1356 left font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.2470, 0.1356 left font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.4273, 0.1356 left font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.6077, 0.1356 left font font.",12" textcolor rgb ink
set label "A shaded area is what the pressure costs." at screen 0.0167, 0.0901 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0619 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is left to do so." at screen 0.0167, 0.0337 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1356 to screen 0.0583, 0.1356 nohead linestyle 1
set label at screen 0.0375, 0.1356 front point linestyle 1 linewidth 1
set arrow from screen 0.1970, 0.1356 to screen 0.2387, 0.1356 nohead linestyle 2
set label at screen 0.2178, 0.1356 front point linestyle 2 linewidth 1
set arrow from screen 0.3773, 0.1356 to screen 0.4190, 0.1356 nohead linestyle 3
set label at screen 0.3982, 0.1356 front point linestyle 3 linewidth 1
set label at screen 0.5785, 0.1356 front point linestyle 4

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69.63817508]
set ytics autofreq
# "pressure memory": x, y
$data1 << EOD
8 17.236
16 33.116
32 53.537
48 58.585
66 63.913
80 63.385
96 59.852
112 61.371
120 60.323
128 65.233
132 65.536
132 65.472
128 62.514
120 54.783
112 50.429
96 44.665
80 43.676
66 43.535
48 34.673
32 27.156
16 15.48
8 8.0628
EOD
# "pressure cache": x, y
$data2 << EOD
8 17.236
16 33.116
32 53.537
48 58.585
66 63.913
80 63.385
96 59.852
112 61.371
120 60.323
128 65.233
132 65.536
132 65.281
128 64.808
120 59.798
112 60.106
96 57.803
80 61.259
66 62.412
48 54.917
32 45.949
16 25.003
8 12.737
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 17.236 17.163 17.267 1
16 33.116 33.026 33.206 1
32 53.537 53.388 53.816 1
48 58.585 58.406 58.713 1
66 63.913 63.58 64.127 1
80 63.385 63.132 63.731 1
96 59.852 59.467 60.16 1
112 61.371 61.203 61.624 1
120 60.323 60.16 60.404 1
128 65.233 64.934 65.568 1
132 65.536 65.249 65.696 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 8.0628 8.0235 8.0825 1
16 15.48 15.406 15.556 1
32 27.156 27.033 27.219 1
48 34.673 34.494 34.735 1
66 43.535 43.38 43.762 1
80 43.676 43.464 43.848 1
96 44.665 44.487 44.889 1
112 50.429 50.269 50.686 1
120 54.783 54.516 55.075 1
128 62.514 62.282 62.836 1
132 65.472 65.154 65.632 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 12.737 12.68 12.856 1
16 25.003 24.754 25.224 1
32 45.949 45.699 46.266 1
48 54.917 54.627 55.143 1
66 62.412 62.167 62.719 1
80 61.259 60.98 61.511 1
96 57.803 57.505 58.078 1
112 60.106 59.785 60.404 1
120 59.798 59.52 60.106 1
128 64.808 64.59 65.123 1
132 65.281 64.965 65.632 1
EOD
# "throttled": x, y
$data6 << EOD
112 61.371
120 60.323
128 65.233
132 65.536
EOD
# "throttled": x, y
$data7 << EOD
132 65.472
EOD
# "throttled": x, y
$data8 << EOD
48 54.917
66 62.412
80 61.259
96 57.803
120 59.798
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 2, \
     $data4 using 1:2 with lines linestyle 2, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 3, \
     $data5 using 1:2 with lines linestyle 3, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data6 using 1:2 with points linestyle 4, \
     $data7 using 1:2 with points linestyle 4, \
     $data8 using 1:2 with points linestyle 4
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.9276009592:2.224864913]
set ytics autofreq
# "no slowdown": x, y
$data9 << EOD
0 1
135.96 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 2.1377 2.1235 2.1521 1
16 2.1393 2.123 2.1554 1
32 1.9715 1.9614 1.9908 1
48 1.6897 1.6815 1.7021 1
66 1.4681 1.4529 1.4783 1
80 1.4512 1.4398 1.4663 1
96 1.34 1.3248 1.3523 1
112 1.217 1.2075 1.2259 1
120 1.1011 1.0923 1.108 1
128 1.0435 1.0334 1.0528 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 1.3533 1.335 1.3618 1
16 1.3245 1.3093 1.3414 1
32 1.1651 1.1539 1.1776 1
48 1.0668 1.0592 1.0748 1
66 1.024 1.0137 1.0315 1
80 1.0347 1.0263 1.0451 1
96 1.0355 1.0239 1.0462 1
112 1.021 1.0132 1.0308 1
120 1.0088 1.0009 1.0149 1
128 1.0066 0.9971 1.0151 1
EOD
plot $data9 using 1:2 with lines linestyle 7, \
     $data10 using 1:3:4 with filledcurves linestyle 2, \
     $data10 using 1:2 with lines linestyle 2, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data11 using 1:3:4 with filledcurves linestyle 3, \
     $data11 using 1:2 with lines linestyle 3, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
