# Made by smscale. To draw it again, run `gnuplot product-told-throughput.gp` in this folder.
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
set output "product-told-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "product, told: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "product, told" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1

set multiplot

set margins at screen 0.1432, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:871109.1553]
set ytics autofreq
set label "Number of SMs" at screen 0.5539, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 43500 43480 43517 0
10 70683 70647 70724 1
14 98329 98264 98405 0
18 1.2346e+05 1.234e+05 1.2351e+05 0
22 1.5579e+05 1.5577e+05 1.558e+05 0
26 1.8458e+05 1.8366e+05 1.8478e+05 1
30 2.1089e+05 2.1071e+05 2.1096e+05 0
34 2.3298e+05 2.3273e+05 2.3305e+05 0
38 2.6622e+05 2.6604e+05 2.6632e+05 0
42 2.9406e+05 2.9361e+05 2.9444e+05 1
46 3.0968e+05 3.093e+05 3.0988e+05 0
50 3.5519e+05 3.5424e+05 3.5527e+05 0
54 3.6393e+05 3.6244e+05 3.6493e+05 0
58 4.0991e+05 4.0816e+05 4.1198e+05 1
62 4.0831e+05 4.0657e+05 4.0969e+05 0
66 4.5822e+05 4.5597e+05 4.5914e+05 0
70 4.8042e+05 4.7843e+05 4.811e+05 0
74 4.7932e+05 4.7795e+05 4.8101e+05 1
78 5.2875e+05 5.2701e+05 5.3028e+05 0
82 5.3374e+05 5.3295e+05 5.3481e+05 0
86 5.9127e+05 5.89e+05 5.9281e+05 0
90 5.9267e+05 5.9052e+05 5.9534e+05 1
94 5.9145e+05 5.908e+05 5.9327e+05 0
98 6.4279e+05 6.4082e+05 6.4517e+05 0
102 6.6918e+05 6.6692e+05 6.7127e+05 0
106 6.9235e+05 6.9076e+05 6.9312e+05 1
110 6.9089e+05 6.907e+05 6.9382e+05 0
114 6.9197e+05 6.8918e+05 6.9421e+05 0
118 7.2627e+05 7.2466e+05 7.2782e+05 0
122 7.4795e+05 7.4455e+05 7.4892e+05 1
126 7.4729e+05 7.4543e+05 7.5004e+05 0
130 8.1983e+05 8.1787e+05 8.218e+05 0
132 8.1858e+05 8.1538e+05 8.1929e+05 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
