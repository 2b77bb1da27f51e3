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
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 98.3 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0105633]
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
1 100 99.775 100.01 0
2 99.86 99.672 99.987 0
3 99.89 99.845 99.9 0
4 99.812 99.704 99.839 1
5 99.708 99.694 99.781 0
6 99.737 99.627 99.843 0
7 99.421 99.388 99.47 0
8 99.441 99.173 99.746 0
10 99.593 99.475 99.654 0
12 99.507 99.482 99.578 1
14 99.146 99.095 99.176 0
16 99.018 99.008 99.084 0
18 99.212 99.155 99.29 0
20 99.138 99.095 99.159 0
22 98.81 98.725 98.842 0
24 98.587 98.386 98.642 1
26 97.788 97.697 97.817 0
28 95.44 95.399 95.473 0
30 91.995 91.947 92.066 0
32 89.077 89.058 89.278 0
34 84.765 84.583 84.851 0
36 82.53 82.333 82.613 1
38 79.937 79.855 80.037 0
40 77.331 77.229 77.376 0
42 73.608 73.542 73.628 0
44 70.266 70.224 70.457 0
46 67.217 67.135 67.33 0
48 64.366 64.317 64.387 1
50 61.747 61.647 61.795 0
52 59.353 59.273 59.518 0
54 57.14 57.036 57.243 0
56 55.154 55.101 55.174 0
58 53.156 53.01 53.281 0
60 51.333 51.289 51.377 1
62 49.655 49.632 49.713 0
64 48.185 47.967 48.225 0
68 45.294 45.228 45.326 0
72 42.752 42.641 42.841 0
76 40.458 40.431 40.488 0
80 38.418 38.349 38.458 1
84 36.592 36.518 36.66 0
88 34.902 34.882 34.943 0
92 33.427 33.377 33.443 0
96 31.999 31.915 32.022 0
100 30.675 30.653 30.714 0
104 29.475 29.46 29.509 1
108 28.38 28.347 28.411 0
112 27.353 27.31 27.357 0
116 26.382 26.356 26.395 0
120 25.478 25.428 25.492 0
124 24.627 24.601 24.654 0
128 23.902 23.868 23.925 1
132 23.091 23.061 23.153 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 99.259 99.23 99.471 1
2 99.494 99.197 99.501 0
3 99.17 99.159 99.358 0
4 99.459 99.416 99.466 0
5 99.137 99.125 99.147 0
6 99.106 99.084 99.124 0
7 99.124 99.11 99.147 1
8 99.384 99.122 99.395 0
10 99.29 99.257 99.314 0
12 98.831 98.752 98.882 0
14 98.974 98.962 99.017 0
16 98.988 98.951 99.043 0
18 98.808 98.798 98.839 1
20 98.671 98.66 98.702 0
22 98.93 98.889 98.943 0
24 98.714 98.666 98.958 0
26 98.135 97.967 98.205 0
28 96.303 96.239 96.341 0
30 92.56 92.485 92.67 1
32 88.614 88.46 88.662 0
34 85.338 85.262 85.472 0
36 82.916 82.797 83.055 0
38 80.112 79.916 80.259 0
40 77.506 77.461 77.531 0
42 73.759 73.505 73.799 1
44 70.454 70.301 70.576 0
46 67.311 67.269 67.369 0
48 64.586 64.457 64.621 0
50 61.837 61.769 61.932 0
52 59.472 59.466 59.569 0
54 57.228 57.189 57.254 1
56 55.116 55.101 55.176 0
58 53.18 53.134 53.278 0
60 51.379 51.293 51.538 0
62 49.708 49.69 49.747 0
64 48.148 48.112 48.246 0
68 45.302 45.222 45.324 1
72 42.737 42.72 42.76 0
76 40.462 40.429 40.526 0
80 38.411 38.377 38.477 0
84 36.618 36.592 36.678 0
88 34.918 34.874 34.976 0
92 33.419 33.374 33.475 1
96 31.978 31.966 32.032 0
100 30.67 30.641 30.719 0
104 29.505 29.47 29.542 0
108 28.366 28.306 28.389 0
112 27.311 27.307 27.359 0
116 26.359 26.326 26.362 1
120 25.422 25.396 25.472 0
124 24.632 24.616 24.654 0
128 23.889 23.877 23.915 0
132 23.154 23.141 23.163 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 99.345 98.998 99.386 1
16 98.946 98.887 98.962 1
24 98.577 98.533 98.608 1
32 88.681 88.581 88.821 1
40 77.471 77.454 77.542 1
48 64.492 64.434 64.568 1
56 55.037 54.947 55.114 1
64 48.133 48.068 48.201 1
72 42.708 42.654 42.735 1
80 38.354 38.316 38.403 1
88 34.775 34.732 34.806 1
96 31.832 31.813 31.876 1
104 29.355 29.321 29.39 1
112 27.278 27.27 27.289 1
120 25.455 25.395 25.457 1
128 23.863 23.848 23.922 1
132 23.147 23.117 23.189 1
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
