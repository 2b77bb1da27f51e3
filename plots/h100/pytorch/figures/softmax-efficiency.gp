# Made by smscale. To draw it again, run `gnuplot softmax-efficiency.gp` in this folder.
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
set output "softmax-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "softmax: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "softmax" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2636, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 8.55 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1931, 0.1141 to screen 0.2519, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.1242399]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "softmax": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.979 100.12 0
2 99.751 99.743 99.877 0
3 99.353 99.211 99.363 0
4 99.213 99.006 99.22 0
5 98.929 98.918 98.95 0
6 99.046 98.83 99.059 0
7 98.955 98.94 98.969 0
8 98.955 98.951 98.979 0
9 98.687 98.681 98.702 0
10 98.694 98.677 98.753 0
11 98.677 98.654 98.766 0
12 98.748 98.647 98.899 0
13 99.044 99.009 99.068 0
14 99.009 98.964 99.022 1
15 99.021 99.009 99.034 0
16 98.964 98.961 98.997 0
17 98.988 98.957 99.001 0
18 98.79 98.783 98.802 0
19 98.936 98.824 98.964 0
20 98.891 98.873 98.905 0
21 98.589 98.552 98.614 0
22 98.772 98.762 98.827 0
23 98.523 98.496 98.565 0
24 98.534 98.504 98.692 0
25 98.581 98.575 98.595 0
26 98.663 98.608 98.697 0
27 98.628 98.606 98.647 0
28 98.443 98.401 98.472 0
29 98.373 98.341 98.443 0
30 98.395 98.363 98.412 1
31 98.57 98.522 98.621 0
32 98.568 98.492 98.579 0
33 98.511 98.296 98.566 0
34 98.424 98.389 98.478 0
35 98.215 98.179 98.226 0
36 98.137 98.118 98.169 0
37 98.142 98.066 98.165 0
38 98.16 98.046 98.169 0
39 98.222 98.174 98.285 0
40 98.149 98.095 98.199 0
41 97.984 97.924 97.994 0
42 97.817 97.774 97.858 0
43 98.056 98.033 98.08 0
44 97.964 97.944 98.026 0
45 97.722 97.694 97.819 0
46 97.928 97.903 97.95 1
47 97.978 97.946 97.999 0
48 97.739 97.695 97.767 0
49 97.881 97.847 97.914 0
50 97.638 97.599 97.677 0
51 97.746 97.667 97.794 0
52 97.913 97.837 97.934 0
53 97.863 97.809 97.899 0
54 97.585 97.548 97.614 0
55 97.694 97.665 97.763 0
56 97.489 97.468 97.603 0
57 97.603 97.476 97.672 0
58 97.394 97.327 97.453 0
59 97.363 97.286 97.42 0
60 97.481 97.368 97.565 0
61 97.327 97.25 97.403 0
62 97.138 97.081 97.192 1
63 97.11 96.805 97.289 0
64 96.971 96.909 97.047 0
65 97.328 97.072 97.369 0
66 97.379 97.172 97.382 0
67 96.97 96.928 97.041 0
68 97.093 96.963 97.126 0
69 96.918 96.743 97.017 0
70 96.703 96.607 96.76 0
71 96.634 96.59 96.709 0
72 96.496 96.054 96.722 0
73 96.358 96.268 96.558 0
74 96.04 95.787 96.399 0
75 96.085 95.677 96.311 0
76 96.263 96.051 96.439 0
77 95.92 95.701 96.356 0
78 95.907 95.652 96.373 1
79 95.38 95.31 95.851 0
80 95.735 95.37 96.193 0
81 95.904 95.511 96.048 0
82 95.532 95.243 95.88 0
83 95.217 95.098 95.436 0
84 94.932 94.809 95.102 0
85 95.07 94.969 95.259 0
86 94.974 94.792 95.39 0
87 94.977 94.634 95.374 0
88 94.949 94.647 95.119 0
89 95.055 94.782 95.525 0
90 94.734 94.447 95.11 0
91 94.572 94.456 94.772 0
92 94.459 94.301 94.858 0
93 94.507 94.056 94.919 0
94 94.645 94.291 94.822 1
95 94.35 94.221 94.796 0
96 93.878 93.487 94.037 0
97 94.019 93.554 94.436 0
98 93.726 93.416 94.105 0
99 93.493 93.238 93.864 0
100 93.452 93.204 93.836 0
101 93.439 93.246 93.493 0
102 93.521 93.312 93.941 0
103 93.573 93.293 93.752 0
104 92.988 92.796 93.458 0
105 93.596 93.4 93.69 0
106 93.147 92.918 93.42 0
107 93.385 93.21 93.657 0
108 93.046 92.662 93.463 0
109 92.968 92.624 93.156 0
110 93.099 92.949 93.519 1
111 92.964 92.793 93.42 0
112 92.93 92.484 93.127 0
113 92.712 92.515 93.03 0
114 92.855 92.506 93.177 0
115 92.829 92.728 93.082 0
116 92.77 92.441 93.015 0
117 92.758 92.413 93.188 0
118 92.051 91.969 92.496 0
119 92.353 92.005 92.787 0
120 92.06 91.684 92.377 0
121 92.402 92.051 92.692 0
122 92.228 91.801 92.519 0
123 92.085 91.778 92.421 0
124 91.835 91.713 92.075 0
125 91.541 91.148 91.809 0
126 91.379 91.011 91.594 1
127 91.72 91.297 91.834 0
128 91.399 90.949 91.454 0
129 91.098 90.745 91.503 0
130 91.156 90.723 91.587 0
131 91.627 91.487 91.919 0
132 91.425 91.128 91.475 0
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
