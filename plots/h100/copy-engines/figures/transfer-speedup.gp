# Made by smscale. To draw it again, run `gnuplot transfer-speedup.gp` in this folder.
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
set output "transfer-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "transfer: speed-up" at screen 0.0235, 0.9527 font font.",19" textcolor rgb ink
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
set yrange [0:49.51879145]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1993 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5662 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
49.51879145 49.519
EOD
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99541 1.0046 1
2 1.0054 1.0019 1.0087 1
4 1.0069 1.002 1.0137 1
8 1.0037 0.99999 1.0089 1
16 1.0047 0.99894 1.0162 1
32 1.0037 0.99284 1.0097 1
64 0.99927 0.99491 1.0063 1
132 1.0066 0.99988 1.0313 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99549 1.0034 1
2 1.0021 0.99926 1.0039 1
4 1.0007 0.99748 1.0056 1
8 1.0018 0.99804 1.0034 1
16 1.0028 0.99834 1.0033 1
32 1.0026 0.99946 1.0054 1
64 1.0005 0.99703 1.003 1
132 1.0035 0.99857 1.0067 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 1 0.99586 1.0034 1
2 1.0012 0.99696 1.0039 1
4 1.0005 0.99612 1.0054 1
8 1.0035 1.0009 1.0077 1
16 0.99639 0.994 0.99987 1
32 0.99816 0.99606 1.0024 1
64 0.99714 0.99386 1.0019 1
132 0.99534 0.99149 0.99975 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 1 0.99736 1.0005 1
2 2.0277 2.0246 2.0324 1
4 3.9758 3.9672 3.9809 1
8 7.7453 7.7109 7.7735 1
16 14.439 14.366 14.473 1
32 25.691 25.557 25.761 1
64 34.902 34.761 34.997 1
132 37.965 37.896 38.091 1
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
