# Made by smscale. To draw it again, run `gnuplot fma-throughput.gp` in this folder.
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
set output "fma-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "fma: throughput" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "waiters" at screen 0.2589, 0.1141 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Under waiters, counts are those asked for; other numbers of SMs did the work." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1883, 0.1141 to screen 0.2471, 0.1141 nohead linestyle 2
set label at screen 0.2177, 0.1141 front point linestyle 2

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:68719.47674]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.5484, 0.1688 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 3967.1 3966.4 3967.2 1
16 7920.3 7918.2 7923.1 1
24 11886 11885 11894 1
33 16326 16312 16328 1
44 21744 21718 21769 1
56 27621 27587 27656 1
66 32543 32534 32604 1
80 39386 39367 39396 1
99 48599 48554 48718 1
110 53909 53851 53911 1
120 58776 58763 58981 1
132 64572 64535 64830 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 17913 17427 19805 1
16 32007 29391 33275 1
24 40947 39210 42308 1
33 49050 48254 51144 1
44 56275 55877 57016 1
56 61182 60898 61390 1
66 62311 62002 62574 1
80 63553 63282 63579 1
99 64012 63777 64052 1
110 64075 64071 64334 1
120 64324 64302 64568 1
132 64598 64338 64811 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
