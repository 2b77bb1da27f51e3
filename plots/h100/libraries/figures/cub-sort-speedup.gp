# Made by smscale. To draw it again, run `gnuplot cub-sort-speedup.gp` in this folder.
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
set output "cub-sort-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-sort: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-sort" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2644, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 7.75 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1938, 0.1141 to screen 0.2526, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:62.46091947]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
124.9218389 62.461
EOD
# "cub-sort": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.9998 1.001 0
3 1.4985 1.4982 1.4987 0
4 1.997 1.9967 1.9975 0
5 2.4942 2.4936 2.4947 0
6 2.9906 2.9899 2.9911 0
7 3.4849 3.4844 3.4855 0
8 3.9787 3.9776 3.9798 0
9 4.4726 4.4668 4.4728 0
10 4.9591 4.9575 4.9604 0
11 5.4494 5.4447 5.45 0
12 5.9363 5.9327 5.9371 0
13 6.4173 6.4125 6.4235 0
14 6.8964 6.8911 6.9012 0
15 7.3669 7.3519 7.3724 1
16 7.8253 7.8163 7.8287 0
17 8.2961 8.2638 8.3042 0
18 8.7446 8.7309 8.7553 0
19 9.1803 9.1711 9.1956 0
20 9.6526 9.6279 9.6568 0
21 10.113 10.077 10.124 0
22 10.538 10.528 10.55 0
23 11.002 10.992 11.007 0
24 11.43 11.424 11.439 0
25 11.878 11.863 11.894 0
26 12.316 12.311 12.338 0
27 12.762 12.76 12.767 0
28 13.186 13.18 13.195 0
29 13.606 13.599 13.628 0
30 14.043 14.038 14.054 0
31 14.468 14.467 14.472 1
32 14.887 14.878 14.913 0
33 15.328 15.318 15.33 0
34 15.723 15.713 15.728 0
35 16.149 16.141 16.151 0
36 16.593 16.58 16.601 0
37 16.988 16.97 17 0
38 17.377 17.372 17.388 0
39 17.792 17.778 17.8 0
40 18.205 18.173 18.21 0
41 18.627 18.616 18.633 0
42 19.054 19.043 19.056 0
43 19.453 19.445 19.461 0
44 19.854 19.847 19.872 0
45 20.202 20.185 20.207 0
46 20.654 20.632 20.654 0
47 21.064 21.053 21.077 1
48 21.433 21.402 21.441 0
49 21.786 21.777 21.798 0
50 22.234 22.225 22.236 0
51 22.597 22.555 22.605 0
52 22.983 22.93 22.991 0
53 23.335 23.238 23.409 0
54 23.751 23.723 23.765 0
55 24.147 24.1 24.17 0
56 24.522 24.507 24.543 0
57 24.938 24.915 24.97 0
58 25.275 25.264 25.285 0
59 25.694 25.675 25.708 0
60 26.017 25.984 26.018 0
61 26.422 26.412 26.432 0
62 26.752 26.715 26.765 0
63 27.066 27.042 27.091 1
64 27.52 27.486 27.54 0
65 27.842 27.809 27.867 0
66 28.288 28.267 28.323 0
67 28.585 28.533 28.611 0
68 28.886 28.838 28.906 0
69 29.337 29.295 29.346 0
70 29.65 29.614 29.673 0
71 29.971 29.939 30.005 0
72 30.396 30.385 30.414 0
73 30.694 30.671 30.727 0
74 30.972 30.955 30.994 0
75 31.306 31.254 31.365 0
76 31.71 31.684 31.768 0
77 31.994 31.948 32.016 0
78 32.304 32.25 32.321 0
79 32.617 32.583 32.625 1
80 33.005 32.961 33.043 0
81 33.315 33.281 33.33 0
82 33.595 33.562 33.613 0
83 33.85 33.811 33.915 0
84 34.289 34.261 34.311 0
85 34.538 34.514 34.583 0
86 34.789 34.772 34.816 0
87 35.152 35.109 35.184 0
88 35.496 35.427 35.517 0
89 35.828 35.8 35.852 0
90 36.048 36.019 36.093 0
91 36.391 36.328 36.431 0
92 36.648 36.628 36.695 0
93 36.93 36.854 36.956 0
94 37.36 37.324 37.38 0
95 37.617 37.591 37.667 1
96 37.926 37.887 37.931 0
97 38.183 38.177 38.217 0
98 38.45 38.418 38.491 0
99 38.844 38.823 38.872 0
100 39.158 39.137 39.248 0
101 39.422 39.37 39.449 0
102 39.694 39.632 39.708 0
103 39.874 39.781 40.007 0
104 40.216 40.199 40.252 0
105 40.474 40.42 40.536 0
106 40.904 40.876 40.929 0
107 41.186 41.142 41.248 0
108 41.356 41.304 41.383 0
109 41.688 41.591 41.777 0
110 41.865 41.819 41.925 0
111 42.086 42.024 42.159 1
112 42.314 42.125 42.396 0
113 42.551 42.531 42.596 0
114 43.125 43.066 43.144 0
115 43.232 43.054 43.314 0
116 43.311 43.289 43.507 0
117 43.684 43.54 43.759 0
118 44.034 43.959 44.082 0
119 44.186 44.166 44.281 0
120 44.464 44.278 44.485 0
121 44.768 44.69 44.805 0
122 44.726 44.687 44.929 0
123 45.14 45.031 45.176 0
124 45.566 45.34 45.733 0
125 45.93 45.829 45.992 0
126 46.178 46.063 46.225 0
127 46.239 46.044 46.406 1
128 46.695 46.645 46.721 0
129 46.94 46.851 46.945 0
130 47.073 46.982 47.103 0
131 47.304 47.08 47.358 0
132 47.979 47.856 48.047 0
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
