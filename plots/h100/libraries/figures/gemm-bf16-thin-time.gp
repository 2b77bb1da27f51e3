# Made by smscale. To draw it again, run `gnuplot gemm-bf16-thin-time.gp` in this folder.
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
set output "gemm-bf16-thin-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "gemm bf16 thin: time of a run" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5421, 0.1750 center font font.",12" textcolor rgb ink
set label "gemm bf16 thin" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1195, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [43.1010708:1130.03225]
set logscale y
set ytics ("50" 50, "100" 100, "200" 200, "500" 500, "1000" 1000)
# "gemm bf16 thin": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
2 972.93 971.46 974.11 0
3 972.7 972.29 972.93 0
4 491.26 490.27 491.71 0
5 489.31 489.22 490.56 0
6 337.9 336.45 338.91 0
7 338.27 336.99 338.66 0
8 249.31 248.1 249.76 0
9 248.45 247.84 249.12 0
10 201.06 200.48 201.76 0
11 203.26 202.4 203.65 0
12 172.4 171.55 173.25 0
13 175.3 174.78 176.1 0
14 160.7 160.22 160.96 0
15 160.48 159.65 161.02 1
16 136.98 136.38 137.6 0
17 136.06 135.68 136.64 0
18 137.84 137.22 138.3 0
19 138.88 138.43 139.52 0
20 126.56 126.11 127.04 0
21 127.01 126.43 127.14 0
22 115.9 115.81 116.29 0
23 116.19 115.71 116.77 0
24 118.18 117.57 118.66 0
25 118.05 117.6 118.37 0
26 108.93 108.45 109.31 0
27 107.97 107.84 108.51 0
28 108.03 107.74 108.35 0
29 108.06 107.65 108.35 0
30 111.84 111.46 112.29 0
31 111.01 110.82 111.52 1
32 102.75 102.59 103.07 0
33 102.46 102.21 102.75 0
34 101.33 101.09 101.86 0
35 101.38 101.18 101.73 0
36 101.5 101.06 101.98 0
37 101.63 101.12 102.02 0
38 103.82 103.46 104.26 0
39 103.97 103.52 104.29 0
40 105.15 104.61 105.7 0
41 105.12 104.86 105.22 0
42 107.1 106.88 107.62 0
43 107.39 107.01 107.81 0
44 96.64 96.512 97.088 0
45 96.512 96.416 96.928 0
46 97.792 97.568 98.016 0
47 96.992 96.736 97.472 1
48 97.152 96.896 97.568 0
49 98.08 97.952 98.528 0
50 96.992 96.48 97.344 0
51 97.024 96.608 97.376 0
52 97.216 96.992 97.696 0
53 97.376 97.088 97.632 0
54 98.88 98.496 99.392 0
55 97.824 97.664 98.208 0
56 97.632 97.248 98.016 0
57 97.536 97.216 97.792 0
58 98.432 98.016 98.656 0
59 97.376 96.928 97.728 0
60 100.16 99.872 100.32 0
61 99.008 98.56 99.2 0
62 101.95 101.73 102.27 0
63 102.3 101.89 102.75 1
64 94.048 93.664 94.24 0
65 94.816 94.624 95.264 0
66 93.888 93.6 94.272 0
67 93.952 93.664 94.4 0
68 94.176 93.856 94.528 0
69 94.08 93.792 94.56 0
70 94.464 94.112 94.688 0
71 94.56 94.112 94.784 0
72 94.144 93.824 94.528 0
73 94.08 93.824 94.4 0
74 94.112 93.696 94.272 0
75 94.16 93.696 94.432 0
76 95.392 94.912 95.648 0
77 95.296 95.136 95.744 0
78 96.16 95.712 96.544 0
79 96.8 96.32 97.184 1
80 96.016 95.744 96.416 0
81 95.104 94.912 95.488 0
82 97.376 97.12 97.632 0
83 97.024 96.512 97.536 0
84 102.21 101.92 102.46 0
85 102.26 101.82 102.4 0
86 101.82 101.66 102.27 0
87 102.05 101.86 102.3 0
88 102.62 102.37 102.78 0
89 102.5 102.21 103.04 0
90 102.66 102.4 102.88 0
91 102.91 102.46 103.23 0
92 102.85 102.3 103.36 0
93 103.54 103.01 103.97 0
94 103.04 102.82 103.3 0
95 103.68 103.14 103.97 1
96 101.25 100.83 101.7 0
97 102.06 101.54 102.34 0
98 99.84 99.328 100.35 0
99 99.904 99.552 100.32 0
100 100.1 99.744 100.22 0
101 99.264 98.88 99.776 0
102 98.912 98.592 99.232 0
103 98.976 98.624 99.232 0
104 99.616 99.424 99.808 0
105 99.584 99.424 99.904 0
106 99.04 98.72 99.392 0
107 98.24 97.888 98.432 0
108 98.464 98.176 98.848 0
109 98.592 98.24 99.04 0
110 98.432 98.048 98.752 0
111 99.424 99.072 99.68 1
112 98.24 97.888 98.528 0
113 97.92 97.824 98.08 0
114 97.952 97.856 98.336 0
115 98.176 97.824 98.4 0
116 99.584 99.488 99.744 0
117 98.592 98.496 98.688 0
118 99.584 99.2 99.936 0
119 99.584 99.328 99.776 0
120 100.06 99.872 100.58 0
121 101.31 100.96 101.47 0
122 100.8 100.45 101.06 0
123 100.7 100.26 101.15 0
124 95.744 95.264 95.936 0
125 95.808 95.648 96.128 0
126 97.248 96.896 97.568 0
127 96.16 95.84 96.48 1
128 96.128 95.712 96.288 0
129 96.96 96.448 97.312 0
130 95.648 95.264 95.904 0
131 96.512 96.288 96.896 0
132 95.264 94.976 95.488 0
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
