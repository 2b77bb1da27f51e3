# Made by smscale. To draw it again, run `gnuplot blas-axpy-float-efficiency.gp` in this folder.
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
set output "blas-axpy-float-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "blas::axpy<float>: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "128 threads" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "256 threads" at screen 0.3088, 0.1141 font font.",12" textcolor rgb ink
set label "1024 threads" at screen 0.5235, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.7382, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 38.9 GB/s on 1 SM (128 threads: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2382, 0.1141 to screen 0.2971, 0.1141 nohead linestyle 2
set label at screen 0.2676, 0.1141 front point linestyle 2
set arrow from screen 0.4529, 0.1141 to screen 0.5118, 0.1141 nohead linestyle 3
set label at screen 0.4824, 0.1141 front point linestyle 3
set arrow from screen 0.6676, 0.1141 to screen 0.7265, 0.1141 nohead linestyle 4

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.0039547]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "128 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 100 99.976 100 1
2 97.407 97.37 97.44 1
4 95.61 95.591 95.632 1
8 93.329 93.302 93.337 1
16 92.208 92.163 92.253 1
32 84.613 84.589 84.673 1
64 77.628 77.564 77.692 1
128 50.596 50.566 50.685 1
132 49.135 49.043 49.215 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 97.315 97.282 97.319 1
2 96.799 96.75 96.827 1
4 94.099 94.082 94.106 1
8 91.29 91.274 91.299 1
16 89.289 89.231 89.346 1
32 81.585 81.518 81.662 1
64 74.623 74.601 74.664 1
128 56.076 55.839 56.088 1
132 54.784 54.694 54.87 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 80.361 80.318 80.41 1
2 79.877 79.843 79.925 1
4 77.526 77.456 77.542 1
8 76.018 75.994 76.05 1
16 74.493 74.46 74.55 1
32 69.508 69.498 69.588 1
64 63.166 63.102 63.237 1
128 51.379 51.354 51.445 1
132 50.549 50.517 50.65 1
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
