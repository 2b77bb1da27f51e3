# Made by smscale. To draw it again, run `gnuplot gemm-bf16-4096-time.gp` in this folder.
reset session
if (GPVAL_VERSION < 5.4) { exit error "install gnuplot 5.4 or later; this one is too old" }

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
height = 529
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "gemm-bf16-4096-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "gemm bf16 4096: time of a run" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5476, 0.1750 center font font.",12" textcolor rgb ink
set label "gemm bf16 4096" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1306, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [79.54885307:12209.21186]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1000" 1000, "2000" 2000, "5000" 5000, "10000" 10000)
# "gemm bf16 4096": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
2 9627.6 9626.6 9628.1 0
3 9706.6 9705.4 9712.3 0
4 4896.4 4896.1 4903.5 0
5 4896.9 4896.3 4897.6 0
6 3291.1 3290.4 3292.5 0
7 3291 3290.3 3292.2 0
8 2489.2 2488.5 2489.8 0
9 2489.8 2489.4 2491.4 0
10 1961.7 1961.5 1962.8 0
11 1978 1976.5 1978.3 0
12 1635.3 1634.7 1635.5 0
13 1622 1621.8 1624 0
14 1456.5 1456.4 1457.2 0
15 1457 1456.7 1457.3 1
16 1267.3 1266.2 1270.1 0
17 1267.3 1266.4 1271.5 0
18 1151.4 1151 1152.5 0
19 1133.3 1132.7 1137.1 0
20 1000.2 999.71 1000.6 0
21 999.81 999.58 1000.4 0
22 907.17 906.66 907.33 0
23 914.5 913.76 916.7 0
24 848.1 847.58 849.15 0
25 848.32 847.78 852.06 0
26 801.79 801.63 802.75 0
27 801.6 801.28 802.69 0
28 726.4 726.08 726.75 0
29 726.14 725.47 726.69 0
30 694.14 693.63 694.82 0
31 694.5 693.86 695.1 1
32 652.03 651.62 652.35 0
33 645.6 645.25 648.42 0
34 606.56 606.34 606.82 0
35 616.26 615.78 617.34 0
36 571.17 570.66 573.41 0
37 580.13 579.62 581.6 0
38 537.54 536.74 538.34 0
39 543.78 542.94 545.57 0
40 542.53 541.95 542.88 0
41 542.91 542.5 544.64 0
42 541.28 540.96 541.95 0
43 533.34 532.67 534.62 0
44 467.42 467.01 469.47 0
45 465.38 464.45 465.98 0
46 465.63 465.41 467.49 0
47 466.88 466.43 467.55 1
48 422.62 422.05 422.94 0
49 427.46 426.56 427.65 0
50 427.81 427.58 428.38 0
51 429.7 429.41 430.24 0
52 428.7 428.35 429.95 0
53 424.29 423.42 424.51 0
54 421.28 420.8 422.05 0
55 427.26 426.43 427.84 0
56 393.31 392.58 394.27 0
57 388.06 387.46 389.09 0
58 393.18 392.9 394.24 0
59 393.06 392.77 393.41 0
60 392.83 392.26 393.02 0
61 388.38 387.81 389.06 0
62 386.78 386.21 386.94 0
63 393.6 393.18 393.82 1
64 357.22 356.03 357.54 0
65 356.53 354.72 356.77 0
66 313.18 312.06 314.72 0
67 314.69 314.34 315.3 0
68 311.84 311.46 312.61 0
69 312.64 312.35 312.96 0
70 313.02 311.65 313.63 0
71 313.76 312.9 314.43 0
72 312.16 311.3 312.99 0
73 316.29 315.55 316.77 0
74 316.45 314.88 316.96 0
75 312.64 311.46 313.25 0
76 278.21 277.76 279.01 0
77 282.11 281.6 283.36 0
78 277.76 277.47 278.43 0
79 282.27 281.92 283.14 1
80 277.54 277.09 278.02 0
81 278.88 277.92 279.26 0
82 282.11 282.02 283.01 0
83 283.01 282.11 284.42 0
84 280.67 280.58 282.05 0
85 280.7 280.16 280.96 0
86 279.33 277.92 280.06 0
87 282.4 281.5 283.1 0
88 281.18 280.45 281.7 0
89 279.34 278.62 280.67 0
90 282.53 282.21 283.36 0
91 282.62 281.92 283.33 0
92 280.1 279.36 280.86 0
93 282.24 281.7 282.94 0
94 280.06 279.9 281.28 0
95 279.36 279.14 280.13 1
96 248.38 248.1 249.57 0
97 249.22 248.77 249.98 0
98 247.97 247.33 248.22 0
99 246.4 245.76 246.59 0
100 248.45 247.39 249.18 0
101 246.43 246.02 246.53 0
102 247.46 247.26 248.13 0
103 246.5 246.08 246.72 0
104 249.15 248.16 249.38 0
105 248.8 248.42 248.93 0
106 246.4 245.95 247.46 0
107 247.2 246.85 247.78 0
108 248.64 247.87 249.41 0
109 250.08 249.47 250.59 0
110 249.95 249.66 251.17 0
111 247.52 247.14 248.67 1
112 248.45 247.3 248.8 0
113 249.73 248.99 250.66 0
114 250.11 249.54 250.37 0
115 249.95 249.25 250.3 0
116 248.54 248.35 249.22 0
117 249.12 248.83 249.95 0
118 249.57 249.02 250.37 0
119 248.96 247.78 249.54 0
120 248.86 248.19 249.57 0
121 249.54 248.93 250.75 0
122 249.6 248.7 250.34 0
123 250.08 249.34 250.66 0
124 250.94 250.62 252.1 0
125 252.29 251.36 253.15 0
126 250.72 250.11 251.71 0
127 251.23 251.04 252.51 1
128 216.74 216.51 217.12 0
129 215.14 214.98 215.9 0
130 215.9 215.52 216.13 0
131 215.55 214.78 216.03 0
132 177.76 176.86 178.18 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
