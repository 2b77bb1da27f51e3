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
height = 541
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "gemm-bf16-4096-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "gemm bf16 4096: efficiency" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 4096" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3424, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 14276 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2718, 0.1403 to screen 0.3306, 0.1403 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0109231]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "gemm bf16 4096": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.995 100.01 0
3 66.124 66.085 66.132 0
4 98.313 98.17 98.319 0
5 78.642 78.63 78.651 0
6 97.51 97.468 97.532 0
7 83.583 83.553 83.6 0
8 96.693 96.671 96.719 0
9 85.93 85.875 85.942 0
10 98.157 98.099 98.163 0
11 88.499 88.484 88.562 0
12 98.12 98.113 98.159 0
13 91.314 91.203 91.327 0
14 94.427 94.385 94.433 0
15 88.106 88.087 88.12 1
16 94.962 94.749 95.046 0
17 89.376 89.083 89.437 0
18 92.907 92.82 92.941 0
19 89.419 89.122 89.472 0
20 96.26 96.214 96.303 0
21 91.709 91.65 91.729 0
22 96.48 96.463 96.534 0
23 91.545 91.325 91.619 0
24 94.6 94.482 94.657 0
25 90.792 90.393 90.85 0
26 92.366 92.255 92.384 0
27 88.966 88.845 89.002 0
28 94.67 94.624 94.712 0
29 91.438 91.369 91.522 0
30 92.465 92.375 92.533 0
31 89.436 89.358 89.519 1
32 92.284 92.239 92.343 0
33 90.379 89.987 90.428 0
34 93.367 93.328 93.401 0
35 89.272 89.115 89.342 0
36 93.644 93.278 93.728 0
37 89.706 89.479 89.785 0
38 94.266 94.126 94.406 0
39 90.795 90.497 90.934 0
40 88.729 88.671 88.823 0
41 86.503 86.229 86.57 0
42 84.698 84.593 84.748 0
43 83.96 83.759 84.065 0
44 93.623 93.215 93.706 0
45 91.945 91.825 92.129 0
46 89.897 89.54 89.94 0
47 87.749 87.623 87.833 1
48 94.918 94.847 95.048 0
49 91.93 91.889 92.123 0
50 90.018 89.896 90.065 0
51 87.865 87.754 87.924 0
52 86.374 86.124 86.445 0
53 85.627 85.582 85.801 0
54 84.641 84.487 84.738 0
55 81.938 81.828 82.098 0
56 87.422 87.209 87.586 0
57 87.05 86.821 87.186 0
58 84.435 84.209 84.497 0
59 83.031 82.957 83.092 0
60 81.694 81.654 81.814 0
61 81.275 81.134 81.395 0
62 80.294 80.261 80.414 0
63 77.652 77.607 77.734 1
64 84.224 84.148 84.504 0
65 83.088 83.032 83.512 0
66 93.154 92.7 93.489 0
67 91.325 91.149 91.428 0
68 90.804 90.581 90.916 0
69 89.259 89.168 89.341 0
70 87.876 87.706 88.264 0
71 86.435 86.25 86.674 0
72 85.671 85.444 85.909 0
73 83.395 83.269 83.59 0
74 82.226 82.094 82.636 0
75 82.118 81.959 82.43 0
76 91.067 90.806 91.214 0
77 88.641 88.25 88.802 0
78 88.875 88.661 88.968 0
79 86.348 86.084 86.456 1
80 86.723 86.574 86.864 0
81 85.24 85.123 85.534 0
82 83.236 82.972 83.264 0
83 81.973 81.567 82.233 0
84 81.671 81.272 81.699 0
85 80.701 80.627 80.858 0
86 80.155 79.945 80.562 0
87 78.372 78.177 78.622 0
88 77.817 77.675 78.021 0
89 77.449 77.083 77.649 0
90 75.725 75.503 75.811 0
91 74.868 74.682 75.055 0
92 74.722 74.518 74.919 0
93 73.357 73.175 73.499 0
94 73.141 72.825 73.183 0
95 72.553 72.355 72.612 1
96 80.752 80.368 80.845 0
97 79.652 79.408 79.796 0
98 79.236 79.155 79.441 0
99 78.935 78.874 79.141 0
100 77.502 77.273 77.832 0
101 77.362 77.332 77.493 0
102 76.287 76.08 76.346 0
103 75.84 75.771 75.968 0
104 74.31 74.243 74.607 0
105 73.707 73.669 73.821 0
106 73.722 73.408 73.857 0
107 72.797 72.628 72.901 0
108 71.705 71.484 71.927 0
109 70.638 70.494 70.81 0
110 70.032 69.693 70.113 0
111 70.083 69.758 70.192 1
112 69.198 69.1 69.52 0
113 68.234 67.981 68.436 0
114 67.532 67.462 67.687 0
115 66.987 66.893 67.176 0
116 66.786 66.606 66.838 0
117 66.062 65.842 66.138 0
118 65.385 65.176 65.527 0
119 64.993 64.843 65.304 0
120 64.477 64.295 64.651 0
121 63.772 63.462 63.927 0
122 63.233 63.047 63.46 0
123 62.598 62.454 62.783 0
124 61.88 61.597 61.959 0
125 61.058 60.849 61.283 0
126 60.952 60.712 61.1 0
127 60.349 60.043 60.395 1
128 69.407 69.284 69.479 0
129 69.381 69.135 69.433 0
130 68.603 68.532 68.725 0
131 68.19 68.039 68.434 0
132 82.061 81.87 82.477 0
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
