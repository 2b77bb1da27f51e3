# Made by smscale. To draw it again, run `gnuplot fma-speedup.gp` in this folder.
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
set output "fma-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "fma: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 499 GFLOP/s on 1 SM (hold: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:136.5449661]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 135.96
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.99674 0.99672 0.99675 0
2 1.9907 1.9905 1.9907 0
3 2.9793 2.9791 2.9794 0
4 3.9717 3.9716 3.9722 1
5 4.9644 4.9638 4.9652 0
6 5.9571 5.9569 5.9573 0
7 6.9496 6.9485 6.9501 0
8 7.9416 7.9405 7.9426 0
10 9.9264 9.9238 9.9285 0
12 11.909 11.908 11.91 1
14 13.885 13.885 13.891 0
16 15.877 15.871 15.878 0
18 17.854 17.844 17.857 0
20 19.836 19.835 19.846 0
22 21.807 21.803 21.817 0
24 23.796 23.794 23.798 1
26 25.773 25.752 25.777 0
28 27.752 27.729 27.758 0
30 29.731 29.728 29.754 0
32 31.698 31.669 31.729 0
34 33.67 33.665 33.698 0
36 35.66 35.647 35.662 1
38 37.637 37.595 37.64 0
40 39.607 39.605 39.608 0
42 41.583 41.534 41.586 0
44 43.532 43.527 43.581 0
46 45.475 45.473 45.534 0
48 47.468 47.401 47.533 1
50 49.416 49.415 49.42 0
52 51.368 51.36 51.446 0
54 53.384 53.381 53.47 0
56 55.295 55.286 55.385 0
58 57.332 57.232 57.418 0
60 59.316 59.203 59.326 1
62 61.218 61.211 61.334 0
64 63.234 63.13 63.244 0
68 67.153 67.025 67.169 0
72 71.106 70.972 71.114 0
76 75.049 74.874 75.056 0
80 78.874 78.87 79.047 1
84 82.887 82.712 82.891 0
88 86.658 86.644 86.857 0
92 90.507 90.22 90.749 0
96 94.446 94.165 94.696 0
100 98.44 98.149 98.457 0
104 102.17 101.82 102.49 1
108 106.15 105.79 106.49 0
112 110.09 109.73 110.45 0
116 113.95 113.95 113.96 0
120 118.07 117.63 118.08 0
124 122.03 121.6 122.05 0
128 125.39 125.35 125.83 1
132 129.33 129.29 129.84 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99999 1 1
2 1.9992 1.9991 1.9992 0
3 2.999 2.9989 2.9991 0
4 3.998 3.998 3.998 0
5 4.9977 4.9975 4.9978 0
6 5.9965 5.9964 5.9966 0
7 6.9964 6.9956 6.9965 1
8 7.9947 7.9943 7.9952 0
10 9.9926 9.992 9.993 0
12 11.989 11.989 11.99 0
14 13.986 13.986 13.987 0
16 15.985 15.984 15.985 0
18 17.98 17.978 17.986 1
20 19.975 19.975 19.981 0
22 21.974 21.971 21.979 0
24 23.972 23.966 23.973 0
26 25.967 25.96 25.968 0
28 27.963 27.958 27.964 0
30 29.952 29.946 29.96 1
32 31.943 31.942 31.95 0
34 33.95 33.936 33.953 0
36 35.935 35.927 35.94 0
38 37.927 37.927 37.939 0
40 39.926 39.921 39.927 0
42 41.915 41.914 41.923 1
44 43.924 43.916 43.928 0
46 45.9 45.896 45.911 0
48 47.907 47.905 47.916 0
50 49.881 49.879 49.888 0
52 51.874 51.871 51.878 0
54 53.903 53.892 53.904 1
56 55.855 55.844 55.863 0
58 57.835 57.824 57.898 0
60 59.837 59.822 59.838 0
62 61.847 61.836 61.85 0
64 63.799 63.796 63.804 0
68 67.86 67.857 67.864 1
72 71.76 71.737 71.774 0
76 75.744 75.733 75.745 0
80 79.766 79.753 79.769 0
84 83.672 83.662 83.687 0
88 87.673 87.659 87.681 0
92 91.617 91.584 91.623 1
96 95.594 95.587 95.619 0
100 99.669 99.632 99.675 0
104 103.48 103.48 103.49 0
108 107.52 107.48 107.53 0
112 111.54 111.49 111.55 0
116 115.48 115.47 115.48 1
120 119.31 119.27 119.33 0
124 123.32 123.26 123.33 0
128 127.2 127.18 127.22 0
132 131.26 131.25 131.27 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 7.995 7.9947 7.9954 1
16 15.986 15.985 15.986 1
24 23.967 23.966 23.976 1
32 31.948 31.947 31.951 1
40 39.93 39.927 39.931 1
48 47.912 47.912 47.915 1
56 55.858 55.846 55.859 1
64 63.81 63.803 63.812 1
72 71.769 71.746 71.77 1
80 79.779 79.777 79.784 1
88 87.689 87.685 87.693 1
96 95.624 95.618 95.628 1
104 103.52 103.5 103.54 1
112 111.58 111.58 111.59 1
120 119.35 119.33 119.36 1
128 127.26 127.24 127.27 1
132 131.27 131.27 131.29 1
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
