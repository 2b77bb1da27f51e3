# Made by smscale. To draw it again, run `gnuplot transfer-time.gp` in this folder.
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
height = 534
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "transfer-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "transfer: time of a run" at screen 0.0235, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5573 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5421, 0.1828 center font font.",12" textcolor rgb ink
set label "copies each-way" at screen 0.0941, 0.1234 left font font.",12" textcolor rgb ink
set label "copies two-uploads" at screen 0.0941, 0.0852 left font font.",12" textcolor rgb ink
set label "copies upload" at screen 0.3844, 0.1234 left font font.",12" textcolor rgb ink
set label "copies within-device" at screen 0.3844, 0.0852 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0371 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1234 to screen 0.0824, 0.1234 nohead linestyle 1
set label at screen 0.0529, 0.1234 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.0852 to screen 0.0824, 0.0852 nohead linestyle 2
set label at screen 0.0529, 0.0852 front point linestyle 2 linewidth 1
set arrow from screen 0.3138, 0.1234 to screen 0.3726, 0.1234 nohead linestyle 3
set label at screen 0.3432, 0.1234 front point linestyle 3 linewidth 1
set arrow from screen 0.3138, 0.0852 to screen 0.3726, 0.0852 nohead linestyle 4
set label at screen 0.3432, 0.0852 front point linestyle 4 linewidth 1

set multiplot

set margins at screen 0.1195, at screen 0.9647, at screen 0.2577, at screen 0.8569
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [39.24580371:8085.04273]
set logscale y
set ytics ("50" 50, "100" 100, "200" 200, "500" 500, "1000" 1000, "2000" 2000, "5000" 5000)
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 4935.3 4912.8 4958 1
2 4908.6 4892.6 4926 1
4 4901.5 4868.6 4925.4 1
8 4917.2 4891.8 4935.3 1
16 4912.4 4856.6 4940.5 1
32 4917.2 4888 4970.9 1
64 4938.9 4904.2 4960.5 1
132 4902.8 4785.7 4935.9 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 6317.5 6296.1 6346.1 1
2 6304.3 6292.8 6322.1 1
4 6313 6282.4 6333.4 1
8 6306.4 6296.4 6329.9 1
16 6299.5 6296.7 6328 1
32 6301.2 6283.4 6320.9 1
64 6314 6298.8 6336.3 1
132 6295.6 6275.5 6326.5 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 3147.4 3136.9 3160.5 1
2 3143.6 3135.3 3157 1
4 3146 3130.4 3159.7 1
8 3136.4 3123.5 3144.6 1
16 3158.8 3147.8 3166.4 1
32 3153.2 3139.7 3159.9 1
64 3156.4 3141.4 3166.9 1
132 3162.1 3148.2 3174.4 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 3308.2 3306.5 3316.9 1
2 1631.5 1627.7 1634 1
4 832.06 831.01 833.89 1
8 427.12 425.57 429.02 1
16 229.12 228.58 230.27 1
32 128.77 128.42 129.44 1
64 94.784 94.528 95.168 1
132 87.136 86.848 87.296 1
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
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
