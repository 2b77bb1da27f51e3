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
set yrange [0:2951.878806]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "128 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 38.888 38.866 38.942 1
2 75.785 75.74 75.826 1
4 148.6 148.55 148.67 1
8 290.56 290.52 290.72 1
16 573.45 573.35 573.58 1
32 1052.1 1051.8 1052.7 1
64 1927.5 1926.6 1928.2 1
99 2489.9 2483.1 2493.7 1
128 2523.6 2519.7 2524.7 1
132 2521.9 2520.2 2523 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 37.88 37.872 37.897 1
2 75.413 75.392 75.422 1
4 146.39 146.33 146.44 1
8 284.16 284.12 284.19 1
16 555.06 554.89 555.7 1
32 1014.4 1013.7 1015.1 1
64 1852.7 1850.6 1854.1 1
99 2508.7 2504.5 2509.2 1
128 2758 2750.5 2761.2 1
132 2782.5 2781.1 2784.8 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 31.37 31.34 31.388 1
2 62.283 62.264 62.319 1
4 120.74 120.73 120.8 1
8 236.8 236.72 236.89 1
16 463.51 463.1 463.59 1
32 863.76 863.56 865.63 1
64 1569.5 1567.6 1571.3 1
99 2198.8 2196.6 2201.5 1
128 2536.7 2533.8 2543.4 1
132 2577.1 2571.1 2579.4 1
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
