# Made by smscale. To draw it again, run `gnuplot transfer-throughput.gp` in this folder.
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
height = 529
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "transfer-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "transfer: throughput" at screen 0.0235, 0.9513 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 font font.",13" textcolor rgb faint_ink
set label "copies each-way" at screen 0.0941, 0.1208 font font.",12" textcolor rgb ink
set label "copies two-uploads" at screen 0.0941, 0.0841 font font.",12" textcolor rgb ink
set label "copies upload" at screen 0.3844, 0.1208 font font.",12" textcolor rgb ink
set label "copies within-device" at screen 0.3844, 0.0841 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0375 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1208 to screen 0.0824, 0.1208 nohead linestyle 1
set label at screen 0.0529, 0.1208 front point linestyle 1
set arrow from screen 0.0235, 0.0841 to screen 0.0824, 0.0841 nohead linestyle 2
set label at screen 0.0529, 0.0841 front point linestyle 2
set arrow from screen 0.3138, 0.1208 to screen 0.3726, 0.1208 nohead linestyle 3
set label at screen 0.3432, 0.1208 front point linestyle 3
set arrow from screen 0.3138, 0.0841 to screen 0.3726, 0.0841 nohead linestyle 4
set label at screen 0.3432, 0.0841 front point linestyle 4

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3276.317052]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1750 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5531 center rotate by 90 textcolor rgb ink
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 54.391 54.141 54.64 1
2 54.687 54.493 54.866 1
4 54.766 54.501 55.136 1
8 54.591 54.391 54.874 1
16 54.645 54.334 55.272 1
32 54.591 54.002 54.918 1
64 54.351 54.114 54.736 1
132 54.751 54.384 56.091 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 42.491 42.299 42.635 1
2 42.58 42.46 42.657 1
4 42.521 42.384 42.728 1
8 42.566 42.408 42.633 1
16 42.612 42.42 42.631 1
32 42.601 42.468 42.721 1
64 42.514 42.365 42.617 1
132 42.639 42.43 42.775 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 42.644 42.467 42.787 1
2 42.696 42.514 42.809 1
4 42.664 42.478 42.876 1
8 42.793 42.682 42.97 1
16 42.49 42.388 42.638 1
32 42.565 42.476 42.748 1
64 42.522 42.382 42.725 1
132 42.445 42.281 42.633 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 81.143 80.929 81.185 1
2 164.53 164.28 164.92 1
4 322.61 321.91 323.02 1
8 628.48 625.69 630.77 1
16 1171.6 1165.7 1174.4 1
32 2084.6 2073.8 2090.4 1
64 2832.1 2820.6 2839.7 1
132 3080.6 3075 3090.9 1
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
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
