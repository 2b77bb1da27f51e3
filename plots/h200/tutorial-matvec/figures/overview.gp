# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
reset session
if (GPVAL_VERSION < 5.4) { exit error "install gnuplot 5.4 or later; this one is too old" }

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

width = 960
height = 570
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "A matrix-vector product" at screen 0.0167, 0.9548 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs; blocks of 256 threads" at screen 0.0167, 0.9141 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8622 left font font.",14" textcolor rgb ink
set label "Speed-up over 4 SMs" at screen 0.0245, 0.5496 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1988 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8622 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.5496 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1988 center font font.",12" textcolor rgb ink
set label "matvec: 4.44 TB/s, 95% on 100 SMs (96 is too few)" at screen 0.0667, 0.1432 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0667, 0.1074 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.4732, 0.1432 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 4 SMs." at screen 0.0167, 0.0623 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0343 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1432 to screen 0.0583, 0.1432 nohead linestyle 1
set label at screen 0.0375, 0.1432 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.1074 to screen 0.0583, 0.1074 nohead linestyle 2
set label at screen 0.4441, 0.1432 front point linestyle 3

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2689, at screen 0.8304
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:21.24977238]
set ytics autofreq
# "ideal": x, y
$data1 << EOD
0 0
84.99908953 21.25
EOD
# "matvec": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
4 1 0.99904 1.0005 0
8 1.9962 1.9948 1.9973 1
12 2.9836 2.983 2.987 0
16 3.9542 3.9506 3.9571 0
20 4.8839 4.8784 4.8861 0
24 5.7743 5.7635 5.7768 1
28 6.6457 6.6412 6.6486 0
32 7.5019 7.48 7.5056 0
36 8.2906 8.2849 8.3162 0
40 9.0567 9.0491 9.0842 1
44 9.8043 9.7892 9.8204 0
48 10.502 10.477 10.526 0
52 11.174 11.17 11.184 0
56 11.777 11.75 11.828 1
60 12.336 12.322 12.367 0
64 12.831 12.818 12.881 0
68 13.366 13.32 13.375 0
72 13.777 13.721 13.81 1
76 14.155 14.114 14.217 0
80 14.547 14.543 14.565 0
84 14.816 14.742 14.848 0
88 15.028 14.978 15.034 1
92 15.286 15.236 15.305 0
96 15.464 15.395 15.522 0
100 15.594 15.58 15.607 0
104 15.742 15.728 15.79 1
108 15.909 15.832 15.925 0
112 15.937 15.921 15.97 0
116 15.959 15.949 15.994 0
120 16.066 16.006 16.097 1
124 16.167 16.092 16.201 0
128 16.26 16.24 16.282 0
132 16.294 16.282 16.346 0
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2689, at screen 0.8304
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "100" at screen 0.8773, 0.7234 center front textcolor rgb ink
# "budget": x, y
$data3 << EOD
0 95
135.96 95
EOD
# "matvec": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
4 6.1372 6.1313 6.1401 0
8 12.251 12.242 12.258 1
12 18.311 18.307 18.332 0
16 24.268 24.245 24.286 0
20 29.974 29.94 29.987 0
24 35.438 35.372 35.453 1
28 40.786 40.758 40.804 0
32 46.041 45.907 46.063 0
36 50.881 50.846 51.038 0
40 55.583 55.536 55.751 1
44 60.171 60.078 60.27 0
48 64.454 64.297 64.598 0
52 68.579 68.55 68.636 0
56 72.275 72.11 72.593 1
60 75.71 75.623 75.901 0
64 78.749 78.665 79.051 0
68 82.033 81.748 82.083 0
72 84.55 84.206 84.756 1
76 86.873 86.622 87.251 0
80 89.278 89.253 89.386 0
84 90.929 90.475 91.123 0
88 92.229 91.922 92.268 1
92 93.813 93.508 93.933 0
96 94.904 94.483 95.259 0
100 95.701 95.618 95.784 0
104 96.61 96.525 96.907 1
108 97.637 97.163 97.738 0
112 97.81 97.709 98.013 0
116 97.941 97.883 98.159 0
120 98.598 98.232 98.79 1
124 99.22 98.76 99.428 0
128 99.789 99.668 99.924 0
132 100 99.924 100.32 0
EOD
# "fewest for the budget": x, y
$data5 << EOD
100 95.701
EOD
plot $data3 using 1:2 with lines linestyle 4, \
     $data4 using 1:3:4 with filledcurves linestyle 1, \
     $data4 using 1:2 with lines linestyle 1, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data5 using 1:2 with points linestyle 3
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
