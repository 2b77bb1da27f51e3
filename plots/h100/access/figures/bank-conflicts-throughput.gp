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
set yrange [0:14476.06753]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1688 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 929.33 928.61 933.96 1
16 1845 1843.7 1845.9 1
32 3631.4 3620.9 3637.7 1
48 5338.8 5333.7 5350.7 1
64 7041.1 7005.1 7061.1 1
96 10252 10224 10302 1
132 13629 13607 13657 1
EOD
# "ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 488.83 488.77 488.94 1
16 973.47 973.13 973.58 1
32 1926.1 1923.8 1930.1 1
48 2876.3 2873.8 2877.2 1
64 3800.5 3795.8 3803.1 1
96 5577.5 5574.8 5581.2 1
132 7603.5 7582.9 7619.1 1
EOD
# "ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 31.36 31.352 31.364 1
16 62.706 62.664 62.706 1
32 125.32 125.25 125.35 1
48 187.83 187.81 187.92 1
64 250.35 250.32 250.47 1
96 371.12 370.98 371.15 1
132 511.68 511.6 511.73 1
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
