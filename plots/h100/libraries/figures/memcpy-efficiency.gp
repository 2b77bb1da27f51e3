# Made by smscale. To draw it again, run `gnuplot memcpy-efficiency.gp` in this folder.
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
set output "memcpy-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "memcpy: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "memcpy" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2677, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 81.3 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1971, 0.1141 to screen 0.2559, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:107.5229469]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "memcpy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.924 100.06 0
2 101.36 101.28 101.44 0
3 99.436 99.39 99.534 0
4 99.071 99.042 99.234 0
5 98.831 98.727 98.993 0
6 98.348 98.276 98.462 0
7 97.648 97.57 97.661 0
8 96.66 96.638 96.716 0
9 95.446 95.416 95.48 0
10 94.125 94.106 94.221 0
11 93.122 93.108 93.205 0
12 92.218 92.174 92.314 0
13 91.517 91.473 91.551 0
14 90.94 90.86 90.971 1
15 90.361 90.303 90.429 0
16 89.838 89.766 89.852 0
17 89.311 89.275 89.382 0
18 88.829 88.7 88.846 0
19 88.056 88.028 88.094 0
20 87.454 87.393 87.548 0
21 86.819 86.695 86.869 0
22 86.217 86.141 86.272 0
23 85.544 85.497 85.597 0
24 84.943 84.912 85.002 0
25 84.346 84.181 84.4 0
26 83.854 83.755 83.952 0
27 83.241 83.145 83.35 0
28 82.654 82.569 82.74 0
29 82.008 81.942 82.065 0
30 81.477 81.381 81.499 1
31 80.668 80.621 80.827 0
32 80.121 80.012 80.238 0
33 79.398 79.381 79.497 0
34 78.751 78.718 78.918 0
35 78.002 77.917 78.085 0
36 77.288 77.137 77.345 0
37 76.455 76.381 76.539 0
38 75.678 75.617 75.807 0
39 74.912 74.804 74.979 0
40 74.113 74.081 74.217 0
41 73.451 73.266 73.486 0
42 72.598 72.541 72.729 0
43 71.814 71.761 71.9 0
44 71.041 70.947 71.138 0
45 70.175 70.097 70.339 0
46 69.366 69.286 69.509 1
47 68.505 68.422 68.556 0
48 67.624 67.55 67.704 0
49 66.767 66.695 66.798 0
50 65.852 65.77 65.886 0
51 64.874 64.814 64.9 0
52 63.952 63.87 63.983 0
53 62.963 62.91 63.012 0
54 62.066 62.001 62.129 0
55 61.084 61.019 61.191 0
56 60.189 60.155 60.256 0
57 59.286 59.22 59.381 0
58 58.398 58.34 58.53 0
59 57.55 57.472 57.654 0
60 56.684 56.672 56.747 0
61 55.81 55.771 55.874 0
62 55.098 55.039 55.16 1
63 54.289 54.208 54.341 0
64 53.57 53.478 53.619 0
65 52.78 52.759 52.846 0
66 52.143 52.015 52.222 0
67 51.427 51.372 51.5 0
68 50.758 50.644 50.841 0
69 50.104 50.001 50.171 0
70 49.488 49.368 49.55 0
71 48.859 48.797 48.933 0
72 48.296 48.227 48.359 0
73 47.739 47.648 47.811 0
74 47.223 47.062 47.275 0
75 46.689 46.633 46.722 0
76 46.206 46.145 46.263 0
77 45.703 45.644 45.73 0
78 45.314 45.182 45.322 1
79 44.802 44.767 44.888 0
80 44.377 44.308 44.438 0
81 43.963 43.918 43.999 0
82 43.536 43.514 43.621 0
83 43.178 43.133 43.246 0
84 42.779 42.721 42.815 0
85 42.45 42.407 42.496 0
86 42.1 42.076 42.131 0
87 41.753 41.705 41.794 0
88 41.392 41.31 41.426 0
89 41.012 40.932 41.084 0
90 40.698 40.669 40.751 0
91 40.296 40.181 40.378 0
92 40.02 39.936 40.043 0
93 39.692 39.603 39.729 0
94 39.404 39.331 39.42 1
95 39 38.963 39.054 0
96 38.682 38.631 38.736 0
97 38.364 38.312 38.42 0
98 38.055 38.033 38.09 0
99 37.707 37.679 37.763 0
100 37.35 37.329 37.453 0
101 37.055 37.015 37.086 0
102 36.761 36.676 36.816 0
103 36.385 36.323 36.437 0
104 36.054 36.022 36.101 0
105 35.72 35.642 35.77 0
106 35.362 35.33 35.412 0
107 35.022 35.017 35.043 0
108 34.677 34.564 34.785 0
109 34.328 34.281 34.412 0
110 34.019 33.888 34.065 1
111 33.708 33.641 33.746 0
112 33.343 33.222 33.43 0
113 33.014 32.993 33.119 0
114 32.812 32.664 32.822 0
115 32.449 32.291 32.538 0
116 32.153 32.115 32.239 0
117 31.881 31.796 31.936 0
118 31.605 31.558 31.671 0
119 31.391 31.286 31.443 0
120 31.032 31.001 31.139 0
121 30.748 30.647 30.82 0
122 30.576 30.545 30.581 0
123 30.323 30.24 30.351 0
124 30.041 29.961 30.054 0
125 29.772 29.759 29.88 0
126 29.553 29.52 29.59 1
127 29.342 29.291 29.357 0
128 29.086 29.01 29.124 0
129 28.845 28.818 28.901 0
130 28.642 28.548 28.69 0
131 28.446 28.341 28.476 0
132 28.221 28.189 28.244 0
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
