# Made by smscale. To draw it again, run `gnuplot persistent-kernel-speedup.gp` in this folder.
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
set output "persistent-kernel-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "persistent kernel: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:22.66]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 22.66
EOD
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 1 0.99954 1.0006 0
10 1.6302 1.6296 1.6321 1
14 2.3109 2.3103 2.3132 0
18 2.9261 2.9253 2.9269 0
22 3.6412 3.6376 3.6461 0
26 4.0061 4.0037 4.0077 1
30 4.8561 4.854 4.8593 0
34 5.4791 5.474 5.4798 0
38 6.2227 6.217 6.2274 0
42 6.2593 6.2316 6.2902 1
46 7.2865 7.283 7.2908 0
50 7.294 7.2812 7.2955 0
54 8.6693 8.6647 8.6738 0
58 8.6928 8.6891 8.7012 1
62 8.7804 8.7753 8.7936 0
66 10.717 10.701 10.725 0
70 10.864 10.849 10.872 0
74 10.868 10.859 10.879 1
78 10.883 10.879 10.893 0
82 11.055 11.035 11.062 0
86 11.062 11.052 11.075 0
90 14.28 14.267 14.284 1
94 14.259 14.251 14.277 0
98 14.263 14.247 14.292 0
102 14.284 14.27 14.302 0
106 14.295 14.27 14.302 1
110 14.285 14.279 14.301 0
114 14.305 14.285 14.31 0
118 14.3 14.267 14.311 0
122 14.315 14.292 14.373 1
126 14.332 14.312 14.355 0
130 14.59 14.557 14.611 0
132 20.827 20.751 20.875 0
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
