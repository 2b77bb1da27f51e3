# Made by smscale. To draw it again, run `gnuplot thin-product-speedup.gp` in this folder.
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
height = 577
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "thin-product-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5
set style line 5 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "thin product: speed-up" at screen 0.0235, 0.9553 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9151 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1939 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1603 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1939 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3487, 0.1603 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.6033, 0.1939 font font.",12" textcolor rgb ink
set label "Baseline: 17236 GFLOP/s on 8 SMs (pressure none: the fastest there)." at screen 0.0235, 0.1175 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0899 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do" at screen 0.0235, 0.0623 font font.",11" textcolor rgb faint_ink
set label "so." at screen 0.0235, 0.0346 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1939 to screen 0.0824, 0.1939 nohead linestyle 1
set label at screen 0.0529, 0.1939 front point linestyle 1
set arrow from screen 0.0235, 0.1603 to screen 0.0824, 0.1603 nohead linestyle 2
set label at screen 0.0529, 0.1603 front point linestyle 2
set arrow from screen 0.2781, 0.1939 to screen 0.3369, 0.1939 nohead linestyle 3
set label at screen 0.3075, 0.1939 front point linestyle 3
set arrow from screen 0.2781, 0.1603 to screen 0.3369, 0.1603 nohead linestyle 4
set label at screen 0.5621, 0.1939 front point linestyle 5

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.3130, at screen 0.8676
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:4.955017132]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2437 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5903 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
39.64013705 4.955
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99578 1.0018 1
16 1.9213 1.9161 1.9265 1
32 3.1061 3.0975 3.1223 1
48 3.399 3.3886 3.4064 1
66 3.7081 3.6888 3.7205 1
80 3.6774 3.6627 3.6975 1
96 3.4725 3.4502 3.4904 1
112 3.5606 3.5508 3.5753 1
120 3.4998 3.4904 3.5045 1
128 3.7847 3.7673 3.8041 1
132 3.8022 3.7856 3.8116 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.46779 0.46551 0.46893 1
16 0.8981 0.89382 0.90253 1
32 1.5755 1.5684 1.5792 1
48 2.0116 2.0013 2.0153 1
66 2.5258 2.5168 2.539 1
80 2.534 2.5217 2.5439 1
96 2.5913 2.581 2.6043 1
112 2.9258 2.9165 2.9407 1
120 3.1784 3.1629 3.1953 1
128 3.6269 3.6135 3.6456 1
132 3.7985 3.7801 3.8078 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 0.73894 0.73566 0.74588 1
16 1.4506 1.4362 1.4634 1
32 2.6659 2.6513 2.6842 1
48 3.1862 3.1693 3.1993 1
66 3.621 3.6068 3.6388 1
80 3.5541 3.5379 3.5687 1
96 3.3536 3.3363 3.3695 1
112 3.4872 3.4686 3.5045 1
120 3.4694 3.4532 3.4872 1
128 3.76 3.7474 3.7783 1
132 3.7875 3.7691 3.8078 1
EOD
# "throttled": x, y
$data5 << EOD
112 3.5606
120 3.4998
128 3.7847
132 3.8022
EOD
# "throttled": x, y
$data6 << EOD
132 3.7985
EOD
# "throttled": x, y
$data7 << EOD
48 3.1862
66 3.621
80 3.5541
96 3.3536
120 3.4694
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data5 using 1:2 with points linestyle 5, \
     $data6 using 1:2 with points linestyle 5, \
     $data7 using 1:2 with points linestyle 5
unset label
unset arrow
unset logscale
unset multiplot
unset output
