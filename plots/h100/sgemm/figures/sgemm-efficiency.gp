# Made by smscale. To draw it again, run `gnuplot sgemm-efficiency.gp` in this folder.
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
set output "sgemm-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "sgemm: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:106.6282753]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "double_buffer false": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 100 99.97 100.03 1
24 99.146 99.055 99.175 1
32 100.46 100.36 100.59 1
40 98.469 98.4 98.598 1
48 96.315 96.298 96.395 1
56 97.284 97.238 97.485 1
64 98.92 98.874 99.162 1
80 99.695 99.658 99.712 1
96 97.367 97.254 97.387 1
112 89.679 89.593 89.881 1
128 99.592 99.457 99.616 1
132 95.643 95.415 95.851 1
EOD
# "double_buffer true": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 100 99.99 100.02 1
24 96.987 96.958 97.066 1
32 98.186 98.102 98.238 1
40 96.495 96.45 96.614 1
48 95.52 95.457 95.614 1
56 91.144 91.069 91.293 1
64 97.361 97.008 97.378 1
80 89.793 89.574 90.009 1
96 87.129 87.027 87.18 1
112 89.191 89.099 89.213 1
128 96.672 96.571 96.725 1
132 93.904 93.865 93.924 1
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
