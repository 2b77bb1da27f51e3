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
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 97.9 GB/s on 1 SM (packed: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1858, 0.1141 to screen 0.2446, 0.1141 nohead linestyle 2
set label at screen 0.2152, 0.1141 front point linestyle 2
set arrow from screen 0.3481, 0.1141 to screen 0.4069, 0.1141 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:40.13952786]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
40.13952786 40.14
EOD
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.99971 0.99951 1.0003 0
2 1.9963 1.9947 1.9968 0
4 3.9907 3.9904 3.9952 0
6 5.9762 5.9699 5.9808 0
8 7.9708 7.96 7.9743 0
10 9.9445 9.9385 9.9578 1
12 11.931 11.922 11.936 0
14 13.89 13.889 13.897 0
16 15.869 15.859 15.886 0
18 17.829 17.812 17.851 0
20 19.813 19.801 19.829 0
22 21.763 21.745 21.786 0
24 23.7 23.688 23.754 0
26 25.621 25.598 25.642 1
28 27.23 27.226 27.266 0
30 28.267 28.249 28.284 0
32 29.268 29.186 29.288 0
34 29.94 29.927 29.95 0
36 30.431 30.416 30.445 0
38 30.654 30.636 30.665 0
40 30.858 30.827 30.874 0
42 30.853 30.809 30.863 1
44 30.821 30.779 30.831 0
46 30.833 30.814 30.877 0
48 30.716 30.715 30.76 0
50 30.728 30.664 30.737 0
52 30.709 30.658 30.715 0
54 30.669 30.634 30.716 0
56 30.634 30.612 30.66 0
58 30.811 30.763 30.825 1
60 30.767 30.744 30.8 0
62 30.742 30.712 30.752 0
64 30.713 30.709 30.73 0
66 30.713 30.68 30.722 0
68 30.656 30.65 30.697 0
70 30.687 30.631 30.711 0
72 30.664 30.649 30.689 0
74 30.735 30.727 30.752 1
76 30.712 30.676 30.749 0
78 30.72 30.698 30.752 0
80 30.706 30.683 30.726 0
82 30.7 30.673 30.762 0
84 30.698 30.689 30.716 0
86 30.698 30.68 30.73 0
88 30.713 30.702 30.726 0
90 30.697 30.686 30.702 1
92 30.698 30.684 30.706 0
94 30.672 30.643 30.69 0
96 30.641 30.621 30.669 0
98 30.627 30.586 30.657 0
100 30.635 30.625 30.651 0
102 30.59 30.567 30.609 0
104 30.69 30.662 30.745 0
106 30.708 30.658 30.722 1
108 30.669 30.658 30.7 0
110 30.697 30.684 30.711 0
112 30.686 30.645 30.727 0
114 30.673 30.628 30.682 0
116 30.654 30.617 30.69 0
118 30.634 30.617 30.654 0
120 30.642 30.608 30.686 0
122 30.619 30.587 30.646 1
124 30.627 30.567 30.654 0
126 30.645 30.597 30.669 0
128 30.651 30.642 30.657 0
130 30.63 30.615 30.635 0
132 30.608 30.582 30.649 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99969 1.0002 0
2 1.9964 1.9959 1.997 0
4 3.9903 3.9897 3.9937 1
6 5.9804 5.9735 5.9891 0
8 7.9594 7.9571 7.9713 0
10 9.9445 9.9424 9.9515 0
12 11.915 11.913 11.931 0
14 12.565 12.562 12.573 0
16 13.164 13.16 13.198 0
18 13.83 13.794 13.842 0
20 15.794 15.774 15.8 1
22 17.734 17.732 17.748 0
24 19.716 19.696 19.724 0
26 21.661 21.63 21.697 0
28 23.637 23.616 23.669 0
30 25.492 25.482 25.508 0
32 26.051 26.033 26.066 0
34 26.633 26.615 26.659 0
36 27.206 27.178 27.22 1
38 28.83 28.792 28.838 0
40 30.105 30.082 30.115 0
42 30.608 30.591 30.631 0
44 30.69 30.667 30.726 0
46 30.68 30.664 30.72 0
48 30.623 30.612 30.645 0
50 30.657 30.632 30.72 0
52 30.653 30.623 30.672 1
54 30.631 30.625 30.638 0
56 30.59 30.567 30.594 0
58 30.727 30.706 30.756 0
60 30.701 30.697 30.722 0
62 30.661 30.617 30.697 0
64 30.678 30.653 30.701 0
66 30.678 30.62 30.693 0
68 30.643 30.628 30.704 1
70 30.582 30.497 30.634 0
72 30.538 30.485 30.579 0
74 30.575 30.563 30.593 0
76 30.617 30.549 30.624 0
78 30.553 30.527 30.63 0
80 30.572 30.527 30.619 0
82 30.559 30.542 30.615 0
84 30.534 30.473 30.55 1
86 30.546 30.499 30.557 0
88 30.578 30.514 30.604 0
90 30.545 30.508 30.576 0
92 30.553 30.527 30.572 0
94 30.537 30.529 30.563 0
96 30.553 30.529 30.575 0
98 30.587 30.557 30.608 0
100 30.572 30.553 30.593 1
102 30.542 30.511 30.608 0
104 30.694 30.649 30.737 0
106 30.675 30.632 30.7 0
108 30.676 30.631 30.693 0
110 30.705 30.672 30.724 0
112 30.708 30.693 30.72 0
114 30.69 30.662 30.756 0
116 30.668 30.643 30.693 1
118 30.641 30.589 30.658 0
120 30.62 30.595 30.636 0
122 30.598 30.567 30.613 0
124 30.62 30.563 30.664 0
126 30.631 30.586 30.643 0
128 30.656 30.632 30.661 0
130 30.645 30.578 30.651 0
132 30.624 30.583 30.642 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
