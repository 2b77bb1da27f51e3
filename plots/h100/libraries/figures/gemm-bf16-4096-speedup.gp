# Made by smscale. To draw it again, run `gnuplot gemm-bf16-4096-speedup.gp` in this folder.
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
set output "gemm-bf16-4096-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "gemm bf16 4096: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 4096" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3424, 0.1141 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5906, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 14165 GFLOP/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2718, 0.1141 to screen 0.3306, 0.1141 nohead linestyle 2
set label at screen 0.5494, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:66.67315629]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
133.3463126 66.673
EOD
# "gemm bf16 4096": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99983 1.0001 0
3 0.99969 0.99949 0.99991 0
4 1.9972 1.9968 1.9978 0
5 1.9974 1.9973 1.9977 0
6 2.9703 2.9693 2.9713 0
7 2.9712 2.9711 2.9724 0
8 3.9237 3.9233 3.9239 0
9 3.93 3.9284 3.9301 0
10 4.8841 4.879 4.8846 0
11 4.8841 4.8812 4.8846 0
12 5.8815 5.8808 5.9071 0
13 5.9153 5.915 5.9192 0
14 6.7102 6.7099 6.7157 0
15 6.7006 6.6965 6.7027 1
16 7.6966 7.6713 7.6982 0
17 6.8318 6.8307 6.8324 0
18 8.4679 8.4665 8.4743 0
19 8.4821 8.4747 8.4902 0
20 9.737 9.7279 9.7398 0
21 9.7379 9.7351 9.7407 0
22 10.586 10.585 10.589 0
23 10.587 10.586 10.589 0
24 11.499 11.471 11.502 0
25 11.5 11.496 11.512 0
26 12.025 12.023 12.027 0
27 12.071 12.07 12.089 0
28 13.271 13.232 13.29 0
29 13.287 13.237 13.292 0
30 14.083 14.08 14.086 0
31 14.017 13.956 14.036 1
32 14.898 14.898 14.921 0
33 14.879 14.873 14.896 0
34 15.767 15.738 15.816 0
35 15.795 15.791 15.82 0
36 16.772 16.745 16.777 0
37 16.77 16.744 16.797 0
38 17.948 17.943 17.981 0
39 17.878 17.81 17.903 0
40 17.879 17.871 17.891 0
41 17.947 17.947 17.978 0
42 17.947 17.947 17.979 0
43 17.947 17.945 17.983 0
44 20.921 20.912 20.969 0
45 20.917 20.869 20.923 0
46 20.871 20.866 20.881 0
47 20.907 20.871 20.963 1
48 22.722 22.666 22.736 0
49 22.41 22.4 22.415 0
50 22.717 22.666 22.726 0
51 22.665 22.614 22.675 0
52 22.537 22.5 22.565 0
53 22.616 22.614 22.678 0
54 22.775 22.774 22.781 0
55 22.777 22.714 22.782 0
56 24.619 24.561 24.721 0
57 24.687 24.667 24.738 0
58 24.874 24.798 24.884 0
59 24.804 24.744 24.81 0
60 24.744 24.732 24.813 0
61 24.798 24.734 24.813 0
62 24.706 24.635 24.81 0
63 24.723 24.617 24.736 1
64 27.111 27.01 27.23 0
65 27.301 27.242 27.368 0
66 30.473 30.354 30.578 0
67 30.452 30.373 30.479 0
68 30.655 30.565 30.689 0
69 30.7 30.562 30.795 0
70 30.664 30.562 30.68 0
71 30.77 30.677 30.77 0
72 30.461 30.373 30.473 0
73 30.55 30.47 30.565 0
74 30.473 30.449 30.581 0
75 30.575 30.467 30.606 0
76 34.346 34.319 34.479 0
77 34.191 34.084 34.238 0
78 34.339 34.327 34.456 0
79 34.222 34.084 34.37 1
80 34.581 34.569 34.589 0
81 34.088 33.962 34.103 0
82 34.207 34.176 34.319 0
83 34.475 34.467 34.589 0
84 34.145 34.08 34.311 0
85 34.589 34.577 34.597 0
86 34.215 34.184 34.327 0
87 34.191 34.18 34.234 0
88 34.211 34.188 34.354 0
89 34.068 33.965 34.184 0
90 34.199 34.088 34.215 0
91 34.207 34.084 34.315 0
92 34.374 34.323 34.459 0
93 34.23 34.084 34.315 0
94 34.327 34.211 34.432 0
95 33.962 33.943 33.969 1
96 38.537 38.527 38.665 0
97 38.67 38.513 38.858 0
98 39.008 38.998 39.028 0
99 38.868 38.833 39.023 0
100 38.983 38.833 38.998 0
101 38.571 38.513 38.694 0
102 39.003 38.838 39.088 0
103 38.803 38.645 38.833 0
104 38.838 38.818 38.873 0
105 38.66 38.503 38.769 0
106 38.675 38.532 38.684 0
107 38.68 38.67 38.863 0
108 38.778 38.665 38.848 0
109 38.843 38.833 38.998 0
110 38.478 38.381 38.532 0
111 38.709 38.675 38.808 1
112 38.483 38.347 38.537 0
113 38.352 38.212 38.381 0
114 38.522 38.337 38.542 0
115 38.357 38.337 38.371 0
116 38.557 38.498 38.684 0
117 38.498 38.361 38.522 0
118 38.265 38.202 38.395 0
119 38.513 38.357 38.552 0
120 38.508 38.328 38.557 0
121 38.366 38.347 38.391 0
122 38.371 38.347 38.522 0
123 38.342 38.197 38.366 0
124 38.207 38.063 38.221 0
125 38.366 38.207 38.371 0
126 38.039 37.934 38.106 0
127 38.058 38.044 38.082 1
128 44.071 44.052 44.11 0
129 44.277 44.077 44.491 0
130 44.277 44.271 44.491 0
131 44.322 44.283 44.524 0
132 51.101 51.02 51.287 0
EOD
# "throttled": x, y
$data3 << EOD
17 6.8318
132 51.101
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:2 with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
