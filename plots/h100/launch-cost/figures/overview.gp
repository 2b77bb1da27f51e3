# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "The cost of a launch, and of a block" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; on 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "empty, 32 threads" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "empty, 384 threads" at screen 0.3780, 0.0862 font font.",12" textcolor rgb ink
set label "empty, 1024 threads" at screen 0.6619, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.3074, 0.0862 to screen 0.3662, 0.0862 nohead linestyle 2
set label at screen 0.3368, 0.0862 front point linestyle 2
set arrow from screen 0.5913, 0.0862 to screen 0.6501, 0.0862 nohead linestyle 3
set label at screen 0.6207, 0.0862 front point linestyle 3

set multiplot

set margins at screen 0.1273, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0.5011872336:1995262.315]
set logscale x
set xtics ("1" 1, "10" 10, "100" 100, "1000" 1000, "10000" 10000, "100000" 100000, "1000000" 1000000)
set yrange [0.002242575077:0.8931921684]
set logscale y
set ytics ("0.005" 0.005, "0.01" 0.01, "0.02" 0.02, "0.05" 0.05, "0.1" 0.1, "0.2" 0.2, "0.5" 0.5)
set label "blocks, log scale" at screen 0.5460, 0.1426 center textcolor rgb ink
set label "Time (ms), log scale" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "empty, 32 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.003072 0.002976 0.003168 1
10 0.003152 0.002944 0.003328 1
100 0.003296 0.003168 0.003328 1
1000 0.003712 0.003616 0.003808 1
10000 0.0092 0.009088 0.00928 1
100000 0.063264 0.06304 0.063456 1
1000000 0.60394 0.60387 0.60413 1
EOD
# "empty, 384 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.003072 0.002976 0.003168 1
10 0.003328 0.003008 0.00336 1
100 0.003264 0.003136 0.003328 1
1000 0.003728 0.003648 0.003808 1
10000 0.009056 0.00896 0.009312 1
100000 0.063072 0.063008 0.063296 1
1000000 0.60387 0.60381 0.60406 1
EOD
# "empty, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.003104 0.002976 0.003168 1
10 0.003152 0.002944 0.003328 1
100 0.003248 0.003168 0.003328 1
1000 0.003872 0.003776 0.003968 1
10000 0.01 0.00976 0.010112 1
100000 0.070848 0.070752 0.07104 1
1000000 0.68026 0.68006 0.68038 1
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
