# Made by smscale. To draw it again, run `gnuplot cub-sort-efficiency.gp` in this folder.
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
set output "cub-sort-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-sort: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-sort" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2644, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 3.87 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1938, 0.1141 to screen 0.2526, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0395896]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "cub-sort": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.973 100.04 0
2 99.976 99.917 100.03 0
3 99.931 99.772 99.944 0
4 99.776 99.665 99.879 0
5 99.608 99.595 99.805 0
6 99.706 99.515 99.724 0
7 99.436 99.403 99.601 0
8 99.507 99.433 99.539 0
9 99.424 99.408 99.446 0
10 99.236 99.036 99.26 0
11 99.148 99.116 99.166 0
12 98.982 98.803 99.053 0
13 98.822 98.684 98.908 0
14 98.347 98.28 98.436 1
15 98.413 98.341 98.523 0
16 98.064 97.731 98.178 0
17 97.52 97.26 97.672 0
18 97.506 97.231 97.592 0
19 96.748 96.539 96.904 0
20 96.503 96.059 96.62 0
21 96.246 95.845 96.48 0
22 95.916 95.863 95.973 0
23 95.715 95.681 95.894 0
24 95.364 95.349 95.427 0
25 94.987 94.929 95.08 0
26 94.988 94.85 95.037 0
27 94.634 94.529 94.664 0
28 94.149 94.034 94.194 0
29 93.983 93.846 94.05 0
30 93.636 93.536 93.653 1
31 93.357 93.231 93.385 0
32 93.024 92.99 93.065 0
33 92.753 92.738 92.782 0
34 92.578 92.533 92.628 0
35 92.358 92.219 92.403 0
36 92.302 92.288 92.334 0
37 91.971 91.907 92.04 0
38 91.504 91.499 91.59 0
39 91.255 91.134 91.267 0
40 91.101 90.98 91.208 0
41 91.056 90.981 91.095 0
42 90.7 90.618 90.747 0
43 90.394 90.36 90.429 0
44 90.334 90.295 90.369 0
45 89.962 89.911 89.969 0
46 89.707 89.671 89.813 1
47 89.674 89.536 89.742 0
48 89.457 89.429 89.535 0
49 89.099 89.052 89.173 0
50 88.895 88.875 88.909 0
51 88.555 88.468 88.594 0
52 88.566 88.513 88.617 0
53 88.333 88.289 88.364 0
54 88.053 88.013 88.111 0
55 88.05 87.918 88.068 0
56 87.564 87.546 87.584 0
57 87.504 87.42 87.558 0
58 87.163 87.118 87.204 0
59 87.034 87.028 87.107 0
60 86.87 86.825 86.911 0
61 86.658 86.581 86.713 0
62 86.353 86.328 86.435 1
63 86.184 86.09 86.275 0
64 86.121 86.035 86.18 0
65 85.708 85.651 85.896 0
66 85.702 85.661 85.733 0
67 85.399 85.275 85.443 0
68 85.064 84.956 85.126 0
69 85.094 84.973 85.136 0
70 84.881 84.708 84.944 0
71 84.478 84.428 84.488 0
72 84.448 84.356 84.596 0
73 84.142 83.997 84.226 0
74 83.839 83.788 83.871 0
75 83.542 83.515 83.626 0
76 83.525 83.445 83.601 0
77 83.236 83.196 83.256 0
78 83 82.957 83.095 1
79 82.636 82.586 82.661 0
80 82.599 82.497 82.668 0
81 82.293 82.229 82.42 0
82 81.99 81.971 82.035 0
83 81.704 81.642 81.754 0
84 81.696 81.663 81.718 0
85 81.551 81.529 81.56 0
86 81.167 81.12 81.295 0
87 80.943 80.918 80.996 0
88 80.84 80.762 80.926 0
89 80.449 80.447 80.587 0
90 80.24 80.159 80.267 0
91 80.11 80.02 80.217 0
92 79.801 79.774 79.877 0
93 79.445 79.418 79.5 0
94 79.549 79.362 79.589 1
95 79.366 79.125 79.449 0
96 79.151 79.045 79.193 0
97 78.863 78.808 78.899 0
98 78.629 78.578 78.666 0
99 78.744 78.714 78.839 0
100 78.502 78.442 78.591 0
101 78.211 78.161 78.26 0
102 78.027 77.901 78.072 0
103 77.588 77.495 77.641 0
104 77.245 77.193 77.423 0
105 77.311 77.175 77.366 0
106 77.391 77.224 77.429 0
107 76.972 76.866 77.126 0
108 76.869 76.8 76.938 0
109 76.579 76.506 76.699 0
110 76.409 76.22 76.496 1
111 76.155 76.042 76.218 0
112 75.744 75.679 75.872 0
113 75.559 75.362 75.683 0
114 75.757 75.734 75.885 0
115 75.453 75.388 75.541 0
116 75.402 75.229 75.457 0
117 75.049 74.936 75.111 0
118 74.578 74.464 74.749 0
119 74.675 74.615 74.785 0
120 74.399 74.206 74.463 0
121 74.099 73.754 74.205 0
122 73.877 73.843 73.938 0
123 73.747 73.681 74.081 0
124 73.664 73.422 73.905 0
125 73.689 73.455 73.732 0
126 73.326 73.229 73.489 1
127 73.255 73.148 73.299 0
128 73.021 72.932 73.146 0
129 72.921 72.853 72.938 0
130 72.681 72.541 72.7 0
131 72.47 72.339 72.545 0
132 72.718 72.586 72.78 0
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
