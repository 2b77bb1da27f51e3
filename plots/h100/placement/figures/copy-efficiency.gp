# Made by smscale. To draw it again, run `gnuplot copy-efficiency.gp` in this folder.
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
set output "copy-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 97.9 GB/s on 1 SM (packed: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0279963]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 99.971 99.951 100.03 0
2 99.815 99.733 99.839 0
4 99.769 99.76 99.88 0
6 99.604 99.499 99.68 0
8 99.635 99.5 99.679 0
10 99.445 99.385 99.578 1
12 99.427 99.348 99.47 0
14 99.215 99.207 99.266 0
16 99.181 99.119 99.285 0
18 99.05 98.955 99.172 0
20 99.064 99.007 99.145 0
22 98.921 98.842 99.027 0
24 98.751 98.7 98.974 0
26 98.543 98.455 98.624 1
28 97.248 97.237 97.38 0
30 94.224 94.162 94.279 0
32 91.462 91.205 91.525 0
34 88.06 88.022 88.087 0
36 84.531 84.489 84.568 0
38 80.669 80.622 80.698 0
40 77.146 77.066 77.184 0
42 73.459 73.354 73.483 1
44 70.048 69.953 70.07 0
46 67.029 66.987 67.123 0
48 63.992 63.989 64.084 0
50 61.457 61.328 61.473 0
52 59.056 58.958 59.067 0
54 56.795 56.729 56.882 0
56 54.703 54.664 54.749 0
58 53.123 53.04 53.147 1
60 51.278 51.239 51.334 0
62 49.584 49.535 49.6 0
64 47.99 47.983 48.015 0
66 46.535 46.485 46.548 0
68 45.082 45.074 45.142 0
70 43.839 43.758 43.872 0
72 42.589 42.568 42.623 0
74 41.534 41.523 41.557 1
76 40.41 40.363 40.459 0
78 39.385 39.357 39.425 0
80 38.383 38.354 38.407 0
82 37.438 37.407 37.514 0
84 36.545 36.534 36.567 0
86 35.696 35.675 35.732 0
88 34.901 34.889 34.916 0
90 34.108 34.095 34.114 1
92 33.368 33.353 33.377 0
94 32.63 32.599 32.649 0
96 31.917 31.897 31.947 0
98 31.252 31.21 31.283 0
100 30.635 30.625 30.651 0
102 29.99 29.967 30.009 0
104 29.51 29.483 29.562 0
106 28.97 28.923 28.983 1
108 28.398 28.387 28.425 0
110 27.906 27.895 27.919 0
112 27.398 27.361 27.435 0
114 26.907 26.867 26.914 0
116 26.426 26.394 26.457 0
118 25.961 25.947 25.978 0
120 25.535 25.506 25.571 0
122 25.097 25.071 25.12 1
124 24.699 24.651 24.721 0
126 24.321 24.283 24.341 0
128 23.946 23.939 23.951 0
130 23.561 23.55 23.565 0
132 23.188 23.168 23.219 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.969 100.02 0
2 99.821 99.793 99.851 0
4 99.758 99.744 99.843 1
6 99.674 99.558 99.818 0
8 99.492 99.463 99.642 0
10 99.445 99.424 99.515 0
12 99.291 99.273 99.422 0
14 89.75 89.73 89.806 0
16 82.276 82.248 82.487 0
18 76.831 76.632 76.901 0
20 78.97 78.868 79.001 1
22 80.611 80.601 80.674 0
24 82.15 82.065 82.183 0
26 83.31 83.192 83.45 0
28 84.416 84.344 84.533 0
30 84.972 84.94 85.026 0
32 81.408 81.353 81.455 0
34 78.332 78.28 78.408 0
36 75.571 75.494 75.611 1
38 75.867 75.769 75.89 0
40 75.262 75.206 75.289 0
42 72.875 72.836 72.931 0
44 69.75 69.697 69.831 0
46 66.696 66.66 66.783 0
48 63.797 63.775 63.843 0
50 61.314 61.265 61.44 0
52 58.948 58.89 58.985 1
54 56.724 56.714 56.737 0
56 54.625 54.583 54.632 0
58 52.978 52.942 53.028 0
60 51.168 51.161 51.203 0
62 49.453 49.383 49.511 0
64 47.934 47.895 47.97 0
66 46.481 46.394 46.504 0
68 45.064 45.041 45.152 1
70 43.688 43.568 43.762 0
72 42.414 42.34 42.471 0
74 41.317 41.301 41.341 0
76 40.286 40.196 40.295 0
78 39.171 39.137 39.269 0
80 38.215 38.159 38.273 0
82 37.267 37.247 37.335 0
84 36.35 36.277 36.369 1
86 35.519 35.464 35.532 0
88 34.747 34.675 34.777 0
90 33.939 33.898 33.974 0
92 33.21 33.182 33.231 0
94 32.486 32.477 32.513 0
96 31.826 31.801 31.849 0
98 31.211 31.181 31.232 0
100 30.572 30.553 30.593 1
102 29.943 29.913 30.008 0
104 29.513 29.47 29.555 0
106 28.938 28.898 28.962 0
108 28.404 28.362 28.419 0
110 27.914 27.884 27.931 0
112 27.418 27.404 27.429 0
114 26.921 26.897 26.979 0
116 26.438 26.417 26.459 1
118 25.967 25.922 25.982 0
120 25.517 25.496 25.53 0
122 25.08 25.055 25.093 0
124 24.694 24.647 24.729 0
126 24.31 24.274 24.32 0
128 23.95 23.931 23.954 0
130 23.573 23.521 23.578 0
132 23.2 23.169 23.214 1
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
