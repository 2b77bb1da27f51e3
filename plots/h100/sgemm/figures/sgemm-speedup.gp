# Made by smscale. To draw it again, run `gnuplot sgemm-speedup.gp` in this folder.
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
set output "sgemm-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "sgemm: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "double_buffer false" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "double_buffer true" at screen 0.3676, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.6411, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 16 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2970, 0.1141 to screen 0.3558, 0.1141 nohead linestyle 2
set label at screen 0.3264, 0.1141 front point linestyle 2
set arrow from screen 0.5705, 0.1141 to screen 0.6293, 0.1141 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:8.4975]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 8.4975
EOD
# "double_buffer false": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 1 0.99964 1.0003 1
24 1.4969 1.4968 1.4975 1
32 2.0023 1.9975 2.0039 1
40 2.4303 2.4283 2.436 1
48 2.8754 2.8692 2.8792 1
56 3.3605 3.3523 3.3624 1
64 3.9484 3.9404 3.9512 1
80 4.8596 4.8575 4.8612 1
96 5.6905 5.6767 5.6935 1
112 6.2329 6.2041 6.2344 1
128 7.8413 7.8346 7.8455 1
132 7.8074 7.8 7.8111 1
EOD
# "double_buffer true": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 1 0.99961 1.0002 1
24 1.4822 1.4812 1.4856 1
32 1.9908 1.9894 1.9958 1
40 2.4447 2.4443 2.4496 1
48 2.8956 2.8903 2.9008 1
56 3.3479 3.3462 3.3503 1
64 3.9572 3.9557 3.9596 1
80 4.5415 4.5401 4.5436 1
96 5.7264 5.7256 5.7282 1
112 6.348 6.3424 6.3565 1
128 7.0119 7.004 7.0142 1
132 7.0086 7.006 7.0204 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
