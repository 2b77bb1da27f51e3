# Made by smscale. To draw it again, run `gnuplot gemm-bf16-thin-efficiency.gp` in this folder.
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
set output "gemm-bf16-thin-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "gemm bf16 thin: efficiency" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 thin" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3328, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 4414 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2622, 0.1403 to screen 0.3211, 0.1403 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.1606166]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "gemm bf16 thin": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.878 100.15 0
3 66.682 66.667 66.711 0
4 99.023 98.933 99.223 0
5 79.534 79.332 79.55 0
6 95.977 95.691 96.392 0
7 82.176 82.083 82.488 0
8 97.561 97.386 98.039 0
9 87.023 86.788 87.236 0
10 96.782 96.444 97.06 0
11 87.028 86.864 87.399 0
12 94.057 93.597 94.522 0
13 85.388 85 85.638 0
14 86.488 86.35 86.747 0
15 80.835 80.562 81.256 1
16 88.786 88.384 89.172 0
17 84.124 83.769 84.362 0
18 78.427 78.163 78.783 0
19 73.742 73.404 73.981 0
20 76.875 76.584 77.148 0
21 72.956 72.882 73.288 0
22 76.311 76.059 76.375 0
23 72.813 72.453 73.115 0
24 68.607 68.33 68.962 0
25 65.934 65.756 66.186 0
26 68.706 68.465 69.011 0
27 66.75 66.415 66.829 0
28 64.328 64.138 64.5 0
29 62.091 61.926 62.331 0
30 57.995 57.764 58.195 0
31 56.545 56.285 56.643 1
32 59.179 58.996 59.272 0
33 57.547 57.386 57.692 0
34 56.481 56.188 56.615 0
35 54.841 54.652 54.945 0
36 53.251 53 53.487 0
37 51.746 51.551 52.008 0
38 49.321 49.116 49.496 0
39 47.99 47.842 48.197 0
40 46.263 46.025 46.504 0
41 45.148 45.107 45.259 0
42 43.257 43.051 43.348 0
43 42.138 41.975 42.289 0
44 45.762 45.55 45.822 0
45 44.804 44.612 44.849 0
46 43.256 43.157 43.356 0
47 42.685 42.475 42.798 1
48 41.727 41.549 41.837 0
49 40.489 40.305 40.542 0
50 40.124 39.979 40.337 0
51 39.324 39.182 39.494 0
52 38.492 38.303 38.581 0
53 37.704 37.605 37.815 0
54 36.443 36.255 36.585 0
55 36.166 36.025 36.225 0
56 35.59 35.451 35.731 0
57 35 34.909 35.115 0
58 34.084 34.006 34.228 0
59 33.869 33.747 34.026 0
60 32.379 32.327 32.472 0
61 32.219 32.157 32.365 0
62 30.784 30.688 30.852 0
63 30.191 30.059 30.314 1
64 32.328 32.262 32.461 0
65 31.573 31.425 31.637 0
66 31.402 31.274 31.499 0
67 30.912 30.765 31.007 0
68 30.385 30.272 30.489 0
69 29.975 29.823 30.067 0
70 29.427 29.357 29.537 0
71 28.983 28.915 29.121 0
72 28.707 28.59 28.805 0
73 28.333 28.237 28.41 0
74 27.94 27.893 28.065 0
75 27.554 27.475 27.69 0
76 26.84 26.768 26.976 0
77 26.518 26.394 26.563 0
78 25.943 25.84 26.065 0
79 25.445 25.345 25.572 1
80 25.332 25.227 25.404 0
81 25.26 25.158 25.311 0
82 24.369 24.306 24.434 0
83 24.163 24.036 24.291 0
84 22.665 22.608 22.729 0
85 22.387 22.356 22.482 0
86 22.221 22.124 22.256 0
87 21.917 21.862 21.959 0
88 21.547 21.513 21.601 0
89 21.331 21.219 21.391 0
90 21.061 21.015 21.114 0
91 20.778 20.714 20.869 0
92 20.565 20.463 20.674 0
93 20.209 20.125 20.312 0
94 20.09 20.04 20.134 0
95 19.756 19.701 19.86 1
96 20.019 19.931 20.102 0
97 19.655 19.602 19.757 0
98 19.887 19.786 19.99 0
99 19.674 19.592 19.744 0
100 19.44 19.415 19.509 0
101 19.409 19.309 19.484 0
102 19.287 19.225 19.349 0
103 19.087 19.038 19.155 0
104 18.782 18.746 18.819 0
105 18.609 18.55 18.639 0
106 18.535 18.469 18.595 0
107 18.511 18.475 18.578 0
108 18.298 18.227 18.352 0
109 18.107 18.025 18.172 0
110 17.971 17.913 18.042 0
111 17.632 17.587 17.694 1
112 17.685 17.633 17.749 0
113 17.586 17.557 17.603 0
114 17.426 17.358 17.443 0
115 17.235 17.196 17.297 0
116 16.845 16.818 16.861 0
117 16.869 16.852 16.885 0
118 16.559 16.501 16.623 0
119 16.42 16.388 16.462 0
120 16.205 16.123 16.236 0
121 15.873 15.848 15.929 0
122 15.823 15.783 15.879 0
123 15.709 15.64 15.78 0
124 16.39 16.357 16.473 0
125 16.248 16.194 16.275 0
126 15.88 15.828 15.938 0
127 15.934 15.881 15.987 1
128 15.814 15.788 15.883 0
129 15.557 15.501 15.64 0
130 15.649 15.607 15.712 0
131 15.391 15.33 15.426 0
132 15.474 15.438 15.521 0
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
