# Made by smscale. To draw it again, run `gnuplot persistent-kernel-told-efficiency.gp` in this folder.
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
set output "persistent-kernel-told-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "persistent kernel, told: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "persistent kernel, told" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3930, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 2930 GFLOP/s on 6 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.3224, 0.1141 to screen 0.3812, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0092569]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 100 99.975 100.01 0
10 99.807 99.775 99.823 1
14 99.723 99.679 99.778 0
18 99.579 99.511 99.598 0
22 99.357 99.314 99.452 0
26 99.391 99.283 99.414 1
30 99.306 99.244 99.341 0
34 99.086 98.977 99.162 0
38 99.194 99.143 99.307 0
42 98.933 98.888 98.978 1
46 98.506 98.385 98.587 0
50 99.133 99.034 99.191 0
54 98.93 98.878 99.051 0
58 98.672 98.569 98.728 1
62 97.869 97.605 98.004 0
66 97.616 97.582 97.88 0
70 98.116 97.92 98.147 0
74 97.83 97.669 97.901 1
78 97.886 97.859 98.015 0
82 98.603 98.364 98.683 0
86 97.868 97.748 97.905 0
90 97.559 97.411 97.668 1
94 97.65 97.56 97.683 0
98 98.061 97.719 98.078 0
102 96.527 96.234 96.579 0
106 97.413 97.13 97.605 1
110 96.378 96.276 96.48 0
114 97.975 97.856 98.115 0
118 97.476 97.192 97.507 0
122 96.917 96.709 97.094 1
126 96.593 96.486 96.679 0
130 96.286 96.209 96.505 0
132 95.087 94.946 95.337 0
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
