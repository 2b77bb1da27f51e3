# Made by smscale. To draw it again, run `gnuplot divergence-throughput.gp` in this folder.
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
set output "divergence-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "divergence: throughput" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "paths 1 (cached)" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "paths 2 (cached)" at screen 0.3549, 0.1141 font font.",12" textcolor rgb ink
set label "paths 32 (cached)" at screen 0.6156, 0.1141 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2843, 0.1141 to screen 0.3431, 0.1141 nohead linestyle 2
set label at screen 0.3137, 0.1141 front point linestyle 2
set arrow from screen 0.5451, 0.1141 to screen 0.6039, 0.1141 nohead linestyle 3
set label at screen 0.5745, 0.1141 front point linestyle 3

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:59589.86039]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1688 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 3641 3640.3 3644.1 1
16 7244 7220.1 7246 1
32 14279 14209 14339 1
48 21118 21064 21208 1
64 27662 27645 27731 1
96 41184 41158 41336 1
132 56158 56135 56217 1
EOD
# "paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1876.8 1876.4 1877.5 1
16 3734.1 3725.3 3736.9 1
32 7383.3 7349.2 7399 1
48 10943 10892 10976 1
64 14476 14435 14483 1
96 21130 21044 21142 1
132 29308 29296 29321 1
EOD
# "paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 120.99 120.92 120.99 1
16 240.94 240.77 240.95 1
32 477.53 477.49 478.16 1
48 711.91 707.39 712.92 1
64 933.7 933.66 933.74 1
96 1369.6 1362.8 1369.6 1
132 1873.3 1867 1873.3 1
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
