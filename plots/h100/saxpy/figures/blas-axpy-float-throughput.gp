# Made by smscale. To draw it again, run `gnuplot blas-axpy-float-throughput.gp` in this folder.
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
height = 509
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "blas-axpy-float-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "blas::axpy<float>: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "128 threads" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "256 threads" at screen 0.3088, 0.0862 font font.",12" textcolor rgb ink
set label "1024 threads" at screen 0.5235, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.2382, 0.0862 to screen 0.2971, 0.0862 nohead linestyle 2
set label at screen 0.2676, 0.0862 front point linestyle 2
set arrow from screen 0.4529, 0.0862 to screen 0.5118, 0.0862 nohead linestyle 3
set label at screen 0.4824, 0.0862 front point linestyle 3

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:2983.562261]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "128 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 38.861 38.852 38.863 1
2 75.707 75.679 75.733 1
4 148.62 148.59 148.66 1
8 290.15 290.07 290.18 1
16 573.33 573.05 573.61 1
32 1052.2 1051.9 1053 1
64 1930.7 1929.1 1932.3 1
128 2516.8 2515.3 2521.2 1
132 2520.5 2515.8 2524.6 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 37.818 37.805 37.819 1
2 75.235 75.197 75.256 1
4 146.27 146.25 146.28 1
8 283.81 283.76 283.84 1
16 555.19 554.82 555.54 1
32 1014.6 1013.7 1015.5 1
64 1856 1855.4 1857 1
128 2789.3 2777.6 2790 1
132 2810.3 2805.6 2814.7 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 31.229 31.212 31.248 1
2 62.082 62.056 62.12 1
4 120.51 120.4 120.53 1
8 236.33 236.26 236.43 1
16 463.19 462.98 463.54 1
32 864.37 864.25 865.37 1
64 1571 1569.4 1572.8 1
128 2555.7 2554.5 2559 1
132 2593 2591.4 2598.2 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
