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
set yrange [0:106.0634312]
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
1 100 99.98 100.05 1
2 99.667 99.459 99.685 1
4 99.038 98.907 99.071 1
8 98.684 98.537 98.734 1
16 97.857 97.786 97.884 1
24 95.377 95.275 95.427 1
32 82.322 82.164 82.372 1
40 71.365 71.294 71.454 1
48 62.48 62.312 62.568 1
56 54.569 54.337 54.656 1
64 47.828 47.718 47.948 1
72 42.457 42.386 42.613 1
80 38.259 38.151 38.338 1
88 34.707 34.676 34.815 1
96 31.806 31.668 31.886 1
104 29.422 29.365 29.464 1
112 27.243 27.195 27.326 1
120 25.454 25.416 25.518 1
128 23.798 23.777 23.827 1
132 23.2 23.113 23.27 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.768 100.04 1
2 99.621 99.383 99.65 1
4 99.169 99.075 99.418 1
8 98.959 98.889 99.044 1
16 97.759 97.683 97.825 1
24 93.667 93.588 93.698 1
32 81.807 81.708 81.851 1
40 71.026 71.003 71.079 1
48 62.483 62.331 62.652 1
56 54.786 54.606 54.918 1
64 48.062 47.989 48.195 1
72 42.687 42.589 42.806 1
80 38.402 38.241 38.487 1
88 34.985 34.852 35.007 1
96 31.976 31.857 32.01 1
104 29.508 29.482 29.624 1
112 27.42 27.361 27.427 1
120 25.594 25.508 25.64 1
128 23.901 23.882 23.997 1
132 23.272 23.263 23.321 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 100 99.949 100.06 1
2 99.828 99.696 99.965 1
4 98.876 98.759 99.019 1
8 97.356 97.276 97.6 1
16 92.977 92.693 93.1 1
24 88.028 87.975 88.278 1
32 80.083 80.06 80.166 1
40 70.138 70.11 70.217 1
48 62.528 62.458 62.603 1
56 55.402 55.26 55.536 1
64 48.559 48.486 48.741 1
72 43.267 43.202 43.407 1
80 38.951 38.868 38.986 1
88 35.294 35.197 35.42 1
96 32.264 32.173 32.347 1
104 29.922 29.808 29.954 1
112 27.78 27.721 27.805 1
120 25.848 25.82 25.9 1
128 24.228 24.172 24.29 1
132 23.638 23.54 23.672 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 100 99.754 100.06 1
2 99.084 99.003 99.232 1
4 98.141 98.055 98.327 1
8 96.465 96.168 96.551 1
16 93.003 92.794 93.168 1
24 90.504 90.304 90.664 1
32 87.722 87.645 87.795 1
40 86.067 85.821 86.194 1
48 83.916 83.551 84.189 1
56 79.891 79.845 79.99 1
64 74.496 74.26 74.674 1
72 66.761 66.618 66.981 1
80 60.021 59.776 60.149 1
88 54.744 54.482 54.842 1
96 49.778 49.646 50.008 1
104 46.194 46.129 46.322 1
112 42.994 42.929 43.009 1
120 40.056 39.985 40.089 1
128 37.54 37.473 37.56 1
132 36.467 36.408 36.568 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 100 99.965 100.04 1
2 99.671 99.635 99.722 1
4 99.365 99.266 99.443 1
8 98.677 98.608 98.868 1
16 97.647 97.451 97.716 1
24 96.201 96.174 96.341 1
32 94.835 94.631 94.838 1
40 93.659 93.401 93.721 1
48 92.204 92.143 92.399 1
56 91.018 90.683 91.234 1
64 88.041 87.947 88.123 1
72 84.86 84.803 84.938 1
80 80.825 80.746 81.097 1
88 74.383 74.284 74.597 1
96 68.276 67.99 68.423 1
104 63.007 62.945 63.12 1
112 58.517 58.308 58.733 1
120 54.533 54.475 54.675 1
128 51.134 51.011 51.253 1
132 49.527 49.359 49.629 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 100 99.994 100.01 1
2 99.836 99.819 99.926 1
4 99.71 99.697 99.779 1
8 99.386 99.292 99.396 1
16 98.679 98.639 98.713 1
24 97.997 97.921 98.006 1
32 97.416 97.366 97.492 1
40 96.663 96.628 96.751 1
48 96.393 96.316 96.456 1
56 95.062 94.888 95.098 1
64 94.804 94.669 94.84 1
72 94.554 94.504 94.645 1
80 94.198 94.053 94.309 1
88 90.813 90.615 90.921 1
96 90.443 90.161 90.523 1
104 89.559 89.39 89.723 1
112 88.703 88.538 88.8 1
120 87.222 87.044 87.466 1
128 86.315 86.24 86.457 1
132 85.032 84.875 85.257 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 100 99.997 100 1
2 99.926 99.922 99.93 1
4 99.735 99.732 99.779 1
8 99.43 99.389 99.448 1
16 98.811 98.762 98.845 1
24 98.406 98.379 98.444 1
32 97.676 97.649 97.686 1
40 97.606 97.568 97.621 1
48 95.625 95.593 95.65 1
56 95.515 95.487 95.566 1
64 95.423 95.386 95.497 1
72 95.345 95.301 95.463 1
80 95.266 95.224 95.331 1
88 95.221 95.137 95.241 1
96 95.106 95.085 95.158 1
104 95.047 94.905 95.086 1
112 94.927 94.855 94.982 1
120 94.723 94.623 94.813 1
128 94.618 94.589 94.71 1
132 94.571 94.372 94.705 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 100 99.998 100 1
2 99.927 99.904 99.929 1
4 99.764 99.762 99.764 1
8 99.467 99.446 99.472 1
16 98.88 98.867 98.894 1
24 97.777 97.757 97.779 1
32 97.734 97.72 97.75 1
40 97.68 97.62 97.712 1
48 97.63 97.606 97.665 1
56 97.577 97.511 97.581 1
64 97.552 97.524 97.591 1
72 97.472 97.406 97.531 1
80 97.416 97.37 97.486 1
88 97.382 97.312 97.436 1
96 97.335 97.291 97.391 1
104 97.197 97.173 97.285 1
112 97.203 97.073 97.286 1
120 97.129 97.104 97.176 1
128 97.162 97.102 97.184 1
132 97.017 96.96 97.063 1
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
