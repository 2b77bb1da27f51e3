# Made by smscale. To draw it again, run `gnuplot fma-throughput.gp` in this folder.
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
set output "fma-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "fma: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs asked for" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "queue" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "waiters" at screen 0.2589, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Under the limiter waiters, x is the count asked for; a different number of SMs did the work." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.1883, 0.1151 to screen 0.2471, 0.1151 nohead linestyle 2
set label at screen 0.2177, 0.1151 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:68.6904453]
set ytics autofreq
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 3.9652 3.9585 3.9657 1
16 7.9248 7.9242 7.9262 1
24 11.879 11.876 11.882 1
33 16.322 16.305 16.323 1
44 21.736 21.711 21.739 1
56 27.636 27.61 27.658 1
66 32.527 32.504 32.534 1
80 39.388 39.387 39.39 1
99 48.567 48.538 48.703 1
110 53.903 53.876 53.977 1
120 58.706 58.639 58.76 1
132 64.591 64.582 64.802 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 19.413 17.594 20.473 1
16 32.325 31.34 32.954 1
24 42.465 42.203 43.136 1
33 48.804 48.435 49.165 1
44 55.269 55.026 55.67 1
56 60.486 60.203 60.68 1
66 62.334 62.053 62.618 1
80 63.479 63.228 63.772 1
99 64.223 63.967 64.285 1
110 64.29 64.265 64.36 1
120 64.471 64.269 64.505 1
132 64.567 64.493 64.602 1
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
