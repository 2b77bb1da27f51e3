# Made by smscale. To draw it again, run `gnuplot product-speedup.gp` in this folder.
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
set output "product-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "product: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:22.66]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 22.66
EOD
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 1 0.99992 1.0002 0
10 1.6523 1.6519 1.6526 1
14 2.2596 2.2575 2.26 0
18 2.8605 2.8585 2.8607 0
22 3.5732 3.5726 3.5737 0
26 4.2803 4.2758 4.2814 1
30 4.2835 4.2812 4.2844 0
34 5.3511 5.3445 5.3522 0
38 5.3531 5.3486 5.3534 0
42 6.0965 6.0961 6.1025 1
46 7.1112 7.0996 7.1185 0
50 7.0987 7.0964 7.1004 0
54 7.1013 7.0993 7.106 0
58 7.0906 7.0848 7.094 1
62 7.079 7.0599 7.092 0
66 10.483 10.453 10.511 0
70 10.524 10.495 10.549 0
74 10.438 10.388 10.464 1
78 10.498 10.476 10.52 0
82 10.438 10.424 10.448 0
86 10.432 10.385 10.483 0
90 10.446 10.416 10.462 1
94 10.445 10.44 10.45 0
98 10.384 10.351 10.41 0
102 10.308 10.285 10.332 0
106 10.344 10.314 10.364 1
110 10.296 10.288 10.318 0
114 10.266 10.251 10.295 0
118 10.257 10.252 10.272 0
122 10.215 10.199 10.242 1
126 13.105 13.079 13.152 0
130 18.898 18.822 18.935 0
132 18.848 18.832 18.925 0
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
