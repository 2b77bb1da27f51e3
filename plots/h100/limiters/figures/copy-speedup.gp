# Made by smscale. To draw it again, run `gnuplot copy-speedup.gp` in this folder.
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
set output "copy-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 98.3 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:40.36939118]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
40.36939118 40.369
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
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
