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
set yrange [0:49.67950241]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1993 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5662 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
49.67950241 49.68
EOD
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99471 1.0132 1
2 1.0017 0.99441 1.0144 1
4 1.0053 0.99001 1.016 1
8 1.0022 0.99887 1.0093 1
16 1.0041 0.99944 1.0074 1
32 0.99716 0.9901 1.0016 1
64 0.99111 0.98568 1.0011 1
132 1.0001 0.99559 1.0049 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99535 1.0021 1
2 1.0092 1.0043 1.0121 1
4 1.0114 1.007 1.0132 1
8 1.0085 1.004 1.0122 1
16 1.01 1.0064 1.0132 1
32 0.97992 0.97516 0.98468 1
64 1.008 1.0036 1.0131 1
132 1.0025 0.99758 1.0075 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 1 0.99503 1.0039 1
2 0.99037 0.98692 0.99477 1
4 1.0039 0.99941 1.0066 1
8 1.017 1.0135 1.0183 1
16 1.009 1.0066 1.0135 1
32 0.98873 0.98401 0.99297 1
64 0.93747 0.93401 0.94187 1
132 1.0104 1.0058 1.0131 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 1 0.99784 1.0015 1
2 2.0049 1.9999 2.0087 1
4 3.9807 3.9753 3.9952 1
8 7.7729 7.7454 7.7888 1
16 14.37 14.317 14.424 1
32 25.524 25.486 25.53 1
64 34.604 34.569 34.651 1
132 38.045 37.933 38.215 1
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
