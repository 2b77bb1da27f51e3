# Made by smscale. To draw it again, run `gnuplot cub-scan-efficiency.gp` in this folder.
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
set output "cub-scan-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-scan: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-scan" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2739, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 37.7 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2033, 0.1141 to screen 0.2621, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:108.9339059]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "cub-scan": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.85 100.26 0
2 100.53 100.49 100.71 0
3 98.84 98.743 98.981 0
4 99.053 98.913 99.288 0
5 99.554 99.363 99.818 0
6 100.08 99.79 100.16 0
7 100.65 100.53 100.7 0
8 100.5 100.36 100.66 0
9 100.35 100.13 100.39 0
10 100.62 100.52 100.95 0
11 100.98 100.9 101.05 0
12 101.54 101.35 101.68 0
13 101.85 101.71 101.98 0
14 102.18 102.11 102.39 1
15 102.71 102.56 102.75 0
16 102.64 102.52 102.77 0
17 102.33 102.25 102.41 0
18 102.32 102.19 102.37 0
19 101.84 101.64 102.15 0
20 101.61 101.39 101.64 0
21 101.26 101.07 101.34 0
22 100.93 100.79 101.06 0
23 100.41 100.29 100.69 0
24 99.847 99.739 99.938 0
25 99.446 99.08 99.532 0
26 98.842 98.815 98.869 0
27 98.604 98.331 98.731 0
28 98.189 98.068 98.409 0
29 97.754 97.702 97.982 0
30 97.494 97.386 97.611 1
31 97.086 96.796 97.245 0
32 96.755 96.643 96.904 0
33 96.38 96.244 96.526 0
34 96.065 95.787 96.179 0
35 95.393 95.166 95.488 0
36 94.966 94.919 95.325 0
37 94.767 94.492 94.84 0
38 94.105 94 94.473 0
39 93.65 93.487 93.79 0
40 93.114 92.982 93.267 0
41 92.526 92.377 92.888 0
42 91.845 91.756 92.12 0
43 91.579 91.395 91.632 0
44 91.523 91.117 91.731 0
45 91.018 90.722 91.331 0
46 90.477 90.342 90.576 1
47 90.076 89.947 90.252 0
48 89.646 89.484 90.077 0
49 89.007 88.775 89.355 0
50 88.62 88.457 88.768 0
51 87.961 87.641 88.226 0
52 87.394 87.141 87.732 0
53 87.006 86.777 87.338 0
54 86.239 85.915 86.61 0
55 85.813 85.556 85.936 0
56 85.051 84.867 85.272 0
57 84.457 84.323 84.751 0
58 83.748 83.45 84.088 0
59 83.552 83.315 83.717 0
60 82.571 82.447 82.81 0
61 82.068 81.745 82.458 0
62 81.9 81.584 82.264 1
63 80.81 80.561 81.023 0
64 80.277 80.085 80.528 0
65 79.598 79.31 79.853 0
66 79.069 78.986 79.231 0
67 78.41 78.182 78.6 0
68 78.079 77.977 78.285 0
69 77.42 77.171 77.656 0
70 77.387 77.15 77.502 0
71 76.415 76.19 76.747 0
72 75.494 75.354 75.767 0
73 75.148 74.862 75.481 0
74 74.55 74.206 74.743 0
75 74.43 74.281 74.659 0
76 73.504 73.345 73.779 0
77 73.396 73.039 73.583 0
78 72.446 72.107 72.744 1
79 72.115 71.843 72.371 0
80 71.533 71.211 71.84 0
81 71.107 70.892 71.298 0
82 70.824 70.484 71.111 0
83 69.914 69.574 70.16 0
84 69.631 69.307 69.979 0
85 68.904 68.608 69.158 0
86 68.594 68.379 68.937 0
87 67.975 67.833 68.056 0
88 67.341 67.02 67.563 0
89 66.762 66.471 67.017 0
90 66.263 65.974 66.526 0
91 66.015 65.733 66.348 0
92 65.395 65.264 65.705 0
93 64.706 64.436 65.007 0
94 64.009 63.712 64.285 1
95 63.472 63.291 63.688 0
96 62.609 62.412 62.88 0
97 62.128 61.881 62.407 0
98 61.757 61.465 61.964 0
99 61.2 60.993 61.453 0
100 60.354 60.165 60.543 0
101 59.915 59.676 60.17 0
102 59.439 59.171 59.538 0
103 58.795 58.676 58.95 0
104 57.892 57.677 58.153 0
105 57.379 57.157 57.595 0
106 56.722 56.458 56.913 0
107 56.23 56.013 56.396 0
108 55.502 55.23 55.646 0
109 55.046 54.812 55.29 0
110 54.191 54.025 54.432 1
111 53.734 53.473 53.944 0
112 53.301 53.123 53.475 0
113 52.686 52.449 52.866 0
114 52.013 51.764 52.173 0
115 51.815 51.673 51.99 0
116 51.347 51.105 51.513 0
117 51.148 50.898 51.374 0
118 50.91 50.675 51.156 0
119 50.963 50.8 51.139 0
120 50.913 50.662 51.046 0
121 50.97 50.73 51.159 0
122 50.868 50.72 51.102 0
123 51.006 50.882 51.242 0
124 50.689 50.47 50.944 0
125 50.829 50.598 51.06 0
126 50.595 50.413 50.78 1
127 50.441 50.241 50.613 0
128 50.3 50.171 50.533 0
129 50.07 50 50.203 0
130 50.11 49.992 50.361 0
131 49.817 49.65 50.048 0
132 49.594 49.416 49.84 0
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
