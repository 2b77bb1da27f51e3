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

# Titles, legend and notes
set label "causal attention: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:109.4037313]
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
1 100 99.88 100.07 0
2 103.11 103.01 103.21 0
3 100.48 100.47 100.6 0
4 101.5 101.25 101.62 0
5 100.72 100.67 101.02 0
6 102.65 102.54 102.69 0
7 101.86 101.78 102 0
8 102.49 102.32 102.63 0
9 102.14 102.08 102.37 0
10 101.32 101.23 101.61 0
11 102.14 102.02 102.22 0
12 101.27 100.96 101.43 0
13 102.11 101.89 102.28 0
14 102.25 102.18 102.57 1
15 101.8 101.53 102.05 0
16 102.11 101.98 102.31 0
17 100.95 100.79 101.05 0
18 101.86 101.59 101.96 0
19 101.87 101.72 102 0
20 101.82 101.75 101.98 0
21 101.26 101.06 101.55 0
22 100.53 100.2 100.87 0
23 100.24 100.03 100.42 0
24 101.36 101.11 101.55 0
25 101.12 100.73 101.23 0
26 100.21 99.976 100.22 0
27 101.03 100.55 101.21 0
28 100.66 100.32 100.95 0
29 100.83 100.72 101.02 0
30 99.763 99.493 99.931 1
31 99.348 99.115 99.811 0
32 99.543 99.171 99.868 0
33 100.49 100.38 100.56 0
34 99.527 99.248 99.678 0
35 100.08 99.627 100.22 0
36 100.03 99.732 100.29 0
37 99.965 99.729 100.15 0
38 99.752 99.473 99.859 0
39 99.036 98.583 99.463 0
40 99.435 99.2 99.782 0
41 99.538 99.111 99.721 0
42 99.366 98.945 99.487 0
43 98.511 98.136 99.003 0
44 98.619 98.398 98.763 0
45 98.109 97.78 98.299 0
46 97.912 97.887 98.031 1
47 98.667 98.492 98.898 0
48 98.707 98.451 98.986 0
49 98.011 97.916 98.377 0
50 97.753 97.71 97.909 0
51 97.97 97.554 98.251 0
52 98.009 97.908 98.223 0
53 97.753 97.527 97.924 0
54 97.6 97.531 97.699 0
55 97.177 96.811 97.504 0
56 96.971 96.735 97.381 0
57 96.577 96.131 96.798 0
58 96.667 96.267 96.868 0
59 95.995 95.594 96.16 0
60 96.782 96.443 96.883 0
61 95.551 95.115 95.871 0
62 96.09 95.853 96.161 1
63 95.843 95.407 96.271 0
64 95.24 94.896 95.416 0
65 95.221 95.135 95.406 0
66 94.606 94.144 94.772 0
67 94.616 94.204 95.066 0
68 93.567 93.328 93.856 0
69 93.52 93.143 93.997 0
70 93.974 93.704 94.406 0
71 94.386 93.997 94.671 0
72 94.41 94.101 94.496 0
73 93.588 93.294 94.035 0
74 93.856 93.615 94.142 0
75 93.545 93.12 93.656 0
76 93.351 92.988 93.731 0
77 92.484 92.124 92.774 0
78 93.366 93.077 93.595 1
79 92.806 92.463 92.944 0
80 91.729 91.45 92.169 0
81 92.513 92.067 92.751 0
82 91.457 91.067 91.728 0
83 90.949 90.577 91.262 0
84 92.002 91.537 92.398 0
85 90.845 90.437 91.058 0
86 91.067 90.764 91.324 0
87 91.492 91.198 91.672 0
88 91.152 91.103 91.399 0
89 90.055 89.716 90.437 0
90 90.615 90.297 90.827 0
91 90.019 89.838 90.402 0
92 90.412 89.976 90.802 0
93 89.725 89.44 89.902 0
94 89.381 88.97 89.491 1
95 89.147 88.817 89.232 0
96 89.762 89.339 89.867 0
97 89.018 88.665 89.139 0
98 88.024 87.93 88.144 0
99 88.772 88.41 89.031 0
100 88.831 88.395 89.164 0
101 88.317 88.096 88.645 0
102 87.979 87.732 88.299 0
103 87.877 87.495 88.227 0
104 87.899 87.62 88.252 0
105 87.222 86.839 87.574 0
106 86.958 86.738 87.206 0
107 87.087 86.932 87.279 0
108 86.462 86.119 86.698 0
109 86.603 86.219 86.741 0
110 87.108 86.679 87.183 1
111 85.742 85.441 86.092 0
112 85.94 85.681 86.239 0
113 85.736 85.54 86.091 0
114 85.058 84.808 85.327 0
115 85.105 84.984 85.33 0
116 85.134 84.847 85.346 0
117 85.242 84.891 85.376 0
118 84.919 84.633 85.206 0
119 85.115 84.999 85.309 0
120 83.72 83.438 84.052 0
121 83.641 83.367 83.851 0
122 83.861 83.621 84.209 0
123 84.101 83.882 84.253 0
124 83.491 83.244 83.846 0
125 82.943 82.635 83.079 0
126 82.995 82.631 83.283 1
127 83.196 82.783 83.503 0
128 82.959 82.546 83.127 0
129 82.198 81.78 82.414 0
130 82.439 82.152 82.638 0
131 81.997 81.78 82.146 0
132 82.763 82.389 82.854 0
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
