# Made by smscale. To draw it again, run `gnuplot persistent-kernel-told-speedup.gp` in this folder.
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
set output "persistent-kernel-told-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "persistent kernel, told: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:22.66]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 22.66
EOD
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 1 0.99975 1.0001 0
10 1.6634 1.6629 1.6637 1
14 2.3269 2.3258 2.3281 0
18 2.9874 2.9853 2.9879 0
22 3.6431 3.6415 3.6466 0
26 4.3069 4.3023 4.3079 1
30 4.9653 4.9622 4.9671 0
34 5.6149 5.6087 5.6192 0
38 6.2823 6.2791 6.2894 0
42 6.9253 6.9222 6.9285 1
46 7.5521 7.5428 7.5584 0
50 8.261 8.2529 8.2659 0
54 8.9037 8.899 8.9146 0
58 9.5383 9.5283 9.5437 1
62 10.113 10.086 10.127 0
66 10.738 10.734 10.767 0
70 11.447 11.424 11.45 0
74 12.066 12.046 12.074 1
78 12.725 12.722 12.742 0
82 13.476 13.443 13.487 0
86 14.028 14.011 14.033 0
90 14.634 14.612 14.65 1
94 15.298 15.284 15.304 0
98 16.017 15.961 16.019 0
102 16.41 16.36 16.418 0
106 17.21 17.16 17.244 1
110 17.669 17.651 17.688 0
114 18.615 18.593 18.642 0
118 19.17 19.114 19.176 0
122 19.706 19.664 19.742 1
126 20.285 20.262 20.302 0
130 20.862 20.845 20.91 0
132 20.919 20.888 20.974 0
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
