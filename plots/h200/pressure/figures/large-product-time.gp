# Made by smscale. To draw it again, run `gnuplot large-product-time.gp` in this folder.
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
set output "large-product-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "large product: time of a run" at screen 0.0235, 0.9527 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9101 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5662 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5421, 0.1993 center font font.",12" textcolor rgb ink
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

set margins at screen 0.1195, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [83.76241837:4130.157733]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1000" 1000, "2000" 2000)
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 2468.7 2468.4 2469.2 1
16 1267.9 1267 1268.2 1
32 651.33 650.78 652.1 1
48 425.54 425.28 426.3 1
66 314.66 313.86 314.98 1
80 280.64 279.58 281.82 1
96 247.46 246.66 248.51 1
112 248.58 247.97 249.82 1
120 248.45 248.35 249.09 1
128 216.61 216.13 217.5 1
132 176.64 176.1 177.02 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 3443.7 3431.5 3459.5 1
16 1683.4 1675.5 1690.1 1
32 813.63 810.37 815.3 1
48 482.5 480.06 484.7 1
66 340.7 339.78 341.92 1
80 306.88 306.02 308.38 1
96 276.14 275.65 277.44 1
112 268.19 267.42 269.5 1
120 261.66 260.45 262.24 1
128 220.48 220.03 221.34 1
132 176.7 176.45 177.15 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 2483.1 2481.9 2490.8 1
16 1279.8 1279.2 1283.3 1
32 657.44 656.8 659.23 1
48 430.29 429.92 431.97 1
66 318.46 318.24 319.04 1
80 285.41 284.9 285.92 1
96 254.88 254.43 255.17 1
112 252.9 252.16 253.38 1
120 252.06 251.42 252.35 1
128 217.25 217.02 218.18 1
132 176.38 176.32 176.8 1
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
