# Made by smscale. To draw it again, run `gnuplot causal-attention-speedup.gp` in this folder.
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
set output "causal-attention-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "causal attention: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "causal attention" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3390, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 4820 GFLOP/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2684, 0.1141 to screen 0.3272, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:135.96]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 135.96
EOD
# "causal attention": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.9988 1.0007 0
2 2.0622 2.0601 2.0642 0
3 3.0144 3.0141 3.0179 0
4 4.06 4.0499 4.0649 0
5 5.0358 5.0336 5.0511 0
6 6.159 6.1525 6.1615 0
7 7.13 7.1244 7.1401 0
8 8.1991 8.1859 8.2108 0
9 9.1925 9.1875 9.2133 0
10 10.132 10.123 10.161 0
11 11.235 11.222 11.244 0
12 12.152 12.115 12.172 0
13 13.274 13.246 13.296 0
14 14.315 14.305 14.359 1
15 15.27 15.229 15.307 0
16 16.337 16.317 16.37 0
17 17.162 17.134 17.179 0
18 18.336 18.286 18.353 0
19 19.355 19.326 19.379 0
20 20.363 20.35 20.395 0
21 21.264 21.223 21.326 0
22 22.117 22.045 22.192 0
23 23.056 23.007 23.096 0
24 24.326 24.266 24.372 0
25 25.28 25.181 25.307 0
26 26.054 25.994 26.056 0
27 27.279 27.148 27.327 0
28 28.185 28.089 28.265 0
29 29.24 29.209 29.294 0
30 29.929 29.848 29.979 1
31 30.798 30.726 30.941 0
32 31.854 31.735 31.958 0
33 33.16 33.126 33.185 0
34 33.839 33.744 33.891 0
35 35.027 34.869 35.077 0
36 36.012 35.903 36.103 0
37 36.987 36.9 37.056 0
38 37.906 37.8 37.946 0
39 38.624 38.447 38.79 0
40 39.774 39.68 39.913 0
41 40.811 40.636 40.885 0
42 41.734 41.557 41.785 0
43 42.36 42.198 42.571 0
44 43.392 43.295 43.456 0
45 44.149 44.001 44.235 0
46 45.04 45.028 45.094 1
47 46.373 46.291 46.482 0
48 47.379 47.256 47.513 0
49 48.025 47.979 48.205 0
50 48.876 48.855 48.954 0
51 49.965 49.752 50.108 0
52 50.965 50.912 51.076 0
53 51.809 51.689 51.9 0
54 52.704 52.667 52.757 0
55 53.447 53.246 53.627 0
56 54.304 54.172 54.533 0
57 55.049 54.795 55.175 0
58 56.067 55.835 56.184 0
59 56.637 56.401 56.735 0
60 58.069 57.866 58.13 0
61 58.286 58.02 58.481 0
62 59.576 59.429 59.62 1
63 60.381 60.106 60.651 0
64 60.953 60.733 61.066 0
65 61.893 61.838 62.014 0
66 62.44 62.135 62.549 0
67 63.393 63.117 63.694 0
68 63.626 63.463 63.822 0
69 64.529 64.268 64.858 0
70 65.782 65.593 66.084 0
71 67.014 66.738 67.216 0
72 67.975 67.753 68.037 0
73 68.319 68.105 68.645 0
74 69.453 69.275 69.665 0
75 70.159 69.84 70.242 0
76 70.946 70.671 71.236 0
77 71.213 70.935 71.436 0
78 72.825 72.6 73.004 1
79 73.317 73.046 73.425 0
80 73.383 73.16 73.735 0
81 74.935 74.575 75.128 0
82 74.995 74.675 75.217 0
83 75.488 75.179 75.747 0
84 77.281 76.891 77.615 0
85 77.218 76.871 77.399 0
86 78.317 78.057 78.538 0
87 79.598 79.343 79.754 0
88 80.214 80.171 80.431 0
89 80.149 79.847 80.489 0
90 81.554 81.268 81.745 0
91 81.918 81.752 82.265 0
92 83.179 82.778 83.538 0
93 83.444 83.179 83.609 0
94 84.019 83.632 84.122 1
95 84.689 84.377 84.77 0
96 86.172 85.765 86.272 0
97 86.347 86.006 86.465 0
98 86.264 86.172 86.381 0
99 87.885 87.526 88.141 0
100 88.831 88.395 89.164 0
101 89.2 88.977 89.531 0
102 89.739 89.486 90.065 0
103 90.514 90.12 90.874 0
104 91.414 91.125 91.782 0
105 91.584 91.181 91.952 0
106 92.176 91.943 92.439 0
107 93.183 93.018 93.388 0
108 93.378 93.008 93.634 0
109 94.397 93.979 94.548 0
110 95.819 95.347 95.901 1
111 95.174 94.839 95.562 0
112 96.253 95.963 96.587 0
113 96.881 96.661 97.283 0
114 96.966 96.682 97.273 0
115 97.871 97.731 98.13 0
116 98.755 98.422 99.002 0
117 99.733 99.322 99.89 0
118 100.2 99.867 100.54 0
119 101.29 101.15 101.52 0
120 100.46 100.13 100.86 0
121 101.21 100.87 101.46 0
122 102.31 102.02 102.73 0
123 103.44 103.17 103.63 0
124 103.53 103.22 103.97 0
125 103.68 103.29 103.85 0
126 104.57 104.12 104.94 1
127 105.66 105.13 106.05 0
128 106.19 105.66 106.4 0
129 106.04 105.5 106.31 0
130 107.17 106.8 107.43 0
131 107.42 107.13 107.61 0
132 109.25 108.75 109.37 0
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
