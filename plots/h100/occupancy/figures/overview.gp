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
height = 525
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "Rate against blocks an SM" at screen 0.0167, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; on 132 SMs" at screen 0.0167, 0.9067 font font.",13" textcolor rgb faint_ink
set label "copy" at screen 0.0667, 0.1141 font font.",12" textcolor rgb ink
set label "fma" at screen 0.1659, 0.1141 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0167, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1141 to screen 0.0583, 0.1141 nohead linestyle 1
set label at screen 0.0375, 0.1141 front point linestyle 1
set arrow from screen 0.1159, 0.1141 to screen 0.1575, 0.1141 nohead linestyle 2
set label at screen 0.1367, 0.1141 front point linestyle 2

set multiplot

set margins at screen 0.0857, at screen 0.4833, at screen 0.2450, at screen 0.8545
set xrange [0.8705505633:18.37917368]
set logscale x
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "6" 6, "8" 8, "12" 12, "16" 16)
set yrange [0:3207.62032]
set ytics autofreq
set label "blocks_per_sm, log scale" at screen 0.2845, 0.1688 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0271, 0.5497 center rotate by 90 textcolor rgb ink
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

set margins at screen 0.5852, at screen 0.9750, at screen 0.2450, at screen 0.8545
set xrange [0.8705505633:18.37917368]
set logscale x
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "6" 6, "8" 8, "12" 12, "16" 16)
set yrange [0:68875.42109]
set ytics autofreq
set label "blocks_per_sm, log scale" at screen 0.7801, 0.1688 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.5187, 0.5497 center rotate by 90 textcolor rgb ink
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 58821 58797 58822 1
2 63246 63226 63262 1
3 64084 64063 64133 1
4 64492 64478 64568 1
6 64774 64673 64787 1
8 64887 64861 64977 1
12 64810 64689 64927 1
16 64811 64805 64834 1
EOD
plot $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
