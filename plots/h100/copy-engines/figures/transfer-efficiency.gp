# Made by smscale. To draw it again, run `gnuplot transfer-efficiency.gp` in this folder.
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
set output "transfer-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "transfer: efficiency" at screen 0.0235, 0.9527 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9101 font font.",13" textcolor rgb faint_ink
set label "copies each-way" at screen 0.0941, 0.1466 font font.",12" textcolor rgb ink
set label "copies two-uploads" at screen 0.0941, 0.1110 font font.",12" textcolor rgb ink
set label "copies upload" at screen 0.3844, 0.1466 font font.",12" textcolor rgb ink
set label "copies within-device" at screen 0.3844, 0.1110 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.6746, 0.1466 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 1 SM." at screen 0.0235, 0.0657 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0365 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1466 to screen 0.0824, 0.1466 nohead linestyle 1
set label at screen 0.0529, 0.1466 front point linestyle 1
set arrow from screen 0.0235, 0.1110 to screen 0.0824, 0.1110 nohead linestyle 2
set label at screen 0.0529, 0.1110 front point linestyle 2
set arrow from screen 0.3138, 0.1466 to screen 0.3726, 0.1466 nohead linestyle 3
set label at screen 0.3432, 0.1466 front point linestyle 3
set arrow from screen 0.3138, 0.1110 to screen 0.3726, 0.1110 nohead linestyle 4
set label at screen 0.3432, 0.1110 front point linestyle 4
set arrow from screen 0.6040, 0.1466 to screen 0.6628, 0.1466 nohead linestyle 5

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:107.400402]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1993 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5662 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.471 101.32 1
2 50.086 49.72 50.718 1
4 25.132 24.75 25.401 1
8 12.528 12.486 12.617 1
16 6.2757 6.2465 6.2961 1
32 3.1161 3.0941 3.1299 1
64 1.5486 1.5401 1.5642 1
132 0.75767 0.75423 0.76125 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.535 100.21 1
2 50.462 50.215 50.605 1
4 25.285 25.176 25.329 1
8 12.606 12.549 12.652 1
16 6.3123 6.2901 6.3325 1
32 3.0622 3.0474 3.0771 1
64 1.5751 1.5681 1.583 1
132 0.75949 0.75574 0.76329 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 100 99.503 100.39 1
2 49.518 49.346 49.739 1
4 25.097 24.985 25.165 1
8 12.712 12.669 12.729 1
16 6.3064 6.2913 6.3347 1
32 3.0898 3.075 3.103 1
64 1.4648 1.4594 1.4717 1
132 0.76548 0.76196 0.76752 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 100 99.784 100.15 1
2 100.25 99.997 100.43 1
4 99.517 99.383 99.881 1
8 97.161 96.817 97.36 1
16 89.814 89.483 90.148 1
32 79.763 79.644 79.782 1
64 54.069 54.015 54.142 1
132 28.822 28.737 28.951 1
EOD
plot $data1 using 1:2 with lines linestyle 5, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
