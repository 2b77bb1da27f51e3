# Made by smscale. To draw it again, run `gnuplot causal-attention-throughput.gp` in this folder.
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
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "causal-attention-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "causal attention: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "causal attention" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:558.8149422]
set ytics autofreq
# "causal attention": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 4.8203 4.8145 4.8237 0
2 9.9407 9.9303 9.9502 0
3 14.53 14.529 14.547 0
4 19.571 19.522 19.594 0
5 24.274 24.264 24.348 0
6 29.688 29.657 29.7 0
7 34.369 34.342 34.417 0
8 39.522 39.458 39.578 0
9 44.31 44.287 44.411 0
10 48.841 48.794 48.979 0
11 54.158 54.093 54.198 0
12 58.577 58.398 58.671 0
13 63.985 63.85 64.091 0
14 69.002 68.954 69.217 1
15 73.607 73.409 73.784 0
16 78.749 78.655 78.907 0
17 82.726 82.592 82.809 0
18 88.383 88.143 88.467 0
19 93.296 93.158 93.414 0
20 98.157 98.092 98.312 0
21 102.5 102.3 102.8 0
22 106.61 106.26 106.97 0
23 111.14 110.9 111.33 0
24 117.26 116.97 117.48 0
25 121.86 121.38 121.98 0
26 125.59 125.3 125.6 0
27 131.49 130.86 131.72 0
28 135.86 135.4 136.24 0
29 140.94 140.8 141.21 0
30 144.27 143.88 144.51 1
31 148.46 148.11 149.15 0
32 153.55 152.97 154.05 0
33 159.84 159.68 159.96 0
34 163.11 162.66 163.36 0
35 168.84 168.08 169.08 0
36 173.59 173.07 174.03 0
37 178.29 177.87 178.62 0
38 182.72 182.21 182.91 0
39 186.18 185.33 186.98 0
40 191.72 191.27 192.39 0
41 196.72 195.88 197.08 0
42 201.17 200.32 201.41 0
43 204.19 203.41 205.21 0
44 209.16 208.7 209.47 0
45 212.81 212.1 213.22 0
46 217.1 217.05 217.37 1
47 223.53 223.14 224.06 0
48 228.38 227.79 229.03 0
49 231.5 231.27 232.36 0
50 235.6 235.5 235.97 0
51 240.84 239.82 241.53 0
52 245.67 245.41 246.2 0
53 249.74 249.16 250.17 0
54 254.05 253.87 254.31 0
55 257.63 256.66 258.5 0
56 261.76 261.12 262.87 0
57 265.35 264.13 265.96 0
58 270.26 269.14 270.82 0
59 273.01 271.87 273.48 0
60 279.91 278.93 280.2 0
61 280.96 279.67 281.9 0
62 287.17 286.46 287.38 1
63 291.06 289.73 292.35 0
64 293.81 292.75 294.36 0
65 298.34 298.08 298.93 0
66 300.98 299.51 301.51 0
67 305.57 304.24 307.02 0
68 306.7 305.91 307.64 0
69 311.05 309.79 312.63 0
70 317.09 316.18 318.55 0
71 323.03 321.7 324 0
72 327.66 326.59 327.96 0
73 329.32 328.29 330.89 0
74 334.79 333.93 335.81 0
75 338.19 336.65 338.59 0
76 341.98 340.65 343.38 0
77 343.27 341.93 344.34 0
78 351.04 349.95 351.9 1
79 353.41 352.1 353.93 0
80 353.73 352.65 355.43 0
81 361.21 359.47 362.14 0
82 361.5 359.95 362.57 0
83 363.87 362.38 365.13 0
84 372.52 370.64 374.13 0
85 372.21 370.54 373.09 0
86 377.51 376.26 378.58 0
87 383.68 382.45 384.44 0
88 386.66 386.45 387.7 0
89 386.34 384.89 387.98 0
90 393.11 391.73 394.03 0
91 394.87 394.07 396.54 0
92 400.95 399.01 402.68 0
93 402.23 400.95 403.02 0
94 404.99 403.13 405.49 1
95 408.23 406.72 408.62 0
96 415.37 413.41 415.86 0
97 416.22 414.57 416.78 0
98 415.82 415.37 416.38 0
99 423.63 421.9 424.87 0
100 428.19 426.09 429.8 0
101 429.97 428.9 431.57 0
102 432.57 431.35 434.14 0
103 436.3 434.41 438.04 0
104 440.65 439.25 442.42 0
105 441.46 439.52 443.24 0
106 444.31 443.19 445.58 0
107 449.17 448.37 450.16 0
108 450.11 448.33 451.34 0
109 455.02 453.01 455.75 0
110 461.87 459.6 462.27 1
111 458.77 457.15 460.64 0
112 463.97 462.57 465.58 0
113 467 465.93 468.93 0
114 467.4 466.03 468.88 0
115 471.77 471.09 473.01 0
116 476.03 474.42 477.22 0
117 480.74 478.76 481.5 0
118 483.01 481.39 484.65 0
119 488.23 487.57 489.34 0
120 484.27 482.63 486.19 0
121 487.84 486.24 489.06 0
122 493.16 491.75 495.21 0
123 498.63 497.33 499.53 0
124 499.04 497.56 501.16 0
125 499.76 497.91 500.58 0
126 504.07 501.87 505.83 1
127 509.3 506.78 511.18 0
128 511.85 509.3 512.89 0
129 511.12 508.52 512.46 0
130 516.59 514.8 517.84 0
131 517.78 516.41 518.72 0
132 526.6 524.22 527.18 0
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
