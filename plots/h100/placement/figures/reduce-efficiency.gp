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
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "reduce: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 169 GB/s on 1 SM (spread: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0639688]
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
1 100 99.772 100.06 0
2 99.424 99.145 99.484 0
4 97.959 97.919 98.271 0
6 95.883 95.753 95.93 0
8 94.347 94.129 94.462 0
10 91.991 91.834 92.093 1
12 89.634 89.591 89.722 0
14 87.259 87.222 87.399 0
16 84.612 84.451 84.716 0
18 81.577 81.277 81.638 0
20 78.186 77.965 78.346 0
22 75.222 75.153 75.347 0
24 71.161 71.064 71.382 0
26 67.205 66.899 67.252 1
28 64.22 64.127 64.354 0
30 60.852 60.774 61.014 0
32 58.399 58.257 58.448 0
34 55.036 54.974 55.186 0
36 51.784 51.764 51.954 0
38 49.322 49.127 49.382 0
40 47.073 47.055 47.095 0
42 44.891 44.831 44.942 1
44 42.793 42.781 42.944 0
46 40.975 40.948 41.088 0
48 39.41 39.268 39.444 0
50 37.737 37.705 37.898 0
52 36.368 36.272 36.42 0
54 35.061 35.024 35.071 0
56 33.796 33.722 33.822 0
58 32.649 32.612 32.665 1
60 31.465 31.406 31.576 0
62 30.453 30.424 30.595 0
64 29.51 29.44 29.628 0
66 28.626 28.526 28.697 0
68 27.848 27.806 27.867 0
70 27.003 26.909 27.078 0
72 26.276 26.194 26.328 0
74 25.614 25.527 25.629 1
76 24.907 24.832 24.959 0
78 24.211 24.167 24.31 0
80 23.628 23.59 23.691 0
82 23.065 23.025 23.124 0
84 22.554 22.482 22.563 0
86 21.998 21.961 22.032 0
88 21.529 21.513 21.556 0
90 21.031 20.949 21.055 1
92 20.531 20.509 20.583 0
94 20.145 20.08 20.161 0
96 19.707 19.666 19.72 0
98 19.301 19.21 19.325 0
100 18.906 18.843 18.935 0
102 18.502 18.491 18.562 0
104 18.191 18.115 18.194 0
106 17.81 17.767 17.89 1
108 17.529 17.456 17.544 0
110 17.199 17.181 17.225 0
112 16.887 16.845 16.904 0
114 16.586 16.526 16.621 0
116 16.289 16.263 16.342 0
118 16.028 15.992 16.045 0
120 15.775 15.722 15.794 0
122 15.526 15.479 15.532 1
124 15.228 15.203 15.271 0
126 15.025 14.961 15.043 0
128 14.787 14.751 14.811 0
130 14.56 14.533 14.593 0
132 14.328 14.266 14.353 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 99.901 99.797 99.995 0
2 99.453 99.432 99.547 0
4 97.579 97.544 97.755 1
6 92.904 92.759 92.94 0
8 79.071 79.018 79.224 0
10 63.958 63.923 63.966 0
12 53.401 53.37 53.436 0
14 45.843 45.827 45.852 0
16 40.104 40.099 40.114 0
18 35.682 35.673 35.696 0
20 37.09 37.007 37.263 1
22 38.069 37.901 38.233 0
24 38.685 38.547 38.867 0
26 38.954 38.787 39.132 0
28 39.37 39.264 39.506 0
30 39.536 39.388 39.728 0
32 39.071 39.019 39.12 0
34 37.352 37.267 37.407 0
36 35.327 35.315 35.352 1
38 35.414 35.357 35.486 0
40 35.51 35.477 35.553 0
42 35.549 35.448 35.624 0
44 34.651 34.49 34.696 0
46 33.241 33.16 33.341 0
48 32.053 31.999 32.188 0
50 30.608 30.5 30.726 0
52 29.599 29.522 29.733 1
54 28.555 28.51 28.687 0
56 27.613 27.549 27.747 0
58 26.59 26.461 26.655 0
60 25.74 25.615 25.786 0
62 24.966 24.91 25.083 0
64 24.271 24.158 24.362 0
66 23.646 23.53 23.732 0
68 22.765 22.733 22.866 1
70 22.251 22.168 22.307 0
72 21.588 21.552 21.688 0
74 21.072 20.989 21.175 0
76 20.551 20.459 20.637 0
78 20.082 20.049 20.178 0
80 19.659 19.583 19.753 0
82 19.105 19.019 19.168 0
84 18.631 18.57 18.691 1
86 19.601 19.519 19.658 0
88 20.336 20.243 20.436 0
90 20.842 20.75 20.933 0
92 20.503 20.439 20.532 0
94 20.086 20.023 20.09 0
96 19.668 19.603 19.696 0
98 19.264 19.19 19.288 0
100 18.886 18.826 18.897 1
102 18.528 18.453 18.534 0
104 18.175 18.086 18.238 0
106 17.826 17.8 17.865 0
108 17.512 17.504 17.539 0
110 17.194 17.166 17.209 0
112 16.864 16.832 16.888 0
114 16.592 16.543 16.614 0
116 16.315 16.28 16.326 1
118 16.039 15.98 16.06 0
120 15.77 15.73 15.793 0
122 15.532 15.476 15.548 0
124 15.269 15.224 15.279 0
126 15.022 14.995 15.028 0
128 14.793 14.728 14.81 0
130 14.553 14.506 14.576 0
132 14.332 14.282 14.347 1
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
