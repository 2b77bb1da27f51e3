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
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 98.0 GB/s on 1 SM (packed: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0941986]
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
1 99.992 99.968 100.03 0
2 100.04 100.03 100.07 0
4 99.709 99.645 99.785 0
6 99.822 99.72 99.869 0
8 99.609 99.388 99.622 0
10 99.628 99.554 99.747 1
12 99.534 99.441 99.607 0
14 99.316 99.218 99.399 0
16 99.336 99.297 99.389 0
18 99.208 99.136 99.262 0
20 99.257 99.203 99.297 0
22 99.156 99.134 99.266 0
24 98.994 98.884 99.021 0
26 98.593 98.559 98.718 1
28 98.07 97.98 98.105 0
30 97.677 97.565 97.753 0
32 95.266 95.185 95.308 0
34 90.789 90.744 90.892 0
36 85.757 85.645 85.819 0
38 81.127 81.046 81.207 0
40 77.001 76.99 77.022 0
42 73.318 73.272 73.361 1
44 69.853 69.816 69.935 0
46 66.819 66.771 66.888 0
48 63.983 63.889 64.055 0
50 61.336 61.256 61.355 0
52 58.908 58.85 58.993 0
54 56.658 56.549 56.77 0
56 54.634 54.63 54.732 0
58 52.687 52.635 52.769 1
60 50.863 50.845 50.883 0
62 49.196 49.169 49.264 0
64 47.622 47.578 47.699 0
66 46.161 46.14 46.196 0
68 44.721 44.656 44.749 0
70 43.422 43.413 43.467 0
72 42.183 42.154 42.192 0
74 41.012 40.97 41.03 1
76 39.934 39.828 39.946 0
78 38.852 38.821 38.883 0
80 37.872 37.827 37.884 0
82 36.919 36.898 36.938 0
84 35.984 35.944 36.022 0
86 35.172 35.13 35.181 0
88 34.348 34.274 34.37 0
90 33.566 33.516 33.579 1
92 32.823 32.806 32.833 0
94 32.113 32.092 32.15 0
96 31.443 31.396 31.451 0
98 30.786 30.763 30.822 0
100 30.163 30.128 30.196 0
102 29.561 29.545 29.578 0
104 28.981 28.939 28.992 0
106 28.437 28.4 28.475 1
108 27.89 27.854 27.916 0
110 27.362 27.346 27.382 0
112 26.891 26.877 26.912 0
114 26.42 26.381 26.45 0
116 25.946 25.865 25.957 0
118 25.508 25.471 25.517 0
120 25.073 25.043 25.084 0
122 24.665 24.651 24.668 1
124 24.239 24.23 24.249 0
126 23.856 23.833 23.893 0
128 23.487 23.46 23.51 0
130 23.104 23.073 23.144 0
132 22.766 22.757 22.811 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.952 100.09 0
2 100.06 99.975 100.08 0
4 99.763 99.676 99.803 1
6 99.618 99.56 99.638 0
8 99.567 99.445 99.704 0
10 99.354 99.336 99.385 0
12 99.473 99.345 99.498 0
14 89.877 89.745 89.948 0
16 82.834 82.782 82.912 0
18 77.238 77.074 77.278 0
20 79.202 79.177 79.347 1
22 81.01 80.984 81.077 0
24 82.444 82.399 82.559 0
26 83.77 83.682 83.778 0
28 84.758 84.652 84.816 0
30 85.1 84.948 85.192 0
32 81.931 81.869 82 0
34 78.764 78.746 78.869 0
36 76.012 75.936 76.112 1
38 76.049 76.011 76.082 0
40 75.623 75.56 75.781 0
42 73.045 73.016 73.088 0
44 69.694 69.634 69.772 0
46 66.69 66.583 66.72 0
48 63.854 63.826 63.943 0
50 61.204 61.166 61.27 0
52 58.85 58.79 58.972 1
54 56.602 56.491 56.64 0
56 54.488 54.462 54.518 0
58 52.563 52.49 52.638 0
60 50.743 50.691 50.761 0
62 49.084 48.906 49.119 0
64 47.512 47.508 47.54 0
66 46.044 45.999 46.091 0
68 44.662 44.603 44.686 1
70 43.299 43.269 43.319 0
72 42.063 42.004 42.085 0
74 40.932 40.912 40.961 0
76 39.828 39.774 39.867 0
78 38.745 38.701 38.78 0
80 37.72 37.69 37.795 0
82 36.782 36.705 36.852 0
84 35.927 35.899 35.978 1
86 35.09 35.045 35.119 0
88 34.27 34.198 34.327 0
90 33.516 33.494 33.563 0
92 32.793 32.783 32.845 0
94 32.097 32.053 32.132 0
96 31.439 31.395 31.479 0
98 30.807 30.774 30.842 0
100 30.159 30.103 30.175 1
102 29.587 29.54 29.613 0
104 28.971 28.961 29.01 0
106 28.437 28.414 28.474 0
108 27.861 27.83 27.894 0
110 27.375 27.357 27.405 0
112 26.879 26.871 26.909 0
114 26.39 26.34 26.403 0
116 25.958 25.933 25.975 1
118 25.493 25.475 25.53 0
120 25.072 25.058 25.106 0
122 24.666 24.649 24.693 0
124 24.262 24.222 24.275 0
126 23.849 23.833 23.871 0
128 23.497 23.466 23.515 0
130 23.112 23.087 23.124 0
132 22.757 22.716 22.765 1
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
