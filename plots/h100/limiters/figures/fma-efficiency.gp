# Made by smscale. To draw it again, run `gnuplot fma-efficiency.gp` in this folder.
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
set output "fma-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "fma: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 499 GFLOP/s on 1 SM (hold: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0019632]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 99.674 99.672 99.675 0
2 99.533 99.523 99.536 0
3 99.312 99.302 99.314 0
4 99.293 99.29 99.304 1
5 99.289 99.276 99.305 0
6 99.284 99.282 99.288 0
7 99.279 99.265 99.287 0
8 99.27 99.256 99.283 0
10 99.264 99.238 99.285 0
12 99.239 99.235 99.246 1
14 99.181 99.18 99.225 0
16 99.229 99.194 99.24 0
18 99.188 99.132 99.204 0
20 99.178 99.173 99.232 0
22 99.121 99.104 99.168 0
24 99.149 99.141 99.157 1
26 99.125 99.046 99.143 0
28 99.115 99.033 99.135 0
30 99.103 99.094 99.181 0
32 99.055 98.965 99.155 0
34 99.028 99.014 99.113 0
36 99.055 99.02 99.06 1
38 99.044 98.933 99.052 0
40 99.017 99.014 99.02 0
42 99.007 98.891 99.014 0
44 98.936 98.924 99.048 0
46 98.858 98.854 98.986 0
48 98.892 98.752 99.027 1
50 98.833 98.83 98.84 0
52 98.785 98.769 98.934 0
54 98.859 98.854 99.019 0
56 98.741 98.725 98.902 0
58 98.849 98.676 98.997 0
60 98.86 98.671 98.877 1
62 98.739 98.728 98.925 0
64 98.803 98.641 98.818 0
68 98.754 98.566 98.777 0
72 98.759 98.572 98.77 0
76 98.749 98.519 98.758 0
80 98.593 98.588 98.809 1
84 98.675 98.467 98.679 0
88 98.475 98.459 98.701 0
92 98.378 98.065 98.64 0
96 98.381 98.088 98.641 0
100 98.44 98.149 98.457 0
104 98.237 97.903 98.544 1
108 98.29 97.955 98.602 0
112 98.296 97.969 98.617 0
116 98.233 98.23 98.246 0
120 98.394 98.027 98.401 0
124 98.408 98.064 98.429 0
128 97.96 97.933 98.301 1
132 97.976 97.948 98.365 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.999 100 1
2 99.959 99.956 99.96 0
3 99.966 99.962 99.969 0
4 99.949 99.949 99.951 0
5 99.954 99.951 99.956 0
6 99.941 99.94 99.944 0
7 99.949 99.937 99.95 1
8 99.933 99.928 99.94 0
10 99.926 99.92 99.93 0
12 99.912 99.912 99.913 0
14 99.903 99.898 99.908 0
16 99.906 99.901 99.908 0
18 99.888 99.879 99.92 1
20 99.877 99.876 99.903 0
22 99.88 99.87 99.904 0
24 99.884 99.858 99.888 0
26 99.874 99.847 99.878 0
28 99.868 99.85 99.872 0
30 99.841 99.819 99.865 1
32 99.822 99.819 99.845 0
34 99.853 99.812 99.862 0
36 99.819 99.798 99.834 0
38 99.809 99.808 99.84 0
40 99.815 99.801 99.817 0
42 99.799 99.794 99.817 1
44 99.827 99.809 99.836 0
46 99.782 99.774 99.807 0
48 99.806 99.801 99.825 0
50 99.762 99.758 99.776 0
52 99.758 99.752 99.766 0
54 99.82 99.8 99.823 1
56 99.742 99.722 99.755 0
58 99.716 99.697 99.825 0
60 99.729 99.704 99.73 0
62 99.754 99.735 99.758 0
64 99.685 99.681 99.694 0
68 99.794 99.789 99.8 1
72 99.666 99.635 99.686 0
76 99.663 99.649 99.665 0
80 99.707 99.691 99.712 0
84 99.61 99.598 99.627 0
88 99.629 99.613 99.637 0
92 99.584 99.548 99.59 1
96 99.577 99.57 99.603 0
100 99.669 99.632 99.675 0
104 99.502 99.497 99.508 0
108 99.56 99.518 99.564 0
112 99.588 99.546 99.597 0
116 99.549 99.545 99.556 1
120 99.425 99.39 99.439 0
124 99.452 99.401 99.459 0
128 99.377 99.363 99.392 0
132 99.442 99.431 99.443 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 99.937 99.934 99.943 1
16 99.912 99.909 99.913 1
24 99.862 99.859 99.899 1
32 99.836 99.834 99.848 1
40 99.825 99.817 99.827 1
48 99.818 99.817 99.824 1
56 99.747 99.725 99.748 1
64 99.702 99.693 99.706 1
72 99.678 99.648 99.681 1
80 99.724 99.721 99.73 1
88 99.646 99.642 99.651 1
96 99.608 99.602 99.612 1
104 99.536 99.524 99.554 1
112 99.623 99.621 99.631 1
120 99.459 99.446 99.466 1
128 99.418 99.41 99.432 1
132 99.449 99.446 99.465 1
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
