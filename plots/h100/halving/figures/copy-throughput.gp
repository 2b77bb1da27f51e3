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
set yrange [0:3242.417423]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.5428, 0.1688 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 784.44 783.87 784.71 1
16 1562.8 1562.3 1563.6 1
24 2331 2329 2331.6 1
33 2794.1 2791.7 2796.8 1
44 3054 3046.5 3058.9 1
56 3037.8 3033.7 3046.9 1
66 3032.6 3024 3034.1 1
80 3025.8 3021.6 3029.5 1
99 3018.3 3017.2 3020.7 1
110 3013 3009.9 3015.3 1
120 3006 2997.7 3010.4 1
132 3004.5 3004.1 3009.6 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1084.7 1062.1 1131.9 1
16 1784.1 1768.3 1891.6 1
24 2381.8 2348.8 2422.8 1
33 2727.7 2714.2 2730.6 1
44 2913.8 2905.3 2927.7 1
56 3048.5 3033.6 3055.3 1
66 3044.3 3038 3048.2 1
80 3034.1 3025.6 3047.8 1
99 3030.7 3021.2 3038.9 1
110 3023.9 3020.9 3027.8 1
120 3021.2 3013.6 3028.5 1
132 3028.5 3020.1 3036.5 1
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
