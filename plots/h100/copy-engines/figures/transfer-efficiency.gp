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
set yrange [0:107.7192569]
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
1 100 99.541 100.46 1
2 50.272 50.094 50.436 1
4 25.172 25.05 25.343 1
8 12.546 12.5 12.611 1
16 6.2792 6.2434 6.3513 1
32 3.1365 3.1026 3.1553 1
64 1.5614 1.5545 1.5724 1
132 0.76259 0.75748 0.78126 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.549 100.34 1
2 50.104 49.963 50.196 1
4 25.018 24.937 25.139 1
8 12.522 12.475 12.542 1
16 6.2678 6.2396 6.2706 1
32 3.1331 3.1233 3.1419 1
64 1.5634 1.5579 1.5671 1
132 0.76021 0.7565 0.76264 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 100 99.586 100.34 1
2 50.062 49.848 50.193 1
4 25.012 24.903 25.136 1
8 12.544 12.511 12.596 1
16 6.2275 6.2125 6.2492 1
32 3.1193 3.1127 3.1326 1
64 1.558 1.5529 1.5655 1
132 0.75405 0.75113 0.75738 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 100 99.736 100.05 1
2 101.38 101.23 101.62 1
4 99.396 99.179 99.523 1
8 96.816 96.386 97.169 1
16 90.241 89.789 90.456 1
32 80.284 79.867 80.504 1
64 54.535 54.314 54.682 1
132 28.762 28.709 28.857 1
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
