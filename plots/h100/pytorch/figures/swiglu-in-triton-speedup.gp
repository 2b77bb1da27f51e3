# Made by smscale. To draw it again, run `gnuplot swiglu-in-triton-speedup.gp` in this folder.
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
set output "swiglu-in-triton-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "SwiGLU in Triton: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:59.1384806]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
59.1384806 59.138
EOD
# "SwiGLU in Triton": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99989 1.0001 0
2 1.9998 1.9993 1.9998 0
3 2.9982 2.9982 2.9988 0
4 3.9897 3.9871 3.9899 0
5 4.9936 4.9916 4.9939 0
6 5.987 5.9867 5.9902 0
7 6.9821 6.9799 6.9859 0
8 7.9764 7.9718 7.9794 0
9 8.9684 8.9616 8.9719 0
10 9.9587 9.9576 9.9614 0
11 10.954 10.94 10.957 0
12 11.935 11.924 11.942 0
13 12.93 12.925 12.933 0
14 13.908 13.906 13.921 1
15 14.897 14.876 14.9 0
16 15.846 15.844 15.854 0
17 16.839 16.796 16.846 0
18 17.781 17.77 17.787 0
19 18.776 18.752 18.803 0
20 19.747 19.74 19.749 0
21 20.742 20.686 20.743 0
22 21.685 21.676 21.689 0
23 22.664 22.649 22.668 0
24 23.606 23.551 23.607 0
25 24.614 24.558 24.617 0
26 25.556 25.551 25.605 0
27 26.53 26.492 26.543 0
28 27.508 27.469 27.516 0
29 28.428 28.395 28.488 0
30 29.41 29.403 29.453 1
31 30.281 30.251 30.344 0
32 31.261 31.25 31.344 0
33 32.137 32.123 32.205 0
34 33.102 33.06 33.156 0
35 33.931 33.831 33.944 0
36 34.846 34.764 34.859 0
37 35.634 35.61 35.721 0
38 36.419 36.397 36.535 0
39 37.247 37.134 37.277 0
40 37.983 37.858 38.046 0
41 38.753 38.598 38.778 0
42 39.546 39.474 39.576 0
43 40.104 40.038 40.235 0
44 40.542 40.382 40.551 0
45 41.123 41.1 41.147 0
46 41.712 41.689 41.755 1
47 42.167 42.119 42.313 0
48 42.782 42.672 42.952 0
49 43.134 42.982 43.144 0
50 43.621 43.517 43.751 0
51 43.829 43.772 43.987 0
52 44.113 43.95 44.172 0
53 44.257 44.113 44.31 0
54 44.466 44.434 44.639 0
55 44.775 44.645 44.819 0
56 44.825 44.655 44.835 0
57 44.995 44.808 45.039 0
58 45.139 44.995 45.166 0
59 45 44.973 45.172 0
60 44.989 44.945 45.155 0
61 45.122 44.967 45.328 0
62 45.334 45.233 45.339 1
63 45.144 44.995 45.161 0
64 45.155 45.128 45.183 0
65 45.178 45.011 45.367 0
66 45.15 44.973 45.339 0
67 45.334 45.15 45.339 0
68 45.334 45.155 45.395 0
69 45.25 45.089 45.339 0
70 45.311 45.183 45.379 0
71 45.339 45.155 45.367 0
72 45.155 44.989 45.328 0
73 45.15 45.105 45.362 0
74 45.161 45.144 45.362 0
75 45.161 45.105 45.189 0
76 45.334 45.155 45.351 0
77 45.323 45.239 45.491 0
78 45.334 45.139 45.367 1
79 45.178 44.995 45.362 0
80 45.155 45.045 45.161 0
81 45.15 44.978 45.328 0
82 45.161 44.989 45.328 0
83 45.211 45 45.334 0
84 45.128 44.984 45.183 0
85 45.172 45.139 45.317 0
86 45.166 45.15 45.328 0
87 45.178 45.144 45.328 0
88 45.022 44.973 45.172 0
89 45.161 45.105 45.272 0
90 45.067 44.846 45.155 0
91 44.995 44.962 45.045 0
92 45.166 45.006 45.172 0
93 45.2 45.155 45.339 0
94 44.989 44.973 45.161 1
95 45.15 45.111 45.351 0
96 45.155 44.967 45.172 0
97 45.161 45.072 45.183 0
98 45.072 44.978 45.166 0
99 45.144 44.984 45.345 0
100 45.166 45.022 45.189 0
101 45.139 45.011 45.155 0
102 44.978 44.797 45.017 0
103 44.978 44.923 45.011 0
104 44.987 44.77 45.166 0
105 45.078 44.967 45.194 0
106 44.978 44.973 45.022 0
107 44.973 44.797 45.15 0
108 45.15 45.139 45.189 0
109 45.105 44.995 45.278 0
110 45.017 44.803 45.178 1
111 44.989 44.956 45.183 0
112 45.172 45.011 45.178 0
113 44.973 44.962 45.155 0
114 44.967 44.803 45.183 0
115 44.956 44.781 45.139 0
116 44.967 44.803 44.989 0
117 44.962 44.803 45.128 0
118 44.956 44.808 44.989 0
119 44.83 44.808 44.967 0
120 45.017 44.803 45.189 0
121 44.967 44.819 45.05 0
122 44.907 44.77 45.117 0
123 44.835 44.797 44.989 0
124 45.122 44.995 45.205 0
125 44.995 44.962 45.155 0
126 44.995 44.83 45.166 1
127 45.133 45.006 45.222 0
128 45.006 44.973 45.228 0
129 44.951 44.792 45.045 0
130 44.978 44.803 45.122 0
131 44.978 44.841 44.995 0
132 45.006 44.956 45.172 0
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
