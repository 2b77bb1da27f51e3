# Made by smscale. To draw it again, run `gnuplot strided-efficiency.gp` in this folder.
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
set output "strided-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "strided: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "stride 1" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "stride 2" at screen 0.2707, 0.1141 font font.",12" textcolor rgb ink
set label "stride 8" at screen 0.4473, 0.1141 font font.",12" textcolor rgb ink
set label "stride 32" at screen 0.6239, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.8005, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 8 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2001, 0.1141 to screen 0.2589, 0.1141 nohead linestyle 2
set label at screen 0.2295, 0.1141 front point linestyle 2
set arrow from screen 0.3767, 0.1141 to screen 0.4355, 0.1141 nohead linestyle 3
set label at screen 0.4061, 0.1141 front point linestyle 3
set arrow from screen 0.5533, 0.1141 to screen 0.6121, 0.1141 nohead linestyle 4
set label at screen 0.5827, 0.1141 front point linestyle 4
set arrow from screen 0.7299, 0.1141 to screen 0.7887, 0.1141 nohead linestyle 5

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.1938933]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 100 99.881 100.09 1
16 97.467 97.436 97.549 1
32 92.191 92.172 92.205 1
48 82.001 81.95 82.024 1
64 70.299 70.282 70.4 1
96 52.719 52.674 52.738 1
132 38.241 38.187 38.327 1
EOD
# "stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 100 99.671 100.04 1
16 96.678 96.598 96.741 1
32 86.711 86.565 86.845 1
48 67.25 67.076 67.287 1
64 54.918 54.804 54.985 1
96 36.403 36.323 36.487 1
132 26.281 26.248 26.358 1
EOD
# "stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 100 99.846 100.18 1
16 96.106 96.002 96.236 1
32 57.671 57.647 57.881 1
48 38.466 38.431 38.531 1
64 28.807 28.754 28.87 1
96 19.114 19.078 19.12 1
132 13.852 13.831 13.886 1
EOD
# "stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 100 99.934 100.14 1
16 97.882 97.591 98.33 1
32 73.77 73.671 74.147 1
48 49.45 49.298 49.7 1
64 36.924 36.764 37.046 1
96 24.682 24.634 24.745 1
132 17.961 17.908 17.972 1
EOD
plot $data1 using 1:2 with lines linestyle 5, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
