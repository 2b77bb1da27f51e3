# Made by smscale. To draw it again, run `gnuplot fma-speedup.gp` in this folder.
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
height = 541
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "fma-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "fma: speed-up" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "waiters" at screen 0.2589, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4236, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 8 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Under waiters, counts are those asked for; other numbers of SMs did the work." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.1883, 0.1403 to screen 0.2471, 0.1403 nohead linestyle 2
set label at screen 0.2177, 0.1403 front point linestyle 2
set arrow from screen 0.3531, 0.1403 to screen 0.4119, 0.1403 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:16.99557845]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99982 1 1
16 1.9965 1.996 1.9972 1
24 2.9962 2.9959 2.9981 1
33 4.1155 4.1118 4.116 1
44 5.4812 5.4746 5.4875 1
56 6.9627 6.9539 6.9714 1
66 8.2031 8.2011 8.2185 1
80 9.9282 9.9234 9.9308 1
99 12.251 12.239 12.281 1
110 13.589 13.575 13.59 1
120 14.816 14.813 14.867 1
132 16.277 16.268 16.342 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.97288 1.1056 1
16 1.7868 1.6408 1.8576 1
24 2.2859 2.1889 2.3618 1
33 2.7382 2.6938 2.8551 1
44 3.1416 3.1193 3.1829 1
56 3.4155 3.3996 3.4271 1
66 3.4785 3.4613 3.4932 1
80 3.5478 3.5327 3.5493 1
99 3.5735 3.5604 3.5757 1
110 3.577 3.5767 3.5915 1
120 3.5909 3.5896 3.6045 1
132 3.6062 3.5917 3.6181 1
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
