# Made by smscale. To draw it again, run `gnuplot fma-efficiency.gp` in this folder.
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
set output "fma-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "fma: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:106.0014936]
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
1 99.586 99.576 99.588 0
2 99.288 99.285 99.292 0
3 99.296 99.294 99.298 0
4 99.273 99.267 99.285 1
5 99.272 99.256 99.278 0
6 99.262 99.242 99.265 0
7 99.265 99.236 99.27 0
8 99.245 99.237 99.247 0
10 99.232 99.222 99.25 0
12 99.214 99.155 99.238 1
14 99.201 99.175 99.219 0
16 99.174 99.16 99.204 0
18 99.115 98.972 99.137 0
20 99.149 99.097 99.169 0
22 99.108 99.071 99.157 0
24 99.127 99.067 99.142 1
26 99.103 99.025 99.109 0
28 99.091 99.017 99.103 0
30 99.069 98.907 99.071 0
32 99.031 98.958 99.039 0
34 99.021 98.998 99.095 0
36 99.023 98.93 99.029 1
38 99.019 99.012 99.036 0
40 98.99 98.871 98.999 0
42 98.976 98.849 98.985 0
44 98.908 98.789 98.922 0
46 98.516 98.454 98.598 0
48 98.871 98.855 99 1
50 98.813 98.806 98.946 0
52 98.751 98.736 98.893 0
54 98.84 98.827 98.86 0
56 98.733 98.71 98.866 0
58 98.668 98.664 98.814 0
60 98.824 98.658 98.846 1
62 98.708 98.541 98.886 0
64 98.786 98.594 98.966 0
68 98.726 98.541 98.746 0
72 98.547 98.527 98.749 0
76 98.725 98.479 98.73 0
80 98.575 98.337 98.588 1
84 98.64 98.42 98.67 0
88 98.432 98.423 98.68 0
92 98.353 98.32 98.367 0
96 98.336 98.326 98.348 0
100 98.413 98.4 98.426 0
104 98.216 98.173 98.502 1
108 98.245 97.958 98.27 0
112 98.259 97.958 98.279 0
116 98.206 98.178 98.25 0
120 98.051 97.999 98.363 0
124 98.039 98.03 98.397 0
128 97.919 97.882 98.284 1
132 97.787 97.545 97.971 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.998 100 1
2 99.959 99.954 99.96 0
3 99.967 99.964 99.968 0
4 99.95 99.948 99.952 0
5 99.955 99.925 99.957 0
6 99.939 99.938 99.94 0
7 99.949 99.937 99.951 1
8 99.931 99.929 99.934 0
10 99.923 99.921 99.928 0
12 99.911 99.891 99.915 0
14 99.891 99.883 99.896 0
16 99.906 99.903 99.911 0
18 99.864 99.856 99.88 1
20 99.904 99.877 99.911 0
22 99.84 99.83 99.854 0
24 99.86 99.856 99.894 0
26 99.881 99.855 99.883 0
28 99.87 99.868 99.872 0
30 99.822 99.81 99.827 1
32 99.838 99.834 99.841 0
34 99.859 99.854 99.864 0
36 99.837 99.807 99.842 0
38 99.811 99.802 99.838 0
40 99.82 99.787 99.826 0
42 99.808 99.803 99.814 1
44 99.834 99.832 99.837 0
46 99.784 99.778 99.814 0
48 99.813 99.81 99.815 0
50 99.769 99.762 99.802 0
52 99.736 99.711 99.745 0
54 99.698 99.694 99.773 1
56 99.747 99.741 99.753 0
58 99.714 99.708 99.841 0
60 99.691 99.681 99.702 0
62 99.752 99.746 99.756 0
64 99.67 99.65 99.69 0
68 99.795 99.658 99.803 1
72 99.67 99.638 99.678 0
76 99.614 99.6 99.635 0
80 99.714 99.709 99.716 0
84 99.617 99.595 99.625 0
88 99.63 99.623 99.638 0
92 99.529 99.503 99.531 1
96 99.466 99.419 99.548 0
100 99.672 99.658 99.688 0
104 99.516 99.51 99.534 0
108 99.391 99.368 99.431 0
112 99.609 99.598 99.625 0
116 99.564 99.548 99.57 1
120 99.312 99.293 99.358 0
124 99.458 99.444 99.474 0
128 99.394 99.337 99.397 0
132 99.415 99.406 99.439 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 99.937 99.933 99.942 1
16 99.79 99.779 99.822 1
24 99.864 99.859 99.891 1
32 99.836 99.829 99.838 1
40 99.821 99.794 99.828 1
48 99.819 99.816 99.823 1
56 99.752 99.736 99.76 1
64 99.699 99.693 99.707 1
72 99.678 99.668 99.685 1
80 99.717 99.713 99.719 1
88 99.627 99.617 99.64 1
96 99.606 99.592 99.61 1
104 99.535 99.508 99.538 1
112 99.612 99.604 99.625 1
120 99.454 99.44 99.465 1
128 99.413 99.404 99.425 1
132 99.415 99.395 99.432 1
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
