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
set yrange [0:106.1477181]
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
1 100 99.945 100.14 1
2 97.441 97.383 97.493 1
4 95.533 95.497 95.577 1
8 93.397 93.383 93.448 1
16 92.164 92.149 92.185 1
32 84.544 84.523 84.591 1
64 77.448 77.412 77.476 1
99 64.674 64.499 64.773 1
128 50.698 50.62 50.722 1
132 49.129 49.096 49.152 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 97.409 97.389 97.452 1
2 96.963 96.935 96.974 1
4 94.109 94.072 94.141 1
8 91.341 91.328 91.351 1
16 89.209 89.182 89.311 1
32 81.521 81.463 81.571 1
64 74.44 74.356 74.499 1
99 65.163 65.054 65.176 1
128 55.407 55.257 55.472 1
132 54.207 54.178 54.251 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 80.669 80.591 80.713 1
2 80.08 80.057 80.127 1
4 77.623 77.618 77.657 1
8 76.116 76.092 76.147 1
16 74.495 74.429 74.508 1
32 69.411 69.395 69.562 1
64 63.062 62.986 63.136 1
99 57.113 57.056 57.183 1
128 50.962 50.904 51.097 1
132 50.206 50.089 50.251 1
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
