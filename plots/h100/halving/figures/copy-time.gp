# Made by smscale. To draw it again, run `gnuplot copy-time.gp` in this folder.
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
set output "copy-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "copy: time of a run" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time (ms)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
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
set yrange [0:2.90395904]
set ytics autofreq
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 2.7376 2.7367 2.7396 1
16 1.3741 1.3734 1.3746 1
24 0.92128 0.92102 0.92208 1
33 0.76858 0.76784 0.76925 1
44 0.70317 0.70205 0.7049 1
56 0.70691 0.7048 0.70787 1
66 0.70813 0.70778 0.71014 1
80 0.70973 0.70886 0.71072 1
99 0.71149 0.71091 0.71174 1
110 0.71274 0.71219 0.71347 1
120 0.7144 0.71334 0.71638 1
132 0.71475 0.71354 0.71485 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1.9797 1.8972 2.022 1
16 1.2037 1.1353 1.2145 1
24 0.90163 0.88637 0.9143 1
33 0.7873 0.78646 0.7912 1
44 0.73699 0.7335 0.73917 1
56 0.70443 0.70288 0.7079 1
66 0.70541 0.70451 0.70688 1
80 0.70778 0.70461 0.70976 1
99 0.70858 0.70666 0.71082 1
110 0.71018 0.70925 0.71088 1
120 0.71082 0.70909 0.71261 1
132 0.70909 0.70723 0.71107 1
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
