# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput by blocks_per_sm" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; on 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "copy" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0.8705505633:18.37917368]
set logscale x
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "6" 6, "8" 8, "12" 12, "16" 16)
set yrange [0:3207.62032]
set ytics autofreq
set label "blocks_per_sm, log scale" at screen 0.5428, 0.1688 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 1956.1 1951.3 1958.2 1
2 2673.6 2671.9 2677.2 1
3 2967.8 2962.5 2970.9 1
4 3021.4 3014.4 3026.1 1
6 2986.6 2984.2 2989 1
8 2968.8 2963.9 2972.2 1
12 2951.7 2950.6 2956.7 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
