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
set yrange [0:106.0092441]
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
1 100 99.984 100.01 0
2 99.971 99.965 99.974 0
3 99.93 99.912 99.943 0
4 99.897 99.875 99.903 0
5 99.857 99.839 99.874 0
6 99.8 99.751 99.808 0
7 99.563 99.465 99.737 0
8 99.707 99.559 99.72 0
9 99.651 99.639 99.683 0
10 99.603 99.571 99.641 0
11 99.566 99.504 99.584 0
12 99.323 99.304 99.349 0
13 99.451 99.427 99.465 0
14 99.39 99.175 99.408 1
15 99.087 98.755 99.119 0
16 99.211 99.159 99.254 0
17 99.047 98.888 99.102 0
18 98.914 98.823 98.967 0
19 98.849 98.809 98.895 0
20 98.796 98.727 98.86 0
21 98.749 98.671 98.783 0
22 98.677 98.642 98.724 0
23 98.592 98.434 98.665 0
24 98.482 98.343 98.571 0
25 98.422 98.284 98.502 0
26 98.363 98.309 98.391 0
27 98.303 98.197 98.353 0
28 98.165 98.062 98.268 0
29 98.177 97.964 98.215 0
30 98.086 98.015 98.157 1
31 97.889 97.832 98.059 0
32 97.606 97.531 97.681 0
33 97.58 97.52 97.769 0
34 97.535 97.35 97.605 0
35 97.298 97.18 97.361 0
36 96.888 96.512 96.925 0
37 96.46 96.413 96.611 0
38 96.1 96.004 96.272 0
39 95.537 95.421 95.566 0
40 95.178 94.971 95.297 0
41 94.804 94.764 94.925 0
42 94.264 94.132 94.356 0
43 93.392 93.249 93.433 0
44 92.545 92.279 92.648 0
45 91.207 91.177 91.638 0
46 90.5 90.356 90.623 1
47 89.983 89.817 90.181 0
48 89.001 88.629 89.438 0
49 88.149 88.056 88.514 0
50 87.042 86.918 87.446 0
51 85.998 85.854 86.411 0
52 85.035 84.851 85.189 0
53 83.653 83.562 84.038 0
54 82.432 82.332 82.784 0
55 81.537 81.17 81.567 0
56 80.002 79.817 80.395 0
57 78.791 78.657 79.189 0
58 77.823 77.518 77.919 0
59 76.627 76.326 76.702 0
60 75.192 75.054 75.545 0
61 74.114 73.987 74.233 0
62 72.856 72.838 73.144 1
63 71.877 71.629 72.063 0
64 70.71 70.606 70.964 0
65 69.829 69.588 69.959 0
66 68.762 68.415 68.873 0
67 67.77 67.469 67.837 0
68 66.551 66.395 66.806 0
69 65.578 65.489 65.83 0
70 64.817 64.617 64.986 0
71 63.991 63.825 64.039 0
72 63.032 62.799 63.204 0
73 62.223 61.947 62.269 0
74 61.412 61.132 61.496 0
75 60.414 60.28 60.668 0
76 59.523 59.275 59.626 0
77 58.772 58.62 58.917 0
78 58.018 57.947 58.14 1
79 57.235 57.178 57.497 0
80 56.561 56.45 56.736 0
81 55.828 55.739 56.049 0
82 55.134 55.086 55.386 0
83 54.503 54.456 54.678 0
84 53.908 53.682 54.054 0
85 53.352 53.168 53.451 0
86 52.673 52.434 52.797 0
87 51.914 51.825 52.087 0
88 51.387 51.223 51.457 0
89 50.816 50.723 51.036 0
90 50.264 50.11 50.388 0
91 49.816 49.614 49.909 0
92 49.293 49.081 49.384 0
93 48.607 48.469 48.715 0
94 48.149 47.983 48.322 1
95 47.548 47.437 47.73 0
96 47.088 47.024 47.187 0
97 46.591 46.516 46.723 0
98 46.161 46.008 46.252 0
99 45.599 45.526 45.83 0
100 45.11 45.065 45.182 0
101 44.674 44.554 44.851 0
102 44.351 44.138 44.433 0
103 43.793 43.635 44.007 0
104 43.434 43.369 43.589 0
105 43.115 42.972 43.179 0
106 42.525 42.431 42.688 0
107 42.112 42.071 42.325 0
108 41.856 41.758 42.016 0
109 41.375 41.329 41.462 0
110 41.115 40.948 41.156 1
111 40.649 40.585 40.765 0
112 40.257 40.06 40.426 0
113 39.876 39.847 39.984 0
114 39.531 39.468 39.638 0
115 39.26 39.154 39.323 0
116 38.902 38.788 38.998 0
117 38.484 38.381 38.631 0
118 38.196 38.177 38.233 0
119 37.865 37.708 38.038 0
120 37.601 37.444 37.675 0
121 37.373 37.253 37.428 0
122 37.071 36.898 37.108 0
123 36.666 36.526 36.756 0
124 36.386 36.299 36.536 0
125 36.03 35.977 36.212 0
126 35.808 35.722 35.992 1
127 35.546 35.432 35.642 0
128 35.13 35.108 35.29 0
129 34.969 34.909 35.033 0
130 34.721 34.602 34.807 0
131 34.372 34.292 34.541 0
132 34.254 34.208 34.279 0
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
