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
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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

set margins at screen 0.1209, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3244.191902]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.5428, 0.1688 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 783.3 783 783.66 1
16 1559.7 1558.4 1560.1 1
24 2320 2312.5 2323.4 1
33 2802.3 2798.8 2803.7 1
44 3059.4 3056.1 3060.6 1
56 3040.7 3038.1 3047.8 1
66 3033.3 3030.7 3039.2 1
80 3026.2 3024 3026.9 1
99 3041.7 3040 3042.8 1
110 3032.2 3031 3033.6 1
120 3027.1 3024 3028.5 1
132 3024.4 3022 3031.7 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1141.9 1137.9 1193.5 1
16 1915.2 1844.4 1970.6 1
24 2410.7 2378.6 2436.2 1
33 2725.7 2713.6 2737.3 1
44 3011.8 3002 3022.4 1
56 3032.9 3022.9 3047.1 1
66 3039.1 3028.9 3044.9 1
80 3023.6 3009.5 3027.7 1
99 3036.6 3029.5 3043.6 1
110 3036.1 3031.5 3038.5 1
120 3034.8 3033.6 3040.7 1
132 3039.9 3039.2 3041.7 1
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
