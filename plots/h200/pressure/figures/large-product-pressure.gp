# Made by smscale. To draw it again, run `gnuplot large-product-pressure.gp` in this folder.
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

width = 960
height = 561
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "large-product-pressure.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#f7dfcc" linewidth 7
set style line 5 linecolor rgb "#ccece3" linewidth 7
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "large product: beside SMs that read" at screen 0.0167, 0.9541 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9127 font font.",13" textcolor rgb faint_ink
set label "Rate" at screen 0.1014, 0.8600 font font.",14" textcolor rgb ink
set label "Slowdown" at screen 0.5740, 0.8600 font font.",14" textcolor rgb ink
set label "pressure none" at screen 0.0667, 0.1348 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.2470, 0.1348 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.4273, 0.1348 font font.",12" textcolor rgb ink
set label "A shaded area is what the pressure costs." at screen 0.0167, 0.0908 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0623 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do so." at screen 0.0167, 0.0339 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1348 to screen 0.0583, 0.1348 nohead linestyle 1
set label at screen 0.0375, 0.1348 front point linestyle 1
set arrow from screen 0.1970, 0.1348 to screen 0.2387, 0.1348 nohead linestyle 2
set label at screen 0.2178, 0.1348 front point linestyle 2
set arrow from screen 0.3773, 0.1348 to screen 0.4190, 0.1348 nohead linestyle 3
set label at screen 0.3982, 0.1348 front point linestyle 3

set multiplot

set margins at screen 0.1014, at screen 0.4833, at screen 0.2572, at screen 0.8276
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:827306.0756]
set ytics autofreq
set label "Number of SMs" at screen 0.2924, 0.1859 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0271, 0.5424 center rotate by 90 textcolor rgb ink
# "pressure memory": x, y
$data1 << EOD
8 55672
16 1.084e+05
32 2.1101e+05
48 3.2298e+05
66 4.3679e+05
80 4.8973e+05
96 5.5541e+05
112 5.5291e+05
120 5.5319e+05
128 6.3451e+05
132 7.7807e+05
132 7.7779e+05
128 6.2336e+05
120 5.2525e+05
112 5.1246e+05
96 4.9771e+05
80 4.4786e+05
66 4.034e+05
48 2.8485e+05
32 1.6892e+05
16 81646
8 39910
EOD
# "pressure cache": x, y
$data2 << EOD
8 55672
16 1.084e+05
32 2.1101e+05
48 3.2298e+05
66 4.3679e+05
80 4.8973e+05
96 5.5541e+05
112 5.5291e+05
120 5.5319e+05
128 6.3451e+05
132 7.7807e+05
132 7.792e+05
128 6.3264e+05
120 5.4525e+05
112 5.4346e+05
96 5.3923e+05
80 4.8155e+05
66 4.3157e+05
48 3.1941e+05
32 2.0905e+05
16 1.0739e+05
8 55350
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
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
$data4 << EOD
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
$data5 << EOD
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
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data4 using 1:3:4 with filledcurves linestyle 2, \
     $data4 using 1:2 with lines linestyle 2, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data5 using 1:3:4 with filledcurves linestyle 3, \
     $data5 using 1:2 with lines linestyle 3, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2572, at screen 0.8276
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.9735687924:1.42575669]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.1859 center textcolor rgb ink
set label "Time over that beside SMs that sleep" at screen 0.5188, 0.5424 center rotate by 90 textcolor rgb ink
# "no slowdown": x, y
$data6 << EOD
0 1
135.96 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 1.3949 1.3898 1.4015 1
16 1.3277 1.3212 1.3339 1
32 1.2492 1.2427 1.2528 1
48 1.1339 1.1261 1.1397 1
66 1.0828 1.0787 1.0894 1
80 1.0935 1.0858 1.103 1
96 1.1159 1.1092 1.1248 1
112 1.0789 1.0704 1.0868 1
120 1.0532 1.0456 1.0559 1
128 1.0179 1.0116 1.0241 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 1.0058 1.0051 1.0091 1
16 1.0094 1.0087 1.0128 1
32 1.0094 1.0072 1.013 1
48 1.0112 1.0085 1.0157 1
66 1.0121 1.0104 1.0165 1
80 1.017 1.0109 1.0227 1
96 1.03 1.0238 1.0345 1
112 1.0174 1.0094 1.0218 1
120 1.0146 1.0094 1.0161 1
128 1.003 0.99779 1.0095 1
EOD
plot $data6 using 1:2 with lines linestyle 6, \
     $data7 using 1:3:4 with filledcurves linestyle 2, \
     $data7 using 1:2 with lines linestyle 2, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data8 using 1:3:4 with filledcurves linestyle 3, \
     $data8 using 1:2 with lines linestyle 3, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
