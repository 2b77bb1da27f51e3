# Made by smscale. To draw it again, run `gnuplot matmul-throughput.gp` in this folder.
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
set output "matmul-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "matmul: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "matmul" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:821.0397356]
set ytics autofreq
# "matmul": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
2 14.049 14.048 14.051 0
3 14.159 14.157 14.163 0
4 28.307 28.303 28.31 0
5 28.076 28.072 28.078 0
6 41.776 41.769 41.784 0
7 42.112 42.103 42.122 0
8 55.229 55.216 55.238 0
9 55.665 55.407 55.67 0
10 69.52 69.456 69.53 0
11 69.484 69.432 69.553 0
12 84.077 84.052 84.085 0
13 83.986 83.966 84.032 0
14 95.158 95.146 95.162 0
15 95.07 94.636 95.108 1
16 109.3 108.96 109.33 0
17 109.36 109.28 109.39 0
18 119.28 119.2 119.48 0
19 120.22 120.17 120.28 0
20 138.3 138.22 138.35 0
21 138.18 138.14 138.39 0
22 150.32 150.14 150.39 0
23 149.09 149.04 149.25 0
24 163.34 163.29 163.39 0
25 163.56 163.44 163.61 0
26 171.32 171.16 171.39 0
27 170.96 170.15 171.11 0
28 189.16 188.94 189.26 0
29 189.15 188.33 189.37 0
30 199.6 199.39 199.72 0
31 198.03 197.79 198.1 1
32 211.3 210.76 211.37 0
33 210.73 209.7 210.87 0
34 224.57 223.72 224.67 0
35 224.66 224.35 225.02 0
36 236.89 236.75 237.36 0
37 237.25 237.08 237.46 0
38 255.73 255.58 255.99 0
39 255.36 255.18 255.56 0
40 253.75 253.44 253.88 0
41 255.32 255.09 255.46 0
42 254.8 254.64 254.88 0
43 255.68 255.44 255.82 0
44 296.72 296.41 297.48 0
45 297.25 296.74 297.46 0
46 295.23 295.11 296.43 0
47 294.66 293.91 294.8 1
48 320.86 320.26 321.38 0
49 323.66 323.56 324.25 0
50 319.52 319.26 319.66 0
51 323.1 322.98 323.29 0
52 323.64 323.25 323.81 0
53 320.83 320.5 321.22 0
54 321.96 321.46 323.37 0
55 321.74 321.43 322.66 0
56 349.9 349.38 350.92 0
57 351.01 349.38 352.57 0
58 351.21 349.81 351.84 0
59 352.91 352.34 354.14 0
60 350.75 350.24 351.7 0
61 350.81 350.07 351.01 0
62 353.26 352.48 353.58 0
63 353.76 353.09 353.99 1
64 386.79 386.17 387.91 0
65 388.37 387.39 388.97 0
66 434.63 434.05 436.66 0
67 435.07 434.23 436.57 0
68 435.02 433.84 435.46 0
69 432.83 432.31 433.88 0
70 434.45 433.92 435.24 0
71 434.32 433.84 434.36 0
72 433.79 432.96 435.42 0
73 436.92 436.35 437.5 0
74 435.29 434.36 436.04 0
75 435.95 435.42 436.75 0
76 490.8 488.95 491.47 0
77 488.06 487.18 488.79 0
78 488.01 486.79 488.23 0
79 492.66 491.98 493.79 1
80 492.77 491.98 493.39 0
81 487.73 487.57 488.9 0
82 486.35 486.02 487.62 0
83 487.23 485.91 487.79 0
84 487.34 486.9 487.62 0
85 488.29 486.41 489.85 0
86 487.73 487.07 489.12 0
87 486.46 486.19 487.23 0
88 490.74 489.45 492.49 0
89 488.06 486.96 488.68 0
90 487.62 487.23 488.62 0
91 488.12 487.46 489.18 0
92 489.12 486.85 489.4 0
93 486.19 485.25 487.23 0
94 487.01 485.31 488.68 0
95 488.29 487.4 490.46 1
96 553.48 552.55 555.7 0
97 552.27 551.2 553.55 0
98 550.92 549.86 552.98 0
99 555.19 553.19 556.34 0
100 548.18 546.85 550.57 0
101 554.98 553.97 555.62 0
102 550.07 548.53 552.05 0
103 551.2 550.64 552.62 0
104 554.19 553.48 555.77 0
105 550 547.9 552.69 0
106 551.06 549.72 552.12 0
107 550.07 547.48 552.48 0
108 550.21 549.3 552.34 0
109 554.98 553.69 556.34 0
110 550.32 549.09 553.12 0
111 552.12 551.77 554.12 1
112 550.64 548.04 551.63 0
113 549.16 547.41 549.72 0
114 548.53 547.62 550.21 0
115 551.77 551.06 552.12 0
116 548.46 546.99 549.72 0
117 548.39 545.81 550 0
118 547.62 546.57 549.65 0
119 547.97 546.16 548.46 0
120 547.83 545.95 548.18 0
121 547.83 546.09 548.39 0
122 546.57 544.63 547.27 0
123 547.62 545.95 549.16 0
124 543.6 542.29 545.53 0
125 544.77 544.01 545.46 0
126 543.39 542.43 544.91 0
127 544.36 542.29 545.88 1
128 633.94 633.01 636.2 0
129 630.78 629.67 632.17 0
130 634.32 633.2 635.54 0
131 633.48 631.33 634.13 0
132 773.31 771.09 774.57 0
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
