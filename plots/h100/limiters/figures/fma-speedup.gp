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
set yrange [0:136.5102529]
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
1 0.99586 0.99576 0.99588 0
2 1.9858 1.9857 1.9858 0
3 2.9789 2.9788 2.9789 0
4 3.9709 3.9707 3.9714 1
5 4.9636 4.9628 4.9639 0
6 5.9557 5.9545 5.9559 0
7 6.9485 6.9465 6.9489 0
8 7.9396 7.939 7.9397 0
10 9.9232 9.9222 9.925 0
12 11.906 11.899 11.909 1
14 13.888 13.885 13.891 0
16 15.868 15.866 15.873 0
18 17.841 17.815 17.845 0
20 19.83 19.819 19.834 0
22 21.804 21.796 21.815 0
24 23.79 23.776 23.794 1
26 25.767 25.746 25.768 0
28 27.745 27.725 27.749 0
30 29.721 29.672 29.721 0
32 31.69 31.667 31.692 0
34 33.667 33.659 33.692 0
36 35.648 35.615 35.65 1
38 37.627 37.625 37.634 0
40 39.596 39.548 39.6 0
42 41.57 41.517 41.574 0
44 43.519 43.467 43.526 0
46 45.317 45.289 45.355 0
48 47.458 47.45 47.52 1
50 49.407 49.403 49.473 0
52 51.351 51.343 51.424 0
54 53.373 53.367 53.384 0
56 55.29 55.277 55.365 0
58 57.228 57.225 57.312 0
60 59.294 59.195 59.308 1
62 61.199 61.095 61.309 0
64 63.223 63.1 63.338 0
68 67.134 67.008 67.147 0
72 70.953 70.939 71.1 0
76 75.031 74.844 75.035 0
80 78.86 78.669 78.871 1
84 82.858 82.673 82.883 0
88 86.62 86.612 86.838 0
92 90.485 90.454 90.498 0
96 94.403 94.393 94.414 0
100 98.413 98.4 98.426 0
104 102.15 102.1 102.44 1
108 106.1 105.79 106.13 0
112 110.05 109.71 110.07 0
116 113.92 113.89 113.97 0
120 117.66 117.6 118.04 0
124 121.57 121.56 122.01 0
128 125.34 125.29 125.8 1
132 129.08 128.76 129.32 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99998 1 1
2 1.9992 1.9991 1.9992 0
3 2.999 2.9989 2.9991 0
4 3.998 3.9979 3.9981 0
5 4.9978 4.9963 4.9978 0
6 5.9963 5.9963 5.9964 0
7 6.9964 6.9956 6.9966 1
8 7.9945 7.9943 7.9947 0
10 9.9923 9.9921 9.9928 0
12 11.989 11.987 11.99 0
14 13.985 13.984 13.985 0
16 15.985 15.984 15.986 0
18 17.975 17.974 17.978 1
20 19.981 19.975 19.982 0
22 21.965 21.963 21.968 0
24 23.966 23.965 23.975 0
26 25.969 25.962 25.97 0
28 27.964 27.963 27.964 0
30 29.947 29.943 29.948 1
32 31.948 31.947 31.949 0
34 33.952 33.95 33.954 0
36 35.941 35.931 35.943 0
38 37.928 37.925 37.938 0
40 39.928 39.915 39.93 0
42 41.92 41.917 41.922 1
44 43.927 43.926 43.928 0
46 45.901 45.898 45.915 0
48 47.91 47.909 47.911 0
50 49.884 49.881 49.901 0
52 51.863 51.85 51.867 0
54 53.837 53.835 53.877 1
56 55.858 55.855 55.862 0
58 57.834 57.831 57.908 0
60 59.814 59.809 59.821 0
62 61.846 61.842 61.849 0
64 63.789 63.776 63.801 0
68 67.861 67.768 67.866 1
72 71.762 71.74 71.768 0
76 75.706 75.696 75.723 0
80 79.772 79.767 79.773 0
84 83.678 83.66 83.685 0
88 87.674 87.668 87.681 0
92 91.567 91.542 91.569 1
96 95.488 95.442 95.566 0
100 99.672 99.658 99.688 0
104 103.5 103.49 103.51 0
108 107.34 107.32 107.39 0
112 111.56 111.55 111.58 0
116 115.49 115.48 115.5 1
120 119.17 119.15 119.23 0
124 123.33 123.31 123.35 0
128 127.22 127.15 127.23 0
132 131.23 131.22 131.26 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 7.9949 7.9946 7.9954 1
16 15.966 15.965 15.971 1
24 23.967 23.966 23.974 1
32 31.947 31.945 31.948 1
40 39.929 39.918 39.931 1
48 47.913 47.911 47.915 1
56 55.861 55.852 55.866 1
64 63.807 63.803 63.812 1
72 71.768 71.761 71.773 1
80 79.774 79.77 79.775 1
88 87.672 87.663 87.683 1
96 95.621 95.609 95.626 1
104 103.52 103.49 103.52 1
112 111.57 111.56 111.58 1
120 119.35 119.33 119.36 1
128 127.25 127.24 127.26 1
132 131.23 131.2 131.25 1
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
