# Made by smscale. To draw it again, run `gnuplot double-buffered-speedup.gp` in this folder.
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
set output "double-buffered-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "double-buffered: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "chunks 4" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "chunks 32" at screen 0.2850, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4759, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 4 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2144, 0.1141 to screen 0.2732, 0.1141 nohead linestyle 2
set label at screen 0.2438, 0.1141 front point linestyle 2
set arrow from screen 0.4053, 0.1141 to screen 0.4641, 0.1141 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.057851045]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
12.23140418 3.0579
EOD
# "chunks 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
4 1 0.99568 1.0014 1
8 1.769 1.7636 1.7746 1
12 2.0308 2.0061 2.0702 1
16 2.1912 2.1662 2.1996 1
32 2.1816 2.1652 2.2124 1
132 2.3296 2.2991 2.3522 1
EOD
# "chunks 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
4 1 0.99958 1.001 1
8 1.9108 1.9029 1.9167 1
12 2.0858 2.0469 2.0974 1
16 2.0911 2.0601 2.1319 1
32 2.0817 2.0523 2.0971 1
132 2.1166 2.0754 2.1348 1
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
