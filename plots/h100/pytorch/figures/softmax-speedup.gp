# Made by smscale. To draw it again, run `gnuplot softmax-speedup.gp` in this folder.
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
set output "softmax-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "softmax: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "softmax" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2636, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 8.55 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1931, 0.1141 to screen 0.2519, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:135.96]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 135.96
EOD
# "softmax": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99979 1.0012 0
2 1.995 1.9949 1.9975 0
3 2.9806 2.9763 2.9809 0
4 3.9685 3.9602 3.9688 0
5 4.9464 4.9459 4.9475 0
6 5.9428 5.9298 5.9436 0
7 6.9269 6.9258 6.9278 0
8 7.9164 7.9161 7.9183 0
9 8.8818 8.8813 8.8831 0
10 9.8694 9.8677 9.8753 0
11 10.854 10.852 10.864 0
12 11.85 11.838 11.868 0
13 12.876 12.871 12.879 0
14 13.861 13.855 13.863 1
15 14.853 14.851 14.855 0
16 15.834 15.834 15.839 0
17 16.828 16.823 16.83 0
18 17.782 17.781 17.784 0
19 18.798 18.777 18.803 0
20 19.778 19.775 19.781 0
21 20.704 20.696 20.709 0
22 21.73 21.728 21.742 0
23 22.66 22.654 22.67 0
24 23.648 23.641 23.686 0
25 24.645 24.644 24.649 0
26 25.652 25.638 25.661 0
27 26.63 26.624 26.635 0
28 27.564 27.552 27.572 0
29 28.528 28.519 28.548 0
30 29.519 29.509 29.524 1
31 30.557 30.542 30.572 0
32 31.542 31.517 31.545 0
33 32.509 32.438 32.527 0
34 33.464 33.452 33.482 0
35 34.375 34.363 34.379 0
36 35.329 35.322 35.341 0
37 36.312 36.284 36.321 0
38 37.301 37.257 37.304 0
39 38.307 38.288 38.331 0
40 39.26 39.238 39.279 0
41 40.173 40.149 40.177 0
42 41.083 41.065 41.1 0
43 42.164 42.154 42.174 0
44 43.104 43.096 43.131 0
45 43.975 43.962 44.018 0
46 45.047 45.035 45.057 1
47 46.05 46.035 46.059 0
48 46.915 46.894 46.928 0
49 47.961 47.945 47.978 0
50 48.819 48.8 48.839 0
51 49.851 49.81 49.875 0
52 50.915 50.875 50.925 0
53 51.867 51.839 51.887 0
54 52.696 52.676 52.712 0
55 53.732 53.715 53.77 0
56 54.594 54.582 54.658 0
57 55.634 55.561 55.673 0
58 56.489 56.45 56.523 0
59 57.444 57.399 57.478 0
60 58.488 58.421 58.539 0
61 59.369 59.323 59.416 0
62 60.226 60.19 60.259 1
63 61.179 60.987 61.292 0
64 62.061 62.022 62.11 0
65 63.263 63.097 63.29 0
66 64.27 64.134 64.272 0
67 64.97 64.942 65.017 0
68 66.023 65.935 66.045 0
69 66.873 66.753 66.942 0
70 67.692 67.625 67.732 0
71 68.61 68.579 68.663 0
72 69.477 69.159 69.64 0
73 70.341 70.276 70.488 0
74 71.07 70.882 71.336 0
75 72.064 71.758 72.233 0
76 73.16 72.999 73.293 0
77 73.859 73.69 74.194 0
78 74.807 74.608 75.171 1
79 75.35 75.295 75.722 0
80 76.588 76.296 76.954 0
81 77.682 77.364 77.799 0
82 78.336 78.099 78.622 0
83 79.03 78.932 79.212 0
84 79.743 79.639 79.886 0
85 80.81 80.723 80.97 0
86 81.677 81.521 82.036 0
87 82.63 82.332 82.976 0
88 83.555 83.289 83.705 0
89 84.599 84.356 85.017 0
90 85.261 85.002 85.599 0
91 86.061 85.955 86.242 0
92 86.903 86.757 87.27 0
93 87.891 87.472 88.274 0
94 88.967 88.633 89.132 1
95 89.633 89.51 90.056 0
96 90.123 89.748 90.276 0
97 91.199 90.748 91.603 0
98 91.852 91.548 92.223 0
99 92.558 92.305 92.926 0
100 93.452 93.204 93.836 0
101 94.373 94.179 94.428 0
102 95.392 95.179 95.82 0
103 96.38 96.092 96.565 0
104 96.707 96.508 97.196 0
105 98.276 98.07 98.375 0
106 98.736 98.493 99.025 0
107 99.922 99.734 100.21 0
108 100.49 100.07 100.94 0
109 101.34 100.96 101.54 0
110 102.41 102.24 102.87 1
111 103.19 103 103.7 0
112 104.08 103.58 104.3 0
113 104.76 104.54 105.12 0
114 105.86 105.46 106.22 0
115 106.75 106.64 107.04 0
116 107.61 107.23 107.9 0
117 108.53 108.12 109.03 0
118 108.62 108.52 109.15 0
119 109.9 109.49 110.42 0
120 110.47 110.02 110.85 0
121 111.81 111.38 112.16 0
122 112.52 112 112.87 0
123 113.26 112.89 113.68 0
124 113.88 113.72 114.17 0
125 114.43 113.93 114.76 0
126 115.14 114.67 115.41 1
127 116.48 115.95 116.63 0
128 116.99 116.41 117.06 0
129 117.52 117.06 118.04 0
130 118.5 117.94 119.06 0
131 120.03 119.85 120.41 0
132 120.68 120.29 120.75 0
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
