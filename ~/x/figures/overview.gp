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

width = 960
height = 546
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "Scaling with the number of SMs" at screen 0.0167, 0.9528 font font.",19" textcolor rgb ink
set label "Fake GPU, 8 SMs" at screen 0.0167, 0.9103 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0823, 0.8561 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8561 font font.",14" textcolor rgb ink
set label "nothing: 1000 runs/s" at screen 0.0667, 0.1110 font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.2682, 0.1110 font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0658 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0366 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1110 to screen 0.0583, 0.1110 nohead linestyle 1
set label at screen 0.0375, 0.1110 front point linestyle 1
set arrow from screen 0.2182, 0.1110 to screen 0.2599, 0.1110 nohead linestyle 2

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2368, at screen 0.8229
set xrange [0:8.24]
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "5" 5, "6" 6, "7" 7, "8" 8)
set yrange [0:1.04]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.1636 center textcolor rgb ink
set label "Speed-up" at screen 0.0271, 0.5299 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
8.24 1.03
EOD
# "nothing": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 1 1 2
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2368, at screen 0.8229
set xrange [0:8.24]
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "5" 5, "6" 6, "7" 7, "8" 8)
set yrange [0:104]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.1636 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5299 center rotate by 90 textcolor rgb ink
# "nothing": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 100 100 100 2
EOD
plot $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
