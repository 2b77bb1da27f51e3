# Made by smscale. To draw it again, run `gnuplot reduce-speedup.gp` in this folder.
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
set output "reduce-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "reduce: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 172 GB/s on 1 SM (spread: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1858, 0.1141 to screen 0.2446, 0.1141 nohead linestyle 2
set label at screen 0.2152, 0.1141 front point linestyle 2
set arrow from screen 0.3481, 0.1141 to screen 0.4069, 0.1141 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:23.94789932]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
23.94789932 23.948
EOD
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99816 1.0003 0
2 1.9812 1.9786 1.9814 0
4 3.9041 3.9014 3.9145 0
6 5.7198 5.7089 5.723 0
8 7.4675 7.4581 7.485 0
10 9.0418 9.0242 9.0759 1
12 10.532 10.519 10.555 0
14 11.919 11.893 11.939 0
16 13.149 13.128 13.185 0
18 14.241 14.215 14.291 0
20 15.085 15.066 15.101 0
22 15.786 15.77 15.795 0
24 16.149 16.144 16.169 0
26 16.605 16.584 16.616 1
28 16.952 16.934 16.998 0
30 17.524 17.466 17.537 0
32 17.698 17.663 17.712 0
34 18.047 18.021 18.083 0
36 18.172 18.14 18.208 0
38 18.257 18.225 18.288 0
40 18.304 18.25 18.314 0
42 18.323 18.254 18.354 1
44 18.355 18.299 18.388 0
46 18.39 18.333 18.404 0
48 18.394 18.331 18.421 0
50 18.387 18.295 18.404 0
52 18.388 18.347 18.401 0
54 18.369 18.297 18.385 0
56 18.347 18.286 18.387 0
58 18.287 18.206 18.343 1
60 18.349 18.28 18.366 0
62 18.305 18.278 18.345 0
64 18.345 18.293 18.355 0
66 18.328 18.28 18.352 0
68 18.293 18.242 18.366 0
70 18.299 18.244 18.309 0
72 18.283 18.21 18.319 0
74 18.232 18.191 18.311 1
76 18.274 18.23 18.309 0
78 18.29 18.218 18.311 0
80 18.264 18.245 18.281 0
82 18.232 18.221 18.304 0
84 18.254 18.186 18.304 0
86 18.199 18.181 18.29 0
88 18.223 18.194 18.273 0
90 18.235 18.182 18.257 1
92 18.218 18.172 18.273 0
94 18.227 18.167 18.264 0
96 18.232 18.191 18.237 0
98 18.237 18.216 18.259 0
100 18.206 18.145 18.244 0
102 18.227 18.155 18.24 0
104 18.208 18.142 18.24 0
106 18.22 18.15 18.225 1
108 18.22 18.196 18.237 0
110 18.184 18.159 18.216 0
112 18.147 18.11 18.218 0
114 18.196 18.142 18.221 0
116 18.155 18.115 18.223 0
118 18.191 18.115 18.213 0
120 18.142 18.118 18.191 0
122 18.169 18.125 18.199 1
124 18.157 18.094 18.204 0
126 18.179 18.118 18.196 0
128 18.174 18.126 18.211 0
130 18.162 18.133 18.187 0
132 18.126 18.108 18.176 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.99807 0.99647 0.99988 0
2 1.982 1.98 1.9836 0
4 3.8827 3.8801 3.8961 1
6 5.4995 5.4977 5.5089 0
8 6.2355 6.2315 6.2403 0
10 6.2652 6.2626 6.2676 0
12 6.2749 6.2698 6.2767 0
14 6.2769 6.2753 6.2777 0
16 6.2743 6.272 6.2759 0
18 6.2771 6.2753 6.2799 0
20 7.3211 7.294 7.3577 1
22 8.2393 8.2021 8.2733 0
24 9.118 9.0734 9.1325 0
26 9.9871 9.9508 10.016 0
28 10.81 10.802 10.844 0
30 11.614 11.56 11.663 0
32 12.259 12.24 12.262 0
34 12.413 12.408 12.423 0
36 12.439 12.406 12.447 1
38 13.212 13.174 13.215 0
40 13.977 13.951 14.013 0
42 14.748 14.734 14.768 0
44 15.371 15.339 15.441 0
46 15.694 15.624 15.72 0
48 15.777 15.729 15.834 0
50 15.879 15.806 15.953 0
52 15.92 15.84 15.953 1
54 15.934 15.879 16.01 0
56 15.961 15.888 16.006 0
58 16.067 15.991 16.105 0
60 16.065 15.983 16.13 0
62 16.1 16.024 16.161 0
64 16.089 16.008 16.165 0
66 16.207 16.146 16.277 0
68 16.181 16.129 16.237 1
70 16.273 16.195 16.355 0
72 16.279 16.215 16.34 0
74 16.35 16.29 16.408 0
76 16.346 16.283 16.429 0
78 16.332 16.256 16.415 0
80 16.396 16.325 16.466 0
82 16.419 16.375 16.5 0
84 16.501 16.419 16.573 1
86 17.415 17.342 17.493 0
88 17.999 17.921 18.058 0
90 18.126 18.078 18.142 0
92 18.191 18.128 18.208 0
94 18.211 18.172 18.242 0
96 18.208 18.152 18.249 0
98 18.221 18.15 18.237 0
100 18.177 18.14 18.213 1
102 18.233 18.22 18.24 0
104 18.21 18.169 18.227 0
106 18.213 18.162 18.237 0
108 18.165 18.142 18.237 0
110 18.193 18.121 18.213 0
112 18.181 18.142 18.215 0
114 18.167 18.123 18.187 0
116 18.17 18.135 18.213 1
118 18.191 18.121 18.215 0
120 18.13 18.096 18.187 0
122 18.167 18.137 18.179 0
124 18.186 18.137 18.196 0
126 18.181 18.13 18.198 0
128 18.17 18.121 18.199 0
130 18.132 18.089 18.165 0
132 18.169 18.121 18.193 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
