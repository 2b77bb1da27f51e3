# Made by smscale. To draw it again, run `gnuplot bank-conflicts-throughput.gp` in this folder.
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
set output "bank-conflicts-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "bank-conflicts: throughput" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "ways 1 (cached)" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ways 2 (cached)" at screen 0.3542, 0.1141 font font.",12" textcolor rgb ink
set label "ways 32 (cached)" at screen 0.6142, 0.1141 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2836, 0.1141 to screen 0.3424, 0.1141 nohead linestyle 2
set label at screen 0.3130, 0.1141 front point linestyle 2
set arrow from screen 0.5436, 0.1141 to screen 0.6025, 0.1141 nohead linestyle 3
set label at screen 0.5731, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:14600.86122]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1688 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 938.4 938.19 938.72 1
16 1847.5 1843.7 1848.3 1
32 3640.5 3639.3 3641.3 1
48 5349 5339.7 5353.3 1
64 7049.3 7043.3 7052.2 1
96 10261 10243 10280 1
132 13724 13662 13774 1
EOD
# "ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 492.53 492.46 492.57 1
16 973.98 973.38 974.48 1
32 1948.2 1947.3 1948.5 1
48 2886.4 2884.4 2887.6 1
64 3807.4 3803.1 3807.8 1
96 5640.3 5634.7 5644.1 1
132 7535.2 7530.2 7542 1
EOD
# "ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 31.485 31.363 31.608 1
16 62.952 62.709 63.199 1
32 125.35 125.34 125.36 1
48 187.91 187.9 187.91 1
64 250.43 250.42 250.45 1
96 371.12 371.12 371.16 1
132 511.98 511.92 512 1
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
