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
set yrange [0:3245.524037]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 462.5 462.22 462.55 1
16 907.61 906.51 907.98 1
32 1749 1747.6 1749.2 1
48 2440.1 2439.3 2444.5 1
64 2768.4 2767.1 2772.4 1
96 3055.3 3052.6 3061.8 1
132 3029.7 3020.5 3031.8 1
EOD
# "stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 453.05 452.99 453.6 1
16 883.57 882.01 883.97 1
32 1634.7 1632.7 1639.4 1
48 2009.8 2008.2 2012.4 1
64 2070.7 2061.1 2072.9 1
96 2065.9 2058.3 2067.6 1
132 2054.8 2051.1 2059.9 1
EOD
# "stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 291.24 290.51 291.76 1
16 566.26 564.74 567.37 1
32 687.7 686.13 690.88 1
48 689.8 689.17 690.14 1
64 690.08 687.48 690.88 1
96 688.49 687.7 688.66 1
132 689.34 687.7 690.59 1
EOD
# "stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 106.78 105.71 106.84 1
16 207.35 206.62 207.47 1
32 329.17 327.58 330.26 1
48 324.74 324.18 326.3 1
64 322.29 322.04 323.04 1
96 316.5 315.36 317.32 1
132 318.4 317.51 319.98 1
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
