# Made by smscale. To draw it again, run `gnuplot gemm-bf16-4096-efficiency.gp` in this folder.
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
set output "gemm-bf16-4096-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "gemm bf16 4096: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 4096" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3424, 0.1141 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5906, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 14165 GFLOP/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2718, 0.1141 to screen 0.3306, 0.1141 nohead linestyle 2
set label at screen 0.5494, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0143353]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "gemm bf16 4096": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.983 100.01 0
3 66.646 66.632 66.661 0
4 99.861 99.84 99.888 0
5 79.895 79.891 79.91 0
6 99.01 98.976 99.042 0
7 84.892 84.889 84.925 0
8 98.093 98.083 98.098 0
9 87.334 87.298 87.335 0
10 97.682 97.58 97.691 0
11 88.802 88.749 88.81 0
12 98.025 98.014 98.451 0
13 91.005 91 91.064 0
14 95.861 95.856 95.939 0
15 89.341 89.286 89.369 1
16 96.208 95.892 96.227 0
17 80.374 80.361 80.381 0
18 94.087 94.072 94.158 0
19 89.285 89.208 89.37 0
20 97.37 97.279 97.398 0
21 92.742 92.715 92.769 0
22 96.238 96.228 96.268 0
23 92.063 92.054 92.079 0
24 95.826 95.594 95.852 0
25 92.003 91.965 92.094 0
26 92.5 92.485 92.514 0
27 89.414 89.411 89.546 0
28 94.795 94.518 94.928 0
29 91.634 91.29 91.671 0
30 93.887 93.865 93.909 0
31 90.43 90.039 90.552 1
32 93.114 93.109 93.256 0
33 90.173 90.137 90.279 0
34 92.745 92.577 93.035 0
35 90.255 90.236 90.401 0
36 93.179 93.03 93.205 0
37 90.651 90.506 90.796 0
38 94.462 94.439 94.635 0
39 91.681 91.331 91.811 0
40 89.395 89.353 89.453 0
41 87.545 87.545 87.695 0
42 85.46 85.46 85.612 0
43 83.473 83.463 83.641 0
44 95.096 95.056 95.313 0
45 92.963 92.752 92.989 0
46 90.742 90.723 90.786 0
47 88.964 88.811 89.204 1
48 94.677 94.444 94.734 0
49 91.47 91.429 91.49 0
50 90.87 90.666 90.904 0
51 88.881 88.682 88.921 0
52 86.68 86.538 86.789 0
53 85.342 85.336 85.579 0
54 84.353 84.347 84.372 0
55 82.826 82.596 82.845 0
56 87.925 87.719 88.291 0
57 86.622 86.552 86.799 0
58 85.771 85.511 85.806 0
59 84.083 83.877 84.103 0
60 82.479 82.439 82.708 0
61 81.306 81.094 81.353 0
62 79.698 79.468 80.034 0
63 78.487 78.15 78.526 1
64 84.722 84.405 85.095 0
65 84.004 83.823 84.209 0
66 92.343 91.983 92.66 0
67 90.901 90.664 90.983 0
68 90.162 89.898 90.262 0
69 88.986 88.587 89.261 0
70 87.612 87.321 87.657 0
71 86.676 86.413 86.676 0
72 84.614 84.368 84.648 0
73 83.699 83.48 83.741 0
74 82.36 82.294 82.651 0
75 81.532 81.246 81.615 0
76 90.385 90.313 90.734 0
77 88.809 88.529 88.929 0
78 88.047 88.018 88.348 0
79 86.639 86.288 87.012 1
80 86.453 86.424 86.473 0
81 84.167 83.856 84.205 0
82 83.431 83.356 83.705 0
83 83.073 83.054 83.347 0
84 81.298 81.143 81.694 0
85 81.386 81.359 81.405 0
86 79.569 79.497 79.83 0
87 78.601 78.574 78.698 0
88 77.751 77.699 78.077 0
89 76.558 76.327 76.817 0
90 75.998 75.75 76.032 0
91 75.18 74.909 75.418 0
92 74.725 74.615 74.912 0
93 73.613 73.298 73.796 0
94 73.036 72.789 73.26 0
95 71.498 71.458 71.514 1
96 80.285 80.265 80.552 0
97 79.731 79.407 80.12 0
98 79.608 79.588 79.649 0
99 78.521 78.451 78.834 0
100 77.966 77.666 77.996 0
101 76.379 76.262 76.622 0
102 76.476 76.153 76.644 0
103 75.346 75.039 75.404 0
104 74.689 74.65 74.756 0
105 73.638 73.339 73.845 0
106 72.971 72.702 72.99 0
107 72.298 72.28 72.641 0
108 71.812 71.601 71.941 0
109 71.272 71.253 71.556 0
110 69.961 69.783 70.058 0
111 69.746 69.684 69.925 1
112 68.72 68.477 68.816 0
113 67.879 67.631 67.931 0
114 67.583 67.258 67.617 0
115 66.707 66.673 66.732 0
116 66.477 66.376 66.697 0
117 65.808 65.575 65.85 0
118 64.855 64.749 65.077 0
119 64.727 64.465 64.793 0
120 64.179 63.879 64.261 0
121 63.415 63.383 63.456 0
122 62.904 62.864 63.151 0
123 62.345 62.109 62.384 0
124 61.624 61.392 61.647 0
125 61.386 61.131 61.394 0
126 60.379 60.213 60.486 0
127 59.934 59.911 59.972 1
128 68.861 68.831 68.921 0
129 68.647 68.337 68.979 0
130 68.118 68.109 68.448 0
131 67.668 67.608 67.976 0
132 77.426 77.302 77.708 0
EOD
# "throttled": x, y
$data3 << EOD
17 80.374
132 77.426
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:2 with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
