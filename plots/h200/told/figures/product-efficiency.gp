# Made by smscale. To draw it again, run `gnuplot product-efficiency.gp` in this folder.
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
set output "product-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "product: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "product" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2580, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 43415 GFLOP/s on 6 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1874, 0.1141 to screen 0.2462, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0257221]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 100 99.992 100.02 0
10 99.136 99.113 99.157 1
14 96.841 96.75 96.859 0
18 95.35 95.284 95.358 0
22 97.452 97.434 97.464 0
26 98.777 98.672 98.802 1
30 85.671 85.624 85.687 0
34 94.431 94.314 94.451 0
38 84.522 84.451 84.527 0
42 87.093 87.087 87.179 1
46 92.755 92.603 92.851 0
50 85.184 85.156 85.205 0
54 78.904 78.881 78.955 0
58 73.351 73.291 73.387 1
62 68.506 68.322 68.632 0
66 95.304 95.027 95.558 0
70 90.207 89.961 90.416 0
74 84.632 84.23 84.841 1
78 80.754 80.588 80.926 0
82 76.375 76.274 76.449 0
86 72.779 72.456 73.14 0
90 69.641 69.439 69.746 1
94 66.673 66.637 66.701 0
98 63.576 63.374 63.736 0
102 60.635 60.498 60.776 0
106 58.549 58.382 58.662 1
110 56.162 56.115 56.279 0
114 54.034 53.954 54.185 0
118 52.153 52.128 52.23 0
122 50.237 50.161 50.371 1
126 62.405 62.28 62.63 0
130 87.221 86.87 87.392 0
132 85.675 85.6 86.021 0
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
