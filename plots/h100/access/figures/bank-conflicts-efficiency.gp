# Made by smscale. To draw it again, run `gnuplot bank-conflicts-efficiency.gp` in this folder.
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
height = 561
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "bank-conflicts-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "bank-conflicts: efficiency" at screen 0.0235, 0.9541 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9127 font font.",13" textcolor rgb faint_ink
set label "ways 1 (cached)" at screen 0.0941, 0.1709 font font.",12" textcolor rgb ink
set label "ways 2 (cached)" at screen 0.0941, 0.1364 font font.",12" textcolor rgb ink
set label "ways 32 (cached)" at screen 0.3542, 0.1709 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3542, 0.1364 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 8 SMs." at screen 0.0235, 0.0924 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0639 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0355 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1709 to screen 0.0824, 0.1709 nohead linestyle 1
set label at screen 0.0529, 0.1709 front point linestyle 1
set arrow from screen 0.0235, 0.1364 to screen 0.0824, 0.1364 nohead linestyle 2
set label at screen 0.0529, 0.1364 front point linestyle 2
set arrow from screen 0.2836, 0.1709 to screen 0.3424, 0.1709 nohead linestyle 3
set label at screen 0.3130, 0.1709 front point linestyle 3
set arrow from screen 0.2836, 0.1364 to screen 0.3424, 0.1364 nohead linestyle 4

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2934, at screen 0.8638
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.5281265]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2221 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5786 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 100 99.923 100.5 1
16 99.263 99.192 99.312 1
32 97.689 97.405 97.859 1
48 95.746 95.655 95.96 1
64 94.707 94.222 94.976 1
96 91.929 91.677 92.381 1
132 88.881 88.737 89.062 1
EOD
# "ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 100 99.988 100.02 1
16 99.572 99.537 99.584 1
32 98.506 98.388 98.71 1
48 98.067 97.983 98.101 1
64 97.184 97.063 97.25 1
96 95.084 95.037 95.147 1
132 94.271 94.015 94.464 1
EOD
# "ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 100 99.973 100.01 1
16 99.976 99.91 99.977 1
32 99.903 99.852 99.931 1
48 99.824 99.814 99.87 1
64 99.787 99.776 99.834 1
96 98.618 98.58 98.626 1
132 98.886 98.871 98.896 1
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
