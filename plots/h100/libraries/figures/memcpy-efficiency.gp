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
set label "Baseline: 165 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1971, 0.1141 to screen 0.2559, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.05879]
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
2 100 99.984 100.06 0
3 98.139 98.095 98.195 0
4 97.915 97.885 97.977 0
5 97.667 97.557 97.722 0
6 97.047 96.986 97.078 0
7 96.334 96.302 96.384 0
8 95.417 95.396 95.454 0
9 94.152 94.126 94.187 0
10 92.967 92.939 93.037 0
11 92.039 91.966 92.074 0
12 91.17 91.058 91.215 0
13 90.448 90.409 90.529 0
14 89.832 89.786 89.883 0
15 89.225 89.212 89.279 1
16 88.781 88.724 88.919 0
17 88.268 88.216 88.281 0
18 87.704 87.599 87.762 0
19 87.026 86.966 87.093 0
20 86.445 86.388 86.486 0
21 85.805 85.752 85.822 0
22 85.22 84.985 85.29 0
23 84.501 84.33 84.521 0
24 83.934 83.862 84.009 0
25 83.344 83.081 83.415 0
26 82.693 82.574 82.91 0
27 82.21 82.127 82.224 0
28 81.616 81.545 81.691 0
29 81.057 80.987 81.069 0
30 80.426 80.286 80.509 0
31 79.711 79.656 79.786 1
32 79.158 78.999 79.24 0
33 78.548 78.478 78.561 0
34 77.902 77.824 77.976 0
35 77.119 77.043 77.216 0
36 76.352 76.267 76.458 0
37 75.606 75.526 75.681 0
38 74.844 74.836 75.001 0
39 74.145 74.08 74.174 0
40 73.385 73.308 73.535 0
41 72.688 72.527 72.712 0
42 71.805 71.79 72.043 0
43 71.143 71.143 71.21 0
44 70.366 70.278 70.377 0
45 69.566 69.55 69.63 0
46 68.806 68.641 68.892 0
47 67.943 67.872 68.013 1
48 67.032 67.019 67.119 0
49 66.228 66.152 66.334 0
50 65.322 65.241 65.412 0
51 64.398 64.369 64.548 0
52 63.551 63.399 63.582 0
53 62.6 62.519 62.605 0
54 61.674 61.599 61.687 0
55 60.717 60.66 60.811 0
56 59.789 59.718 59.809 0
57 58.902 58.762 58.987 0
58 57.973 57.954 58.04 0
59 57.271 57.136 57.283 0
60 56.389 56.319 56.401 0
61 55.476 55.329 55.557 0
62 54.661 54.643 54.715 0
63 53.849 53.782 53.874 1
64 53.147 53.072 53.158 0
65 52.423 52.395 52.485 0
66 51.75 51.679 51.77 0
67 50.976 50.912 51.113 0
68 50.348 50.296 50.433 0
69 49.706 49.637 49.773 0
70 49.066 48.986 49.122 0
71 48.498 48.367 48.561 0
72 47.893 47.883 47.899 0
73 47.315 47.173 47.377 0
74 46.785 46.652 46.858 0
75 46.273 46.157 46.344 0
76 45.742 45.668 45.804 0
77 45.314 45.148 45.324 0
78 44.825 44.744 44.875 0
79 44.307 44.191 44.425 1
80 43.887 43.876 43.989 0
81 43.501 43.444 43.574 0
82 43.041 43.024 43.102 0
83 42.713 42.65 42.77 0
84 42.324 42.129 42.368 0
85 41.934 41.921 41.987 0
86 41.615 41.51 41.666 0
87 41.253 41.198 41.311 0
88 40.908 40.842 40.955 0
89 40.493 40.447 40.567 0
90 40.173 40.161 40.271 0
91 39.839 39.781 39.878 0
92 39.506 39.448 39.52 0
93 39.195 39.139 39.204 0
94 38.837 38.794 38.893 0
95 38.537 38.528 38.596 1
96 38.247 38.141 38.256 0
97 37.916 37.855 37.964 0
98 37.575 37.516 37.636 0
99 37.297 37.204 37.303 0
100 36.972 36.878 36.984 0
101 36.614 36.576 36.681 0
102 36.269 36.25 36.318 0
103 35.959 35.907 36.011 0
104 35.621 35.555 35.66 0
105 35.322 35.319 35.34 0
106 34.992 34.99 35.041 0
107 34.66 34.53 34.72 0
108 34.344 34.296 34.399 0
109 34.063 33.935 34.124 0
110 33.721 33.66 33.726 0
111 33.373 33.366 33.458 1
112 33.11 32.979 33.219 0
113 32.775 32.735 32.871 0
114 32.494 32.485 32.57 0
115 32.251 32.202 32.287 0
116 31.936 31.925 31.968 0
117 31.655 31.563 31.702 0
118 31.384 31.347 31.445 0
119 31.125 31.096 31.172 0
120 30.865 30.817 30.901 0
121 30.607 30.521 30.647 0
122 30.359 30.317 30.443 0
123 30.067 30.061 30.156 0
124 29.822 29.818 29.873 0
125 29.63 29.587 29.645 0
126 29.351 29.326 29.387 0
127 29.128 29.119 29.163 1
128 28.895 28.813 28.971 0
129 28.677 28.632 28.758 0
130 28.489 28.448 28.529 0
131 28.235 28.231 28.313 0
132 28.058 28.037 28.082 0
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
