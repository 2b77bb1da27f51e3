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
set label "Baseline: 3.87 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1938, 0.1141 to screen 0.2526, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:124.8899142]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
124.8899142 124.89
EOD
# "cub-sort": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99973 1.0004 0
2 1.9995 1.9983 2.0006 0
3 2.9979 2.9932 2.9983 0
4 3.991 3.9866 3.9952 0
5 4.9804 4.9798 4.9902 0
6 5.9824 5.9709 5.9835 0
7 6.9605 6.9582 6.9721 0
8 7.9606 7.9547 7.9632 0
9 8.9481 8.9467 8.9502 0
10 9.9236 9.9036 9.926 0
11 10.906 10.903 10.908 0
12 11.878 11.856 11.886 0
13 12.847 12.829 12.858 0
14 13.769 13.759 13.781 1
15 14.762 14.751 14.778 0
16 15.69 15.637 15.709 0
17 16.578 16.534 16.604 0
18 17.551 17.502 17.567 0
19 18.382 18.343 18.412 0
20 19.301 19.212 19.324 0
21 20.212 20.128 20.261 0
22 21.101 21.09 21.114 0
23 22.014 22.007 22.056 0
24 22.887 22.884 22.903 0
25 23.747 23.732 23.77 0
26 24.697 24.661 24.71 0
27 25.551 25.523 25.559 0
28 26.362 26.329 26.374 0
29 27.255 27.215 27.274 0
30 28.091 28.061 28.096 1
31 28.941 28.902 28.949 0
32 29.768 29.757 29.781 0
33 30.609 30.604 30.618 0
34 31.477 31.461 31.494 0
35 32.325 32.276 32.341 0
36 33.229 33.224 33.24 0
37 34.029 34.006 34.055 0
38 34.772 34.77 34.804 0
39 35.589 35.542 35.594 0
40 36.44 36.392 36.483 0
41 37.333 37.302 37.349 0
42 38.094 38.059 38.114 0
43 38.87 38.855 38.885 0
44 39.747 39.73 39.762 0
45 40.483 40.46 40.486 0
46 41.265 41.248 41.314 1
47 42.147 42.082 42.179 0
48 42.939 42.926 42.977 0
49 43.658 43.636 43.695 0
50 44.447 44.437 44.455 0
51 45.163 45.119 45.183 0
52 46.054 46.027 46.081 0
53 46.816 46.793 46.833 0
54 47.548 47.527 47.58 0
55 48.428 48.355 48.437 0
56 49.036 49.026 49.047 0
57 49.877 49.83 49.908 0
58 50.554 50.528 50.578 0
59 51.35 51.347 51.393 0
60 52.122 52.095 52.147 0
61 52.861 52.814 52.895 0
62 53.539 53.523 53.59 1
63 54.296 54.237 54.353 0
64 55.118 55.062 55.156 0
65 55.71 55.673 55.832 0
66 56.563 56.536 56.584 0
67 57.218 57.135 57.247 0
68 57.843 57.77 57.886 0
69 58.715 58.631 58.744 0
70 59.417 59.296 59.461 0
71 59.979 59.944 59.987 0
72 60.803 60.736 60.909 0
73 61.423 61.318 61.485 0
74 62.041 62.003 62.064 0
75 62.657 62.636 62.719 0
76 63.479 63.418 63.536 0
77 64.092 64.061 64.107 0
78 64.74 64.707 64.814 1
79 65.282 65.243 65.302 0
80 66.079 65.998 66.135 0
81 66.658 66.605 66.76 0
82 67.232 67.216 67.269 0
83 67.814 67.763 67.856 0
84 68.624 68.597 68.643 0
85 69.318 69.3 69.326 0
86 69.803 69.763 69.914 0
87 70.421 70.399 70.467 0
88 71.139 71.07 71.215 0
89 71.6 71.598 71.722 0
90 72.216 72.143 72.24 0
91 72.9 72.818 72.997 0
92 73.417 73.392 73.487 0
93 73.884 73.859 73.935 0
94 74.776 74.601 74.813 1
95 75.398 75.169 75.477 0
96 75.985 75.883 76.025 0
97 76.497 76.444 76.532 0
98 77.056 77.007 77.093 0
99 77.956 77.927 78.05 0
100 78.502 78.442 78.591 0
101 78.993 78.942 79.043 0
102 79.588 79.459 79.633 0
103 79.915 79.82 79.97 0
104 80.335 80.281 80.52 0
105 81.176 81.034 81.234 0
106 82.034 81.858 82.075 0
107 82.36 82.246 82.525 0
108 83.019 82.944 83.094 0
109 83.472 83.391 83.602 0
110 84.05 83.842 84.146 1
111 84.532 84.407 84.601 0
112 84.833 84.76 84.977 0
113 85.382 85.159 85.522 0
114 86.363 86.337 86.509 0
115 86.771 86.696 86.872 0
116 87.467 87.266 87.53 0
117 87.807 87.676 87.88 0
118 88.002 87.868 88.204 0
119 88.863 88.792 88.994 0
120 89.279 89.047 89.356 0
121 89.659 89.242 89.788 0
122 90.13 90.088 90.205 0
123 90.709 90.627 91.119 0
124 91.343 91.043 91.642 0
125 92.112 91.819 92.164 0
126 92.391 92.269 92.596 1
127 93.034 92.898 93.09 0
128 93.467 93.352 93.627 0
129 94.068 93.98 94.091 0
130 94.485 94.304 94.509 0
131 94.936 94.764 95.034 0
132 95.988 95.814 96.069 0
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
