# Made by smscale. To draw it again, run `gnuplot matmul-efficiency.gp` in this folder.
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
set output "matmul-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "matmul: efficiency" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "matmul" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3231, 0.1403 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5521, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 14158 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 stalled." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2525, 0.1403 to screen 0.3114, 0.1403 nohead linestyle 2
set label at screen 0.5109, 0.1403 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:107.7734759]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "matmul": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.983 100 0
3 66.664 66.652 66.674 0
4 101.66 101.35 101.67 0
5 79.946 79.883 79.951 0
6 99.088 99.055 99.091 0
7 86.894 86.62 86.927 0
8 98.186 98.175 98.254 0
9 87.308 87.302 87.343 0
10 98.082 98.037 98.144 0
11 89.161 89.122 89.175 0
12 98.078 98.073 98.086 0
13 91.267 91.263 91.32 0
14 83.341 83.284 83.349 0
15 89.513 89.45 89.531 1
16 97.937 97.917 98.005 0
17 80.478 80.464 80.531 0
18 96.639 96.59 96.656 0
19 89.425 89.323 89.43 0
20 97.632 97.553 97.641 0
21 93.07 92.98 93.082 0
22 98.596 98.403 98.702 0
23 92.206 92.2 92.232 0
24 96.005 95.893 96.009 0
25 92.151 92.064 92.169 0
26 92.9 92.679 93.018 0
27 89.338 89.299 89.438 0
28 94.586 94.565 94.718 0
29 91.281 91.169 91.32 0
30 93.76 93.626 93.913 0
31 90.875 90.829 90.909 1
32 94.659 94.654 94.767 0
33 90.201 90.187 90.347 0
34 93.253 93.092 93.277 0
35 90.296 90.258 90.423 0
36 93.714 93.703 93.745 0
37 93.017 92.822 93.181 0
38 96.579 96.503 96.708 0
39 91.614 91.56 91.766 0
40 90.088 89.768 90.147 0
41 87.233 87.109 87.408 0
42 85.514 85.478 85.656 0
43 83.185 83.053 83.205 0
44 95.137 94.96 95.157 0
45 93.197 92.959 93.261 0
46 90.576 90.433 90.763 0
47 89.077 88.844 89.243 1
48 96.814 96.792 96.985 0
49 94.831 94.599 95.093 0
50 93.163 92.942 93.192 0
51 88.986 88.76 89.166 0
52 89.594 89.559 89.628 0
53 85.545 85.176 85.603 0
54 83.998 83.98 84.168 0
55 82.514 82.477 82.725 0
56 87.984 87.934 88.199 0
57 87.098 86.892 87.141 0
58 84.95 84.751 85.144 0
59 83.687 83.66 83.735 0
60 82.514 82.286 82.541 0
61 81.135 81.128 81.181 0
62 82.014 81.952 82.207 0
63 80.476 80.456 80.732 1
64 85.383 85.115 85.398 0
65 84.054 83.737 84.077 0
66 92.669 92.604 92.669 0
67 91.582 91.277 91.591 0
68 89.88 89.636 89.944 0
69 91.604 91.48 91.623 0
70 87.128 87.067 87.347 0
71 88.728 88.434 88.978 0
72 85.524 85.472 85.794 0
73 84.029 83.758 84.08 0
74 82.418 82.336 82.676 0
75 81.541 81.295 81.829 0
76 93.678 93.382 93.788 0
77 89.601 89.51 89.898 0
78 88.362 88.092 88.473 0
79 90.258 89.93 90.269 1
80 88.702 88.392 88.806 0
81 84.887 84.8 85.176 0
82 84.109 83.766 84.128 0
83 82.804 82.766 83.039 0
84 81.79 81.772 81.846 0
85 80.837 80.819 81.14 0
86 82.533 82.225 82.62 0
87 78.961 78.712 78.979 0
88 77.773 77.502 77.835 0
89 76.631 76.588 76.674 0
90 78.617 78.352 78.893 0
91 75.473 75.209 75.482 0
92 74.367 74.341 74.704 0
93 73.867 73.817 73.925 0
94 72.817 72.555 73.064 0
95 74.168 74.168 74.219 1
96 81.224 81.005 81.349 0
97 80.119 79.731 80.139 0
98 79.322 79.291 79.638 0
99 78.19 78.11 78.531 0
100 77.745 77.438 77.775 0
101 79.156 78.886 79.229 0
102 75.842 75.63 75.89 0
103 75.115 74.829 75.221 0
104 76.57 76.53 76.853 0
105 73.694 73.647 73.75 0
106 72.924 72.702 73.026 0
107 72.335 72.031 72.381 0
108 71.674 71.638 71.692 0
109 72.8 72.468 72.876 0
110 71.819 71.484 71.837 0
111 71.19 71.153 71.451 1
112 68.825 68.52 68.877 0
113 67.948 67.879 68.215 0
114 67.377 67.097 67.617 0
115 66.715 66.472 67.021 0
116 66.124 65.915 66.216 0
117 66.11 65.875 66.144 0
118 65.292 65.019 65.325 0
119 64.76 64.506 64.809 0
120 64.244 63.976 64.269 0
121 63.649 63.399 63.722 0
122 62.681 62.642 62.959 0
123 62.392 62.18 62.447 0
124 61.663 61.454 61.709 0
125 62.172 62.117 62.204 0
126 61.893 61.671 61.949 0
127 60.161 59.957 60.221 1
128 69.187 68.926 69.208 0
129 68.681 68.651 69.004 0
130 69.153 68.816 69.472 0
131 68.574 68.261 68.818 0
132 77.76 77.393 77.918 0
EOD
# "throttled": x, y
$data3 << EOD
14 83.341
17 80.478
132 77.76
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
