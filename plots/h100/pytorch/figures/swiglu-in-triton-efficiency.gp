# Made by smscale. To draw it again, run `gnuplot swiglu-in-triton-efficiency.gp` in this folder.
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
set output "swiglu-in-triton-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "SwiGLU in Triton: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "SwiGLU in Triton" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3478, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 68.6 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2772, 0.1141 to screen 0.3361, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.008664]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "SwiGLU in Triton": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.989 100.01 0
2 99.989 99.966 99.992 0
3 99.941 99.94 99.96 0
4 99.743 99.678 99.748 0
5 99.873 99.832 99.878 0
6 99.783 99.778 99.837 0
7 99.744 99.713 99.799 0
8 99.706 99.647 99.742 0
9 99.649 99.574 99.688 0
10 99.587 99.576 99.614 0
11 99.585 99.457 99.608 0
12 99.46 99.37 99.515 0
13 99.461 99.423 99.482 0
14 99.341 99.33 99.439 1
15 99.315 99.17 99.335 0
16 99.036 99.023 99.088 0
17 99.051 98.798 99.092 0
18 98.783 98.72 98.816 0
19 98.82 98.694 98.962 0
20 98.733 98.701 98.743 0
21 98.771 98.503 98.776 0
22 98.57 98.529 98.587 0
23 98.54 98.473 98.558 0
24 98.357 98.13 98.363 0
25 98.456 98.232 98.469 0
26 98.294 98.274 98.479 0
27 98.259 98.117 98.309 0
28 98.243 98.104 98.273 0
29 98.029 97.915 98.235 0
30 98.034 98.01 98.175 1
31 97.681 97.584 97.883 0
32 97.691 97.658 97.95 0
33 97.385 97.342 97.59 0
34 97.359 97.236 97.517 0
35 96.946 96.66 96.982 0
36 96.795 96.565 96.831 0
37 96.309 96.243 96.543 0
38 95.84 95.783 96.145 0
39 95.505 95.215 95.582 0
40 94.958 94.644 95.115 0
41 94.519 94.142 94.579 0
42 94.158 93.986 94.229 0
43 93.264 93.112 93.571 0
44 92.141 91.776 92.161 0
45 91.385 91.334 91.437 0
46 90.679 90.627 90.772 1
47 89.718 89.615 90.028 0
48 89.129 88.901 89.483 0
49 88.028 87.719 88.049 0
50 87.241 87.034 87.501 0
51 85.939 85.827 86.248 0
52 84.834 84.519 84.946 0
53 83.504 83.233 83.605 0
54 82.345 82.285 82.665 0
55 81.41 81.172 81.489 0
56 80.044 79.742 80.063 0
57 78.938 78.611 79.016 0
58 77.825 77.577 77.873 0
59 76.272 76.225 76.563 0
60 74.982 74.909 75.259 0
61 73.971 73.717 74.309 0
62 73.119 72.957 73.128 1
63 71.658 71.42 71.684 0
64 70.555 70.512 70.599 0
65 69.504 69.248 69.796 0
66 68.409 68.141 68.696 0
67 67.662 67.388 67.671 0
68 66.667 66.405 66.758 0
69 65.58 65.346 65.709 0
70 64.731 64.547 64.827 0
71 63.858 63.599 63.898 0
72 62.716 62.485 62.956 0
73 61.849 61.788 62.14 0
74 61.028 61.006 61.3 0
75 60.215 60.141 60.252 0
76 59.65 59.415 59.672 0
77 58.861 58.752 59.079 0
78 58.12 57.87 58.163 1
79 57.187 56.956 57.42 0
80 56.444 56.306 56.451 0
81 55.741 55.529 55.961 0
82 55.074 54.865 55.278 0
83 54.471 54.217 54.619 0
84 53.723 53.552 53.789 0
85 53.144 53.104 53.314 0
86 52.519 52.5 52.707 0
87 51.928 51.89 52.101 0
88 51.162 51.105 51.332 0
89 50.743 50.68 50.868 0
90 50.074 49.829 50.173 0
91 49.445 49.409 49.5 0
92 49.094 48.919 49.1 0
93 48.602 48.554 48.752 0
94 47.861 47.843 48.044 1
95 47.526 47.485 47.738 0
96 47.037 46.841 47.054 0
97 46.558 46.466 46.581 0
98 45.992 45.896 46.088 0
99 45.6 45.438 45.803 0
100 45.166 45.022 45.189 0
101 44.692 44.566 44.708 0
102 44.096 43.919 44.134 0
103 43.668 43.615 43.7 0
104 43.256 43.048 43.429 0
105 42.931 42.826 43.042 0
106 42.432 42.427 42.474 0
107 42.031 41.867 42.196 0
108 41.805 41.795 41.841 0
109 41.381 41.28 41.539 0
110 40.924 40.73 41.071 1
111 40.531 40.501 40.706 0
112 40.332 40.189 40.337 0
113 39.799 39.789 39.961 0
114 39.445 39.301 39.634 0
115 39.092 38.94 39.251 0
116 38.765 38.623 38.784 0
117 38.429 38.293 38.571 0
118 38.099 37.973 38.127 0
119 37.672 37.654 37.788 0
120 37.514 37.336 37.657 0
121 37.163 37.041 37.231 0
122 36.809 36.697 36.981 0
123 36.452 36.42 36.577 0
124 36.389 36.286 36.456 0
125 35.996 35.969 36.124 0
126 35.71 35.579 35.846 1
127 35.538 35.438 35.608 0
128 35.161 35.135 35.334 0
129 34.846 34.722 34.918 0
130 34.599 34.464 34.709 0
131 34.335 34.23 34.347 0
132 34.095 34.058 34.221 0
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
