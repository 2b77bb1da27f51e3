# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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
height = 550
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "86,016,000 doubles, by grids of many sizes" at screen 0.0235, 0.9531 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9110 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5702 center rotate by 90 font font.",12" textcolor rgb ink
set label "blocks, log scale" at screen 0.5397, 0.2065 center font font.",12" textcolor rgb ink
set label "grid-copy" at screen 0.0941, 0.1489 left font font.",12" textcolor rgb ink
set label "grid-sum" at screen 0.0941, 0.1118 left font font.",12" textcolor rgb ink
set label "copy, persistent queue" at screen 0.4184, 0.1489 left font font.",12" textcolor rgb ink
set label "reduce, persistent queue" at screen 0.4184, 0.1118 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0651 left font font.",11" textcolor rgb faint_ink
set label "A level line without markers is a workload that lacks the parameter \"blocks\"." at screen 0.0235, 0.0361 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1489 to screen 0.0824, 0.1489 nohead linestyle 1
set label at screen 0.0529, 0.1489 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.1118 to screen 0.0824, 0.1118 nohead linestyle 2
set label at screen 0.0529, 0.1118 front point linestyle 2 linewidth 1
set arrow from screen 0.3478, 0.1489 to screen 0.4066, 0.1489 nohead linestyle 3
set arrow from screen 0.3478, 0.1118 to screen 0.4066, 0.1118 nohead linestyle 4

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2793, at screen 0.8611
set xrange [36.99005929:339118.1372]
set logscale x
set xtics ("56" 56, "560" 560, "1320" 1320, "5600" 5600, "56000" 56000, "224000" 224000)
set yrange [0:3.330056976]
set ytics autofreq
# "grid-copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
56 0.76374 0.76312 0.76475 1
560 2.8579 2.8495 2.8664 1
660 2.8708 2.8657 2.8822 1
1320 2.8741 2.8632 2.8866 1
5600 2.9154 2.9134 2.9204 1
56000 2.9726 2.965 2.9737 1
224000 2.8806 2.8772 2.8833 1
EOD
# "grid-sum": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
56 0.43682 0.43481 0.43794 1
560 2.7548 2.7467 2.7619 1
660 2.8562 2.8441 2.868 1
1320 2.8634 2.8592 2.868 1
5600 2.888 2.8822 2.8962 1
56000 2.7626 2.7552 2.7733 1
224000 1.4699 1.468 1.4724 1
EOD
# "copy, persistent queue": x, y
$data3 << EOD
36.99005929 3.0036
339118.1372 3.0036
EOD
# "reduce, persistent queue": x, y
$data4 << EOD
36.99005929 3.1365
339118.1372 3.1365
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:2 with lines linestyle 3, \
     $data4 using 1:2 with lines linestyle 4
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
