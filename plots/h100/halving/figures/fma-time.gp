# Made by smscale. To draw it again, run `gnuplot fma-time.gp` in this folder.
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
height = 529
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "fma-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "fma: time of a run" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs asked for" at screen 0.5310, 0.1750 center font font.",12" textcolor rgb ink
set label "queue" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "waiters" at screen 0.2589, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Under the limiter waiters, x is the count asked for; a different number of SMs did the work." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.1883, 0.1151 to screen 0.2471, 0.1151 nohead linestyle 2
set label at screen 0.2177, 0.1151 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.0972, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [1.734012919:40.04617107]
set logscale y
set ytics ("2" 2, "5" 5, "10" 10, "20" 20)
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 34.661 34.657 34.72 1
16 17.343 17.34 17.344 1
24 11.57 11.567 11.572 1
33 8.4206 8.4198 8.4294 1
44 6.3231 6.3223 6.3302 1
56 4.9732 4.9692 4.978 1
66 4.2254 4.2244 4.2284 1
80 3.4893 3.4892 3.4894 1
99 2.8299 2.822 2.8316 1
110 2.5498 2.5463 2.551 1
120 2.3411 2.339 2.3438 1
132 2.1278 2.1209 2.1281 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 7.0798 6.7131 7.8117 1
16 4.2518 4.1706 4.3854 1
24 3.2366 3.1862 3.2566 1
33 2.8161 2.7955 2.8376 1
44 2.4867 2.4688 2.4977 1
56 2.2723 2.265 2.2829 1
66 2.2049 2.1949 2.2149 1
80 2.1651 2.1552 2.1737 1
99 2.14 2.138 2.1486 1
110 2.1378 2.1355 2.1386 1
120 2.1318 2.1307 2.1385 1
132 2.1286 2.1275 2.1311 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
