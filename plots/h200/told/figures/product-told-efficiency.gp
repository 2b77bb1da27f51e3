# Made by smscale. To draw it again, run `gnuplot product-told-efficiency.gp` in this folder.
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
height = 525
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "product-told-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "product, told: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "product, told" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3056, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 43500 GFLOP/s on 6 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2351, 0.1141 to screen 0.2939, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0417328]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 100 99.953 100.04 0
10 97.494 97.444 97.55 1
14 96.876 96.812 96.951 0
18 94.606 94.557 94.644 0
22 97.673 97.659 97.681 0
26 97.922 97.434 98.025 1
30 96.962 96.878 96.992 0
34 94.516 94.413 94.545 0
38 96.632 96.567 96.669 0
42 96.572 96.425 96.696 1
46 92.857 92.742 92.918 0
50 97.984 97.72 98.007 0
54 92.957 92.576 93.214 0
58 97.483 97.064 97.974 1
62 90.837 90.449 91.144 0
66 95.762 95.291 95.955 0
70 94.664 94.273 94.798 0
74 89.342 89.086 89.656 1
78 93.501 93.193 93.772 0
82 89.78 89.647 89.959 0
86 94.83 94.466 95.077 0
90 90.83 90.502 91.24 1
94 86.787 86.692 87.054 0
98 90.471 90.193 90.805 0
102 90.49 90.185 90.773 0
106 90.092 89.885 90.191 1
110 86.632 86.608 87 0
114 83.723 83.385 83.994 0
118 84.894 84.706 85.075 0
122 84.562 84.177 84.672 1
126 81.805 81.602 82.107 0
130 86.984 86.776 87.194 0
132 85.536 85.202 85.611 0
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
