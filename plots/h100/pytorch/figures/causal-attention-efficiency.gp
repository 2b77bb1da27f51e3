# Made by smscale. To draw it again, run `gnuplot causal-attention-efficiency.gp` in this folder.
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
set output "causal-attention-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "causal attention: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "causal attention" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3390, 0.1141 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5839, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 5152 GFLOP/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2684, 0.1141 to screen 0.3272, 0.1141 nohead linestyle 2
set label at screen 0.5427, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0889488]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "causal attention": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.945 100.08 0
2 97.756 97.697 98.027 0
3 95.213 94.749 95.322 0
4 95.668 95.414 95.724 0
5 94.818 94.681 95.012 0
6 96.857 96.659 96.919 0
7 99.292 99.14 99.563 0
8 99.347 99.166 99.458 0
9 96.36 96.2 96.687 0
10 95.246 94.97 95.351 0
11 96.194 96.153 96.345 0
12 96.185 95.975 96.233 0
13 97.997 97.899 98.083 0
14 98.088 97.737 98.204 1
15 95.786 95.538 96.051 0
16 95.957 95.886 96.058 0
17 91.762 91.593 91.883 0
18 95.716 95.344 95.919 0
19 95.684 95.546 95.866 0
20 95.43 95.297 95.5 0
21 95.419 95.277 95.573 0
22 91.513 91.44 91.716 0
23 97.475 97.388 97.559 0
24 95.224 95.122 95.31 0
25 94.906 94.831 95.093 0
26 93.721 93.464 94.001 0
27 94.588 94.302 94.872 0
28 94.745 94.636 94.844 0
29 94.162 94.07 94.565 0
30 93.279 92.966 93.479 1
31 94.299 94.223 94.438 0
32 93.159 92.837 93.473 0
33 94.101 93.986 94.305 0
34 94.225 93.804 94.36 0
35 95.57 95.325 95.704 0
36 95.474 95.223 95.608 0
37 95.169 95.153 95.431 0
38 93.65 93.387 93.79 0
39 93.643 93.532 93.692 0
40 93.426 93.28 93.464 0
41 92.761 92.36 93.032 0
42 94.416 94.259 94.587 0
43 92.918 92.905 93.074 0
44 92.776 92.536 92.949 0
45 91.898 91.598 92.026 0
46 91.781 91.489 91.944 1
47 92.537 92.377 92.667 0
48 92.025 91.967 92.309 0
49 93.95 93.609 94.268 0
50 91.075 90.906 91.235 0
51 92.18 92.014 92.357 0
52 93.317 93.127 93.644 0
53 91.519 91.195 91.722 0
54 91 90.679 91.204 0
55 91.068 90.937 91.09 0
56 92.856 92.666 93.025 0
57 90.859 90.679 91.239 0
58 90.741 90.336 90.776 0
59 90.131 89.89 90.494 0
60 90.299 89.925 90.493 0
61 87.707 87.505 87.888 0
62 89.784 89.599 90.001 1
63 91.493 91.462 91.683 0
64 89.859 89.661 90.251 0
65 91.304 91.298 91.519 0
66 88.986 88.553 89.121 0
67 89.348 88.971 89.393 0
68 89.09 88.71 89.311 0
69 90.958 90.74 91.164 0
70 88.421 88.003 88.625 0
71 88.025 87.788 88.409 0
72 87.399 87.182 87.412 0
73 87.262 86.857 87.422 0
74 87.78 87.609 88.034 0
75 85.563 85.359 85.761 0
76 89.61 89.26 89.992 0
77 87.425 87.2 87.637 0
78 87.448 87.191 87.463 1
79 87.133 86.774 87.487 0
80 89.241 89.005 89.494 0
81 88.824 88.595 89.039 0
82 85.369 84.969 85.664 0
83 88.689 88.369 88.941 0
84 85.778 85.431 86.128 0
85 88.12 87.82 88.549 0
86 85.8 85.4 86.082 0
87 88.04 87.814 88.105 0
88 84.857 84.788 85.062 0
89 87.689 87.64 87.903 0
90 84.871 84.631 84.895 0
91 87.041 87.025 87.29 0
92 83.724 83.493 83.996 0
93 83.589 83.348 83.902 0
94 83.984 83.722 84.239 1
95 83.591 83.4 83.87 0
96 83.793 83.741 84.049 0
97 83.652 83.384 83.693 0
98 85.77 85.727 86.022 0
99 81.102 80.721 81.486 0
100 85.215 85.111 85.398 0
101 85.111 84.883 85.428 0
102 81.349 81.099 81.633 0
103 82.371 82.112 82.665 0
104 81.612 81.298 81.896 0
105 81.928 81.549 82.173 0
106 81.66 81.39 81.915 0
107 80.355 80.322 80.612 0
108 81.202 80.946 81.519 0
109 79.661 79.421 79.969 0
110 83.383 83.109 83.438 1
111 80.671 80.368 80.949 0
112 80.478 80.209 80.748 0
113 78.963 78.702 79.285 0
114 82.509 82.24 82.78 0
115 79.732 79.487 79.996 0
116 78.819 78.526 79.079 0
117 79.293 78.95 79.505 0
118 78.823 78.577 79.176 0
119 78.476 78.187 78.785 0
120 81.007 80.715 81.32 0
121 77.404 77.127 77.727 0
122 77.925 77.66 77.934 0
123 79.982 79.597 80.238 0
124 78.084 77.822 78.375 0
125 79.519 79.207 79.757 0
126 77.158 76.854 77.402 1
127 77.399 77.381 77.454 0
128 77.72 77.379 77.953 0
129 78.897 78.849 78.916 0
130 78.887 78.645 79.219 0
131 78.304 78.256 78.585 0
132 75.365 75.016 75.572 0
EOD
# "throttled": x, y
$data3 << EOD
22 91.513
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
