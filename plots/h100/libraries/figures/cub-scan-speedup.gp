# Made by smscale. To draw it again, run `gnuplot cub-scan-speedup.gp` in this folder.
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
set output "cub-scan-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-scan: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-scan" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2739, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 75.7 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2033, 0.1141 to screen 0.2621, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:42.7485568]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
85.4971136 42.749
EOD
# "cub-scan": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99911 1.0003 0
3 1.4732 1.4712 1.4767 0
4 1.9761 1.9737 1.9767 0
5 2.4817 2.4781 2.4835 0
6 2.9892 2.9834 2.9944 0
7 3.4985 3.4928 3.503 0
8 3.9985 3.9915 4.0113 0
9 4.4962 4.4861 4.5124 0
10 5.0142 5.0025 5.0179 0
11 5.5397 5.5305 5.5442 0
12 6.0528 6.049 6.0672 0
13 6.5993 6.5932 6.6059 0
14 7.126 7.1235 7.1311 0
15 7.6555 7.6488 7.6667 1
16 8.1681 8.1653 8.1779 0
17 8.6555 8.6363 8.6743 0
18 9.1475 9.1408 9.1629 0
19 9.6345 9.6131 9.6514 0
20 10.131 10.112 10.154 0
21 10.58 10.576 10.596 0
22 11.036 11.026 11.053 0
23 11.493 11.464 11.507 0
24 11.918 11.898 11.938 0
25 12.36 12.344 12.398 0
26 12.776 12.771 12.812 0
27 13.239 13.227 13.258 0
28 13.664 13.639 13.673 0
29 14.117 14.074 14.139 0
30 14.556 14.524 14.564 0
31 14.947 14.939 14.963 1
32 15.395 15.346 15.423 0
33 15.826 15.773 15.845 0
34 16.226 16.217 16.235 0
35 16.646 16.606 16.656 0
36 17.035 17.013 17.055 0
37 17.421 17.388 17.433 0
38 17.812 17.788 17.842 0
39 18.198 18.154 18.235 0
40 18.513 18.465 18.591 0
41 18.905 18.831 18.933 0
42 19.221 19.168 19.304 0
43 19.59 19.519 19.661 0
44 19.983 19.925 20.026 0
45 20.398 20.366 20.471 0
46 20.714 20.652 20.765 0
47 21.071 20.968 21.156 1
48 21.406 21.304 21.471 0
49 21.692 21.655 21.743 0
50 22.032 21.948 22.088 0
51 22.366 22.265 22.446 0
52 22.629 22.592 22.723 0
53 22.988 22.946 23.04 0
54 23.268 23.236 23.314 0
55 23.533 23.417 23.57 0
56 23.768 23.714 23.88 0
57 24.043 23.957 24.127 0
58 24.189 24.089 24.232 0
59 24.524 24.406 24.576 0
60 24.775 24.664 24.845 0
61 24.997 24.908 25.113 0
62 25.11 25.022 25.183 0
63 25.458 25.434 25.547 1
64 25.646 25.524 25.766 0
65 25.818 25.696 25.935 0
66 26.109 25.986 26.232 0
67 26.333 26.255 26.456 0
68 26.502 26.401 26.555 0
69 26.736 26.61 26.786 0
70 26.894 26.762 26.941 0
71 27.075 26.942 27.204 0
72 27.209 27.075 27.344 0
73 27.344 27.261 27.479 0
74 27.563 27.447 27.667 0
75 27.833 27.703 27.951 0
76 27.974 27.841 28.113 0
77 28.051 27.922 28.177 0
78 28.349 28.231 28.465 0
79 28.405 28.319 28.525 1
80 28.566 28.497 28.699 0
81 28.733 28.612 28.827 0
82 28.962 28.822 29.038 0
83 29.077 28.945 29.209 0
84 29.157 29.092 29.283 0
85 29.313 29.188 29.439 0
86 29.466 29.339 29.591 0
87 29.562 29.439 29.661 0
88 29.659 29.595 29.72 0
89 29.607 29.468 29.747 0
90 29.893 29.811 30.006 0
91 29.992 29.913 30.138 0
92 30.071 29.949 30.206 0
93 30.174 30.035 30.28 0
94 30.11 30.007 30.208 0
95 30.143 30.007 30.278 1
96 30.144 30.001 30.271 0
97 30.302 30.207 30.439 0
98 30.285 30.142 30.403 0
99 30.155 30.008 30.305 0
100 30.233 30.106 30.304 0
101 30.143 30.044 30.236 0
102 30.124 29.974 30.237 0
103 30.038 29.95 30.076 0
104 30.105 29.969 30.202 0
105 30.113 29.974 30.208 0
106 30.005 29.857 30.136 0
107 30.008 29.912 30.135 0
108 29.927 29.784 30.074 0
109 29.894 29.779 30.011 0
110 29.817 29.723 29.949 0
111 29.845 29.717 29.982 1
112 29.749 29.621 29.849 0
113 29.657 29.511 29.783 0
114 29.732 29.594 29.845 0
115 29.714 29.592 29.844 0
116 29.736 29.592 29.821 0
117 29.851 29.717 29.975 0
118 29.961 29.843 30.106 0
119 30.387 30.236 30.512 0
120 30.604 30.473 30.741 0
121 30.948 30.813 31.095 0
122 31.155 31.016 31.301 0
123 31.406 31.259 31.548 0
124 31.481 31.369 31.619 0
125 31.658 31.542 31.8 0
126 31.843 31.687 31.97 0
127 31.981 31.923 32.096 1
128 32.246 32.094 32.396 0
129 32.282 32.13 32.396 0
130 32.548 32.397 32.626 0
131 32.708 32.547 32.818 0
132 32.733 32.647 32.884 0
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
