# Made by smscale. To draw it again, run `gnuplot softmax-efficiency.gp` in this folder.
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
set output "softmax-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "softmax: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:106.0279516]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "softmax": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.958 100.03 0
2 99.864 99.857 99.885 0
3 99.369 99.234 99.394 0
4 99.064 99.052 99.237 0
5 99.07 98.969 99.203 0
6 98.89 98.877 98.907 0
7 99.029 98.994 99.038 0
8 98.949 98.949 98.982 0
9 98.731 98.716 98.746 0
10 98.877 98.77 98.925 0
11 98.747 98.73 98.772 0
12 98.778 98.768 98.93 0
13 99.039 99.015 99.063 0
14 98.994 98.969 99.038 1
15 98.916 98.844 99.038 0
16 99.003 99 99.025 0
17 98.821 98.767 98.821 0
18 99.001 98.945 99.031 0
19 98.802 98.777 98.808 0
20 98.883 98.757 98.912 0
21 98.791 98.756 98.817 0
22 98.643 98.612 98.651 0
23 98.761 98.717 98.802 0
24 98.704 98.67 98.75 0
25 98.451 98.434 98.467 0
26 98.614 98.457 98.682 0
27 98.467 98.434 98.479 0
28 98.455 98.422 98.465 0
29 98.566 98.554 98.622 0
30 98.402 98.355 98.407 1
31 98.548 98.54 98.647 0
32 98.368 98.36 98.407 0
33 98.506 98.461 98.524 0
34 98.45 98.445 98.501 0
35 98.193 98.125 98.269 0
36 98.291 98.177 98.347 0
37 98.263 98.236 98.329 0
38 97.983 97.916 98.037 0
39 98.091 97.955 98.146 0
40 98.033 97.901 98.089 0
41 98.079 97.951 98.14 0
42 97.984 97.865 98.044 0
43 97.885 97.818 97.893 0
44 97.874 97.662 97.887 0
45 97.909 97.835 97.984 0
46 97.937 97.852 97.955 1
47 97.958 97.896 97.971 0
48 97.753 97.708 97.792 0
49 97.686 97.641 97.734 0
50 97.829 97.743 97.829 0
51 97.54 97.38 97.605 0
52 97.806 97.727 97.889 0
53 97.575 97.557 97.714 0
54 97.75 97.682 97.768 0
55 97.497 97.479 97.569 0
56 97.614 97.549 97.688 0
57 97.389 97.334 97.436 0
58 97.487 97.473 97.577 0
59 97.302 97.14 97.373 0
60 97.177 97.09 97.272 0
61 97.079 97.07 97.155 0
62 96.906 96.725 97.111 1
63 97.066 96.981 97.084 0
64 97.136 97.108 97.207 0
65 97.204 96.802 97.213 0
66 97.041 96.81 97.127 0
67 97.099 96.688 97.205 0
68 96.798 96.698 96.918 0
69 96.736 96.447 96.858 0
70 96.61 96.374 96.69 0
71 96.511 96.259 96.704 0
72 96.52 96.067 96.684 0
73 96.041 95.611 96.493 0
74 95.729 95.539 96.198 0
75 95.669 95.564 96.02 0
76 96.001 95.891 96.317 0
77 95.72 95.547 96.124 0
78 95.592 95.367 95.705 1
79 95.541 95.408 95.788 0
80 95.631 95.404 95.777 0
81 95.539 95.422 95.887 0
82 95.083 94.939 95.527 0
83 94.792 94.679 94.991 0
84 94.963 94.502 95.122 0
85 94.798 94.577 94.97 0
86 94.956 94.625 95.389 0
87 94.866 94.431 94.94 0
88 94.61 94.386 94.759 0
89 94.478 94.316 94.587 0
90 94.461 94.2 94.674 0
91 94.455 94.191 94.716 0
92 94.217 94.092 94.505 0
93 94.528 94.165 94.668 0
94 94.164 93.99 94.484 1
95 94.353 93.889 94.716 0
96 93.742 93.605 94.027 0
97 93.679 93.428 93.866 0
98 93.77 93.503 93.862 0
99 93.229 92.949 93.497 0
100 93.54 93.147 93.708 0
101 93.087 92.985 93.527 0
102 93.153 93.008 93.306 0
103 93.096 92.964 93.549 0
104 93.098 92.809 93.245 0
105 93.335 93.205 93.785 0
106 92.957 92.798 93.074 0
107 93.098 92.806 93.483 0
108 92.897 92.712 93.327 0
109 92.799 92.475 93.121 0
110 93.016 92.721 93.323 1
111 92.703 92.623 92.812 0
112 92.724 92.582 92.901 0
113 92.857 92.694 93.037 0
114 92.538 92.384 92.878 0
115 92.269 91.882 92.681 0
116 92.29 91.862 92.703 0
117 92.581 92.209 92.94 0
118 92.414 92.05 92.599 0
119 92.46 92.289 92.636 0
120 92.1 91.674 92.337 0
121 92.251 92.235 92.446 0
122 92.066 91.993 92.304 0
123 91.966 91.58 92.109 0
124 91.684 91.673 91.886 0
125 91.625 91.305 91.974 0
126 91.475 91.282 91.934 1
127 91.524 91.113 91.861 0
128 90.998 90.664 91.057 0
129 91.367 91.186 91.521 0
130 91.378 91.35 91.577 0
131 91.222 90.834 91.556 0
132 91.321 90.885 91.744 0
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
