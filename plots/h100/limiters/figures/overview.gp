# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
reset session
if (GPVAL_VERSION < 5.4) { exit error "install gnuplot 5.4 or later; this one is too old" }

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

width = 960
height = 652
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#0072b2" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#0072b2" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#c4c4c4" linewidth 5
set style line 11 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 12 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "The same work under three limiters" at screen 0.0167, 0.9605 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 256 threads" at screen 0.0167, 0.9249 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8795 left font font.",14" textcolor rgb ink
set label "Speed-up over 1 SM" at screen 0.0245, 0.6063 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2995 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8795 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6063 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2995 center font font.",12" textcolor rgb ink
set label "copy, queue: 3.04 TB/s, 95% on 36 SMs (34 is too few)" at screen 0.0865, 0.2509 left font font.",12" textcolor rgb ink
set label "copy, hold: 3.05 TB/s, 95% on 36 SMs (34 is too few)" at screen 0.0865, 0.2196 left font font.",12" textcolor rgb ink
set label "copy, green: 3.05 TB/s, 95% on 40 SMs (32 is too few)" at screen 0.0865, 0.1883 left font font.",12" textcolor rgb ink
set label "reduce, queue: 3.18 TB/s, 95% on 32 SMs (30 is too few)" at screen 0.0865, 0.1571 left font font.",12" textcolor rgb ink
set label "reduce, hold: 3.19 TB/s, 95% on 30 SMs (28 is too few)" at screen 0.0865, 0.1258 left font font.",12" textcolor rgb ink
set label "reduce, green: 3.18 TB/s, 95% on 40 SMs (32 is too few)" at screen 0.0865, 0.0945 left font font.",12" textcolor rgb ink
set label "fma, queue: 64.5 TFLOP/s, 95% on 128 SMs (124 is too few)" at screen 0.5713, 0.2509 left font font.",12" textcolor rgb ink
set label "fma, hold: 65.5 TFLOP/s, 95% on 128 SMs (124 is too few)" at screen 0.5713, 0.2196 left font font.",12" textcolor rgb ink
set label "fma, green: 65.5 TFLOP/s, 95% on 128 SMs (120 is too few)" at screen 0.5713, 0.1883 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.5713, 0.1571 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.5713, 0.1258 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 1 SM, at its highest rate there." at screen 0.0167, 0.0551 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0306 left font font.",11" textcolor rgb faint_ink
set object rectangle from screen 0.0667, 0.2402 to screen 0.0813, 0.2617 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.0740, 0.2509 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2089 to screen 0.0813, 0.2304 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.0740, 0.2196 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1776 to screen 0.0813, 0.1991 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.0740, 0.1883 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1463 to screen 0.0813, 0.1678 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.0740, 0.1571 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1150 to screen 0.0813, 0.1365 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.0740, 0.1258 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.0837 to screen 0.0813, 0.1052 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.0740, 0.0945 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5515, 0.2402 to screen 0.5661, 0.2617 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.5588, 0.2509 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5515, 0.2089 to screen 0.5661, 0.2304 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.5588, 0.2196 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5515, 0.1776 to screen 0.5661, 0.1991 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.5588, 0.1883 center front font font.",11" textcolor rgb ink
set arrow from screen 0.0167, 0.2509 to screen 0.0583, 0.2509 nohead linestyle 1
set label at screen 0.0375, 0.2509 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.2196 to screen 0.0583, 0.2196 nohead linestyle 2
set label at screen 0.0375, 0.2196 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.1883 to screen 0.0583, 0.1883 nohead linestyle 3
set label at screen 0.0375, 0.1883 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.1571 to screen 0.0583, 0.1571 nohead linestyle 4
set label at screen 0.0375, 0.1571 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.1258 to screen 0.0583, 0.1258 nohead linestyle 5
set label at screen 0.0375, 0.1258 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.0945 to screen 0.0583, 0.0945 nohead linestyle 6
set label at screen 0.0375, 0.0945 front point linestyle 6 linewidth 1
set arrow from screen 0.5015, 0.2509 to screen 0.5432, 0.2509 nohead linestyle 7
set label at screen 0.5224, 0.2509 front point linestyle 7 linewidth 1
set arrow from screen 0.5015, 0.2196 to screen 0.5432, 0.2196 nohead linestyle 8
set label at screen 0.5224, 0.2196 front point linestyle 8 linewidth 1
set arrow from screen 0.5015, 0.1883 to screen 0.5432, 0.1883 nohead linestyle 9
set label at screen 0.5224, 0.1883 front point linestyle 9 linewidth 1
set arrow from screen 0.5015, 0.1571 to screen 0.5432, 0.1571 nohead linestyle 10
set label at screen 0.5224, 0.1258 front point linestyle 11

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.3609, at screen 0.8517
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:136.5102529]
set ytics autofreq
set object rectangle from screen 0.4495, 0.4601 to screen 0.4641, 0.4816 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.4568, 0.4708 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4288, 0.4598 to screen 0.4434, 0.4813 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.4361, 0.4706 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4081, 0.4600 to screen 0.4227, 0.4815 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.4154, 0.4707 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4495, 0.4240 to screen 0.4641, 0.4454 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.4568, 0.4347 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4288, 0.4239 to screen 0.4434, 0.4454 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.4361, 0.4346 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4081, 0.4239 to screen 0.4227, 0.4454 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.4154, 0.4346 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4525, 0.8008 to screen 0.4671, 0.8222 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.4598, 0.8115 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4336, 0.7846 to screen 0.4482, 0.8061 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.4409, 0.7953 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4146, 0.7625 to screen 0.4292, 0.7839 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.4219, 0.7732 center front font font.",11" textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 135.96
EOD
# "copy, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99775 1.0001 0
2 1.9972 1.9934 1.9997 0
3 2.9967 2.9953 2.997 0
4 3.9925 3.9882 3.9936 1
5 4.9854 4.9847 4.989 0
6 5.9842 5.9776 5.9906 0
7 6.9594 6.9572 6.9629 0
8 7.9553 7.9338 7.9797 0
10 9.9593 9.9475 9.9654 0
12 11.941 11.938 11.949 1
14 13.88 13.873 13.885 0
16 15.843 15.841 15.853 0
18 17.858 17.848 17.872 0
20 19.828 19.819 19.832 0
22 21.738 21.72 21.745 0
24 23.661 23.613 23.674 1
26 25.425 25.401 25.432 0
28 26.723 26.712 26.733 0
30 27.599 27.584 27.62 0
32 28.505 28.499 28.569 0
34 28.82 28.758 28.849 0
36 29.711 29.64 29.741 1
38 30.376 30.345 30.414 0
40 30.932 30.892 30.951 0
42 30.916 30.888 30.924 0
44 30.917 30.899 31.001 0
46 30.92 30.882 30.972 0
48 30.896 30.872 30.906 1
50 30.874 30.823 30.897 0
52 30.864 30.822 30.949 0
54 30.855 30.8 30.911 0
56 30.886 30.857 30.897 0
58 30.83 30.746 30.903 0
60 30.8 30.773 30.826 1
62 30.786 30.772 30.822 0
64 30.839 30.699 30.864 0
68 30.8 30.755 30.822 0
72 30.782 30.701 30.846 0
76 30.748 30.728 30.771 0
80 30.735 30.679 30.766 1
84 30.737 30.675 30.794 0
88 30.714 30.696 30.75 0
92 30.753 30.707 30.768 0
96 30.719 30.638 30.741 0
100 30.675 30.653 30.714 0
104 30.654 30.638 30.689 1
108 30.65 30.615 30.683 0
112 30.635 30.587 30.639 0
116 30.604 30.573 30.619 0
120 30.573 30.513 30.59 0
124 30.538 30.505 30.571 0
128 30.594 30.552 30.624 1
132 30.481 30.441 30.562 0
EOD
# "copy, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.99259 0.9923 0.99471 1
2 1.9899 1.9839 1.99 0
3 2.9751 2.9748 2.9807 0
4 3.9784 3.9767 3.9786 0
5 4.9568 4.9563 4.9574 0
6 5.9464 5.945 5.9475 0
7 6.9387 6.9377 6.9403 1
8 7.9508 7.9298 7.9516 0
10 9.929 9.9257 9.9314 0
12 11.86 11.85 11.866 0
14 13.856 13.855 13.862 0
16 15.838 15.832 15.847 0
18 17.785 17.784 17.791 1
20 19.734 19.732 19.74 0
22 21.765 21.756 21.767 0
24 23.691 23.68 23.75 0
26 25.515 25.471 25.533 0
28 26.965 26.947 26.976 0
30 27.768 27.746 27.801 1
32 28.357 28.307 28.372 0
34 29.015 28.989 29.061 0
36 29.85 29.807 29.9 0
38 30.442 30.368 30.498 0
40 31.003 30.984 31.012 0
42 30.979 30.872 30.996 1
44 31 30.932 31.053 0
46 30.963 30.944 30.99 0
48 31.001 30.939 31.018 0
50 30.918 30.885 30.966 0
52 30.925 30.923 30.976 0
54 30.903 30.882 30.917 1
56 30.865 30.857 30.899 0
58 30.844 30.818 30.902 0
60 30.828 30.776 30.923 0
62 30.819 30.808 30.843 0
64 30.815 30.791 30.878 0
68 30.805 30.751 30.821 1
72 30.771 30.758 30.787 0
76 30.751 30.726 30.8 0
80 30.729 30.701 30.782 0
84 30.759 30.737 30.809 0
88 30.728 30.689 30.779 0
92 30.746 30.704 30.797 1
96 30.699 30.688 30.751 0
100 30.67 30.641 30.719 0
104 30.685 30.649 30.723 0
108 30.635 30.571 30.66 0
112 30.588 30.584 30.642 0
116 30.576 30.538 30.58 1
120 30.506 30.475 30.567 0
124 30.543 30.524 30.571 0
128 30.578 30.562 30.612 0
132 30.564 30.546 30.575 0
EOD
# "copy, green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 7.9476 7.9198 7.9508 1
16 15.831 15.822 15.834 1
24 23.658 23.648 23.666 1
32 28.378 28.346 28.423 1
40 30.989 30.981 31.017 1
48 30.956 30.928 30.993 1
56 30.821 30.771 30.864 1
64 30.805 30.764 30.848 1
72 30.75 30.711 30.769 1
80 30.683 30.653 30.722 1
88 30.602 30.564 30.63 1
96 30.558 30.541 30.601 1
104 30.53 30.494 30.565 1
112 30.552 30.542 30.564 1
120 30.546 30.474 30.549 1
128 30.545 30.526 30.62 1
132 30.554 30.515 30.609 1
EOD
# "reduce, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 1 0.99983 1.0013 1
2 1.9902 1.9875 1.9956 0
3 2.9667 2.9651 2.9712 0
4 3.9379 3.9333 3.94 0
5 4.8847 4.8829 4.8915 0
6 5.8243 5.8198 5.8279 0
7 6.7392 6.731 6.7513 1
8 7.6274 7.6128 7.6363 0
10 9.3283 9.3147 9.3479 0
12 10.867 10.838 10.897 0
14 12.316 12.295 12.34 0
16 13.901 13.844 13.928 0
18 15.167 15.118 15.206 1
20 15.964 15.953 16.026 0
22 16.779 16.737 16.803 0
24 17.508 17.455 17.524 0
26 18.369 18.304 18.396 0
28 19.074 19.033 19.088 0
30 19.543 19.508 19.595 1
32 19.904 19.845 19.937 0
34 19.717 19.632 19.735 0
36 19.978 19.93 20.02 0
38 20.185 20.144 20.238 0
40 20.345 20.296 20.408 0
42 20.472 20.403 20.481 1
44 20.481 20.435 20.516 0
46 20.53 20.452 20.568 0
48 20.566 20.464 20.594 0
50 20.561 20.47 20.576 0
52 20.57 20.499 20.605 0
54 20.58 20.481 20.59 1
56 20.58 20.477 20.599 0
58 20.586 20.491 20.605 0
60 20.58 20.479 20.601 0
62 20.561 20.522 20.574 0
64 20.528 20.464 20.596 0
68 20.572 20.479 20.599 1
72 20.574 20.487 20.611 0
76 20.598 20.574 20.611 0
80 20.594 20.51 20.603 0
84 20.599 20.51 20.627 0
88 20.531 20.518 20.598 0
92 20.588 20.485 20.617 1
96 20.568 20.497 20.582 0
100 20.549 20.499 20.588 0
104 20.58 20.512 20.584 0
108 20.557 20.454 20.596 0
112 20.52 20.472 20.592 0
116 20.483 20.472 20.576 1
120 20.539 20.454 20.592 0
124 20.561 20.501 20.603 0
128 20.518 20.474 20.557 0
132 20.562 20.464 20.59 0
EOD
# "reduce, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 0.77774 0.77762 0.77856 0
2 1.581 1.5794 1.5827 0
3 2.3521 2.3481 2.3568 0
4 3.1567 3.1554 3.1588 1
5 3.9358 3.9265 3.9408 0
6 4.7192 4.706 4.7287 0
7 5.486 5.4831 5.489 0
8 6.2749 6.2646 6.2796 0
10 7.7759 7.7704 7.784 0
12 9.3544 9.3488 9.3596 1
14 10.886 10.872 10.898 0
16 12.334 12.319 12.38 0
18 13.785 13.746 13.818 0
20 15.119 15.048 15.15 0
22 15.923 15.852 15.986 0
24 17.297 17.273 17.327 1
26 18.374 18.292 18.425 0
28 18.909 18.819 19.004 0
30 19.781 19.747 19.861 0
32 20 19.928 20.097 0
34 20.245 20.196 20.277 0
36 20.561 20.551 20.664 1
38 20.69 20.666 20.701 0
40 20.633 20.607 20.684 0
42 20.656 20.609 20.69 0
44 20.629 20.526 20.654 0
46 20.594 20.564 20.684 0
48 20.68 20.668 20.69 1
50 20.607 20.588 20.633 0
52 20.65 20.605 20.701 0
54 20.578 20.512 20.629 0
56 20.566 20.553 20.623 0
58 20.642 20.621 20.699 0
60 20.584 20.539 20.688 1
62 20.652 20.572 20.688 0
64 20.601 20.584 20.625 0
68 20.58 20.535 20.598 0
72 20.572 20.516 20.65 0
76 20.576 20.559 20.642 0
80 20.642 20.551 20.66 1
84 20.635 20.557 20.644 0
88 20.574 20.562 20.627 0
92 20.644 20.613 20.658 0
96 20.611 20.564 20.617 0
100 20.545 20.475 20.58 0
104 20.562 20.531 20.58 1
108 20.483 20.454 20.549 0
112 20.495 20.46 20.53 0
116 20.52 20.504 20.535 0
120 20.512 20.468 20.531 0
124 20.499 20.466 20.518 0
128 20.522 20.51 20.533 1
132 20.458 20.447 20.531 0
EOD
# "reduce, green": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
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
# "fma, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 0.99586 0.99576 0.99588 0
2 1.9858 1.9857 1.9858 0
3 2.9789 2.9788 2.9789 0
4 3.9709 3.9707 3.9714 1
5 4.9636 4.9628 4.9639 0
6 5.9557 5.9545 5.9559 0
7 6.9485 6.9465 6.9489 0
8 7.9396 7.939 7.9397 0
10 9.9232 9.9222 9.925 0
12 11.906 11.899 11.909 1
14 13.888 13.885 13.891 0
16 15.868 15.866 15.873 0
18 17.841 17.815 17.845 0
20 19.83 19.819 19.834 0
22 21.804 21.796 21.815 0
24 23.79 23.776 23.794 1
26 25.767 25.746 25.768 0
28 27.745 27.725 27.749 0
30 29.721 29.672 29.721 0
32 31.69 31.667 31.692 0
34 33.667 33.659 33.692 0
36 35.648 35.615 35.65 1
38 37.627 37.625 37.634 0
40 39.596 39.548 39.6 0
42 41.57 41.517 41.574 0
44 43.519 43.467 43.526 0
46 45.317 45.289 45.355 0
48 47.458 47.45 47.52 1
50 49.407 49.403 49.473 0
52 51.351 51.343 51.424 0
54 53.373 53.367 53.384 0
56 55.29 55.277 55.365 0
58 57.228 57.225 57.312 0
60 59.294 59.195 59.308 1
62 61.199 61.095 61.309 0
64 63.223 63.1 63.338 0
68 67.134 67.008 67.147 0
72 70.953 70.939 71.1 0
76 75.031 74.844 75.035 0
80 78.86 78.669 78.871 1
84 82.858 82.673 82.883 0
88 86.62 86.612 86.838 0
92 90.485 90.454 90.498 0
96 94.403 94.393 94.414 0
100 98.413 98.4 98.426 0
104 102.15 102.1 102.44 1
108 106.1 105.79 106.13 0
112 110.05 109.71 110.07 0
116 113.92 113.89 113.97 0
120 117.66 117.6 118.04 0
124 121.57 121.56 122.01 0
128 125.34 125.29 125.8 1
132 129.08 128.76 129.32 0
EOD
# "fma, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 1 0.99998 1 1
2 1.9992 1.9991 1.9992 0
3 2.999 2.9989 2.9991 0
4 3.998 3.9979 3.9981 0
5 4.9978 4.9963 4.9978 0
6 5.9963 5.9963 5.9964 0
7 6.9964 6.9956 6.9966 1
8 7.9945 7.9943 7.9947 0
10 9.9923 9.9921 9.9928 0
12 11.989 11.987 11.99 0
14 13.985 13.984 13.985 0
16 15.985 15.984 15.986 0
18 17.975 17.974 17.978 1
20 19.981 19.975 19.982 0
22 21.965 21.963 21.968 0
24 23.966 23.965 23.975 0
26 25.969 25.962 25.97 0
28 27.964 27.963 27.964 0
30 29.947 29.943 29.948 1
32 31.948 31.947 31.949 0
34 33.952 33.95 33.954 0
36 35.941 35.931 35.943 0
38 37.928 37.925 37.938 0
40 39.928 39.915 39.93 0
42 41.92 41.917 41.922 1
44 43.927 43.926 43.928 0
46 45.901 45.898 45.915 0
48 47.91 47.909 47.911 0
50 49.884 49.881 49.901 0
52 51.863 51.85 51.867 0
54 53.837 53.835 53.877 1
56 55.858 55.855 55.862 0
58 57.834 57.831 57.908 0
60 59.814 59.809 59.821 0
62 61.846 61.842 61.849 0
64 63.789 63.776 63.801 0
68 67.861 67.768 67.866 1
72 71.762 71.74 71.768 0
76 75.706 75.696 75.723 0
80 79.772 79.767 79.773 0
84 83.678 83.66 83.685 0
88 87.674 87.668 87.681 0
92 91.567 91.542 91.569 1
96 95.488 95.442 95.566 0
100 99.672 99.658 99.688 0
104 103.5 103.49 103.51 0
108 107.34 107.32 107.39 0
112 111.56 111.55 111.58 0
116 115.49 115.48 115.5 1
120 119.17 119.15 119.23 0
124 123.33 123.31 123.35 0
128 127.22 127.15 127.23 0
132 131.23 131.22 131.26 0
EOD
# "fma, green": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 7.9949 7.9946 7.9954 1
16 15.966 15.965 15.971 1
24 23.967 23.966 23.974 1
32 31.947 31.945 31.948 1
40 39.929 39.918 39.931 1
48 47.913 47.911 47.915 1
56 55.861 55.852 55.866 1
64 63.807 63.803 63.812 1
72 71.768 71.761 71.773 1
80 79.774 79.77 79.775 1
88 87.672 87.663 87.683 1
96 95.621 95.609 95.626 1
104 103.52 103.49 103.52 1
112 111.57 111.56 111.58 1
120 119.35 119.33 119.36 1
128 127.25 127.24 127.26 1
132 131.23 131.2 131.25 1
EOD
plot $data1 using 1:2 with lines linestyle 10, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 5, \
     $data6 using 1:2 with lines linestyle 5, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 6, \
     $data7 using 1:2 with lines linestyle 6, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 7, \
     $data8 using 1:2 with lines linestyle 7, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data9 using 1:3:4 with filledcurves linestyle 8, \
     $data9 using 1:2 with lines linestyle 8, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data10 using 1:3:4 with filledcurves linestyle 9, \
     $data10 using 1:2 with lines linestyle 9, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.3609, at screen 0.8517
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "36" at screen 0.6929, 0.7619 center front textcolor rgb ink
set label "40" at screen 0.6777, 0.8190 center front textcolor rgb ink
set label "32" at screen 0.6482, 0.8129 center front textcolor rgb ink
set arrow from screen 0.6558, 0.8017 to screen 0.6631, 0.7908 nohead front linewidth 0.8 linecolor rgb ink
set label "30" at screen 0.6781, 0.7379 center front textcolor rgb ink
set arrow from screen 0.6736, 0.7493 to screen 0.6648, 0.7719 nohead front linewidth 0.8 linecolor rgb ink
set label "128" at screen 0.9579, 0.7511 center front textcolor rgb ink
set arrow from screen 0.9558, 0.7627 to screen 0.9531, 0.7775 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.5848, 0.4418 to screen 0.5994, 0.4633 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.5921, 0.4526 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5797, 0.4168 to screen 0.5943, 0.4382 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.5870, 0.4275 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6450, 0.7083 to screen 0.6595, 0.7297 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.6522, 0.7190 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6189, 0.6728 to screen 0.6334, 0.6943 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.6261, 0.6835 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5730, 0.3918 to screen 0.5876, 0.4133 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.5803, 0.4025 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6208, 0.6410 to screen 0.6354, 0.6625 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.6281, 0.6518 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9087, 0.7369 to screen 0.9233, 0.7584 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.9160, 0.7476 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8898, 0.7142 to screen 0.9043, 0.7357 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.8970, 0.7250 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8708, 0.6932 to screen 0.8854, 0.7147 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.8781, 0.7039 center front font font.",11" textcolor rgb ink
# "budget": x, y
$data11 << EOD
0 95
135.96 95
EOD
# "copy, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
1 3.2329 3.2256 3.2332 0
2 6.4567 6.4445 6.4649 0
3 9.6879 9.6835 9.6889 0
4 12.907 12.893 12.911 1
5 16.117 16.115 16.129 0
6 19.346 19.325 19.367 0
7 22.499 22.492 22.51 0
8 25.718 25.649 25.797 0
10 32.197 32.159 32.217 0
12 38.603 38.594 38.631 1
14 44.873 44.851 44.887 0
16 51.218 51.213 51.252 0
18 57.733 57.7 57.778 0
20 64.1 64.072 64.113 0
22 70.277 70.216 70.299 0
24 76.493 76.336 76.535 1
26 82.195 82.119 82.22 0
28 86.392 86.355 86.423 0
30 89.222 89.175 89.291 0
32 92.152 92.132 92.36 0
34 93.171 92.971 93.266 0
36 96.051 95.822 96.147 1
38 98.202 98.101 98.324 0
40 100 99.869 100.06 0
42 99.946 99.855 99.973 0
44 99.95 99.891 100.22 0
46 99.959 99.837 100.13 0
48 99.882 99.805 99.914 1
50 99.81 99.648 99.887 0
52 99.778 99.643 100.05 0
54 99.751 99.571 99.932 0
56 99.851 99.756 99.887 0
58 99.67 99.396 99.905 0
60 99.571 99.486 99.657 1
62 99.526 99.481 99.643 0
64 99.697 99.244 99.778 0
68 99.571 99.428 99.643 0
72 99.513 99.253 99.72 0
76 99.405 99.338 99.477 0
80 99.36 99.182 99.464 1
84 99.369 99.168 99.553 0
88 99.293 99.235 99.41 0
92 99.419 99.271 99.468 0
96 99.311 99.048 99.383 0
100 99.168 99.097 99.293 0
104 99.102 99.048 99.213 1
108 99.088 98.973 99.195 0
112 99.039 98.884 99.053 0
116 98.937 98.84 98.986 0
120 98.84 98.645 98.893 0
124 98.725 98.619 98.831 0
128 98.906 98.769 99.004 1
132 98.539 98.412 98.804 0
EOD
# "copy, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
1 3.2016 3.2007 3.2085 1
2 6.4184 6.3993 6.4189 0
3 9.5963 9.5952 9.6145 0
4 12.832 12.827 12.833 0
5 15.988 15.987 15.99 0
6 19.18 19.176 19.184 0
7 22.381 22.378 22.386 1
8 25.645 25.578 25.648 0
10 32.026 32.016 32.034 0
12 38.254 38.223 38.274 0
14 44.694 44.689 44.713 0
16 51.086 51.067 51.115 0
18 57.368 57.362 57.386 1
20 63.653 63.646 63.674 0
22 70.203 70.173 70.211 0
24 76.417 76.38 76.606 0
26 82.3 82.159 82.359 0
28 86.976 86.918 87.011 0
30 89.567 89.494 89.673 1
32 91.465 91.306 91.515 0
34 93.588 93.505 93.736 0
36 96.282 96.143 96.442 0
38 98.193 97.953 98.373 0
40 100 99.941 100.03 0
42 99.923 99.579 99.977 1
44 99.991 99.773 100.16 0
46 99.873 99.81 99.959 0
48 99.995 99.796 100.05 0
50 99.728 99.62 99.882 0
52 99.751 99.742 99.914 0
54 99.678 99.611 99.724 1
56 99.557 99.53 99.665 0
58 99.489 99.404 99.674 0
60 99.435 99.269 99.742 0
62 99.408 99.372 99.485 0
64 99.395 99.319 99.597 0
68 99.364 99.189 99.413 1
72 99.252 99.211 99.305 0
76 99.189 99.109 99.346 0
80 99.117 99.028 99.287 0
84 99.216 99.144 99.377 0
88 99.113 98.988 99.278 0
92 99.171 99.037 99.337 1
96 99.019 98.984 99.189 0
100 98.926 98.833 99.086 0
104 98.975 98.859 99.1 0
108 98.815 98.607 98.895 0
112 98.664 98.651 98.837 0
116 98.624 98.501 98.638 1
120 98.4 98.299 98.594 0
124 98.519 98.457 98.607 0
128 98.629 98.58 98.74 0
132 98.585 98.527 98.62 0
EOD
# "copy, green": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
8 25.647 25.557 25.657 1
16 51.088 51.057 51.096 1
24 76.346 76.312 76.37 1
32 91.575 91.472 91.72 1
40 100 99.977 100.09 1
48 99.896 99.805 100.01 1
56 99.458 99.297 99.597 1
64 99.409 99.274 99.548 1
72 99.229 99.104 99.292 1
80 99.015 98.917 99.14 1
88 98.753 98.63 98.842 1
96 98.612 98.554 98.749 1
104 98.519 98.405 98.634 1
112 98.59 98.559 98.63 1
120 98.572 98.339 98.581 1
128 98.568 98.506 98.811 1
132 98.599 98.471 98.776 1
EOD
# "reduce, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
1 4.8545 4.8537 4.8609 1
2 9.6616 9.6483 9.6876 0
3 14.402 14.394 14.424 0
4 19.117 19.094 19.127 0
5 23.713 23.704 23.746 0
6 28.274 28.252 28.291 0
7 32.715 32.676 32.774 1
8 37.027 36.956 37.07 0
10 45.284 45.218 45.38 0
12 52.753 52.611 52.901 0
14 59.787 59.686 59.906 0
16 67.484 67.205 67.614 0
18 73.629 73.389 73.82 1
20 77.495 77.444 77.797 0
22 81.455 81.249 81.568 0
24 84.993 84.734 85.068 0
26 89.174 88.859 89.302 0
28 92.596 92.394 92.661 0
30 94.874 94.704 95.122 1
32 96.626 96.335 96.785 0
34 95.716 95.302 95.803 0
36 96.981 96.75 97.186 0
38 97.988 97.788 98.243 0
40 98.766 98.527 99.072 0
42 99.379 99.044 99.426 1
44 99.426 99.202 99.595 0
46 99.661 99.286 99.849 0
48 99.839 99.342 99.972 0
50 99.811 99.37 99.887 0
52 99.858 99.51 100.03 0
54 99.905 99.426 99.953 1
56 99.905 99.407 100 0
58 99.934 99.473 100.03 0
60 99.905 99.417 100.01 0
62 99.811 99.623 99.877 0
64 99.651 99.342 99.981 0
68 99.868 99.417 100 1
72 99.877 99.454 100.06 0
76 99.991 99.877 100.06 0
80 99.972 99.567 100.02 0
84 100 99.567 100.13 0
88 99.67 99.604 99.991 0
92 99.943 99.445 100.09 1
96 99.849 99.501 99.915 0
100 99.755 99.51 99.943 0
104 99.905 99.576 99.924 0
108 99.792 99.295 99.981 0
112 99.614 99.379 99.962 0
116 99.435 99.379 99.887 1
120 99.708 99.295 99.962 0
124 99.811 99.52 100.02 0
128 99.604 99.389 99.792 0
132 99.821 99.342 99.953 0
EOD
# "reduce, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data16 << EOD
1 3.7591 3.7585 3.7631 0
2 7.6415 7.6336 7.65 0
3 11.369 11.349 11.391 0
4 15.257 15.251 15.268 1
5 19.023 18.978 19.047 0
6 22.809 22.746 22.856 0
7 26.516 26.502 26.531 0
8 30.329 30.279 30.352 0
10 37.584 37.557 37.623 0
12 45.213 45.186 45.238 1
14 52.618 52.55 52.676 0
16 59.615 59.541 59.838 0
18 66.629 66.439 66.789 0
20 73.075 72.731 73.227 0
22 76.963 76.618 77.265 0
24 83.601 83.488 83.747 1
26 88.808 88.413 89.056 0
28 91.392 90.958 91.855 0
30 95.611 95.446 95.995 0
32 96.665 96.32 97.138 0
34 97.852 97.616 98.007 0
36 99.377 99.33 99.877 1
38 100 99.886 100.06 0
40 99.725 99.602 99.971 0
42 99.839 99.612 100 0
44 99.706 99.208 99.829 0
46 99.536 99.395 99.971 0
48 99.953 99.896 100 1
50 99.602 99.508 99.725 0
52 99.81 99.593 100.06 0
54 99.461 99.143 99.706 0
56 99.405 99.339 99.678 0
58 99.772 99.668 100.05 0
60 99.489 99.274 99.99 1
62 99.82 99.433 99.99 0
64 99.574 99.489 99.687 0
68 99.471 99.255 99.555 0
72 99.433 99.161 99.81 0
76 99.452 99.367 99.772 0
80 99.772 99.33 99.858 1
84 99.735 99.358 99.782 0
88 99.442 99.386 99.697 0
92 99.782 99.631 99.848 0
96 99.621 99.395 99.65 0
100 99.302 98.965 99.471 0
104 99.386 99.236 99.471 1
108 99.003 98.863 99.32 0
112 99.059 98.891 99.227 0
116 99.18 99.105 99.255 0
120 99.143 98.928 99.236 0
124 99.077 98.919 99.171 0
128 99.189 99.133 99.245 1
132 98.882 98.826 99.236 0
EOD
# "reduce, green": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
8 30.08 30.036 30.138 1
16 58.731 58.601 58.925 1
24 81.676 81.613 82 1
32 91.826 91.706 91.93 1
40 99.801 99.359 100.18 1
48 100 99.547 100.09 1
56 99.972 99.565 100.11 1
64 99.603 99.547 99.981 1
72 99.782 99.641 99.886 1
80 99.584 99.387 99.801 1
88 99.481 99.2 99.528 1
96 99.378 99.172 99.669 1
104 99.49 99.069 99.556 1
112 99.275 98.874 99.537 1
120 99.116 98.93 99.396 1
128 99.144 98.967 99.265 1
132 99.293 98.976 99.368 1
EOD
# "fma, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data18 << EOD
1 0.77152 0.77144 0.77153 0
2 1.5384 1.5384 1.5385 0
3 2.3078 2.3078 2.3078 0
4 3.0764 3.0762 3.0767 1
5 3.8454 3.8448 3.8456 0
6 4.614 4.6131 4.6142 0
7 5.3832 5.3816 5.3835 0
8 6.151 6.1505 6.1511 0
10 7.6878 7.6869 7.6891 0
12 9.2236 9.2181 9.2259 1
14 10.759 10.757 10.761 0
16 12.293 12.291 12.297 0
18 13.822 13.802 13.825 0
20 15.363 15.354 15.366 0
22 16.892 16.886 16.9 0
24 18.431 18.42 18.434 1
26 19.962 19.946 19.963 0
28 21.495 21.479 21.498 0
30 23.025 22.988 23.026 0
32 24.551 24.533 24.553 0
34 26.083 26.077 26.102 0
36 27.617 27.592 27.619 1
38 29.15 29.149 29.156 0
40 30.676 30.639 30.679 0
42 32.205 32.164 32.208 0
44 33.715 33.675 33.72 0
46 35.108 35.086 35.137 0
48 36.767 36.761 36.815 1
50 38.276 38.274 38.328 0
52 39.782 39.776 39.84 0
54 41.35 41.344 41.358 0
56 42.835 42.825 42.892 0
58 44.336 44.333 44.401 0
60 45.937 45.859 45.947 1
62 47.412 47.332 47.498 0
64 48.98 48.885 49.069 0
68 52.01 51.912 52.021 0
72 54.969 54.958 55.082 0
76 58.128 57.984 58.131 0
80 61.095 60.947 61.103 1
84 64.192 64.049 64.211 0
88 67.106 67.1 67.276 0
92 70.1 70.077 70.111 0
96 73.136 73.129 73.145 0
100 76.243 76.232 76.253 0
104 79.134 79.099 79.364 1
108 82.201 81.961 82.222 0
112 85.258 84.997 85.276 0
116 88.255 88.231 88.295 0
120 91.155 91.106 91.445 0
124 94.182 94.173 94.526 0
128 97.101 97.064 97.463 1
132 100 99.753 100.19 0
EOD
# "fma, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data19 << EOD
1 0.76203 0.76202 0.76204 1
2 1.5234 1.5234 1.5235 0
3 2.2853 2.2853 2.2854 0
4 3.0466 3.0466 3.0467 0
5 3.8085 3.8073 3.8085 0
6 4.5694 4.5694 4.5694 0
7 5.3315 5.3309 5.3316 1
8 6.0921 6.0919 6.0923 0
10 7.6145 7.6143 7.6149 0
12 9.1363 9.1344 9.1367 0
14 10.657 10.656 10.657 0
16 12.181 12.181 12.182 0
18 13.698 13.697 13.7 1
20 15.226 15.222 15.227 0
22 16.738 16.736 16.74 0
24 18.263 18.262 18.269 0
26 19.789 19.784 19.79 0
28 21.309 21.309 21.31 0
30 22.82 22.818 22.821 1
32 24.346 24.345 24.346 0
34 25.873 25.871 25.874 0
36 27.388 27.38 27.39 0
38 28.903 28.9 28.91 0
40 30.427 30.416 30.428 0
42 31.944 31.942 31.946 1
44 33.474 33.473 33.475 0
46 34.978 34.976 34.988 0
48 36.509 36.508 36.51 0
50 38.014 38.011 38.026 0
52 39.521 39.511 39.525 0
54 41.026 41.024 41.056 1
56 42.566 42.563 42.569 0
58 44.072 44.069 44.127 0
60 45.581 45.576 45.586 0
62 47.129 47.126 47.131 0
64 48.609 48.6 48.619 0
68 51.712 51.641 51.716 1
72 54.685 54.668 54.69 0
76 57.691 57.683 57.703 0
80 60.789 60.785 60.79 0
84 63.765 63.752 63.771 0
88 66.811 66.806 66.816 0
92 69.777 69.758 69.778 1
96 72.765 72.73 72.825 0
100 75.953 75.943 75.965 0
104 78.868 78.863 78.882 0
108 81.799 81.779 81.831 0
112 85.014 85.004 85.028 0
116 88.011 87.997 88.015 1
120 90.815 90.797 90.857 0
124 93.98 93.967 93.995 0
128 96.949 96.893 96.952 0
132 100 99.991 100.02 0
EOD
# "fma, green": x, y, low, high, 1 for a marker or 2 for a lone point
$data20 << EOD
8 6.0924 6.0922 6.0927 1
16 12.167 12.166 12.171 1
24 18.264 18.263 18.269 1
32 24.345 24.343 24.346 1
40 30.427 30.419 30.429 1
48 36.511 36.51 36.513 1
56 42.568 42.561 42.572 1
64 48.623 48.62 48.627 1
72 54.69 54.684 54.694 1
80 60.79 60.787 60.791 1
88 66.809 66.802 66.818 1
96 72.867 72.857 72.87 1
104 78.883 78.862 78.886 1
112 85.017 85.01 85.028 1
120 90.945 90.932 90.955 1
128 96.968 96.959 96.979 1
132 100 99.98 100.02 1
EOD
# "fewest for the budget": x, y
$data21 << EOD
36 96.051
36 96.282
40 100
32 96.626
30 95.611
40 99.801
128 97.101
128 96.949
128 96.968
EOD
plot $data11 using 1:2 with lines linestyle 12, \
     $data12 using 1:3:4 with filledcurves linestyle 1, \
     $data12 using 1:2 with lines linestyle 1, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data13 using 1:3:4 with filledcurves linestyle 2, \
     $data13 using 1:2 with lines linestyle 2, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data14 using 1:3:4 with filledcurves linestyle 3, \
     $data14 using 1:2 with lines linestyle 3, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data15 using 1:3:4 with filledcurves linestyle 4, \
     $data15 using 1:2 with lines linestyle 4, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data16 using 1:3:4 with filledcurves linestyle 5, \
     $data16 using 1:2 with lines linestyle 5, \
     $data16 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data17 using 1:3:4 with filledcurves linestyle 6, \
     $data17 using 1:2 with lines linestyle 6, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data18 using 1:3:4 with filledcurves linestyle 7, \
     $data18 using 1:2 with lines linestyle 7, \
     $data18 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data19 using 1:3:4 with filledcurves linestyle 8, \
     $data19 using 1:2 with lines linestyle 8, \
     $data19 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data20 using 1:3:4 with filledcurves linestyle 9, \
     $data20 using 1:2 with lines linestyle 9, \
     $data20 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data21 using 1:2 with points linestyle 11
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
