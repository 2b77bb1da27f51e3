# Made by smscale. To draw it again, run `gnuplot thin-product-efficiency.gp` in this folder.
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
set output "thin-product-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5
set style line 5 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "thin product: efficiency" at screen 0.0235, 0.9553 font font.",19" textcolor rgb ink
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
set yrange [0:106.1909173]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2437 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5903 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 100 99.578 100.18 1
16 96.065 95.805 96.326 1
32 77.653 77.436 78.057 1
48 56.649 56.477 56.773 1
66 44.947 44.712 45.097 1
80 36.774 36.627 36.975 1
96 28.937 28.751 29.086 1
112 25.433 25.363 25.538 1
120 23.332 23.269 23.363 1
128 23.654 23.546 23.776 1
132 23.044 22.943 23.1 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 46.779 46.551 46.893 1
16 44.905 44.691 45.126 1
32 39.388 39.209 39.48 1
48 33.527 33.355 33.588 1
66 30.616 30.507 30.775 1
80 25.34 25.217 25.439 1
96 21.595 21.509 21.703 1
112 20.899 20.832 21.005 1
120 21.189 21.086 21.302 1
128 22.668 22.584 22.785 1
132 23.021 22.91 23.078 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 73.894 73.566 74.588 1
16 72.532 71.809 73.172 1
32 66.647 66.284 67.106 1
48 53.103 52.822 53.321 1
66 43.891 43.718 44.106 1
80 35.541 35.379 35.687 1
96 27.946 27.803 28.079 1
112 24.909 24.776 25.032 1
120 23.129 23.021 23.248 1
128 23.5 23.421 23.614 1
132 22.954 22.843 23.078 1
EOD
# "throttled": x, y
$data5 << EOD
112 25.433
120 23.332
128 23.654
132 23.044
EOD
# "throttled": x, y
$data6 << EOD
132 23.021
EOD
# "throttled": x, y
$data7 << EOD
48 53.103
66 43.891
80 35.541
96 27.946
120 23.129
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
