# Made by smscale. To draw it again, run `gnuplot copy-efficiency.gp` in this folder.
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
set output "copy-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: efficiency" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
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
set yrange [0:110.6091621]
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
8 100 99.928 100.03 1
16 99.613 99.579 99.662 1
24 99.051 98.965 99.078 1
33 86.349 86.274 86.432 1
44 70.786 70.613 70.899 1
56 55.323 55.248 55.489 1
66 46.86 46.727 46.884 1
80 38.573 38.519 38.62 1
99 31.093 31.081 31.118 1
110 27.934 27.906 27.956 1
120 25.547 25.476 25.585 1
132 23.213 23.21 23.253 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 100 97.909 104.35 1
16 82.237 81.506 87.192 1
24 73.19 72.176 74.45 1
33 60.959 60.659 61.024 1
44 48.84 48.696 49.072 1
56 40.148 39.951 40.237 1
66 34.018 33.947 34.061 1
80 27.971 27.893 28.097 1
99 22.577 22.506 22.639 1
110 20.274 20.254 20.3 1
120 18.568 18.521 18.613 1
132 16.921 16.873 16.965 1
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
