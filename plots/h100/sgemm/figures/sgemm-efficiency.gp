# Made by smscale. To draw it again, run `gnuplot sgemm-efficiency.gp` in this folder.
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
set output "sgemm-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "sgemm: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "double_buffer false" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "double_buffer true" at screen 0.3676, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.6411, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 16 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2970, 0.1141 to screen 0.3558, 0.1141 nohead linestyle 2
set label at screen 0.3264, 0.1141 front point linestyle 2
set arrow from screen 0.5705, 0.1141 to screen 0.6293, 0.1141 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.204111]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "double_buffer false": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 100 99.964 100.03 1
24 99.796 99.784 99.833 1
32 100.12 99.873 100.19 1
40 97.211 97.134 97.438 1
48 95.845 95.64 95.973 1
56 96.013 95.779 96.069 1
64 98.711 98.51 98.78 1
80 97.191 97.15 97.225 1
96 94.841 94.611 94.892 1
112 89.041 88.63 89.063 1
128 98.016 97.933 98.069 1
132 94.636 94.545 94.679 1
EOD
# "double_buffer true": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 100 99.961 100.02 1
24 98.811 98.748 99.037 1
32 99.542 99.469 99.791 1
40 97.787 97.773 97.983 1
48 96.52 96.344 96.692 1
56 95.653 95.607 95.722 1
64 98.929 98.894 98.99 1
80 90.83 90.801 90.872 1
96 95.441 95.427 95.469 1
112 90.686 90.606 90.807 1
128 87.649 87.55 87.677 1
132 84.952 84.922 85.096 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
