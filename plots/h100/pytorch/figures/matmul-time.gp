# Made by smscale. To draw it again, run `gnuplot matmul-time.gp` in this folder.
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
set output "matmul-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "matmul: time of a run" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5476, 0.1750 center font font.",12" textcolor rgb ink
set label "matmul" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1306, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [79.51976741:12303.33579]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1000" 1000, "2000" 2000, "5000" 5000, "10000" 10000)
# "matmul": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
2 9782.8 9781.2 9783.6 0
3 9707.1 9704.4 9708 0
4 4855.2 4854.7 4856 0
5 4895.2 4894.9 4895.9 0
6 3289.9 3289.3 3290.5 0
7 3263.6 3262.9 3264.4 0
8 2488.5 2488.1 2489.1 0
9 2469 2468.8 2480.5 0
10 1977 1976.7 1978.8 0
11 1978 1976 1979.5 0
12 1634.7 1634.5 1635.2 0
13 1636.4 1635.6 1636.8 0
14 1444.3 1444.3 1444.5 0
15 1445.7 1445.1 1452.3 1
16 1257.4 1257.2 1261.4 0
17 1256.8 1256.4 1257.7 0
18 1152.3 1150.3 1153 0
19 1143.2 1142.7 1143.7 0
20 993.76 993.41 994.37 0
21 994.62 993.12 994.91 0
22 914.3 913.86 915.42 0
23 921.82 920.86 922.18 0
24 841.44 841.18 841.7 0
25 840.29 840.06 840.93 0
26 802.24 801.89 803.01 0
27 803.9 803.23 807.74 0
28 726.56 726.18 727.42 0
29 726.62 725.76 729.79 0
30 688.58 688.16 689.28 0
31 694.02 693.79 694.88 1
32 650.43 650.24 652.1 0
33 652.19 651.78 655.39 0
34 612 611.74 614.34 0
35 611.78 610.78 612.61 0
36 580.19 579.04 580.51 0
37 579.3 578.78 579.71 0
38 537.44 536.9 537.76 0
39 538.21 537.79 538.59 0
40 541.63 541.34 542.3 0
41 538.3 538.02 538.78 0
42 539.39 539.23 539.74 0
43 537.54 537.25 538.05 0
44 463.2 462.02 463.68 0
45 462.37 462.05 463.17 0
46 465.54 463.65 465.73 0
47 466.43 466.21 467.62 1
48 428.35 427.65 429.15 0
49 424.64 423.87 424.77 0
50 430.14 429.95 430.5 0
51 425.38 425.12 425.54 0
52 424.67 424.45 425.18 0
53 428.38 427.87 428.83 0
54 426.88 425.02 427.55 0
55 427.17 425.95 427.58 0
56 392.8 391.65 393.38 0
57 391.55 389.82 393.38 0
58 391.33 390.62 392.9 0
59 389.44 388.1 390.08 0
60 391.84 390.78 392.42 0
61 391.78 391.55 392.61 0
62 389.06 388.7 389.92 0
63 388.51 388.26 389.25 1
64 355.33 354.3 355.9 0
65 353.89 353.34 354.78 0
66 316.22 314.75 316.64 0
67 315.9 314.82 316.51 0
68 315.94 315.62 316.8 0
69 317.54 316.77 317.92 0
70 316.35 315.78 316.74 0
71 316.45 316.42 316.8 0
72 316.83 315.65 317.44 0
73 314.56 314.14 314.98 0
74 315.74 315.2 316.42 0
75 315.26 314.69 315.65 0
76 280.03 279.65 281.09 0
77 281.6 281.18 282.11 0
78 281.63 281.5 282.34 0
79 278.98 278.34 279.36 1
80 278.91 278.56 279.36 0
81 281.79 281.12 281.89 0
82 282.59 281.86 282.78 0
83 282.08 281.76 282.85 0
84 282.02 281.86 282.27 0
85 281.47 280.58 282.56 0
86 281.79 280.99 282.18 0
87 282.53 282.08 282.69 0
88 280.06 279.07 280.8 0
89 281.6 281.25 282.24 0
90 281.86 281.28 282.08 0
91 281.57 280.96 281.95 0
92 280.99 280.83 282.3 0
93 282.69 282.08 283.23 0
94 282.21 281.25 283.2 0
95 281.47 280.22 281.98 1
96 248.32 247.33 248.74 0
97 248.86 248.29 249.34 0
98 249.47 248.54 249.95 0
99 247.55 247.04 248.45 0
100 250.72 249.63 251.33 0
101 247.65 247.36 248.1 0
102 249.86 248.96 250.56 0
103 249.34 248.7 249.6 0
104 248 247.3 248.32 0
105 249.89 248.67 250.85 0
106 249.41 248.93 250.02 0
107 249.86 248.77 251.04 0
108 249.79 248.83 250.21 0
109 247.65 247.04 248.22 0
110 249.74 248.48 250.3 0
111 248.93 248.03 249.09 1
112 249.6 249.15 250.78 0
113 250.27 250.02 251.07 0
114 250.56 249.79 250.98 0
115 249.09 248.93 249.41 0
116 250.59 250.02 251.26 0
117 250.62 249.89 251.81 0
118 250.98 250.05 251.46 0
119 250.82 250.59 251.65 0
120 250.88 250.72 251.74 0
121 250.88 250.62 251.68 0
122 251.46 251.14 252.35 0
123 250.98 250.27 251.74 0
124 252.83 251.94 253.44 0
125 252.29 251.97 252.64 0
126 252.93 252.22 253.38 0
127 252.48 251.78 253.44 1
128 216.8 216.03 217.12 0
129 217.89 217.41 218.27 0
130 216.67 216.26 217.06 0
131 216.96 216.74 217.7 0
132 177.73 177.44 178.24 0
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
