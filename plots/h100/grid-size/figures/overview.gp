# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
reset session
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
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "86,016,000 doubles, by grids of many sizes" at screen 0.0235, 0.9527 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; on 132 SMs" at screen 0.0235, 0.9101 font font.",13" textcolor rgb faint_ink
set label "grid-copy" at screen 0.0941, 0.1466 font font.",12" textcolor rgb ink
set label "grid-sum" at screen 0.0941, 0.1110 font font.",12" textcolor rgb ink
set label "copy, persistent queue" at screen 0.4184, 0.1466 font font.",12" textcolor rgb ink
set label "reduce, persistent queue" at screen 0.4184, 0.1110 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0657 font font.",11" textcolor rgb faint_ink
set label "A level line without markers is a workload that has no blocks." at screen 0.0235, 0.0365 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1466 to screen 0.0824, 0.1466 nohead linestyle 1
set label at screen 0.0529, 0.1466 front point linestyle 1
set arrow from screen 0.0235, 0.1110 to screen 0.0824, 0.1110 nohead linestyle 2
set label at screen 0.0529, 0.1110 front point linestyle 2
set arrow from screen 0.3478, 0.1466 to screen 0.4066, 0.1466 nohead linestyle 3
set arrow from screen 0.3478, 0.1110 to screen 0.4066, 0.1110 nohead linestyle 4

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [36.99005929:339118.1372]
set logscale x
set xtics ("56" 56, "560" 560, "1320" 1320, "5600" 5600, "56000" 56000, "224000" 224000)
set yrange [0:3330.056976]
set ytics autofreq
set label "blocks, log scale" at screen 0.5428, 0.1993 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5662 center rotate by 90 textcolor rgb ink
# "grid-copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
56 763.74 763.12 764.75 1
560 2857.9 2849.5 2866.4 1
660 2870.8 2865.7 2882.2 1
1320 2874.1 2863.2 2886.6 1
5600 2915.4 2913.4 2920.4 1
56000 2972.6 2965 2973.7 1
224000 2880.6 2877.2 2883.3 1
EOD
# "grid-sum": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
56 436.82 434.81 437.94 1
560 2754.8 2746.7 2761.9 1
660 2856.2 2844.1 2868 1
1320 2863.4 2859.2 2868 1
5600 2888 2882.2 2896.2 1
56000 2762.6 2755.2 2773.3 1
224000 1469.9 1468 1472.4 1
EOD
# "copy, persistent queue": x, y
$data3 << EOD
36.99005929 3003.6
339118.1372 3003.6
EOD
# "reduce, persistent queue": x, y
$data4 << EOD
36.99005929 3136.5
339118.1372 3136.5
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:2 with lines linestyle 3, \
     $data4 using 1:2 with lines linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
