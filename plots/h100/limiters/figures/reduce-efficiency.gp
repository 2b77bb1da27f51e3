# Made by smscale. To draw it again, run `gnuplot reduce-efficiency.gp` in this folder.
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
set output "reduce-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "reduce: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 154 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1747, 0.1141 to screen 0.2335, 0.1141 nohead linestyle 2
set label at screen 0.2041, 0.1141 front point linestyle 2
set arrow from screen 0.3259, 0.1141 to screen 0.3847, 0.1141 nohead linestyle 3
set label at screen 0.3553, 0.1141 front point linestyle 3
set arrow from screen 0.4771, 0.1141 to screen 0.5359, 0.1141 nohead linestyle 4

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.1404187]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.983 100.13 0
2 99.512 99.375 99.78 0
3 98.891 98.835 99.041 0
4 98.448 98.334 98.499 1
5 97.693 97.658 97.829 0
6 97.072 96.996 97.131 0
7 96.274 96.158 96.447 0
8 95.343 95.16 95.453 0
10 93.283 93.147 93.479 0
12 90.557 90.313 90.811 1
14 87.97 87.821 88.145 0
16 86.883 86.524 87.05 0
18 84.262 83.987 84.48 0
20 79.818 79.765 80.129 0
22 76.27 76.076 76.376 0
24 72.95 72.728 73.015 1
26 70.651 70.402 70.753 0
28 68.123 67.974 68.17 0
30 65.145 65.028 65.315 0
32 62.201 62.014 62.304 0
34 57.991 57.74 58.044 0
36 55.493 55.361 55.61 1
38 53.118 53.01 53.257 0
40 50.863 50.74 51.021 0
42 48.742 48.577 48.765 0
44 46.548 46.443 46.627 0
46 44.629 44.462 44.714 0
48 42.847 42.633 42.903 1
50 41.121 40.939 41.152 0
52 39.558 39.42 39.626 0
54 38.111 37.928 38.129 0
56 36.75 36.567 36.785 0
58 35.493 35.329 35.526 0
60 34.3 34.132 34.336 1
62 33.162 33.1 33.184 0
64 32.074 31.975 32.181 0
68 30.253 30.117 30.293 0
72 28.575 28.454 28.627 0
76 27.102 27.071 27.12 0
80 25.742 25.638 25.754 1
84 24.523 24.417 24.556 0
88 23.331 23.316 23.406 0
92 22.378 22.266 22.41 0
96 21.425 21.351 21.44 0
100 20.549 20.499 20.588 0
104 19.788 19.723 19.792 1
108 19.034 18.939 19.07 0
112 18.321 18.278 18.385 0
116 17.658 17.648 17.738 0
120 17.116 17.045 17.16 0
124 16.581 16.533 16.616 0
128 16.03 15.995 16.06 1
132 15.578 15.503 15.598 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 77.774 77.762 77.856 1
2 79.05 78.968 79.137 0
3 78.405 78.27 78.561 0
4 78.917 78.884 78.97 0
5 78.717 78.531 78.815 0
6 78.653 78.433 78.812 0
7 78.371 78.33 78.415 1
8 78.436 78.308 78.495 0
10 77.759 77.704 77.84 0
12 77.953 77.906 77.997 0
14 77.76 77.659 77.846 0
16 77.087 76.991 77.377 0
18 76.584 76.367 76.769 1
20 75.594 75.238 75.752 0
22 72.379 72.054 72.663 0
24 72.069 71.972 72.195 0
26 70.669 70.354 70.867 0
28 67.531 67.21 67.873 0
30 65.938 65.825 66.203 1
32 62.499 62.275 62.804 0
34 59.544 59.401 59.639 0
36 57.113 57.086 57.4 0
38 54.446 54.384 54.477 0
40 51.582 51.518 51.709 0
42 49.181 49.07 49.261 1
44 46.883 46.649 46.941 0
46 44.769 44.705 44.964 0
48 43.083 43.058 43.103 0
50 41.215 41.176 41.265 0
52 39.712 39.626 39.81 0
54 38.107 37.985 38.201 1
56 36.726 36.701 36.827 0
58 35.59 35.553 35.689 0
60 34.306 34.232 34.479 0
62 33.31 33.181 33.367 0
64 32.19 32.162 32.226 0
68 30.265 30.199 30.29 1
72 28.572 28.494 28.681 0
76 27.074 27.051 27.161 0
80 25.803 25.689 25.825 0
84 24.565 24.472 24.577 0
88 23.38 23.366 23.44 0
92 22.44 22.406 22.454 1
96 21.47 21.421 21.476 0
100 20.545 20.475 20.58 0
104 19.772 19.742 19.788 0
108 18.966 18.939 19.027 0
112 18.299 18.268 18.33 0
116 17.69 17.676 17.703 1
120 17.093 17.056 17.11 0
124 16.531 16.505 16.547 0
128 16.033 16.024 16.042 0
132 15.499 15.49 15.554 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 77.682 77.569 77.83 1
16 75.837 75.668 76.087 1
24 70.309 70.255 70.589 1
32 59.285 59.208 59.352 1
40 51.547 51.319 51.743 1
48 43.042 42.847 43.079 1
56 36.882 36.733 36.935 1
64 32.153 32.135 32.275 1
72 28.632 28.591 28.662 1
80 25.718 25.667 25.774 1
88 23.355 23.289 23.366 1
96 21.387 21.343 21.45 1
104 19.764 19.681 19.777 1
112 18.313 18.239 18.361 1
120 17.064 17.032 17.113 1
128 16.002 15.974 16.022 1
132 15.541 15.491 15.553 1
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
