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
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "causal attention: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:133.8795997]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
133.8795997 133.88
EOD
# "causal attention": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99945 1.0008 0
2 1.9551 1.9539 1.9605 0
3 2.8564 2.8425 2.8597 0
4 3.8267 3.8166 3.829 0
5 4.7409 4.734 4.7506 0
6 5.8114 5.7995 5.8151 0
7 6.9505 6.9398 6.9694 0
8 7.9478 7.9333 7.9566 0
9 8.6724 8.658 8.7018 0
10 9.5246 9.497 9.5351 0
11 10.581 10.577 10.598 0
12 11.542 11.517 11.548 0
13 12.74 12.727 12.751 0
14 13.732 13.683 13.749 1
15 14.368 14.331 14.408 0
16 15.353 15.342 15.369 0
17 15.6 15.571 15.62 0
18 17.229 17.162 17.265 0
19 18.18 18.154 18.214 0
20 19.086 19.059 19.1 0
21 20.038 20.008 20.07 0
22 20.133 20.117 20.178 0
23 22.419 22.399 22.439 0
24 22.854 22.829 22.874 0
25 23.727 23.708 23.773 0
26 24.367 24.301 24.44 0
27 25.539 25.461 25.616 0
28 26.528 26.498 26.556 0
29 27.307 27.28 27.424 0
30 27.984 27.89 28.044 1
31 29.233 29.209 29.276 0
32 29.811 29.708 29.911 0
33 31.053 31.015 31.121 0
34 32.037 31.893 32.082 0
35 33.449 33.364 33.496 0
36 34.371 34.28 34.419 0
37 35.213 35.207 35.31 0
38 35.587 35.487 35.64 0
39 36.521 36.478 36.54 0
40 37.37 37.312 37.385 0
41 38.032 37.868 38.143 0
42 39.655 39.589 39.726 0
43 39.955 39.949 40.022 0
44 40.822 40.716 40.898 0
45 41.354 41.219 41.412 0
46 42.219 42.085 42.294 1
47 43.492 43.417 43.554 0
48 44.172 44.144 44.308 0
49 46.036 45.868 46.191 0
50 45.538 45.453 45.617 0
51 47.012 46.927 47.102 0
52 48.525 48.426 48.695 0
53 48.505 48.334 48.613 0
54 49.14 48.967 49.25 0
55 50.088 50.015 50.1 0
56 52 51.893 52.094 0
57 51.79 51.687 52.006 0
58 52.63 52.395 52.65 0
59 53.177 53.035 53.392 0
60 54.179 53.955 54.296 0
61 53.501 53.378 53.611 0
62 55.666 55.551 55.8 1
63 57.641 57.621 57.761 0
64 57.51 57.383 57.761 0
65 59.348 59.344 59.488 0
66 58.731 58.445 58.82 0
67 59.863 59.611 59.894 0
68 60.581 60.323 60.731 0
69 62.761 62.61 62.903 0
70 61.895 61.602 62.037 0
71 62.498 62.33 62.771 0
72 62.927 62.771 62.937 0
73 63.701 63.406 63.818 0
74 64.957 64.831 65.145 0
75 64.172 64.019 64.32 0
76 68.104 67.838 68.394 0
77 67.317 67.144 67.481 0
78 68.21 68.009 68.221 1
79 68.835 68.552 69.114 0
80 71.393 71.204 71.595 0
81 71.948 71.762 72.122 0
82 70.002 69.675 70.244 0
83 73.612 73.347 73.821 0
84 72.053 71.762 72.347 0
85 74.902 74.647 75.267 0
86 73.788 73.444 74.031 0
87 76.595 76.398 76.651 0
88 74.674 74.614 74.855 0
89 78.043 77.999 78.234 0
90 76.384 76.168 76.405 0
91 79.207 79.192 79.434 0
92 77.027 76.814 77.276 0
93 77.738 77.514 78.029 0
94 78.945 78.699 79.185 1
95 79.411 79.23 79.677 0
96 80.442 80.391 80.687 0
97 81.142 80.883 81.182 0
98 84.055 84.013 84.302 0
99 80.291 79.914 80.671 0
100 85.215 85.111 85.398 0
101 85.962 85.732 86.282 0
102 82.976 82.721 83.266 0
103 84.842 84.575 85.145 0
104 84.877 84.549 85.171 0
105 86.024 85.626 86.282 0
106 86.56 86.273 86.83 0
107 85.98 85.944 86.255 0
108 87.698 87.422 88.041 0
109 86.83 86.569 87.166 0
110 91.722 91.42 91.782 1
111 89.544 89.209 89.853 0
112 90.135 89.834 90.438 0
113 89.228 88.933 89.592 0
114 94.06 93.754 94.369 0
115 91.691 91.41 91.995 0
116 91.43 91.09 91.732 0
117 92.773 92.372 93.021 0
118 93.011 92.721 93.428 0
119 93.386 93.042 93.754 0
120 97.208 96.858 97.584 0
121 93.659 93.323 94.05 0
122 95.069 94.745 95.08 0
123 98.378 97.905 98.693 0
124 96.824 96.499 97.186 0
125 99.399 99.009 99.696 0
126 97.22 96.836 97.527 1
127 98.297 98.274 98.367 0
128 99.482 99.045 99.78 0
129 101.78 101.72 101.8 0
130 102.55 102.24 102.98 0
131 102.58 102.52 102.95 0
132 99.482 99.021 99.756 0
EOD
# "throttled": x, y
$data3 << EOD
22 20.133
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
