# Made by smscale. To draw it again, run `gnuplot strided-throughput.gp` in this folder.
reset session
if (GPVAL_VERSION < 5.4) { exit error "install gnuplot 5.4 or later; this one is too old" }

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
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "strided-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "strided: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "stride 1" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "stride 2" at screen 0.2707, 0.0875 left font font.",12" textcolor rgb ink
set label "stride 8" at screen 0.4473, 0.0875 left font font.",12" textcolor rgb ink
set label "stride 32" at screen 0.6239, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.2001, 0.0875 to screen 0.2589, 0.0875 nohead linestyle 2
set label at screen 0.2295, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.3767, 0.0875 to screen 0.4355, 0.0875 nohead linestyle 3
set label at screen 0.4061, 0.0875 front point linestyle 3 linewidth 1
set arrow from screen 0.5533, 0.0875 to screen 0.6121, 0.0875 nohead linestyle 4
set label at screen 0.5827, 0.0875 front point linestyle 4 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.200404726]
set ytics autofreq
# "stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 0.47708 0.47651 0.47751 1
16 0.93 0.9297 0.93077 1
32 1.7593 1.7589 1.7596 1
48 2.3473 2.3458 2.3479 1
64 2.6831 2.6824 2.6869 1
96 3.0182 3.0156 3.0192 1
132 3.0103 3.006 3.0171 1
EOD
# "stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 0.46695 0.46541 0.46712 1
16 0.90287 0.90212 0.90346 1
32 1.6196 1.6168 1.6221 1
48 1.8841 1.8793 1.8852 1
64 2.0515 2.0473 2.054 1
96 2.0398 2.0353 2.0445 1
132 2.0249 2.0223 2.0308 1
EOD
# "stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.29454 0.29409 0.29508 1
16 0.56615 0.56554 0.56691 1
32 0.67946 0.67918 0.68195 1
48 0.67979 0.67918 0.68095 1
64 0.6788 0.67754 0.68029 1
96 0.67557 0.67433 0.67579 1
132 0.67319 0.67216 0.67487 1
EOD
# "stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 0.1063 0.10623 0.10645 1
16 0.20809 0.20747 0.20905 1
32 0.31366 0.31324 0.31527 1
48 0.31538 0.31442 0.31698 1
64 0.31399 0.31263 0.31503 1
96 0.31484 0.31423 0.31565 1
132 0.31503 0.31409 0.31522 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
