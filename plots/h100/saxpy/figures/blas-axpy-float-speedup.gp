# Made by smscale. To draw it again, run `gnuplot blas-axpy-float-speedup.gp` in this folder.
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
set output "blas-axpy-float-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "blas::axpy<float>: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:94.15744647]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
94.15744647 94.157
EOD
# "128 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99976 1 1
2 1.9481 1.9474 1.9488 1
4 3.8244 3.8236 3.8253 1
8 7.4663 7.4641 7.467 1
16 14.753 14.746 14.761 1
32 27.076 27.069 27.095 1
64 49.682 49.641 49.723 1
128 64.763 64.724 64.876 1
132 64.859 64.737 64.964 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.97315 0.97282 0.97319 1
2 1.936 1.935 1.9365 1
4 3.764 3.7633 3.7642 1
8 7.3032 7.3019 7.3039 1
16 14.286 14.277 14.295 1
32 26.107 26.086 26.132 1
64 47.759 47.745 47.785 1
128 71.777 71.474 71.793 1
132 72.315 72.196 72.429 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 0.80361 0.80318 0.8041 1
2 1.5975 1.5969 1.5985 1
4 3.101 3.0983 3.1017 1
8 6.0815 6.0795 6.084 1
16 11.919 11.914 11.928 1
32 22.243 22.239 22.268 1
64 40.426 40.385 40.472 1
128 65.765 65.734 65.85 1
132 66.724 66.683 66.859 1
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
