# Made by smscale. To draw it again, run `gnuplot fma-efficiency.gp` in this folder.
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
set output "fma-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "fma: efficiency" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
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
set yrange [0:117.1941162]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 100 99.982 100 1
16 99.825 99.799 99.86 1
24 99.872 99.862 99.936 1
33 99.769 99.68 99.781 1
44 99.659 99.538 99.773 1
56 99.466 99.341 99.591 1
66 99.432 99.407 99.618 1
80 99.282 99.234 99.308 1
99 98.995 98.903 99.237 1
110 98.829 98.724 98.833 1
120 98.773 98.75 99.117 1
132 98.649 98.591 99.042 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 100 97.288 110.56 1
16 89.339 82.039 92.88 1
24 76.195 72.964 78.728 1
33 66.381 65.303 69.215 1
44 57.12 56.715 57.871 1
56 48.793 48.566 48.959 1
66 42.164 41.955 42.342 1
80 35.478 35.327 35.493 1
99 28.877 28.771 28.895 1
110 26.015 26.013 26.12 1
120 23.939 23.931 24.03 1
132 21.856 21.768 21.928 1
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
