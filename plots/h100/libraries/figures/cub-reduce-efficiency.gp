# Made by smscale. To draw it again, run `gnuplot cub-reduce-efficiency.gp` in this folder.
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
set output "cub-reduce-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-reduce: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-reduce" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2914, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 346 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2208, 0.1141 to screen 0.2796, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.067761]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "cub-reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.926 100.06 0
3 99.798 99.746 99.85 0
4 99.17 99.105 99.172 0
5 98.308 98.144 98.371 0
6 97.32 97.1 97.393 0
7 96.276 96.166 96.407 0
8 95.147 95.032 95.462 0
9 94.022 93.858 94.145 0
10 92.733 92.614 92.747 0
11 91.589 91.465 91.746 0
12 90.454 90.444 90.601 0
13 89.213 89.043 89.54 0
14 87.726 87.688 87.899 0
15 86.198 86.043 86.393 1
16 84.639 84.421 84.816 0
17 83.146 82.779 83.213 0
18 81.206 80.81 81.593 0
19 79.568 79.371 79.612 0
20 77.572 77.337 77.708 0
21 75.786 75.643 76.029 0
22 73.707 73.474 73.892 0
23 71.871 71.865 72.049 0
24 69.973 69.828 70.21 0
25 68.055 67.743 68.357 0
26 66.259 66.077 66.294 0
27 64.463 64.204 64.736 0
28 62.604 62.407 62.78 0
29 60.885 60.631 60.991 0
30 58.858 58.775 59.092 0
31 57.254 57.05 57.375 1
32 55.745 55.587 55.92 0
33 54.041 53.892 54.061 0
34 52.715 52.461 52.928 0
35 51.04 50.967 51.264 0
36 49.983 49.826 50.011 0
37 48.488 48.345 48.659 0
38 47.361 47.352 47.489 0
39 45.985 45.862 46.036 0
40 45.131 44.981 45.253 0
41 43.953 43.77 44.158 0
42 42.974 42.858 42.994 0
43 42.033 41.862 42.23 0
44 41.044 40.918 41.155 0
45 40.105 39.998 40.229 0
46 39.294 39.117 39.465 0
47 38.182 38.091 38.313 1
48 37.715 37.609 37.827 0
49 36.941 36.852 36.962 0
50 36.209 36.108 36.216 0
51 35.295 35.276 35.312 0
52 34.817 34.69 34.934 0
53 34.074 34.052 34.147 0
54 33.543 33.427 33.646 0
55 32.971 32.832 33.035 0
56 32.333 32.237 32.436 0
57 31.766 31.656 31.879 0
58 31.227 31.082 31.303 0
59 30.644 30.58 30.763 0
60 30.191 30.177 30.262 0
61 29.696 29.671 29.777 0
62 29.182 29.114 29.302 0
63 28.739 28.647 28.826 1
64 28.304 28.207 28.371 0
65 27.864 27.776 27.958 0
66 27.47 27.345 27.542 0
67 27.034 26.941 27.103 0
68 26.634 26.53 26.709 0
69 26.241 26.163 26.246 0
70 25.787 25.725 25.881 0
71 25.438 25.419 25.497 0
72 25.141 25.073 25.225 0
73 24.799 24.713 24.812 0
74 24.397 24.339 24.468 0
75 24.065 24.052 24.131 0
76 23.878 23.817 23.891 0
77 23.479 23.432 23.579 0
78 23.215 23.146 23.283 0
79 22.845 22.79 22.911 1
80 22.57 22.547 22.639 0
81 22.362 22.349 22.42 0
82 22.143 22.085 22.203 0
83 21.87 21.766 21.942 0
84 21.557 21.491 21.618 0
85 21.238 21.236 21.29 0
86 20.991 20.929 21.05 0
87 20.771 20.744 20.831 0
88 20.579 20.52 20.635 0
89 20.319 20.276 20.396 0
90 20.088 19.997 20.186 0
91 19.892 19.829 19.966 0
92 19.668 19.575 19.736 0
93 19.406 19.336 19.422 0
94 19.203 19.192 19.257 0
95 18.953 18.899 19.008 1
96 18.774 18.695 18.81 0
97 18.554 18.508 18.606 0
98 18.37 18.319 18.436 0
99 18.13 18.124 18.177 0
100 17.949 17.944 18.001 0
101 17.794 17.724 17.824 0
102 17.572 17.498 17.644 0
103 17.397 17.372 17.468 0
104 17.206 17.148 17.252 0
105 17.094 17.044 17.153 0
106 16.936 16.924 16.977 0
107 16.789 16.724 16.864 0
108 16.629 16.607 16.709 0
109 16.464 16.452 16.468 0
110 16.329 16.316 16.355 0
111 16.16 16.109 16.224 1
112 16.021 15.982 16.067 0
113 15.878 15.836 15.925 0
114 15.748 15.701 15.791 0
115 15.611 15.567 15.651 0
116 15.472 15.465 15.526 0
117 15.389 15.334 15.427 0
118 15.252 15.207 15.304 0
119 15.169 15.117 15.217 0
120 15.042 14.995 15.089 0
121 14.925 14.918 14.97 0
122 14.79 14.763 14.841 0
123 14.678 14.636 14.699 0
124 14.569 14.515 14.639 0
125 14.49 14.478 14.53 0
126 14.366 14.329 14.42 0
127 14.258 14.216 14.296 1
128 14.148 14.101 14.154 0
129 13.998 13.96 14.035 0
130 13.925 13.888 13.928 0
131 13.826 13.783 13.87 0
132 13.752 13.698 13.794 0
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
