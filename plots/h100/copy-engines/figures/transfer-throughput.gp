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
set yrange [0:3301.865756]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1750 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5531 center rotate by 90 textcolor rgb ink
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 57.387 57.084 58.145 1
2 57.486 57.066 58.211 1
4 57.689 56.814 58.307 1
8 57.515 57.322 57.922 1
16 57.623 57.355 57.811 1
32 57.224 56.819 57.477 1
64 56.877 56.566 57.449 1
132 57.395 57.134 57.666 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 45.873 45.66 45.971 1
2 46.297 46.07 46.429 1
4 46.397 46.196 46.477 1
8 46.264 46.055 46.432 1
16 46.331 46.168 46.479 1
32 44.952 44.734 45.171 1
64 46.242 46.037 46.474 1
132 45.989 45.763 46.219 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 45.976 45.748 46.157 1
2 45.533 45.375 45.736 1
4 46.155 45.949 46.279 1
8 46.756 46.599 46.818 1
16 46.392 46.28 46.599 1
32 45.458 45.241 45.653 1
64 43.102 42.942 43.304 1
132 46.456 46.242 46.58 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 81.512 81.335 81.635 1
2 163.43 163.02 163.73 1
4 324.47 324.03 325.66 1
8 633.58 631.34 634.88 1
16 1171.3 1167 1175.7 1
32 2080.5 2077.4 2081 1
64 2820.6 2817.8 2824.4 1
132 3101.1 3092 3115 1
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
