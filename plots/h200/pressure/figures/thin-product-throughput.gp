# Made by smscale. To draw it again, run `gnuplot thin-product-throughput.gp` in this folder.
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
height = 561
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "thin-product-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "thin product: throughput" at screen 0.0235, 0.9541 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9127 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1709 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1364 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1709 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.3487, 0.1364 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0924 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do" at screen 0.0235, 0.0639 font font.",11" textcolor rgb faint_ink
set label "so." at screen 0.0235, 0.0355 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1709 to screen 0.0824, 0.1709 nohead linestyle 1
set label at screen 0.0529, 0.1709 front point linestyle 1
set arrow from screen 0.0235, 0.1364 to screen 0.0824, 0.1364 nohead linestyle 2
set label at screen 0.0529, 0.1364 front point linestyle 2
set arrow from screen 0.2781, 0.1709 to screen 0.3369, 0.1709 nohead linestyle 3
set label at screen 0.3075, 0.1709 front point linestyle 3
set label at screen 0.3075, 0.1364 front point linestyle 4

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2934, at screen 0.8638
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69638.17508]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.2221 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5786 center rotate by 90 textcolor rgb ink
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 17236 17163 17267 1
16 33116 33026 33206 1
32 53537 53388 53816 1
48 58585 58406 58713 1
66 63913 63580 64127 1
80 63385 63132 63731 1
96 59852 59467 60160 1
112 61371 61203 61624 1
120 60323 60160 60404 1
128 65233 64934 65568 1
132 65536 65249 65696 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 8062.8 8023.5 8082.5 1
16 15480 15406 15556 1
32 27156 27033 27219 1
48 34673 34494 34735 1
66 43535 43380 43762 1
80 43676 43464 43848 1
96 44665 44487 44889 1
112 50429 50269 50686 1
120 54783 54516 55075 1
128 62514 62282 62836 1
132 65472 65154 65632 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 12737 12680 12856 1
16 25003 24754 25224 1
32 45949 45699 46266 1
48 54917 54627 55143 1
66 62412 62167 62719 1
80 61259 60980 61511 1
96 57803 57505 58078 1
112 60106 59785 60404 1
120 59798 59520 60106 1
128 64808 64590 65123 1
132 65281 64965 65632 1
EOD
# "throttled": x, y
$data4 << EOD
112 61371
120 60323
128 65233
132 65536
EOD
# "throttled": x, y
$data5 << EOD
132 65472
EOD
# "throttled": x, y
$data6 << EOD
48 54917
66 62412
80 61259
96 57803
120 59798
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:2 with points linestyle 4, \
     $data5 using 1:2 with points linestyle 4, \
     $data6 using 1:2 with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
