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
1 1 0.9989 1.0017 1
2 1.9994 1.9986 2.0012 1
4 3.986 3.9842 3.9878 1
8 7.946 7.9388 7.9573 1
16 15.517 15.488 15.557 1
24 22.44 22.399 22.472 1
32 26.312 26.284 26.35 1
40 28.217 28.184 28.247 1
48 29.989 29.95 30.036 1
56 30.584 30.508 30.633 1
64 30.489 30.473 30.605 1
72 30.368 30.32 30.424 1
80 30.338 30.295 30.36 1
88 30.357 30.258 30.403 1
96 30.269 30.242 30.368 1
104 30.303 30.274 30.336 1
112 30.173 30.042 30.197 1
120 30.081 30.047 30.2 1
128 30.065 30.039 30.113 1
132 30.36 30.295 30.373 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99975 1.0009 1
2 2.0002 1.9961 2.0014 1
4 3.9854 3.9831 3.9905 1
8 7.8892 7.8566 7.895 1
16 15.308 15.289 15.334 1
24 21.788 21.772 21.845 1
32 26.029 25.976 26.058 1
40 27.967 27.944 28.04 1
48 29.952 29.875 29.997 1
56 30.608 30.597 30.693 1
64 30.546 30.481 30.685 1
72 30.578 30.484 30.633 1
80 30.471 30.444 30.581 1
88 30.374 30.361 30.527 1
96 30.403 30.31 30.503 1
104 30.321 30.289 30.353 1
112 30.31 30.233 30.323 1
120 30.228 30.199 30.259 1
128 30.257 30.207 30.31 1
132 30.457 30.428 30.533 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 1 0.9994 1.0006 1
2 1.9929 1.9905 1.9933 1
4 3.9479 3.9439 3.9531 1
8 7.8056 7.789 7.8122 1
16 15.044 15.013 15.081 1
24 21.742 21.702 21.748 1
32 26.907 26.88 26.922 1
40 29.415 29.394 29.424 1
48 31.826 31.726 31.866 1
56 33.2 33.094 33.235 1
64 33.207 33.08 33.288 1
72 33.08 33.057 33.135 1
80 33.124 33.039 33.2 1
88 32.981 32.932 33.051 1
96 33.074 32.929 33.086 1
104 32.943 32.877 33.036 1
112 32.972 32.909 33.013 1
120 32.805 32.736 32.851 1
128 32.779 32.728 32.811 1
132 33.138 33.1 33.197 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 1 0.99934 1.0016 1
2 1.9901 1.9881 1.9931 1
4 3.9507 3.9414 3.9617 1
8 7.7835 7.774 7.7977 1
16 14.843 14.825 14.871 1
24 21.432 21.396 21.463 1
32 27.682 27.636 27.775 1
40 34.403 34.346 34.45 1
48 40.103 40.057 40.141 1
56 45.489 45.436 45.578 1
64 48.677 48.618 48.75 1
72 48.982 48.875 49.121 1
80 48.944 48.814 49.078 1
88 48.987 48.892 49.043 1
96 48.879 48.823 48.995 1
104 48.866 48.849 48.935 1
112 48.605 48.55 48.686 1
120 48.665 48.511 48.793 1
128 48.52 48.427 48.703 1
132 48.857 48.789 49.034 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 1 0.99973 1.0007 1
2 1.995 1.993 1.9976 1
4 3.9838 3.982 3.9857 1
8 7.8965 7.8944 7.9004 1
16 15.622 15.607 15.629 1
24 23.054 23.042 23.084 1
32 30.273 30.191 30.33 1
40 36.466 36.432 36.519 1
48 43.491 43.469 43.507 1
56 50.199 50.159 50.28 1
64 56.171 56.095 56.264 1
72 60.68 60.66 60.793 1
80 64.583 64.527 64.734 1
88 66.497 66.373 66.551 1
96 66.622 66.444 66.675 1
104 66.438 66.185 66.705 1
112 66.421 66.256 66.628 1
120 66.185 66.115 66.438 1
128 66.197 66.144 66.338 1
132 66.256 66.027 66.303 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 1 0.99925 1.0002 1
2 1.9969 1.9938 1.9978 1
4 3.9826 3.9762 3.9851 1
8 7.9094 7.9053 7.9136 1
16 15.685 15.671 15.69 1
24 23.318 23.252 23.326 1
32 30.711 30.691 30.722 1
40 37.02 36.96 37.025 1
48 44.248 44.244 44.267 1
56 51.606 51.598 51.631 1
64 58.703 58.535 58.77 1
72 66.005 65.978 66.096 1
80 73.143 73.097 73.176 1
88 80.163 79.999 80.273 1
96 87.164 87.093 87.388 1
104 93.654 93.539 93.722 1
112 99.866 99.688 100.25 1
120 105.34 105.08 105.62 1
128 110.54 110.06 110.79 1
132 113.09 112.79 113.29 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 1 0.99901 1 1
2 1.9974 1.9974 1.9975 1
4 3.9798 3.9732 3.9832 1
8 7.9082 7.9078 7.9119 1
16 15.691 15.689 15.693 1
24 23.082 23.066 23.086 1
32 30.754 30.735 30.766 1
40 38.353 38.341 38.361 1
48 45.988 45.969 46.014 1
56 53.64 53.536 53.647 1
64 61.215 61.093 61.232 1
72 68.82 68.661 68.858 1
80 76.364 76.227 76.378 1
88 83.86 83.707 83.922 1
96 91.221 90.87 91.431 1
104 98.946 98.823 99.032 1
112 106.51 106.4 106.53 1
120 113.9 113.63 113.99 1
128 121.36 121.34 121.55 1
132 125.18 125.08 125.32 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 1 0.99994 1.0004 1
2 1.9978 1.9954 1.998 1
4 3.9817 3.9755 3.9849 1
8 7.9267 7.9258 7.9274 1
16 15.689 15.686 15.691 1
24 23.523 23.522 23.528 1
32 31.347 31.341 31.352 1
40 39.05 39.036 39.06 1
48 46.928 46.923 46.951 1
56 54.619 54.58 54.637 1
64 62.398 62.358 62.411 1
72 70.306 70.279 70.327 1
80 77.925 77.758 78.086 1
88 85.755 85.699 85.839 1
96 93.535 93.451 93.56 1
104 101.25 101.18 101.27 1
112 108.67 108.58 108.7 1
120 116.52 116.39 116.64 1
128 124.5 124.3 124.55 1
132 128.18 128.11 128.34 1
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
