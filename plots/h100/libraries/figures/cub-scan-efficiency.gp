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
set label "Baseline: 75.7 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2033, 0.1141 to screen 0.2621, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:108.3567672]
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
2 100 99.911 100.03 0
3 98.213 98.079 98.445 0
4 98.807 98.686 98.835 0
5 99.267 99.125 99.339 0
6 99.64 99.448 99.814 0
7 99.958 99.796 100.09 0
8 99.963 99.789 100.28 0
9 99.916 99.692 100.27 0
10 100.28 100.05 100.36 0
11 100.72 100.55 100.8 0
12 100.88 100.82 101.12 0
13 101.53 101.43 101.63 0
14 101.8 101.76 101.87 0
15 102.07 101.98 102.22 1
16 102.1 102.07 102.22 0
17 101.83 101.6 102.05 0
18 101.64 101.56 101.81 0
19 101.42 101.19 101.59 0
20 101.31 101.12 101.54 0
21 100.77 100.72 100.92 0
22 100.33 100.24 100.48 0
23 99.943 99.687 100.06 0
24 99.319 99.149 99.484 0
25 98.877 98.75 99.182 0
26 98.275 98.235 98.553 0
27 98.07 97.976 98.206 0
28 97.603 97.42 97.663 0
29 97.358 97.059 97.512 0
30 97.038 96.83 97.092 0
31 96.431 96.379 96.538 1
32 96.221 95.913 96.393 0
33 95.918 95.595 96.032 0
34 95.445 95.394 95.501 0
35 95.117 94.893 95.175 0
36 94.638 94.515 94.751 0
37 94.169 93.99 94.23 0
38 93.749 93.623 93.908 0
39 93.322 93.098 93.514 0
40 92.566 92.323 92.957 0
41 92.22 91.859 92.357 0
42 91.527 91.278 91.926 0
43 91.116 90.784 91.445 0
44 90.831 90.57 91.026 0
45 90.659 90.517 90.981 0
46 90.062 89.793 90.283 0
47 89.665 89.226 90.027 1
48 89.19 88.766 89.464 0
49 88.537 88.388 88.748 0
50 88.127 87.791 88.351 0
51 87.709 87.313 88.023 0
52 87.036 86.894 87.397 0
53 86.749 86.589 86.943 0
54 86.179 86.06 86.347 0
55 85.574 85.154 85.711 0
56 84.884 84.694 85.285 0
57 84.361 84.06 84.655 0
58 83.411 83.067 83.557 0
59 83.132 82.731 83.309 0
60 82.583 82.215 82.816 0
61 81.957 81.665 82.338 0
62 80.999 80.717 81.236 0
63 80.819 80.742 81.101 1
64 80.143 79.762 80.518 0
65 79.439 79.063 79.799 0
66 79.118 78.744 79.492 0
67 78.606 78.373 78.972 0
68 77.948 77.651 78.102 0
69 77.495 77.132 77.64 0
70 76.84 76.462 76.975 0
71 76.269 75.893 76.632 0
72 75.581 75.207 75.954 0
73 74.914 74.688 75.286 0
74 74.494 74.181 74.776 0
75 74.221 73.873 74.537 0
76 73.617 73.265 73.981 0
77 72.86 72.524 73.188 0
78 72.691 72.387 72.987 0
79 71.911 71.693 72.216 1
80 71.415 71.242 71.748 0
81 70.945 70.647 71.178 0
82 70.638 70.298 70.823 0
83 70.065 69.746 70.383 0
84 69.422 69.266 69.722 0
85 68.971 68.677 69.268 0
86 68.526 68.231 68.816 0
87 67.96 67.675 68.187 0
88 67.408 67.261 67.546 0
89 66.532 66.22 66.847 0
90 66.429 66.247 66.68 0
91 65.916 65.742 66.238 0
92 65.372 65.107 65.666 0
93 64.891 64.592 65.117 0
94 64.063 63.844 64.273 0
95 63.458 63.172 63.744 1
96 62.8 62.502 63.065 0
97 62.479 62.283 62.76 0
98 61.805 61.513 62.047 0
99 60.919 60.622 61.223 0
100 60.466 60.211 60.609 0
101 59.689 59.494 59.874 0
102 59.067 58.773 59.289 0
103 58.327 58.155 58.4 0
104 57.894 57.633 58.081 0
105 57.358 57.094 57.54 0
106 56.613 56.334 56.861 0
107 56.089 55.91 56.328 0
108 55.42 55.156 55.693 0
109 54.851 54.64 55.066 0
110 54.213 54.042 54.453 0
111 53.775 53.544 54.022 1
112 53.123 52.894 53.302 0
113 52.491 52.232 52.713 0
114 52.161 51.919 52.36 0
115 51.677 51.464 51.903 0
116 51.268 51.021 51.416 0
117 51.028 50.798 51.24 0
118 50.782 50.582 51.027 0
119 51.071 50.817 51.281 0
120 51.006 50.789 51.234 0
121 51.153 50.931 51.397 0
122 51.075 50.846 51.313 0
123 51.067 50.827 51.298 0
124 50.776 50.596 50.998 0
125 50.654 50.468 50.881 0
126 50.545 50.296 50.746 0
127 50.363 50.272 50.546 1
128 50.384 50.147 50.618 0
129 50.05 49.814 50.226 0
130 50.074 49.841 50.193 0
131 49.935 49.689 50.103 0
132 49.595 49.466 49.823 0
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
