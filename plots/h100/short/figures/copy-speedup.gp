# Made by smscale. To draw it again, run `gnuplot copy-speedup.gp` in this folder.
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
set output "copy-speedup.svg"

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
set label "copy: speed-up" at screen 0.0235, 0.9608 font font.",19" textcolor rgb ink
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
set yrange [0:41.95045181]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.3368 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.6407 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
41.95045181 41.95
EOD
# "size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.95588 0.95238 0.95706 1
2 1.6082 1.5951 1.6149 1
4 2.4224 2.4149 2.4299 1
8 3.2911 3.2365 3.3191 1
16 4.1053 4.0415 4.2162 1
32 4.4828 4.4318 4.5882 1
48 4.4828 4.4318 4.5882 1
64 4.5882 4.4571 4.6429 1
EOD
# "size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99744 1.0052 1
2 1.745 1.7372 1.7647 1
4 2.8676 2.8261 2.8889 1
8 4.127 4.0838 4.2162 1
16 5.0649 5 5.2703 1
32 5.6522 5.5714 5.8647 1
48 5.6522 5.5714 5.8647 1
64 6 5.8209 6.2903 1
96 5.9091 5.8209 6.1417 1
128 6 5.8209 6.1417 1
132 5.8647 5.8209 6.0938 1
EOD
# "size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
132 5.8647 5.7778 6.0465 2
EOD
# "size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 0.98688 0.98548 0.98828 1
2 1.864 1.8591 1.8678 1
4 3.3692 3.345 3.3733 1
8 5.5884 5.566 5.645 1
16 8.5895 8.4848 8.6161 1
32 11.996 11.893 12.1 1
48 12.65 12.48 12.708 1
64 12.536 12.48 12.708 1
96 12.536 12.424 12.65 1
128 12.424 12.26 12.593 1
132 12.369 12.206 12.536 1
EOD
# "size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 1 0.99928 1.0014 1
2 1.922 1.918 1.926 1
4 3.5497 3.5407 3.5725 1
8 6.1165 6.0764 6.1707 1
16 10.462 10.384 10.582 1
32 14.127 13.985 14.42 1
48 14.962 14.725 15.208 1
64 14.962 14.647 15.291 1
96 15.376 15.208 15.812 1
128 15.291 15.043 15.547 1
132 14.962 14.803 15.208 1
EOD
# "size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
132 15.043 14.882 15.376 2
EOD
# "size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 0.99577 0.9954 0.99641 1
2 1.9657 1.9635 1.9678 1
4 3.8129 3.8075 3.8196 1
8 7.1805 7.1662 7.1996 1
16 12.928 12.867 12.975 1
32 21.301 21.218 21.428 1
48 25.165 24.991 25.283 1
64 25.283 25.107 25.461 1
96 24.705 24.482 24.876 1
128 25.826 25.642 25.95 1
132 26.138 26.012 26.265 1
EOD
# "size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 1 0.99954 1.0002 1
2 1.9786 1.9775 1.9801 1
4 3.8757 3.8729 3.8799 1
8 7.4422 7.4269 7.4628 1
16 13.802 13.75 13.855 1
32 23.627 23.422 23.782 1
48 28.779 28.476 28.933 1
64 27.052 26.918 27.257 1
96 27.817 27.605 28.034 1
128 28.18 27.817 28.402 1
132 28.551 28.327 28.779 1
EOD
# "size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
132 28.551 28.402 28.703 2
EOD
# "size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 1 0.99991 1.0002 1
2 1.9866 1.978 1.988 1
4 3.9262 3.9244 3.9298 1
8 7.7382 7.734 7.7424 1
16 14.989 14.979 15.005 1
32 26.617 26.437 26.7 1
48 31.054 30.919 31.167 1
64 30.897 30.676 30.964 1
96 30.458 30.264 30.545 1
128 30.479 30.221 30.61 1
132 30.436 30.136 30.588 1
EOD
# "size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
1 0.99749 0.99742 0.99758 1
2 1.9881 1.9874 1.9889 1
4 3.9533 3.9511 3.9548 1
8 7.8144 7.8101 7.8172 1
16 15.3 15.283 15.31 1
32 27.559 27.471 27.612 1
48 32.149 31.933 32.27 1
64 31.744 31.603 31.862 1
96 31.464 31.395 31.603 1
128 31.627 31.441 31.72 1
132 31.603 31.441 31.697 1
EOD
# "size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
132 31.557 31.235 31.65 2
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
