# Made by smscale. To draw it again, run `gnuplot large-product-throughput.gp` in this folder.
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
height = 541
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "large-product-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "large product: throughput" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.3487, 0.1403 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.6033, 0.1403 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do" at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "so." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2781, 0.1403 to screen 0.3369, 0.1403 nohead linestyle 2
set label at screen 0.3075, 0.1403 front point linestyle 2
set arrow from screen 0.5327, 0.1403 to screen 0.5915, 0.1403 nohead linestyle 3
set label at screen 0.5621, 0.1403 front point linestyle 3

set multiplot

set margins at screen 0.1432, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:827306.0756]
set ytics autofreq
set label "Number of SMs" at screen 0.5539, 0.1933 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 55672 55662 55680 1
16 1.084e+05 1.0838e+05 1.0847e+05 1
32 2.1101e+05 2.1076e+05 2.1119e+05 1
48 3.2298e+05 3.224e+05 3.2317e+05 1
66 4.3679e+05 4.3635e+05 4.379e+05 1
80 4.8973e+05 4.8768e+05 4.9158e+05 1
96 5.5541e+05 5.5305e+05 5.5721e+05 1
112 5.5291e+05 5.5014e+05 5.5426e+05 1
120 5.5319e+05 5.5177e+05 5.534e+05 1
128 6.3451e+05 6.3189e+05 6.3591e+05 1
132 7.7807e+05 7.7639e+05 7.8048e+05 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 39910 39728 40052 1
16 81646 81318 82031 1
32 1.6892e+05 1.6858e+05 1.696e+05 1
48 2.8485e+05 2.8355e+05 2.8629e+05 1
66 4.034e+05 4.0196e+05 4.045e+05 1
80 4.4786e+05 4.4567e+05 4.4912e+05 1
96 4.9771e+05 4.9538e+05 4.986e+05 1
112 5.1246e+05 5.0997e+05 5.1394e+05 1
120 5.2525e+05 5.241e+05 5.277e+05 1
128 6.2336e+05 6.2093e+05 6.2463e+05 1
132 7.7779e+05 7.7583e+05 7.7892e+05 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 55350 55178 55377 1
16 1.0739e+05 1.071e+05 1.0744e+05 1
32 2.0905e+05 2.0848e+05 2.0926e+05 1
48 3.1941e+05 3.1817e+05 3.1968e+05 1
66 4.3157e+05 4.3079e+05 4.3187e+05 1
80 4.8155e+05 4.8069e+05 4.8242e+05 1
96 5.3923e+05 5.3862e+05 5.4018e+05 1
112 5.4346e+05 5.4243e+05 5.4505e+05 1
120 5.4525e+05 5.4463e+05 5.4664e+05 1
128 6.3264e+05 6.2995e+05 6.3329e+05 1
132 7.792e+05 7.7737e+05 7.7949e+05 1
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
