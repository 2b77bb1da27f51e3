# Made by smscale. To draw it again, run `gnuplot strided-throughput.gp` in this folder.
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
set output "strided-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "strided: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "stride 1" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "stride 2" at screen 0.2707, 0.0862 font font.",12" textcolor rgb ink
set label "stride 8" at screen 0.4473, 0.0862 font font.",12" textcolor rgb ink
set label "stride 32" at screen 0.6239, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.2001, 0.0862 to screen 0.2589, 0.0862 nohead linestyle 2
set label at screen 0.2295, 0.0862 front point linestyle 2
set arrow from screen 0.3767, 0.0862 to screen 0.4355, 0.0862 nohead linestyle 3
set label at screen 0.4061, 0.0862 front point linestyle 3
set arrow from screen 0.5533, 0.0862 to screen 0.6121, 0.0862 nohead linestyle 4
set label at screen 0.5827, 0.0862 front point linestyle 4

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3200.404726]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 477.08 476.51 477.51 1
16 930 929.7 930.77 1
32 1759.3 1758.9 1759.6 1
48 2347.3 2345.8 2347.9 1
64 2683.1 2682.4 2686.9 1
96 3018.2 3015.6 3019.2 1
132 3010.3 3006 3017.1 1
EOD
# "stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 466.95 465.41 467.12 1
16 902.87 902.12 903.46 1
32 1619.6 1616.8 1622.1 1
48 1884.1 1879.3 1885.2 1
64 2051.5 2047.3 2054 1
96 2039.8 2035.3 2044.5 1
132 2024.9 2022.3 2030.8 1
EOD
# "stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 294.54 294.09 295.08 1
16 566.15 565.54 566.91 1
32 679.46 679.18 681.95 1
48 679.79 679.18 680.95 1
64 678.8 677.54 680.29 1
96 675.57 674.33 675.79 1
132 673.19 672.16 674.87 1
EOD
# "stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 106.3 106.23 106.45 1
16 208.09 207.47 209.05 1
32 313.66 313.24 315.27 1
48 315.38 314.42 316.98 1
64 313.99 312.63 315.03 1
96 314.84 314.23 315.65 1
132 315.03 314.09 315.22 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
