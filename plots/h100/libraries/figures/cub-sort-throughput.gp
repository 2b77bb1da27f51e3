# Made by smscale. To draw it again, run `gnuplot cub-sort-throughput.gp` in this folder.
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
set output "cub-sort-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "cub-sort: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (GB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "cub-sort" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:394.4690673]
set ytics autofreq
# "cub-sort": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 3.8737 3.8726 3.8751 0
2 7.7455 7.7409 7.7498 0
3 11.613 11.595 11.615 0
4 15.46 15.443 15.476 0
5 19.293 19.29 19.331 0
6 23.174 23.129 23.178 0
7 26.963 26.954 27.008 0
8 30.837 30.814 30.847 0
9 34.662 34.657 34.67 0
10 38.441 38.363 38.45 0
11 42.247 42.234 42.255 0
12 46.011 45.928 46.044 0
13 49.764 49.695 49.808 0
14 53.335 53.299 53.383 1
15 57.183 57.141 57.247 0
16 60.779 60.572 60.85 0
17 64.219 64.048 64.319 0
18 67.987 67.795 68.047 0
19 71.206 71.053 71.321 0
20 74.764 74.42 74.855 0
21 78.294 77.968 78.484 0
22 81.74 81.695 81.789 0
23 85.277 85.246 85.436 0
24 88.659 88.645 88.717 0
25 91.987 91.931 92.077 0
26 95.668 95.529 95.717 0
27 98.977 98.867 99.009 0
28 102.12 101.99 102.17 0
29 105.58 105.42 105.65 0
30 108.82 108.7 108.83 1
31 112.11 111.96 112.14 0
32 115.31 115.27 115.36 0
33 118.57 118.55 118.6 0
34 121.93 121.87 122 0
35 125.22 125.03 125.28 0
36 128.72 128.7 128.76 0
37 131.82 131.73 131.92 0
38 134.69 134.69 134.82 0
39 137.86 137.68 137.88 0
40 141.16 140.97 141.32 0
41 144.62 144.5 144.68 0
42 147.56 147.43 147.64 0
43 150.57 150.51 150.63 0
44 153.97 153.9 154.03 0
45 156.82 156.73 156.83 0
46 159.85 159.78 160.04 1
47 163.26 163.01 163.39 0
48 166.33 166.28 166.48 0
49 169.12 169.03 169.26 0
50 172.17 172.14 172.2 0
51 174.95 174.78 175.02 0
52 178.4 178.29 178.5 0
53 181.35 181.26 181.41 0
54 184.19 184.1 184.31 0
55 187.59 187.31 187.63 0
56 189.95 189.91 189.99 0
57 193.21 193.02 193.33 0
58 195.83 195.73 195.92 0
59 198.91 198.9 199.08 0
60 201.9 201.8 202 0
61 204.77 204.59 204.9 0
62 207.39 207.33 207.59 1
63 210.33 210.1 210.55 0
64 213.51 213.29 213.65 0
65 215.8 215.66 216.28 0
66 219.11 219 219.19 0
67 221.64 221.32 221.76 0
68 224.07 223.78 224.23 0
69 227.44 227.12 227.56 0
70 230.16 229.69 230.33 0
71 232.34 232.2 232.37 0
72 235.53 235.27 235.94 0
73 237.93 237.53 238.17 0
74 240.33 240.18 240.42 0
75 242.71 242.63 242.95 0
76 245.9 245.66 246.12 0
77 248.27 248.15 248.33 0
78 250.78 250.65 251.07 1
79 252.88 252.73 252.96 0
80 255.97 255.65 256.18 0
81 258.21 258.01 258.61 0
82 260.43 260.37 260.58 0
83 262.69 262.49 262.85 0
84 265.83 265.72 265.9 0
85 268.52 268.44 268.55 0
86 270.4 270.24 270.82 0
87 272.79 272.7 272.96 0
88 275.57 275.3 275.86 0
89 277.36 277.35 277.83 0
90 279.74 279.46 279.83 0
91 282.39 282.07 282.77 0
92 284.39 284.3 284.66 0
93 286.2 286.11 286.4 0
94 289.66 288.98 289.8 1
95 292.07 291.18 292.37 0
96 294.34 293.95 294.5 0
97 296.32 296.12 296.46 0
98 298.49 298.3 298.63 0
99 301.98 301.86 302.34 0
100 304.09 303.86 304.44 0
101 305.99 305.8 306.19 0
102 308.3 307.8 308.47 0
103 309.57 309.19 309.78 0
104 311.19 310.98 311.91 0
105 314.45 313.9 314.68 0
106 317.77 317.09 317.93 0
107 319.04 318.6 319.68 0
108 321.59 321.3 321.88 0
109 323.34 323.03 323.85 0
110 325.58 324.77 325.95 1
111 327.45 326.96 327.72 0
112 328.62 328.33 329.17 0
113 330.74 329.88 331.28 0
114 334.54 334.44 335.11 0
115 336.12 335.83 336.51 0
116 338.82 338.04 339.06 0
117 340.14 339.63 340.42 0
118 340.89 340.37 341.67 0
119 344.23 343.95 344.73 0
120 345.84 344.94 346.14 0
121 347.31 345.69 347.81 0
122 349.13 348.97 349.42 0
123 351.38 351.06 352.97 0
124 353.83 352.67 354.99 0
125 356.81 355.68 357.02 0
126 357.89 357.42 358.69 1
127 360.38 359.86 360.6 0
128 362.06 361.62 362.68 0
129 364.39 364.05 364.48 0
130 366 365.3 366.1 0
131 367.75 367.08 368.13 0
132 371.83 371.15 372.14 0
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
