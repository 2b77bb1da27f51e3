# Made by smscale. To draw it again, run `gnuplot gemm-bf16-thin-speedup.gp` in this folder.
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
set output "gemm-bf16-thin-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "gemm bf16 thin: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 thin" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3328, 0.1141 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5715, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 4415 GFLOP/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2622, 0.1141 to screen 0.3211, 0.1141 nohead linestyle 2
set label at screen 0.5304, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:13.97006009]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
27.94012018 13.97
EOD
# "gemm bf16 thin": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99892 1 0
3 0.99918 0.9978 1.0001 0
4 1.9834 1.9792 1.9836 0
5 1.9832 1.9828 1.9838 0
6 2.8794 2.8702 2.889 0
7 2.8702 2.8605 2.8759 0
8 3.9081 3.8966 3.9242 0
9 3.8951 3.8936 3.8961 0
10 4.7729 4.7516 4.7778 0
11 4.7688 4.7494 4.7755 0
12 5.5239 5.5234 5.5497 0
13 5.5204 5.4935 5.5275 0
14 6.0319 6.0093 6.0524 0
15 6.0248 6.0152 6.0524 1
16 7.0495 7.0243 7.0848 0
17 7.0634 7.0405 7.0914 0
18 6.9504 6.9314 6.9839 0
19 7.0081 6.9823 7.0389 0
20 7.6673 7.6558 7.677 0
21 7.6877 7.6615 7.7238 0
22 8.4097 8.3911 8.426 0
23 8.3749 8.3336 8.4027 0
24 8.2634 8.2567 8.2724 0
25 8.3074 8.2724 8.3336 0
26 9.0479 9.0398 9.0641 0
27 9.0452 9.0318 9.0668 0
28 9.0912 9.0506 9.1322 0
29 8.9705 8.9626 8.9917 0
30 8.9336 8.8944 8.9626 0
31 8.9179 8.8788 8.9626 1
32 9.7035 9.6942 9.7159 0
33 9.7847 9.7784 9.8005 0
34 9.6511 9.6114 9.6942 0
35 9.747 9.7066 9.7815 0
36 9.7035 9.6973 9.7159 0
37 9.7081 9.6911 9.7283 0
38 9.6419 9.6114 9.688 0
39 9.6542 9.6114 9.688 0
40 9.4944 9.4707 9.4973 0
41 9.4019 9.3801 9.415 0
42 9.3112 9.2969 9.314 0
43 9.3169 9.3026 9.3255 0
44 10.272 10.222 10.316 0
45 10.276 10.233 10.323 0
46 10.325 10.302 10.33 0
47 10.323 10.298 10.326 1
48 10.234 10.222 10.257 0
49 10.233 10.226 10.243 0
50 10.117 10.107 10.134 0
51 10.229 10.188 10.246 0
52 10.107 10.093 10.124 0
53 10.209 10.202 10.219 0
54 10.02 10.014 10.087 0
55 10.01 10.004 10.023 0
56 10.118 10.107 10.13 0
57 10.11 10.1 10.124 0
58 10.113 10.107 10.127 0
59 10.124 10.113 10.14 0
60 9.8929 9.8801 9.9091 0
61 9.9905 9.9774 10 0
62 9.7066 9.6818 9.7221 0
63 9.7004 9.6911 9.7252 1
64 10.663 10.652 10.675 0
65 10.663 10.652 10.671 0
66 10.678 10.66 10.69 0
67 10.656 10.652 10.693 0
68 10.609 10.56 10.656 0
69 10.556 10.545 10.574 0
70 10.622 10.571 10.675 0
71 10.663 10.645 10.667 0
72 10.56 10.552 10.567 0
73 10.556 10.552 10.589 0
74 10.678 10.648 10.705 0
75 10.671 10.66 10.686 0
76 10.556 10.545 10.563 0
77 10.556 10.549 10.582 0
78 10.33 10.323 10.355 0
79 10.435 10.415 10.461 1
80 10.447 10.443 10.458 0
81 10.572 10.556 10.593 0
82 9.997 9.9806 10.017 0
83 10.12 10.107 10.209 0
84 9.7973 9.7721 9.8068 0
85 9.8068 9.8036 9.8131 0
86 9.791 9.7815 9.8036 0
87 9.747 9.7004 9.791 0
88 9.6054 9.5993 9.6175 0
89 9.7097 9.6973 9.719 0
90 9.5932 9.5872 9.6236 0
91 9.6973 9.6911 9.7066 0
92 9.5993 9.5963 9.6267 0
93 9.6084 9.6023 9.6267 0
94 9.6054 9.5993 9.6328 0
95 9.7361 9.688 9.7815 1
96 9.9123 9.8897 9.9252 0
97 9.791 9.7784 9.8068 0
98 10.01 10.004 10.03 0
99 10 9.9774 10.017 0
100 10.11 10.097 10.11 0
101 9.997 9.9774 10.014 0
102 10.093 10.077 10.103 0
103 10.195 10.13 10.202 0
104 10.209 10.209 10.233 0
105 10.215 10.198 10.229 0
106 10.219 10.212 10.226 0
107 10.113 10.11 10.13 0
108 10.212 10.205 10.226 0
109 10.215 10.205 10.219 0
110 10.217 10.202 10.229 0
111 10.195 10.195 10.229 1
112 10.229 10.219 10.239 0
113 10.229 10.212 10.243 0
114 10.197 10.185 10.205 0
115 10.265 10.222 10.316 0
116 10.159 10.11 10.202 0
117 10.219 10.198 10.236 0
118 10.11 10.103 10.137 0
119 10.007 9.9839 10.014 0
120 10.017 9.9872 10.033 0
121 10.053 10.01 10.1 0
122 9.9938 9.9806 9.997 0
123 9.997 9.9839 10.007 0
124 10.436 10.429 10.451 0
125 10.458 10.44 10.479 0
126 10.567 10.552 10.578 0
127 10.436 10.429 10.461 1
128 10.56 10.556 10.574 0
129 10.567 10.563 10.578 0
130 10.682 10.656 10.701 0
131 10.686 10.667 10.693 0
132 10.71 10.66 10.746 0
EOD
# "throttled": x, y
$data3 << EOD
132 10.71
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
