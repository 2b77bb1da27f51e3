# Made by smscale. To draw it again, run `gnuplot reduce-speedup.gp` in this folder.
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
set output "reduce-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "reduce: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 154 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1747, 0.1141 to screen 0.2335, 0.1141 nohead linestyle 2
set label at screen 0.2041, 0.1141 front point linestyle 2
set arrow from screen 0.3259, 0.1141 to screen 0.3847, 0.1141 nohead linestyle 3
set label at screen 0.3553, 0.1141 front point linestyle 3
set arrow from screen 0.4771, 0.1141 to screen 0.5359, 0.1141 nohead linestyle 4

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:26.91170597]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
26.91170597 26.912
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99983 1.0013 0
2 1.9902 1.9875 1.9956 0
3 2.9667 2.9651 2.9712 0
4 3.9379 3.9333 3.94 1
5 4.8847 4.8829 4.8915 0
6 5.8243 5.8198 5.8279 0
7 6.7392 6.731 6.7513 0
8 7.6274 7.6128 7.6363 0
10 9.3283 9.3147 9.3479 0
12 10.867 10.838 10.897 1
14 12.316 12.295 12.34 0
16 13.901 13.844 13.928 0
18 15.167 15.118 15.206 0
20 15.964 15.953 16.026 0
22 16.779 16.737 16.803 0
24 17.508 17.455 17.524 1
26 18.369 18.304 18.396 0
28 19.074 19.033 19.088 0
30 19.543 19.508 19.595 0
32 19.904 19.845 19.937 0
34 19.717 19.632 19.735 0
36 19.978 19.93 20.02 1
38 20.185 20.144 20.238 0
40 20.345 20.296 20.408 0
42 20.472 20.403 20.481 0
44 20.481 20.435 20.516 0
46 20.53 20.452 20.568 0
48 20.566 20.464 20.594 1
50 20.561 20.47 20.576 0
52 20.57 20.499 20.605 0
54 20.58 20.481 20.59 0
56 20.58 20.477 20.599 0
58 20.586 20.491 20.605 0
60 20.58 20.479 20.601 1
62 20.561 20.522 20.574 0
64 20.528 20.464 20.596 0
68 20.572 20.479 20.599 0
72 20.574 20.487 20.611 0
76 20.598 20.574 20.611 0
80 20.594 20.51 20.603 1
84 20.599 20.51 20.627 0
88 20.531 20.518 20.598 0
92 20.588 20.485 20.617 0
96 20.568 20.497 20.582 0
100 20.549 20.499 20.588 0
104 20.58 20.512 20.584 1
108 20.557 20.454 20.596 0
112 20.52 20.472 20.592 0
116 20.483 20.472 20.576 0
120 20.539 20.454 20.592 0
124 20.561 20.501 20.603 0
128 20.518 20.474 20.557 1
132 20.562 20.464 20.59 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.77774 0.77762 0.77856 1
2 1.581 1.5794 1.5827 0
3 2.3521 2.3481 2.3568 0
4 3.1567 3.1554 3.1588 0
5 3.9358 3.9265 3.9408 0
6 4.7192 4.706 4.7287 0
7 5.486 5.4831 5.489 1
8 6.2749 6.2646 6.2796 0
10 7.7759 7.7704 7.784 0
12 9.3544 9.3488 9.3596 0
14 10.886 10.872 10.898 0
16 12.334 12.319 12.38 0
18 13.785 13.746 13.818 1
20 15.119 15.048 15.15 0
22 15.923 15.852 15.986 0
24 17.297 17.273 17.327 0
26 18.374 18.292 18.425 0
28 18.909 18.819 19.004 0
30 19.781 19.747 19.861 1
32 20 19.928 20.097 0
34 20.245 20.196 20.277 0
36 20.561 20.551 20.664 0
38 20.69 20.666 20.701 0
40 20.633 20.607 20.684 0
42 20.656 20.609 20.69 1
44 20.629 20.526 20.654 0
46 20.594 20.564 20.684 0
48 20.68 20.668 20.69 0
50 20.607 20.588 20.633 0
52 20.65 20.605 20.701 0
54 20.578 20.512 20.629 1
56 20.566 20.553 20.623 0
58 20.642 20.621 20.699 0
60 20.584 20.539 20.688 0
62 20.652 20.572 20.688 0
64 20.601 20.584 20.625 0
68 20.58 20.535 20.598 1
72 20.572 20.516 20.65 0
76 20.576 20.559 20.642 0
80 20.642 20.551 20.66 0
84 20.635 20.557 20.644 0
88 20.574 20.562 20.627 0
92 20.644 20.613 20.658 1
96 20.611 20.564 20.617 0
100 20.545 20.475 20.58 0
104 20.562 20.531 20.58 0
108 20.483 20.454 20.549 0
112 20.495 20.46 20.53 0
116 20.52 20.504 20.535 1
120 20.512 20.468 20.531 0
124 20.499 20.466 20.518 0
128 20.522 20.51 20.533 0
132 20.458 20.447 20.531 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 6.2145 6.2055 6.2264 1
16 12.134 12.107 12.174 1
24 16.874 16.861 16.941 1
32 18.971 18.946 18.993 1
40 20.619 20.528 20.697 1
48 20.66 20.566 20.678 1
56 20.654 20.57 20.684 1
64 20.578 20.566 20.656 1
72 20.615 20.586 20.637 1
80 20.574 20.533 20.619 1
88 20.553 20.495 20.562 1
96 20.531 20.489 20.592 1
104 20.555 20.468 20.568 1
112 20.51 20.427 20.564 1
120 20.477 20.439 20.535 1
128 20.483 20.447 20.508 1
132 20.514 20.449 20.53 1
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
