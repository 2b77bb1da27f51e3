# Made by smscale. To draw it again, run `gnuplot gemm-bf16-thin-efficiency.gp` in this folder.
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
set output "gemm-bf16-thin-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "gemm bf16 thin: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 thin" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3328, 0.1141 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5715, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 4415 GFLOP/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2622, 0.1141 to screen 0.3211, 0.1141 nohead linestyle 2
set label at screen 0.5304, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "gemm bf16 thin": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.892 100 0
3 66.612 66.52 66.671 0
4 99.168 98.962 99.181 0
5 79.329 79.314 79.35 0
6 95.981 95.673 96.3 0
7 82.005 81.728 82.168 0
8 97.702 97.414 98.106 0
9 86.557 86.524 86.579 0
10 95.458 95.033 95.556 0
11 86.705 86.353 86.828 0
12 92.066 92.057 92.494 0
13 84.93 84.515 85.038 0
14 86.171 85.847 86.462 0
15 80.33 80.203 80.698 1
16 88.119 87.803 88.56 0
17 83.099 82.83 83.429 0
18 77.227 77.015 77.599 0
19 73.769 73.498 74.094 0
20 76.673 76.558 76.77 0
21 73.216 72.967 73.56 0
22 76.452 76.283 76.6 0
23 72.825 72.466 73.067 0
24 68.862 68.805 68.937 0
25 66.459 66.179 66.669 0
26 69.599 69.537 69.724 0
27 67.002 66.902 67.162 0
28 64.937 64.647 65.23 0
29 61.865 61.811 62.012 0
30 59.557 59.296 59.75 0
31 57.535 57.283 57.823 1
32 60.647 60.589 60.724 0
33 59.301 59.263 59.397 0
34 56.771 56.538 57.025 0
35 55.697 55.466 55.894 0
36 53.908 53.874 53.977 0
37 52.476 52.384 52.586 0
38 50.747 50.587 50.99 0
39 49.509 49.289 49.682 0
40 47.472 47.354 47.487 0
41 45.863 45.757 45.927 0
42 44.339 44.271 44.353 0
43 43.334 43.268 43.374 0
44 46.692 46.465 46.891 0
45 45.67 45.478 45.88 0
46 44.89 44.791 44.913 0
47 43.927 43.823 43.942 1
48 42.643 42.593 42.736 0
49 41.766 41.738 41.808 0
50 40.467 40.427 40.535 0
51 40.114 39.953 40.182 0
52 38.872 38.82 38.937 0
53 38.523 38.497 38.562 0
54 37.112 37.087 37.358 0
55 36.401 36.377 36.449 0
56 36.137 36.095 36.18 0
57 35.474 35.439 35.521 0
58 34.874 34.851 34.92 0
59 34.317 34.283 34.374 0
60 32.976 32.934 33.03 0
61 32.756 32.713 32.788 0
62 31.312 31.232 31.362 0
63 30.795 30.765 30.874 1
64 33.323 33.288 33.358 0
65 32.81 32.776 32.833 0
66 32.358 32.302 32.392 0
67 31.808 31.797 31.92 0
68 31.204 31.058 31.341 0
69 30.597 30.565 30.65 0
70 30.349 30.202 30.499 0
71 30.037 29.985 30.048 0
72 29.332 29.312 29.353 0
73 28.92 28.91 29.011 0
74 28.86 28.779 28.931 0
75 28.455 28.425 28.495 0
76 27.779 27.75 27.798 0
77 27.418 27.399 27.485 0
78 26.487 26.469 26.55 0
79 26.417 26.367 26.485 1
80 26.118 26.109 26.145 0
81 26.105 26.064 26.155 0
82 24.383 24.343 24.431 0
83 24.386 24.354 24.599 0
84 23.327 23.267 23.349 0
85 23.075 23.067 23.09 0
86 22.77 22.748 22.799 0
87 22.407 22.3 22.508 0
88 21.83 21.817 21.858 0
89 21.819 21.792 21.84 0
90 21.318 21.305 21.386 0
91 21.313 21.299 21.333 0
92 20.868 20.861 20.928 0
93 20.663 20.65 20.702 0
94 20.437 20.424 20.495 0
95 20.497 20.396 20.593 1
96 20.651 20.604 20.678 0
97 20.188 20.162 20.22 0
98 20.429 20.416 20.469 0
99 20.203 20.156 20.236 0
100 20.22 20.193 20.22 0
101 19.796 19.757 19.829 0
102 19.791 19.758 19.811 0
103 19.796 19.67 19.809 0
104 19.632 19.632 19.678 0
105 19.458 19.425 19.484 0
106 19.281 19.268 19.294 0
107 18.904 18.897 18.935 0
108 18.911 18.898 18.936 0
109 18.744 18.725 18.75 0
110 18.577 18.549 18.598 0
111 18.369 18.369 18.431 1
112 18.266 18.248 18.285 0
113 18.105 18.074 18.129 0
114 17.889 17.868 17.904 0
115 17.853 17.778 17.941 0
116 17.516 17.431 17.589 0
117 17.468 17.433 17.497 0
118 17.136 17.124 17.181 0
119 16.818 16.78 16.829 0
120 16.695 16.645 16.722 0
121 16.617 16.546 16.694 0
122 16.383 16.362 16.389 0
123 16.255 16.234 16.271 0
124 16.833 16.821 16.856 0
125 16.733 16.704 16.767 0
126 16.773 16.75 16.79 0
127 16.435 16.424 16.475 1
128 16.499 16.494 16.522 0
129 16.383 16.377 16.4 0
130 16.434 16.394 16.463 0
131 16.314 16.286 16.326 0
132 16.228 16.151 16.282 0
EOD
# "throttled": x, y
$data3 << EOD
132 16.228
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
