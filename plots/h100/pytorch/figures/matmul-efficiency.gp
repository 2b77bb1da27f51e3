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

# Titles, legend and notes
set label "matmul: efficiency" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "matmul" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2582, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 14049 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.1876, 0.1403 to screen 0.2464, 0.1403 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.8007119]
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
2 100 99.992 100.02 0
3 67.186 67.18 67.205 0
4 100.74 100.73 100.76 0
5 79.937 79.926 79.943 0
6 99.12 99.102 99.138 0
7 85.643 85.624 85.662 0
8 98.278 98.255 98.295 0
9 88.049 87.641 88.057 0
10 98.968 98.877 98.982 0
11 89.924 89.856 90.013 0
12 99.742 99.712 99.751 0
13 91.97 91.949 92.021 0
14 96.761 96.748 96.765 0
15 90.226 89.815 90.262 1
16 97.251 96.946 97.271 0
17 91.575 91.508 91.603 0
18 94.335 94.274 94.495 0
19 90.078 90.037 90.12 0
20 98.442 98.382 98.477 0
21 93.673 93.646 93.815 0
22 97.27 97.151 97.318 0
23 92.282 92.247 92.378 0
24 96.885 96.856 96.915 0
25 93.137 93.067 93.162 0
26 93.803 93.713 93.844 0
27 90.141 89.713 90.217 0
28 96.175 96.061 96.226 0
29 92.851 92.448 92.961 0
30 94.715 94.618 94.772 0
31 90.941 90.828 90.971 1
32 94.003 93.763 94.031 0
33 90.908 90.464 90.966 0
34 94.029 93.672 94.068 0
35 91.376 91.252 91.524 0
36 93.674 93.622 93.86 0
37 91.283 91.218 91.364 0
38 95.803 95.746 95.9 0
39 93.213 93.147 93.285 0
40 90.308 90.196 90.356 0
41 88.65 88.571 88.698 0
42 86.365 86.309 86.391 0
43 84.648 84.567 84.693 0
44 96 95.901 96.246 0
45 94.036 93.873 94.101 0
46 91.365 91.328 91.737 0
47 89.25 89.024 89.292 1
48 95.159 94.982 95.316 0
49 94.032 94.004 94.202 0
50 90.972 90.898 91.013 0
51 90.188 90.154 90.242 0
52 88.6 88.494 88.647 0
53 86.175 86.085 86.279 0
54 84.878 84.744 85.248 0
55 83.278 83.197 83.516 0
56 88.947 88.817 89.209 0
57 87.665 87.259 88.054 0
58 86.203 85.859 86.359 0
59 85.153 85.013 85.448 0
60 83.221 83.099 83.446 0
61 81.87 81.697 81.917 0
62 81.113 80.933 81.186 0
63 79.937 79.786 79.99 1
64 86.037 85.897 86.285 0
65 85.058 84.843 85.189 0
66 93.746 93.623 94.185 0
67 92.441 92.263 92.76 0
68 91.072 90.824 91.164 0
69 89.3 89.192 89.516 0
70 88.354 88.246 88.515 0
71 87.083 86.986 87.091 0
72 85.769 85.605 86.091 0
73 85.205 85.093 85.318 0
74 83.739 83.561 83.883 0
75 82.748 82.647 82.899 0
76 91.933 91.588 92.059 0
77 90.234 90.07 90.367 0
78 89.067 88.845 89.107 0
79 88.777 88.655 88.981 1
80 87.687 87.546 87.798 0
81 85.719 85.69 85.924 0
82 84.434 84.377 84.655 0
83 83.568 83.341 83.663 0
84 82.592 82.517 82.639 0
85 81.778 81.463 82.04 0
86 80.736 80.626 80.966 0
87 79.6 79.555 79.726 0
88 79.388 79.179 79.67 0
89 78.067 77.89 78.165 0
90 77.13 77.069 77.288 0
91 76.36 76.256 76.526 0
92 75.685 75.333 75.728 0
93 74.422 74.279 74.583 0
94 73.756 73.497 74.007 0
95 73.17 73.037 73.496 1
96 82.075 81.937 82.404 0
97 81.051 80.895 81.239 0
98 80.028 79.875 80.327 0
99 79.835 79.547 80 0
100 78.038 77.849 78.378 0
101 78.223 78.082 78.314 0
102 76.772 76.556 77.048 0
103 76.183 76.105 76.379 0
104 75.859 75.761 76.075 0
105 74.569 74.284 74.934 0
106 74.008 73.828 74.15 0
107 73.184 72.839 73.505 0
108 72.525 72.405 72.805 0
109 72.482 72.314 72.661 0
110 71.22 71.061 71.583 0
111 70.81 70.765 71.066 1
112 69.989 69.659 70.115 0
113 69.183 68.963 69.254 0
114 68.498 68.384 68.708 0
115 68.303 68.216 68.347 0
116 67.308 67.128 67.463 0
117 66.724 66.411 66.921 0
118 66.066 65.94 66.311 0
119 65.553 65.336 65.611 0
120 64.99 64.767 65.031 0
121 64.453 64.248 64.519 0
122 63.778 63.552 63.859 0
123 63.38 63.187 63.559 0
124 62.408 62.258 62.63 0
125 62.042 61.956 62.121 0
126 61.394 61.285 61.565 0
127 61.019 60.787 61.189 1
128 70.506 70.402 70.756 0
129 69.61 69.487 69.763 0
130 69.462 69.339 69.595 0
131 68.84 68.607 68.911 0
132 83.399 83.16 83.535 0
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
