# Made by smscale. To draw it again, run `gnuplot large-product-speedup.gp` in this folder.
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
set output "large-product-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "large product: speed-up" at screen 0.0235, 0.9553 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9151 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1939 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1603 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1939 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3487, 0.1603 font font.",12" textcolor rgb ink
set label "Baseline: 55672 GFLOP/s on 8 SMs (pressure none: the fastest there)." at screen 0.0235, 0.1175 font font.",11" textcolor rgb faint_ink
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

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.3130, at screen 0.8676
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:16.995]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2437 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5903 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99983 1.0001 1
16 1.9471 1.9467 1.9484 1
32 3.7903 3.7858 3.7935 1
48 5.8015 5.791 5.805 1
66 7.8458 7.8379 7.8658 1
80 8.7968 8.7599 8.83 1
96 9.9765 9.9341 10.009 1
112 9.9315 9.8819 9.9559 1
120 9.9366 9.9111 9.9405 1
128 11.397 11.35 11.423 1
132 13.976 13.946 14.019 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.71688 0.71361 0.71943 1
16 1.4666 1.4607 1.4735 1
32 3.0342 3.028 3.0464 1
48 5.1166 5.0933 5.1425 1
66 7.246 7.2202 7.2658 1
80 8.0446 8.0054 8.0673 1
96 8.94 8.8983 8.9561 1
112 9.2051 9.1603 9.2315 1
120 9.4348 9.414 9.4788 1
128 11.197 11.153 11.22 1
132 13.971 13.936 13.991 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 0.99421 0.99112 0.99471 1
16 1.929 1.9237 1.9299 1
32 3.7551 3.7449 3.7587 1
48 5.7374 5.7151 5.7423 1
66 7.752 7.738 7.7575 1
80 8.6498 8.6344 8.6654 1
96 9.6859 9.6749 9.7029 1
112 9.7619 9.7434 9.7904 1
120 9.7941 9.7829 9.819 1
128 11.364 11.315 11.375 1
132 13.996 13.963 14.001 1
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
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
