# Made by smscale. To draw it again, run `gnuplot product-told-speedup.gp` in this folder.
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
set output "product-told-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "product, told: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:22.66]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 22.66
EOD
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 1 0.99953 1.0004 0
10 1.6249 1.6241 1.6258 1
14 2.2604 2.2589 2.2622 0
18 2.8382 2.8367 2.8393 0
22 3.5814 3.5808 3.5817 0
26 4.2433 4.2221 4.2478 1
30 4.8481 4.8439 4.8496 0
34 5.3559 5.3501 5.3575 0
38 6.12 6.1159 6.1224 0
42 6.76 6.7497 6.7688 1
46 7.119 7.1102 7.1237 0
50 8.1653 8.1434 8.1672 0
54 8.3661 8.3319 8.3893 0
58 9.4233 9.3829 9.4708 1
62 9.3865 9.3464 9.4182 0
66 10.534 10.482 10.555 0
70 11.044 10.998 11.06 0
74 11.019 10.987 11.058 1
78 12.155 12.115 12.19 0
82 12.27 12.252 12.294 0
86 13.592 13.54 13.628 0
90 13.625 13.575 13.686 1
94 13.597 13.582 13.638 0
98 14.777 14.732 14.831 0
102 15.383 15.331 15.431 0
106 15.916 15.88 15.934 1
110 15.883 15.878 15.95 0
114 15.907 15.843 15.959 0
118 16.696 16.659 16.731 0
122 17.194 17.116 17.217 1
126 17.179 17.136 17.242 0
130 18.847 18.802 18.892 0
132 18.818 18.744 18.834 0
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
