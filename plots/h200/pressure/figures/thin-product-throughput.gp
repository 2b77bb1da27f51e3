# Made by smscale. To draw it again, run `gnuplot thin-product-throughput.gp` in this folder.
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
height = 566
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "thin-product-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "thin product: throughput" at screen 0.0235, 0.9545 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9135 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5823 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.2290 center font font.",12" textcolor rgb ink
set label "pressure none" at screen 0.0941, 0.1730 left font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1369 left font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1730 left font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.3487, 0.1369 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0916 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is" at screen 0.0235, 0.0634 left font font.",11" textcolor rgb faint_ink
set label "left to do so." at screen 0.0235, 0.0352 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1730 to screen 0.0824, 0.1730 nohead linestyle 1
set label at screen 0.0529, 0.1730 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.1369 to screen 0.0824, 0.1369 nohead linestyle 2
set label at screen 0.0529, 0.1369 front point linestyle 2 linewidth 1
set arrow from screen 0.2781, 0.1730 to screen 0.3369, 0.1730 nohead linestyle 3
set label at screen 0.3075, 0.1730 front point linestyle 3 linewidth 1
set label at screen 0.3075, 0.1369 front point linestyle 4

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2996, at screen 0.8650
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69.63817508]
set ytics autofreq
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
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
$data2 << EOD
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
$data3 << EOD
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
$data4 << EOD
112 61.371
120 60.323
128 65.233
132 65.536
EOD
# "throttled": x, y
$data5 << EOD
132 65.472
EOD
# "throttled": x, y
$data6 << EOD
48 54.917
66 62.412
80 61.259
96 57.803
120 59.798
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:2 with points linestyle 4, \
     $data5 using 1:2 with points linestyle 4, \
     $data6 using 1:2 with points linestyle 4
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
