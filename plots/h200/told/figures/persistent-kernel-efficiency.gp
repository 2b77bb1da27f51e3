# Made by smscale. To draw it again, run `gnuplot persistent-kernel-efficiency.gp` in this folder.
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
set output "persistent-kernel-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "persistent kernel: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "persistent kernel" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3454, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 2947 GFLOP/s on 6 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2748, 0.1141 to screen 0.3336, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0652078]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 100 99.954 100.06 0
10 97.81 97.773 97.923 1
14 99.04 99.011 99.136 0
18 97.537 97.51 97.563 0
22 99.305 99.208 99.438 0
26 92.448 92.393 92.484 1
30 97.122 97.08 97.186 0
34 96.691 96.601 96.702 0
38 98.253 98.163 98.327 0
42 89.418 89.024 89.86 1
46 95.041 94.995 95.098 0
50 87.529 87.375 87.546 0
54 96.325 96.275 96.376 0
58 89.926 89.887 90.012 1
62 84.972 84.923 85.099 0
66 97.432 97.283 97.501 0
70 93.119 92.991 93.191 0
74 88.122 88.043 88.206 1
78 83.713 83.688 83.793 0
82 80.891 80.744 80.945 0
86 77.18 77.109 77.264 0
90 95.203 95.114 95.226 1
94 91.016 90.967 91.131 0
98 87.322 87.226 87.5 0
102 84.023 83.944 84.128 0
106 80.915 80.776 80.953 1
110 77.918 77.887 78.004 0
114 75.29 75.184 75.314 0
118 72.709 72.544 72.767 0
122 70.403 70.287 70.686 1
126 68.248 68.152 68.356 0
130 67.34 67.184 67.438 0
132 94.669 94.324 94.886 0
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
