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
set yrange [0:106.0198683]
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
1 100 99.984 100.02 0
2 99.973 99.957 99.983 0
3 99.755 99.738 99.875 0
4 99.725 99.701 99.74 1
5 99.744 99.702 99.812 0
6 99.736 99.717 99.767 0
7 99.673 99.646 99.712 0
8 99.658 99.591 99.674 0
10 99.535 99.501 99.54 0
12 99.347 99.222 99.406 1
14 99.216 99.182 99.285 0
16 99.142 99.008 99.167 0
18 99.028 98.968 99.131 0
20 98.971 98.936 99.025 0
22 98.825 98.715 98.853 0
24 98.42 98.39 98.519 1
26 97.327 97.179 97.49 0
28 94.541 94.512 94.603 0
30 91.157 91.08 91.219 0
32 87.657 87.589 87.809 0
34 85.033 84.936 85.059 0
36 82.399 82.228 82.449 1
38 80.044 80.026 80.123 0
40 77.232 77.208 77.246 0
42 74.04 73.966 74.128 0
44 70.701 70.672 70.781 0
46 67.55 67.479 67.707 0
48 64.735 64.644 64.768 1
50 61.982 61.915 62.106 0
52 59.536 59.452 59.574 0
54 57.292 57.289 57.313 0
56 55.188 55.178 55.276 0
58 53.317 53.242 53.324 0
60 51.472 51.379 51.518 1
62 49.814 49.762 49.823 0
64 48.242 48.155 48.299 0
68 45.322 45.267 45.388 0
72 42.787 42.719 42.812 0
76 40.529 40.464 40.555 0
80 38.484 38.449 38.527 1
84 36.643 36.628 36.678 0
88 35.24 35.2 35.249 0
92 33.73 33.706 33.736 0
96 32.233 32.154 32.262 0
100 30.956 30.885 30.977 0
104 29.732 29.718 29.807 1
108 28.623 28.554 28.628 0
112 27.567 27.516 27.582 0
116 26.591 26.581 26.595 0
120 25.694 25.64 25.717 0
124 24.854 24.827 24.908 0
128 24.12 24.089 24.158 1
132 23.314 23.296 23.329 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 99.574 99.569 99.583 1
2 99.549 99.541 99.558 0
3 99.538 99.525 99.54 0
4 99.526 99.515 99.53 0
5 99.502 99.486 99.516 0
6 99.479 99.455 99.483 0
7 99.458 99.455 99.489 1
8 99.454 99.419 99.457 0
10 99.336 99.297 99.346 0
12 99.177 99.127 99.191 0
14 99.043 99.024 99.053 0
16 99.004 98.935 99.029 0
18 99.121 99.048 99.134 1
20 98.993 98.913 99.031 0
22 98.967 98.866 99.008 0
24 98.906 98.865 99.013 0
26 98.536 98.517 98.551 0
28 96.715 96.689 96.85 0
30 93.244 93.229 93.329 1
32 89.077 89.021 89.166 0
34 85.617 85.391 85.734 0
36 82.896 82.686 83.048 0
38 80.237 79.991 80.424 0
40 77.884 77.76 77.977 0
42 74.28 74.128 74.325 1
44 70.826 70.797 70.898 0
46 67.821 67.772 67.871 0
48 64.989 64.906 65.001 0
50 62.262 62.245 62.344 0
52 59.889 59.821 59.908 0
54 57.595 57.584 57.608 1
56 55.555 55.55 55.611 0
58 53.584 53.557 53.64 0
60 51.772 51.755 51.849 0
62 50.108 50.031 50.172 0
64 48.534 48.465 48.54 0
68 45.61 45.608 45.677 1
72 43.094 43.076 43.141 0
76 40.82 40.78 40.843 0
80 38.73 38.712 38.774 0
84 36.926 36.867 36.931 0
88 35.244 35.195 35.254 0
92 33.713 33.655 33.764 1
96 32.263 32.26 32.306 0
100 30.928 30.919 31.016 0
104 29.732 29.694 29.738 0
108 28.649 28.606 28.692 0
112 27.578 27.536 27.614 0
116 26.623 26.596 26.639 1
120 25.709 25.672 25.737 0
124 24.872 24.8 24.902 0
128 24.129 24.122 24.151 0
132 23.391 23.376 23.428 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 99.453 99.432 99.466 1
16 99.038 98.985 99.073 1
24 98.985 98.958 98.996 1
32 89.204 89.096 89.327 1
40 77.735 77.71 77.799 1
48 64.978 64.886 65.064 1
56 55.528 55.457 55.639 1
64 48.538 48.501 48.576 1
72 43.059 42.959 43.116 1
80 38.695 38.618 38.704 1
88 35.147 35.125 35.195 1
96 32.189 32.163 32.227 1
104 29.703 29.697 29.729 1
112 27.561 27.539 27.618 1
120 25.729 25.698 25.746 1
128 24.118 24.088 24.158 1
132 23.409 23.392 23.429 1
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
