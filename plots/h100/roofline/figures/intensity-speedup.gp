# Made by smscale. To draw it again, run `gnuplot intensity-speedup.gp` in this folder.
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
set output "intensity-speedup.svg"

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
set label "intensity: speed-up" at screen 0.0235, 0.9543 font font.",19" textcolor rgb ink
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
set yrange [0:135.96]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2262 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5809 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 135.96
EOD
# "intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.9998 1.0005 1
2 1.9933 1.9892 1.9937 1
4 3.9615 3.9563 3.9629 1
8 7.8948 7.883 7.8987 1
16 15.657 15.646 15.661 1
24 22.89 22.866 22.903 1
32 26.343 26.293 26.359 1
40 28.546 28.518 28.582 1
48 29.991 29.91 30.033 1
56 30.558 30.429 30.607 1
64 30.61 30.539 30.687 1
72 30.569 30.518 30.681 1
80 30.607 30.521 30.67 1
88 30.542 30.515 30.637 1
96 30.534 30.402 30.61 1
104 30.599 30.539 30.643 1
112 30.512 30.458 30.605 1
120 30.545 30.499 30.621 1
128 30.461 30.434 30.499 1
132 30.624 30.51 30.717 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99768 1.0004 1
2 1.9924 1.9877 1.993 1
4 3.9668 3.963 3.9767 1
8 7.9168 7.9111 7.9235 1
16 15.641 15.629 15.652 1
24 22.48 22.461 22.488 1
32 26.178 26.146 26.192 1
40 28.41 28.401 28.432 1
48 29.992 29.919 30.073 1
56 30.68 30.58 30.754 1
64 30.76 30.713 30.845 1
72 30.735 30.664 30.82 1
80 30.721 30.593 30.79 1
88 30.787 30.669 30.806 1
96 30.697 30.582 30.729 1
104 30.688 30.661 30.809 1
112 30.71 30.645 30.719 1
120 30.713 30.609 30.768 1
128 30.593 30.569 30.716 1
132 30.719 30.708 30.784 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 1 0.99949 1.0006 1
2 1.9966 1.9939 1.9993 1
4 3.955 3.9503 3.9608 1
8 7.7885 7.7821 7.808 1
16 14.876 14.831 14.896 1
24 21.127 21.114 21.187 1
32 25.627 25.619 25.653 1
40 28.055 28.044 28.087 1
48 30.013 29.98 30.049 1
56 31.025 30.946 31.1 1
64 31.078 31.031 31.194 1
72 31.153 31.105 31.253 1
80 31.161 31.094 31.189 1
88 31.058 30.973 31.169 1
96 30.973 30.886 31.053 1
104 31.119 31.001 31.153 1
112 31.114 31.047 31.141 1
120 31.017 30.984 31.081 1
128 31.012 30.94 31.092 1
132 31.203 31.072 31.247 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 1 0.99754 1.0006 1
2 1.9817 1.9801 1.9846 1
4 3.9256 3.9222 3.9331 1
8 7.7172 7.6935 7.7241 1
16 14.881 14.847 14.907 1
24 21.721 21.673 21.759 1
32 28.071 28.046 28.095 1
40 34.427 34.328 34.477 1
48 40.28 40.105 40.411 1
56 44.739 44.713 44.795 1
64 47.677 47.526 47.791 1
72 48.068 47.965 48.227 1
80 48.016 47.821 48.119 1
88 48.175 47.944 48.261 1
96 47.787 47.661 48.008 1
104 48.042 47.974 48.175 1
112 48.153 48.081 48.171 1
120 48.068 47.982 48.106 1
128 48.051 47.965 48.076 1
132 48.136 48.059 48.27 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 1 0.99965 1.0004 1
2 1.9934 1.9927 1.9944 1
4 3.9746 3.9706 3.9777 1
8 7.8942 7.8887 7.9094 1
16 15.623 15.592 15.634 1
24 23.088 23.082 23.122 1
32 30.347 30.282 30.348 1
40 37.463 37.36 37.488 1
48 44.258 44.228 44.352 1
56 50.97 50.783 51.091 1
64 56.346 56.286 56.399 1
72 61.099 61.058 61.155 1
80 64.66 64.597 64.877 1
88 65.457 65.37 65.645 1
96 65.545 65.27 65.686 1
104 65.527 65.463 65.645 1
112 65.539 65.305 65.781 1
120 65.44 65.37 65.61 1
128 65.451 65.294 65.604 1
132 65.375 65.154 65.51 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 1 0.99994 1.0001 1
2 1.9967 1.9964 1.9985 1
4 3.9884 3.9879 3.9912 1
8 7.9509 7.9434 7.9517 1
16 15.789 15.782 15.794 1
24 23.519 23.501 23.521 1
32 31.173 31.157 31.197 1
40 38.665 38.651 38.7 1
48 46.269 46.232 46.299 1
56 53.235 53.137 53.255 1
64 60.675 60.588 60.698 1
72 68.079 68.043 68.144 1
80 75.358 75.243 75.447 1
88 79.916 79.741 80.011 1
96 86.825 86.554 86.902 1
104 93.142 92.965 93.312 1
112 99.347 99.162 99.456 1
120 104.67 104.45 104.96 1
128 110.48 110.39 110.67 1
132 112.24 112.03 112.54 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 1 0.99997 1 1
2 1.9985 1.9984 1.9986 1
4 3.9894 3.9893 3.9912 1
8 7.9544 7.9512 7.9559 1
16 15.81 15.802 15.815 1
24 23.618 23.611 23.627 1
32 31.256 31.248 31.26 1
40 39.043 39.027 39.048 1
48 45.9 45.885 45.912 1
56 53.488 53.473 53.517 1
64 61.071 61.047 61.118 1
72 68.648 68.616 68.733 1
80 76.213 76.179 76.264 1
88 83.794 83.721 83.812 1
96 91.302 91.281 91.351 1
104 98.849 98.701 98.89 1
112 106.32 106.24 106.38 1
120 113.67 113.55 113.78 1
128 121.11 121.07 121.23 1
132 124.83 124.57 125.01 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 1 0.99998 1 1
2 1.9985 1.9981 1.9986 1
4 3.9905 3.9905 3.9906 1
8 7.9574 7.9556 7.9577 1
16 15.821 15.819 15.823 1
24 23.467 23.462 23.467 1
32 31.275 31.271 31.28 1
40 39.072 39.048 39.085 1
48 46.862 46.851 46.879 1
56 54.643 54.606 54.645 1
64 62.433 62.415 62.458 1
72 70.18 70.132 70.223 1
80 77.933 77.896 77.989 1
88 85.696 85.635 85.744 1
96 93.442 93.4 93.495 1
104 101.08 101.06 101.18 1
112 108.87 108.72 108.96 1
120 116.55 116.52 116.61 1
128 124.37 124.29 124.39 1
132 128.06 127.99 128.12 1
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
