# Made by smscale. To draw it again, run `gnuplot memcpy-speedup.gp` in this folder.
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
set output "memcpy-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "memcpy: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:24.18319113]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
48.36638226 24.183
EOD
# "memcpy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99984 1.0006 0
3 1.4721 1.4714 1.4729 0
4 1.9583 1.9577 1.9595 0
5 2.4417 2.4389 2.4431 0
6 2.9114 2.9096 2.9123 0
7 3.3717 3.3706 3.3734 0
8 3.8167 3.8158 3.8182 0
9 4.2368 4.2357 4.2384 0
10 4.6483 4.647 4.6518 0
11 5.0621 5.0581 5.0641 0
12 5.4702 5.4635 5.4729 0
13 5.8791 5.8766 5.8844 0
14 6.2882 6.285 6.2918 0
15 6.6919 6.6909 6.696 1
16 7.1025 7.0979 7.1135 0
17 7.5028 7.4984 7.5039 0
18 7.8934 7.8839 7.8986 0
19 8.2675 8.2618 8.2738 0
20 8.6445 8.6388 8.6486 0
21 9.0096 9.004 9.0114 0
22 9.3742 9.3484 9.3819 0
23 9.7176 9.6979 9.7199 0
24 10.072 10.063 10.081 0
25 10.418 10.385 10.427 0
26 10.75 10.735 10.778 0
27 11.098 11.087 11.1 0
28 11.426 11.416 11.437 0
29 11.753 11.743 11.755 0
30 12.064 12.043 12.076 0
31 12.355 12.347 12.367 1
32 12.665 12.64 12.678 0
33 12.96 12.949 12.963 0
34 13.243 13.23 13.256 0
35 13.496 13.482 13.513 0
36 13.743 13.728 13.762 0
37 13.987 13.972 14.001 0
38 14.22 14.219 14.25 0
39 14.458 14.446 14.464 0
40 14.677 14.662 14.707 0
41 14.901 14.868 14.906 0
42 15.079 15.076 15.129 0
43 15.296 15.296 15.31 0
44 15.481 15.461 15.483 0
45 15.652 15.649 15.667 0
46 15.825 15.787 15.845 0
47 15.967 15.95 15.983 1
48 16.088 16.085 16.109 0
49 16.226 16.207 16.252 0
50 16.331 16.31 16.353 0
51 16.421 16.414 16.46 0
52 16.523 16.484 16.531 0
53 16.589 16.568 16.59 0
54 16.652 16.632 16.656 0
55 16.697 16.681 16.723 0
56 16.741 16.721 16.746 0
57 16.787 16.747 16.811 0
58 16.812 16.807 16.832 0
59 16.895 16.855 16.898 0
60 16.917 16.896 16.92 0
61 16.92 16.875 16.945 0
62 16.945 16.939 16.962 0
63 16.962 16.941 16.97 1
64 17.007 16.983 17.011 0
65 17.038 17.028 17.058 0
66 17.078 17.054 17.084 0
67 17.077 17.055 17.123 0
68 17.118 17.1 17.147 0
69 17.149 17.125 17.172 0
70 17.173 17.145 17.193 0
71 17.217 17.17 17.239 0
72 17.242 17.238 17.244 0
73 17.27 17.218 17.293 0
74 17.31 17.261 17.338 0
75 17.352 17.309 17.379 0
76 17.382 17.354 17.406 0
77 17.446 17.382 17.45 0
78 17.482 17.45 17.501 0
79 17.501 17.456 17.548 1
80 17.555 17.55 17.596 0
81 17.618 17.595 17.647 0
82 17.647 17.64 17.672 0
83 17.726 17.7 17.75 0
84 17.776 17.694 17.795 0
85 17.822 17.816 17.844 0
86 17.895 17.849 17.917 0
87 17.945 17.921 17.97 0
88 18 17.97 18.02 0
89 18.02 17.999 18.052 0
90 18.078 18.072 18.122 0
91 18.127 18.1 18.145 0
92 18.173 18.146 18.179 0
93 18.226 18.2 18.23 0
94 18.253 18.233 18.28 0
95 18.305 18.301 18.333 1
96 18.359 18.308 18.363 0
97 18.389 18.36 18.413 0
98 18.412 18.383 18.442 0
99 18.462 18.416 18.465 0
100 18.486 18.439 18.492 0
101 18.49 18.471 18.524 0
102 18.497 18.488 18.522 0
103 18.519 18.492 18.546 0
104 18.523 18.489 18.543 0
105 18.544 18.542 18.553 0
106 18.546 18.545 18.572 0
107 18.543 18.473 18.575 0
108 18.546 18.52 18.575 0
109 18.564 18.494 18.597 0
110 18.547 18.513 18.549 0
111 18.522 18.518 18.569 1
112 18.542 18.468 18.602 0
113 18.518 18.495 18.572 0
114 18.521 18.516 18.565 0
115 18.544 18.516 18.565 0
116 18.523 18.516 18.542 0
117 18.518 18.464 18.546 0
118 18.516 18.494 18.553 0
119 18.52 18.502 18.547 0
120 18.519 18.49 18.541 0
121 18.517 18.465 18.542 0
122 18.519 18.494 18.57 0
123 18.491 18.488 18.546 0
124 18.489 18.487 18.521 0
125 18.519 18.492 18.528 0
126 18.491 18.475 18.514 0
127 18.496 18.49 18.519 1
128 18.493 18.44 18.542 0
129 18.497 18.468 18.549 0
130 18.518 18.491 18.544 0
131 18.494 18.491 18.545 0
132 18.518 18.505 18.534 0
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
