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
set label "Baseline: 173 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2208, 0.1141 to screen 0.2796, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0854]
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
1 100 99.928 100.08 0
2 99.902 99.875 99.932 0
3 99.713 99.686 99.787 0
4 99.255 99.239 99.361 0
5 98.294 98.224 98.349 0
6 97.367 97.267 97.429 0
7 96.597 96.341 96.769 0
8 95.356 95.277 95.423 0
9 94.157 94.107 94.231 0
10 92.93 92.894 92.961 0
11 91.731 91.303 91.769 0
12 90.247 90.076 90.358 0
13 88.883 88.714 89.005 0
14 87.226 87.023 87.441 1
15 85.489 85.252 85.574 0
16 83.673 83.586 83.829 0
17 81.481 81.382 81.574 0
18 79.477 79.301 79.647 0
19 77.473 77.326 77.602 0
20 75.298 74.995 75.544 0
21 73.453 73.255 73.553 0
22 71.179 71.024 71.428 0
23 69.346 69.226 69.425 0
24 67.382 67.276 67.529 0
25 65.679 65.413 65.735 0
26 63.774 63.562 63.933 0
27 62.049 61.921 62.292 0
28 60.308 60.104 60.513 0
29 58.627 58.386 58.802 0
30 57.033 56.847 57.063 1
31 55.6 55.403 55.719 0
32 54.026 53.887 54.268 0
33 52.525 52.492 52.61 0
34 51.301 51.168 51.408 0
35 49.84 49.733 49.993 0
36 48.812 48.67 48.976 0
37 47.57 47.514 47.631 0
38 46.318 46.28 46.555 0
39 45.254 45.081 45.307 0
40 44.487 44.272 44.614 0
41 43.137 43.05 43.267 0
42 42.21 42.113 42.376 0
43 41.325 41.16 41.521 0
44 40.347 40.247 40.435 0
45 39.57 39.425 39.653 0
46 38.738 38.699 38.87 1
47 37.799 37.668 37.875 0
48 37.242 37.062 37.395 0
49 36.484 36.41 36.514 0
50 35.734 35.662 35.8 0
51 34.892 34.863 34.995 0
52 34.468 34.309 34.538 0
53 33.718 33.634 33.777 0
54 33.112 32.953 33.164 0
55 32.477 32.345 32.633 0
56 31.873 31.777 31.888 0
57 31.349 31.259 31.354 0
58 30.763 30.717 30.842 0
59 30.197 30.119 30.297 0
60 29.864 29.726 29.972 0
61 29.279 29.169 29.382 0
62 28.786 28.778 28.866 1
63 28.342 28.269 28.408 0
64 27.928 27.833 28.021 0
65 27.488 27.387 27.579 0
66 27.041 26.912 27.149 0
67 26.694 26.579 26.791 0
68 26.242 26.116 26.341 0
69 25.849 25.768 25.952 0
70 25.452 25.344 25.503 0
71 25.077 24.985 25.156 0
72 24.82 24.754 24.834 0
73 24.401 24.318 24.507 0
74 24.056 23.974 24.149 0
75 23.766 23.674 23.851 0
76 23.412 23.378 23.498 0
77 23.123 23.072 23.146 0
78 22.797 22.728 22.829 1
79 22.5 22.443 22.55 0
80 22.197 22.172 22.25 0
81 21.989 21.915 22.034 0
82 21.699 21.663 21.737 0
83 21.447 21.373 21.521 0
84 21.227 21.134 21.28 0
85 20.885 20.868 20.947 0
86 20.616 20.533 20.675 0
87 20.4 20.332 20.486 0
88 20.179 20.087 20.212 0
89 19.943 19.921 20.005 0
90 19.698 19.662 19.776 0
91 19.526 19.483 19.593 0
92 19.317 19.266 19.381 0
93 19.076 19.026 19.154 0
94 18.896 18.834 18.92 1
95 18.629 18.551 18.711 0
96 18.435 18.41 18.479 0
97 18.18 18.137 18.25 0
98 17.98 17.915 18.068 0
99 17.763 17.718 17.829 0
100 17.622 17.593 17.638 0
101 17.408 17.373 17.446 0
102 17.22 17.134 17.293 0
103 17.02 16.979 17.062 0
104 16.85 16.829 16.904 0
105 16.731 16.687 16.773 0
106 16.599 16.53 16.656 0
107 16.455 16.418 16.535 0
108 16.294 16.25 16.361 0
109 16.148 16.07 16.193 0
110 15.96 15.943 16.012 1
111 15.848 15.781 15.88 0
112 15.678 15.616 15.739 0
113 15.511 15.494 15.59 0
114 15.406 15.375 15.428 0
115 15.279 15.241 15.294 0
116 15.153 15.087 15.18 0
117 15.044 15.012 15.06 0
118 14.913 14.878 14.942 0
119 14.768 14.715 14.82 0
120 14.658 14.614 14.693 0
121 14.595 14.581 14.613 0
122 14.457 14.431 14.507 0
123 14.375 14.325 14.391 0
124 14.243 14.223 14.299 0
125 14.182 14.126 14.223 0
126 14.04 13.972 14.083 1
127 13.954 13.925 13.999 0
128 13.839 13.813 13.887 0
129 13.736 13.696 13.764 0
130 13.613 13.586 13.658 0
131 13.531 13.47 13.55 0
132 13.407 13.386 13.443 0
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
