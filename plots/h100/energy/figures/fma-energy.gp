# Made by smscale. To draw it again, run `gnuplot fma-energy.gp` in this folder.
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
height = 530
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "fma-energy.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "fma: energy" at screen 0.0167, 0.9514 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9076 font font.",13" textcolor rgb faint_ink
set label "Energy of a run" at screen 0.0823, 0.8518 font font.",14" textcolor rgb ink
set label "Power" at screen 0.5740, 0.8518 font font.",14" textcolor rgb ink
set label "fma: 0.875 J on 132 SMs" at screen 0.0667, 0.0842 font font.",12" textcolor rgb ink
set label "least energy measured" at screen 0.2988, 0.0842 font font.",12" textcolor rgb ink
set label "Of the whole board, its idle SMs included, while runs follow one another without a pause." at screen 0.0167, 0.0376 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0842 to screen 0.0583, 0.0842 nohead linestyle 1
set label at screen 0.0375, 0.0842 front point linestyle 1
set label at screen 0.2696, 0.0842 front point linestyle 2

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:5.155217034]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.1383 center textcolor rgb ink
set label "Joules" at screen 0.0271, 0.5157 center rotate by 90 textcolor rgb ink
# "fma: 0.875 J on 132 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 4.8634 4.8634 4.8634 1
16 2.7155 2.7155 2.7155 1
24 2.008 2.008 2.008 1
32 1.6564 1.6564 1.6564 1
40 1.4511 1.4511 1.4511 1
48 1.3096 1.3096 1.3096 1
64 1.1366 1.1366 1.1366 1
80 1.0309 1.0309 1.0309 1
96 0.95969 0.95969 0.95969 1
132 0.87534 0.87534 0.87534 1
EOD
# "cheapest": x, y
$data2 << EOD
132 0.87534
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:2 with points linestyle 2
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:434.7572954]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.1383 center textcolor rgb ink
set label "Watts" at screen 0.5188, 0.5157 center rotate by 90 textcolor rgb ink
# "fma: 0.875 J on 132 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 138.8 138.8 138.8 1
16 155.47 155.47 155.47 1
24 172.48 172.48 172.48 1
32 189.85 189.85 189.85 1
40 207.62 207.62 207.62 1
48 224.13 224.13 224.13 1
64 259.14 259.14 259.14 1
80 293.22 293.22 293.22 1
96 327.46 327.46 327.46 1
132 410.15 410.15 410.15 1
EOD
plot $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
