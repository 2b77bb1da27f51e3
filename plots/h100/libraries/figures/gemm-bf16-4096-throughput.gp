# Made by smscale. To draw it again, run `gnuplot gemm-bf16-4096-throughput.gp` in this folder.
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
set output "gemm-bf16-4096-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "gemm bf16 4096: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "gemm bf16 4096" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:823.7136482]
set ytics autofreq
# "gemm bf16 4096": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
2 14.276 14.275 14.277 0
3 14.159 14.151 14.161 0
4 28.069 28.029 28.071 0
5 28.067 28.062 28.07 0
6 41.76 41.742 41.77 0
7 41.762 41.747 41.77 0
8 55.214 55.202 55.229 0
9 55.202 55.166 55.209 0
10 70.062 70.021 70.067 0
11 69.485 69.474 69.535 0
12 84.044 84.037 84.077 0
13 84.732 84.628 84.743 0
14 94.36 94.318 94.366 0
15 94.333 94.312 94.347 1
16 108.45 108.21 108.55 0
17 108.45 108.1 108.52 0
18 119.37 119.25 119.41 0
19 121.27 120.87 121.34 0
20 137.42 137.35 137.48 0
21 137.47 137.38 137.5 0
22 151.5 151.48 151.59 0
23 150.29 149.93 150.41 0
24 162.06 161.85 162.15 0
25 162.01 161.3 162.12 0
26 171.41 171.21 171.45 0
27 171.46 171.22 171.52 0
28 189.21 189.11 189.29 0
29 189.27 189.13 189.45 0
30 198 197.81 198.14 0
31 197.9 197.72 198.08 1
32 210.79 210.68 210.92 0
33 212.89 211.96 213 0
34 226.59 226.49 226.67 0
35 223.02 222.63 223.2 0
36 240.63 239.69 240.84 0
37 236.91 236.31 237.12 0
38 255.68 255.3 256.06 0
39 252.75 251.92 253.14 0
40 253.33 253.17 253.6 0
41 253.15 252.35 253.35 0
42 253.91 253.6 254.06 0
43 257.69 257.08 258.02 0
44 294.03 292.75 294.3 0
45 295.33 294.94 295.92 0
46 295.17 293.99 295.31 0
47 294.38 293.95 294.66 1
48 325.2 324.96 325.65 0
49 321.53 321.38 322.2 0
50 321.26 320.83 321.43 0
51 319.85 319.45 320.07 0
52 320.59 319.66 320.86 0
53 323.93 323.76 324.59 0
54 326.24 325.65 326.61 0
55 321.67 321.24 322.3 0
56 349.44 348.59 350.1 0
57 354.17 353.23 354.72 0
58 349.55 348.62 349.81 0
59 349.67 349.35 349.92 0
60 349.87 349.7 350.38 0
61 353.87 353.26 354.4 0
62 355.34 355.19 355.87 0
63 349.18 348.99 349.55 1
64 384.75 384.41 386.03 0
65 385.49 385.23 387.46 0
66 438.84 436.7 440.42 0
67 436.75 435.9 437.24 0
68 440.74 439.65 441.28 0
69 439.61 439.16 440.01 0
70 439.07 438.22 441.01 0
71 438.04 437.1 439.25 0
72 440.28 439.11 441.51 0
73 434.54 433.88 435.55 0
74 434.32 433.62 436.48 0
75 439.61 438.75 441.28 0
76 494.02 492.6 494.81 0
77 487.18 485.03 488.06 0
78 494.81 493.62 495.33 0
79 486.9 485.42 487.51 1
80 495.21 494.36 496.01 0
81 492.82 492.15 494.53 0
82 487.18 485.64 487.34 0
83 485.64 483.23 487.18 0
84 489.68 487.29 489.85 0
85 489.62 489.18 490.57 0
86 492.03 490.74 494.53 0
87 486.68 485.47 488.23 0
88 488.79 487.9 490.07 0
89 492.01 489.68 493.28 0
90 486.46 485.03 487.01 0
91 486.3 485.09 487.51 0
92 490.69 489.34 491.98 0
93 486.96 485.75 487.9 0
94 490.74 488.62 491.02 0
95 491.98 490.63 492.37 1
96 553.33 550.71 553.97 0
97 551.49 549.79 552.48 0
98 554.26 553.69 555.7 0
99 557.79 557.35 559.24 0
100 553.19 551.56 555.55 0
101 557.72 557.5 558.66 0
102 555.41 553.9 555.84 0
103 557.57 557.06 558.51 0
104 551.63 551.13 553.83 0
105 552.41 552.12 553.26 0
106 557.79 555.41 558.8 0
107 555.98 554.69 556.78 0
108 552.76 551.06 554.48 0
109 549.58 548.46 550.92 0
110 549.86 547.2 550.5 0
111 555.26 552.69 556.13 1
112 553.19 552.41 555.77 0
113 550.35 548.32 551.98 0
114 549.51 548.95 550.78 0
115 549.86 549.09 551.41 0
116 552.98 551.49 553.4 0
117 551.7 549.86 552.34 0
118 550.71 548.95 551.91 0
119 552.05 550.78 554.69 0
120 552.27 550.71 553.76 0
121 550.78 548.11 552.12 0
122 550.64 549.02 552.62 0
123 549.58 548.32 551.2 0
124 547.69 545.18 548.39 0
125 544.77 542.91 546.78 0
126 548.18 546.02 549.51 0
127 547.06 544.29 547.48 1
128 634.13 633.01 634.79 0
129 638.85 636.57 639.32 0
130 636.57 635.91 637.71 0
131 637.61 636.2 639.89 0
132 773.17 771.37 777.09 0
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
