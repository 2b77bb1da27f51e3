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
set yrange [0:106.0321346]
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
1 100 99.816 100.03 0
2 99.06 98.931 99.072 0
4 97.603 97.534 97.862 0
6 95.329 95.148 95.383 0
8 93.344 93.226 93.563 0
10 90.418 90.242 90.759 1
12 87.764 87.655 87.959 0
14 85.133 84.951 85.279 0
16 82.184 82.051 82.407 0
18 79.118 78.974 79.397 0
20 75.427 75.328 75.503 0
22 71.756 71.681 71.797 0
24 67.288 67.266 67.372 0
26 63.866 63.784 63.909 1
28 60.543 60.48 60.707 0
30 58.414 58.221 58.457 0
32 55.306 55.196 55.352 0
34 53.081 53.002 53.184 0
36 50.478 50.389 50.577 0
38 48.046 47.96 48.127 0
40 45.759 45.626 45.785 0
42 43.625 43.462 43.699 1
44 41.717 41.588 41.792 0
46 39.979 39.854 40.009 0
48 38.32 38.19 38.378 0
50 36.773 36.59 36.808 0
52 35.362 35.282 35.386 0
54 34.017 33.883 34.046 0
56 32.762 32.654 32.833 0
58 31.53 31.39 31.626 1
60 30.581 30.466 30.61 0
62 29.525 29.48 29.589 0
64 28.664 28.583 28.68 0
66 27.769 27.696 27.806 0
68 26.902 26.826 27.009 0
70 26.141 26.062 26.155 0
72 25.393 25.291 25.443 0
74 24.637 24.582 24.744 1
76 24.045 23.987 24.091 0
78 23.449 23.356 23.475 0
80 22.83 22.807 22.852 0
82 22.234 22.221 22.322 0
84 21.731 21.65 21.79 0
86 21.162 21.14 21.267 0
88 20.708 20.675 20.765 0
90 20.261 20.203 20.286 1
92 19.802 19.752 19.862 0
94 19.39 19.327 19.43 0
96 18.991 18.949 18.997 0
98 18.609 18.588 18.632 0
100 18.206 18.145 18.244 0
102 17.869 17.799 17.883 0
104 17.508 17.444 17.539 0
106 17.188 17.123 17.193 1
108 16.87 16.848 16.886 0
110 16.531 16.508 16.56 0
112 16.202 16.169 16.266 0
114 15.961 15.914 15.984 0
116 15.651 15.616 15.71 0
118 15.416 15.351 15.435 0
120 15.118 15.098 15.159 0
122 14.892 14.856 14.917 1
124 14.643 14.592 14.681 0
126 14.428 14.379 14.441 0
128 14.198 14.161 14.228 0
130 13.971 13.949 13.99 0
132 13.732 13.718 13.769 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 99.807 99.647 99.988 0
2 99.102 98.998 99.179 0
4 97.067 97.003 97.403 1
6 91.659 91.628 91.815 0
8 77.944 77.894 78.003 0
10 62.652 62.626 62.676 0
12 52.291 52.249 52.306 0
14 44.835 44.823 44.841 0
16 39.214 39.2 39.224 0
18 34.873 34.863 34.889 0
20 36.605 36.47 36.789 1
22 37.451 37.282 37.606 0
24 37.992 37.806 38.052 0
26 38.412 38.272 38.524 0
28 38.607 38.579 38.728 0
30 38.713 38.535 38.877 0
32 38.308 38.25 38.318 0
34 36.507 36.493 36.538 0
36 34.554 34.462 34.574 1
38 34.768 34.667 34.775 0
40 34.944 34.879 35.032 0
42 35.115 35.081 35.163 0
44 34.935 34.861 35.093 0
46 34.116 33.966 34.174 0
48 32.87 32.769 32.987 0
50 31.758 31.611 31.907 0
52 30.615 30.462 30.679 1
54 29.508 29.406 29.648 0
56 28.502 28.372 28.582 0
58 27.701 27.571 27.767 0
60 26.774 26.639 26.884 0
62 25.967 25.845 26.066 0
64 25.139 25.013 25.258 0
66 24.556 24.464 24.663 0
68 23.795 23.719 23.877 1
70 23.248 23.135 23.365 0
72 22.61 22.521 22.695 0
74 22.094 22.013 22.173 0
76 21.508 21.425 21.616 0
78 20.939 20.841 21.044 0
80 20.495 20.406 20.583 0
82 20.023 19.969 20.121 0
84 19.644 19.546 19.729 1
86 20.25 20.165 20.341 0
88 20.453 20.365 20.52 0
90 20.14 20.086 20.157 0
92 19.773 19.704 19.791 0
94 19.374 19.332 19.406 0
96 18.966 18.908 19.009 0
98 18.593 18.521 18.609 0
100 18.177 18.14 18.213 1
102 17.876 17.862 17.883 0
104 17.509 17.47 17.526 0
106 17.182 17.134 17.205 0
108 16.82 16.798 16.886 0
110 16.539 16.474 16.557 0
112 16.233 16.198 16.263 0
114 15.936 15.897 15.954 0
116 15.664 15.634 15.701 1
118 15.416 15.357 15.436 0
120 15.108 15.08 15.156 0
122 14.891 14.866 14.901 0
124 14.666 14.626 14.674 0
126 14.429 14.389 14.443 0
128 14.196 14.157 14.218 0
130 13.947 13.915 13.973 0
132 13.764 13.728 13.782 1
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
