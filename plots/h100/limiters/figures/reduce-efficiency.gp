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
set label "Baseline: 155 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0063842]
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
1 100 99.935 100.01 0
2 99.582 99.372 99.652 0
3 98.879 98.733 98.97 0
4 98.597 98.446 98.695 1
5 97.97 97.903 98.11 0
6 96.736 96.523 96.796 0
7 96.543 96.365 96.737 0
8 95.664 95.553 95.878 0
10 93.912 93.619 94.027 0
12 91.552 91.435 91.664 1
14 89.788 89.621 90.018 0
16 87.508 87.326 87.604 0
18 83.013 82.944 83.371 0
20 81.462 81.376 81.628 0
22 78.443 78.312 78.613 0
24 73.903 73.885 74.025 1
26 70.765 70.753 71.068 0
28 67.767 67.589 67.857 0
30 66.285 66.236 66.567 0
32 63.214 62.901 63.273 0
34 59.984 59.753 60.047 0
36 56.748 56.614 56.932 1
38 53.756 53.564 53.787 0
40 51.059 51.03 51.209 0
42 48.715 48.678 48.873 0
44 46.696 46.638 46.722 0
46 44.513 44.433 44.691 0
48 42.788 42.642 42.837 1
50 41.026 40.96 41.084 0
52 39.422 39.38 39.568 0
54 37.965 37.893 38.037 0
56 36.721 36.561 36.745 0
58 35.293 35.186 35.441 0
60 34.243 34.227 34.273 1
62 33.136 33.07 33.186 0
64 32.106 32.042 32.125 0
68 30.2 30.18 30.238 0
72 28.514 28.414 28.577 0
76 27.027 26.929 27.06 0
80 25.697 25.619 25.732 1
84 24.448 24.378 24.481 0
88 23.286 23.272 23.361 0
92 22.297 22.25 22.36 0
96 21.398 21.329 21.41 0
100 20.56 20.468 20.566 0
104 19.769 19.741 19.79 1
108 19.04 18.963 19.064 0
112 18.339 18.287 18.36 0
116 17.724 17.638 17.739 0
120 17.117 17.071 17.133 0
124 16.571 16.519 16.59 0
128 16.052 16.001 16.07 1
132 15.534 15.527 15.561 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 77.264 77.241 77.293 1
2 78.491 78.42 78.617 0
3 77.722 77.56 77.823 0
4 78.181 78.071 78.295 0
5 78.075 77.986 78.208 0
6 77.935 77.887 77.992 0
7 77.612 77.582 77.735 1
8 77.79 77.72 77.931 0
10 77.073 76.916 77.191 0
12 77.202 77.116 77.222 0
14 76.965 76.735 76.98 0
16 76.523 76.484 76.662 0
18 76.015 75.861 76.193 1
20 75.306 75.154 75.501 0
22 73.623 73.364 73.866 0
24 72.445 72.247 72.65 0
26 70.555 70.489 70.862 0
28 67.946 67.678 68.078 0
30 66.036 65.722 66.133 1
32 62.453 62.194 62.58 0
34 59.573 59.395 59.736 0
36 57.127 56.905 57.307 0
38 53.966 53.782 54.13 0
40 51.253 51.122 51.399 0
42 48.738 48.504 48.826 1
44 46.598 46.444 46.718 0
46 44.372 44.182 44.572 0
48 42.715 42.581 42.723 0
50 40.894 40.747 41.014 0
52 39.41 39.351 39.538 0
54 37.899 37.743 38.081 1
56 36.609 36.488 36.721 0
58 35.391 35.236 35.499 0
60 34.123 33.985 34.289 0
62 33.073 33.06 33.085 0
64 32.079 31.966 32.161 0
68 30.157 30.152 30.246 1
72 28.563 28.468 28.566 0
76 27.018 26.896 27.073 0
80 25.724 25.622 25.736 0
84 24.488 24.485 24.551 0
88 23.366 23.301 23.446 0
92 22.407 22.36 22.431 1
96 21.425 21.357 21.484 0
100 20.57 20.564 20.638 0
104 19.803 19.773 19.837 0
108 19.037 18.983 19.05 0
112 18.353 18.305 18.362 0
116 17.685 17.675 17.773 1
120 17.089 17.084 17.141 0
124 16.562 16.533 16.638 0
128 16.081 16.03 16.118 0
132 15.616 15.567 15.632 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 76.817 76.756 76.94 1
16 75.03 74.859 75.327 1
24 70.636 70.442 70.758 1
32 58.693 58.636 58.769 1
40 51.297 51.083 51.414 1
48 42.707 42.585 42.747 1
56 36.663 36.502 36.752 1
64 32.122 32.094 32.149 1
72 28.58 28.479 28.629 1
80 25.71 25.663 25.756 1
88 23.426 23.361 23.444 1
96 21.472 21.406 21.488 1
104 19.829 19.754 19.833 1
112 18.403 18.381 18.417 1
120 17.166 17.112 17.176 1
128 16.099 16.059 16.113 1
132 15.61 15.556 15.613 1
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
