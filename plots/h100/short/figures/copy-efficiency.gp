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
height = 658
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "copy-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#0072b2" linewidth 1.8 dashtype (10,4,2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 7 pointsize 0.75
set style line 11 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 5 pointsize 0.75
set style line 12 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (8,5) pointtype 9 pointsize 0.75
set style line 13 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: efficiency" at screen 0.0235, 0.9608 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9256 font font.",13" textcolor rgb faint_ink
set label "size 1 MiB, queue (cached)" at screen 0.0941, 0.2932 font font.",12" textcolor rgb ink
set label "size 1 MiB, hold (cached)" at screen 0.0941, 0.2637 font font.",12" textcolor rgb ink
set label "size 1 MiB, no limiter (cached)" at screen 0.0941, 0.2342 font font.",12" textcolor rgb ink
set label "size 4 MiB, queue (cached)" at screen 0.0941, 0.2047 font font.",12" textcolor rgb ink
set label "size 4 MiB, hold (cached)" at screen 0.0941, 0.1752 font font.",12" textcolor rgb ink
set label "size 4 MiB, no limiter (cached)" at screen 0.0941, 0.1457 font font.",12" textcolor rgb ink
set label "size 16 MiB, queue (cached)" at screen 0.0941, 0.1163 font font.",12" textcolor rgb ink
set label "size 16 MiB, hold (cached)" at screen 0.4869, 0.2932 font font.",12" textcolor rgb ink
set label "size 16 MiB, no limiter (cached)" at screen 0.4869, 0.2637 font font.",12" textcolor rgb ink
set label "size 64 MiB, queue" at screen 0.4869, 0.2342 font font.",12" textcolor rgb ink
set label "size 64 MiB, hold" at screen 0.4869, 0.2047 font font.",12" textcolor rgb ink
set label "size 64 MiB, no limiter" at screen 0.4869, 0.1752 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4869, 0.1457 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 1 SM; curves of the same work share that of the fastest there." at screen 0.0235, 0.0788 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0545 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0303 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.2932 to screen 0.0824, 0.2932 nohead linestyle 1
set label at screen 0.0529, 0.2932 front point linestyle 1
set arrow from screen 0.0235, 0.2637 to screen 0.0824, 0.2637 nohead linestyle 2
set label at screen 0.0529, 0.2637 front point linestyle 2
set arrow from screen 0.0235, 0.2342 to screen 0.0824, 0.2342 nohead linestyle 3
set label at screen 0.0529, 0.2342 front point linestyle 3
set arrow from screen 0.0235, 0.2047 to screen 0.0824, 0.2047 nohead linestyle 4
set label at screen 0.0529, 0.2047 front point linestyle 4
set arrow from screen 0.0235, 0.1752 to screen 0.0824, 0.1752 nohead linestyle 5
set label at screen 0.0529, 0.1752 front point linestyle 5
set arrow from screen 0.0235, 0.1457 to screen 0.0824, 0.1457 nohead linestyle 6
set label at screen 0.0529, 0.1457 front point linestyle 6
set arrow from screen 0.0235, 0.1163 to screen 0.0824, 0.1163 nohead linestyle 7
set label at screen 0.0529, 0.1163 front point linestyle 7
set arrow from screen 0.4163, 0.2932 to screen 0.4751, 0.2932 nohead linestyle 8
set label at screen 0.4457, 0.2932 front point linestyle 8
set arrow from screen 0.4163, 0.2637 to screen 0.4751, 0.2637 nohead linestyle 9
set label at screen 0.4457, 0.2637 front point linestyle 9
set arrow from screen 0.4163, 0.2342 to screen 0.4751, 0.2342 nohead linestyle 10
set label at screen 0.4457, 0.2342 front point linestyle 10
set arrow from screen 0.4163, 0.2047 to screen 0.4751, 0.2047 nohead linestyle 11
set label at screen 0.4457, 0.2047 front point linestyle 11
set arrow from screen 0.4163, 0.1752 to screen 0.4751, 0.1752 nohead linestyle 12
set label at screen 0.4457, 0.1752 front point linestyle 12
set arrow from screen 0.4163, 0.1457 to screen 0.4751, 0.1457 nohead linestyle 13

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.3976, at screen 0.8839
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.5463918]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.3368 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.6407 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 95.588 95.238 95.706 1
2 80.412 79.755 80.745 1
4 60.559 60.372 60.748 1
8 41.139 40.456 41.489 1
16 25.658 25.259 26.351 1
32 14.009 13.849 14.338 1
48 9.3391 9.233 9.5588 1
64 7.1691 6.9643 7.2545 1
EOD
# "size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 100 99.744 100.52 1
2 87.248 86.86 88.235 1
4 71.691 70.652 72.222 1
8 51.587 51.047 52.703 1
16 31.656 31.25 32.939 1
32 17.663 17.411 18.327 1
48 11.775 11.607 12.218 1
64 9.375 9.0951 9.8286 1
96 6.1553 6.0634 6.3976 1
128 4.6875 4.5476 4.7982 1
132 4.4429 4.4098 4.6165 1
EOD
# "size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
132 4.4429 4.3771 4.5807 2
EOD
# "size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 98.688 98.548 98.828 1
2 93.202 92.953 93.389 1
4 84.231 83.624 84.333 1
8 69.854 69.575 70.563 1
16 53.684 53.03 53.851 1
32 37.487 37.166 37.812 1
48 26.354 26 26.475 1
64 19.588 19.5 19.856 1
96 13.058 12.942 13.177 1
128 9.7063 9.5781 9.8381 1
132 9.3704 9.2471 9.497 1
EOD
# "size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 100 99.928 100.14 1
2 96.098 95.899 96.298 1
4 88.744 88.518 89.313 1
8 76.456 75.955 77.134 1
16 65.39 64.902 66.136 1
32 44.147 43.703 45.062 1
48 31.172 30.677 31.683 1
64 23.379 22.887 23.893 1
96 16.016 15.841 16.471 1
128 11.946 11.753 12.146 1
132 11.335 11.215 11.521 1
EOD
# "size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
132 11.396 11.275 11.648 2
EOD
# "size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 99.577 99.54 99.641 1
2 98.283 98.176 98.391 1
4 95.322 95.188 95.491 1
8 89.756 89.578 89.995 1
16 80.802 80.418 81.093 1
32 66.566 66.305 66.962 1
48 52.427 52.064 52.672 1
64 39.504 39.229 39.783 1
96 25.735 25.502 25.912 1
128 20.176 20.033 20.273 1
132 19.801 19.706 19.897 1
EOD
# "size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 100 99.954 100.02 1
2 98.93 98.876 99.003 1
4 96.893 96.824 96.997 1
8 93.028 92.836 93.284 1
16 86.264 85.936 86.596 1
32 73.833 73.194 74.32 1
48 59.957 59.326 60.277 1
64 42.27 42.059 42.589 1
96 28.977 28.755 29.202 1
128 22.015 21.732 22.189 1
132 21.63 21.46 21.802 1
EOD
# "size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
132 21.63 21.516 21.745 2
EOD
# "size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 100 99.991 100.02 1
2 99.328 98.901 99.402 1
4 98.154 98.109 98.244 1
8 96.727 96.675 96.78 1
16 93.682 93.617 93.781 1
32 83.179 82.615 83.438 1
48 64.695 64.415 64.93 1
64 48.276 47.931 48.381 1
96 31.727 31.525 31.817 1
128 23.812 23.61 23.914 1
132 23.058 22.831 23.173 1
EOD
# "size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
1 99.749 99.742 99.758 1
2 99.406 99.369 99.443 1
4 98.833 98.778 98.87 1
8 97.68 97.626 97.715 1
16 95.622 95.52 95.69 1
32 86.121 85.845 86.288 1
48 66.976 66.527 67.228 1
64 49.6 49.38 49.784 1
96 32.775 32.703 32.92 1
128 24.708 24.563 24.781 1
132 23.942 23.819 24.013 1
EOD
# "size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
132 23.907 23.663 23.977 2
EOD
plot $data1 using 1:2 with lines linestyle 13, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data6 using 1:3:4 with filledcurves linestyle 5, \
     $data6 using 1:2 with lines linestyle 5, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data7 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 6 dashtype solid, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data8 using 1:3:4 with filledcurves linestyle 7, \
     $data8 using 1:2 with lines linestyle 7, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data9 using 1:3:4 with filledcurves linestyle 8, \
     $data9 using 1:2 with lines linestyle 8, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8, \
     $data10 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 9 dashtype solid, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9, \
     $data11 using 1:3:4 with filledcurves linestyle 10, \
     $data11 using 1:2 with lines linestyle 10, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10, \
     $data12 using 1:3:4 with filledcurves linestyle 11, \
     $data12 using 1:2 with lines linestyle 11, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11, \
     $data13 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 12 dashtype solid, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12
unset label
unset arrow
unset logscale
unset multiplot
unset output
