# Made by smscale. To draw it again, run `gnuplot intensity-efficiency.gp` in this folder.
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
height = 564
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "intensity-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "intensity: efficiency" at screen 0.0235, 0.9543 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9132 font font.",13" textcolor rgb faint_ink
set label "intensity 0.5" at screen 0.0941, 0.1754 font font.",12" textcolor rgb ink
set label "intensity 1" at screen 0.0941, 0.1410 font font.",12" textcolor rgb ink
set label "intensity 2" at screen 0.0941, 0.1066 font font.",12" textcolor rgb ink
set label "intensity 4" at screen 0.3056, 0.1754 font font.",12" textcolor rgb ink
set label "intensity 8" at screen 0.3056, 0.1410 font font.",12" textcolor rgb ink
set label "intensity 16" at screen 0.3056, 0.1066 font font.",12" textcolor rgb ink
set label "intensity 32" at screen 0.5172, 0.1754 font font.",12" textcolor rgb ink
set label "intensity 64" at screen 0.5172, 0.1410 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5172, 0.1066 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 1 SM." at screen 0.0235, 0.0628 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0345 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1754 to screen 0.0824, 0.1754 nohead linestyle 1
set label at screen 0.0529, 0.1754 front point linestyle 1
set arrow from screen 0.0235, 0.1410 to screen 0.0824, 0.1410 nohead linestyle 2
set label at screen 0.0529, 0.1410 front point linestyle 2
set arrow from screen 0.0235, 0.1066 to screen 0.0824, 0.1066 nohead linestyle 3
set label at screen 0.0529, 0.1066 front point linestyle 3
set arrow from screen 0.2351, 0.1754 to screen 0.2939, 0.1754 nohead linestyle 4
set label at screen 0.2645, 0.1754 front point linestyle 4
set arrow from screen 0.2351, 0.1410 to screen 0.2939, 0.1410 nohead linestyle 5
set label at screen 0.2645, 0.1410 front point linestyle 5
set arrow from screen 0.2351, 0.1066 to screen 0.2939, 0.1066 nohead linestyle 6
set label at screen 0.2645, 0.1066 front point linestyle 6
set arrow from screen 0.4466, 0.1754 to screen 0.5054, 0.1754 nohead linestyle 7
set label at screen 0.4760, 0.1754 front point linestyle 7
set arrow from screen 0.4466, 0.1410 to screen 0.5054, 0.1410 nohead linestyle 8
set label at screen 0.4760, 0.1410 front point linestyle 8
set arrow from screen 0.4466, 0.1066 to screen 0.5054, 0.1066 nohead linestyle 9

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2972, at screen 0.8645
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.1810885]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2262 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5809 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.89 100.17 1
2 99.969 99.931 100.06 1
4 99.651 99.606 99.695 1
8 99.324 99.235 99.467 1
16 96.982 96.799 97.232 1
24 93.501 93.33 93.635 1
32 82.225 82.137 82.345 1
40 70.542 70.461 70.617 1
48 62.478 62.396 62.576 1
56 54.613 54.478 54.701 1
64 47.639 47.613 47.821 1
72 42.177 42.11 42.256 1
80 37.923 37.869 37.95 1
88 34.497 34.384 34.548 1
96 31.53 31.502 31.633 1
104 29.138 29.11 29.169 1
112 26.94 26.823 26.962 1
120 25.068 25.039 25.166 1
128 23.488 23.468 23.525 1
132 23 22.951 23.01 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.975 100.09 1
2 100.01 99.803 100.07 1
4 99.635 99.577 99.761 1
8 98.615 98.207 98.688 1
16 95.672 95.554 95.838 1
24 90.785 90.716 91.02 1
32 81.34 81.175 81.433 1
40 69.918 69.861 70.1 1
48 62.401 62.239 62.493 1
56 54.658 54.638 54.808 1
64 47.728 47.627 47.945 1
72 42.47 42.339 42.546 1
80 38.088 38.055 38.226 1
88 34.516 34.501 34.69 1
96 31.67 31.573 31.774 1
104 29.154 29.124 29.185 1
112 27.062 26.994 27.074 1
120 25.19 25.166 25.216 1
128 23.638 23.599 23.68 1
132 23.074 23.051 23.131 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 100 99.94 100.06 1
2 99.645 99.524 99.667 1
4 98.698 98.598 98.828 1
8 97.57 97.363 97.653 1
16 94.027 93.831 94.257 1
24 90.592 90.424 90.618 1
32 84.083 83.999 84.131 1
40 73.538 73.486 73.561 1
48 66.303 66.096 66.388 1
56 59.286 59.097 59.349 1
64 51.886 51.687 52.013 1
72 45.944 45.912 46.021 1
80 41.405 41.299 41.5 1
88 37.478 37.422 37.558 1
96 34.452 34.301 34.464 1
104 31.676 31.612 31.766 1
112 29.44 29.383 29.476 1
120 27.338 27.28 27.376 1
128 25.609 25.569 25.633 1
132 25.105 25.076 25.149 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 100 99.934 100.16 1
2 99.505 99.406 99.653 1
4 98.768 98.535 99.043 1
8 97.294 97.175 97.472 1
16 92.77 92.654 92.944 1
24 89.299 89.151 89.43 1
32 86.505 86.363 86.795 1
40 86.009 85.865 86.126 1
48 83.548 83.451 83.626 1
56 81.23 81.136 81.39 1
64 76.058 75.965 76.172 1
72 68.031 67.881 68.224 1
80 61.179 61.018 61.347 1
88 55.667 55.559 55.731 1
96 50.915 50.857 51.037 1
104 46.986 46.97 47.053 1
112 43.397 43.348 43.47 1
120 40.554 40.426 40.661 1
128 37.906 37.833 38.049 1
132 37.013 36.961 37.147 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 100 99.973 100.07 1
2 99.748 99.649 99.881 1
4 99.595 99.55 99.643 1
8 98.706 98.68 98.755 1
16 97.639 97.541 97.682 1
24 96.06 96.007 96.182 1
32 94.604 94.348 94.781 1
40 91.164 91.08 91.298 1
48 90.607 90.56 90.639 1
56 89.642 89.569 89.786 1
64 87.768 87.649 87.913 1
72 84.277 84.25 84.435 1
80 80.729 80.659 80.917 1
88 75.565 75.424 75.626 1
96 69.398 69.213 69.454 1
104 63.883 63.64 64.14 1
112 59.304 59.157 59.489 1
120 55.154 55.096 55.365 1
128 51.716 51.675 51.827 1
132 50.194 50.021 50.229 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 100 99.925 100.02 1
2 99.843 99.692 99.888 1
4 99.564 99.406 99.628 1
8 98.868 98.816 98.919 1
16 98.033 97.943 98.065 1
24 97.158 96.882 97.193 1
32 95.971 95.909 96.007 1
40 92.549 92.4 92.562 1
48 92.184 92.175 92.222 1
56 92.154 92.139 92.198 1
64 91.723 91.461 91.828 1
72 91.674 91.636 91.8 1
80 91.429 91.372 91.47 1
88 91.094 90.908 91.219 1
96 90.796 90.722 91.029 1
104 90.052 89.941 90.118 1
112 89.166 89.007 89.512 1
120 87.787 87.565 88.017 1
128 86.361 85.985 86.553 1
132 85.674 85.449 85.824 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 100 99.901 100 1
2 99.87 99.869 99.874 1
4 99.495 99.331 99.58 1
8 98.852 98.847 98.898 1
16 98.066 98.056 98.082 1
24 96.173 96.11 96.19 1
32 96.105 96.047 96.144 1
40 95.883 95.852 95.903 1
48 95.808 95.769 95.863 1
56 95.787 95.6 95.797 1
64 95.649 95.458 95.676 1
72 95.583 95.363 95.635 1
80 95.455 95.284 95.473 1
88 95.295 95.121 95.366 1
96 95.022 94.657 95.241 1
104 95.14 95.022 95.223 1
112 95.1 95.003 95.113 1
120 94.917 94.691 94.994 1
128 94.814 94.8 94.964 1
132 94.83 94.761 94.94 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 100 99.994 100.04 1
2 99.888 99.769 99.9 1
4 99.543 99.388 99.623 1
8 99.084 99.073 99.093 1
16 98.057 98.034 98.072 1
24 98.014 98.007 98.034 1
32 97.958 97.94 97.975 1
40 97.625 97.589 97.65 1
48 97.767 97.757 97.814 1
56 97.533 97.463 97.567 1
64 97.496 97.434 97.518 1
72 97.647 97.609 97.677 1
80 97.406 97.198 97.607 1
88 97.449 97.385 97.544 1
96 97.433 97.345 97.459 1
104 97.355 97.284 97.376 1
112 97.023 96.949 97.05 1
120 97.101 96.992 97.199 1
128 97.266 97.11 97.308 1
132 97.103 97.052 97.229 1
EOD
plot $data1 using 1:2 with lines linestyle 9, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data6 using 1:3:4 with filledcurves linestyle 5, \
     $data6 using 1:2 with lines linestyle 5, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data7 using 1:3:4 with filledcurves linestyle 6, \
     $data7 using 1:2 with lines linestyle 6, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data8 using 1:3:4 with filledcurves linestyle 7, \
     $data8 using 1:2 with lines linestyle 7, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data9 using 1:3:4 with filledcurves linestyle 8, \
     $data9 using 1:2 with lines linestyle 8, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8
unset label
unset arrow
unset logscale
unset multiplot
unset output
