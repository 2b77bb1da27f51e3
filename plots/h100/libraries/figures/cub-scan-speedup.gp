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
set label "Baseline: 37.7 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2033, 0.1141 to screen 0.2621, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:85.52494368]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
85.52494368 85.525
EOD
# "cub-scan": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.9985 1.0026 0
2 2.0107 2.0098 2.0141 0
3 2.9652 2.9623 2.9694 0
4 3.9621 3.9565 3.9715 0
5 4.9777 4.9682 4.9909 0
6 6.0047 5.9874 6.0098 0
7 7.0457 7.0369 7.0488 0
8 8.0402 8.0286 8.0526 0
9 9.0311 9.0114 9.0355 0
10 10.062 10.052 10.095 0
11 11.108 11.099 11.116 0
12 12.184 12.162 12.202 0
13 13.24 13.222 13.258 0
14 14.305 14.295 14.335 1
15 15.407 15.384 15.413 0
16 16.423 16.404 16.443 0
17 17.397 17.383 17.41 0
18 18.417 18.394 18.426 0
19 19.349 19.312 19.408 0
20 20.322 20.278 20.329 0
21 21.264 21.225 21.282 0
22 22.204 22.175 22.233 0
23 23.095 23.067 23.159 0
24 23.963 23.937 23.985 0
25 24.862 24.77 24.883 0
26 25.699 25.692 25.706 0
27 26.623 26.549 26.657 0
28 27.493 27.459 27.555 0
29 28.349 28.333 28.415 0
30 29.248 29.216 29.283 1
31 30.097 30.007 30.146 0
32 30.962 30.926 31.009 0
33 31.805 31.761 31.854 0
34 32.662 32.568 32.701 0
35 33.387 33.308 33.421 0
36 34.188 34.171 34.317 0
37 35.064 34.962 35.091 0
38 35.76 35.72 35.9 0
39 36.523 36.46 36.578 0
40 37.246 37.193 37.307 0
41 37.936 37.875 38.084 0
42 38.575 38.537 38.691 0
43 39.379 39.3 39.402 0
44 40.27 40.092 40.361 0
45 40.958 40.825 41.099 0
46 41.619 41.557 41.665 1
47 42.336 42.275 42.418 0
48 43.03 42.952 43.237 0
49 43.614 43.5 43.784 0
50 44.31 44.229 44.384 0
51 44.86 44.697 44.995 0
52 45.445 45.313 45.621 0
53 46.113 45.992 46.289 0
54 46.569 46.394 46.769 0
55 47.197 47.056 47.265 0
56 47.628 47.526 47.752 0
57 48.141 48.064 48.308 0
58 48.574 48.401 48.771 0
59 49.296 49.156 49.393 0
60 49.543 49.468 49.686 0
61 50.061 49.864 50.299 0
62 50.778 50.582 51.004 1
63 50.91 50.754 51.045 0
64 51.377 51.255 51.538 0
65 51.738 51.551 51.904 0
66 52.186 52.131 52.293 0
67 52.535 52.382 52.662 0
68 53.094 53.024 53.234 0
69 53.419 53.248 53.583 0
70 54.171 54.005 54.252 0
71 54.255 54.095 54.491 0
72 54.356 54.255 54.552 0
73 54.858 54.649 55.101 0
74 55.167 54.912 55.309 0
75 55.823 55.711 55.994 0
76 55.863 55.742 56.072 0
77 56.515 56.24 56.659 0
78 56.508 56.244 56.74 1
79 56.97 56.756 57.173 0
80 57.227 56.969 57.472 0
81 57.597 57.422 57.752 0
82 58.076 57.797 58.311 0
83 58.028 57.746 58.233 0
84 58.49 58.218 58.783 0
85 58.568 58.317 58.785 0
86 58.991 58.806 59.286 0
87 59.138 59.015 59.209 0
88 59.26 58.977 59.456 0
89 59.418 59.16 59.645 0
90 59.637 59.376 59.873 0
91 60.073 59.817 60.377 0
92 60.164 60.043 60.448 0
93 60.177 59.926 60.457 0
94 60.169 59.889 60.428 1
95 60.298 60.126 60.504 0
96 60.105 59.916 60.364 0
97 60.264 60.025 60.535 0
98 60.522 60.236 60.724 0
99 60.588 60.383 60.839 0
100 60.354 60.165 60.543 0
101 60.514 60.272 60.772 0
102 60.627 60.354 60.729 0
103 60.559 60.436 60.718 0
104 60.207 59.984 60.479 0
105 60.248 60.015 60.475 0
106 60.125 59.845 60.328 0
107 60.167 59.934 60.344 0
108 59.942 59.649 60.098 0
109 60 59.745 60.266 0
110 59.61 59.428 59.875 1
111 59.645 59.355 59.877 0
112 59.697 59.497 59.892 0
113 59.535 59.268 59.739 0
114 59.294 59.011 59.478 0
115 59.587 59.424 59.789 0
116 59.562 59.282 59.755 0
117 59.843 59.551 60.108 0
118 60.073 59.797 60.364 0
119 60.646 60.452 60.855 0
120 61.095 60.795 61.255 0
121 61.674 61.384 61.902 0
122 62.059 61.878 62.344 0
123 62.737 62.585 63.028 0
124 62.854 62.583 63.171 0
125 63.536 63.247 63.825 0
126 63.75 63.52 63.983 1
127 64.06 63.807 64.279 0
128 64.384 64.218 64.682 0
129 64.591 64.5 64.762 0
130 65.144 64.989 65.469 0
131 65.261 65.041 65.563 0
132 65.464 65.23 65.788 0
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
