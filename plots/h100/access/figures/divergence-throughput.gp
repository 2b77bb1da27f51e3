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
set yrange [0:59045.77368]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1688 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 3636.4 3635.9 3637.6 1
16 7237 7231.2 7238 1
32 14455 14448 14464 1
48 21389 21372 21401 1
64 28159 28141 28203 1
96 41767 41715 41838 1
132 55646 55565 55704 1
EOD
# "paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1874.3 1873.4 1875.2 1
16 3734.8 3734.4 3735 1
32 7445 7442.7 7448.9 1
48 11040 11038 11044 1
64 14748 14739 14756 1
96 21824 21810 21836 1
132 29017 28995 29029 1
EOD
# "paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 121.16 121.15 121.17 1
16 242.2 241.98 242.21 1
32 480.54 480.52 481.63 1
48 717.13 717.11 717.16 1
64 957.54 955.25 958.46 1
96 1418.4 1418.3 1418.5 1
132 1907 1906.8 1907.3 1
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
