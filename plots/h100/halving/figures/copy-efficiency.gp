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
set yrange [0:110.7872488]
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
8 100 99.963 100.05 1
16 99.562 99.476 99.583 1
24 98.729 98.409 98.873 1
33 86.728 86.62 86.772 1
44 71.016 70.938 71.042 1
56 55.457 55.409 55.585 1
66 46.939 46.899 47.031 1
80 38.634 38.606 38.643 1
99 31.379 31.362 31.391 1
110 28.153 28.142 28.166 1
120 25.764 25.738 25.776 1
132 23.401 23.382 23.457 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 100 99.646 104.52 1
16 83.859 80.758 86.286 1
24 70.372 69.433 71.114 1
33 57.866 57.608 58.114 1
44 47.955 47.799 48.124 1
56 37.943 37.818 38.12 1
66 32.26 32.152 32.321 1
80 26.479 26.355 26.515 1
99 21.489 21.438 21.539 1
110 19.337 19.308 19.352 1
120 17.718 17.711 17.752 1
132 16.134 16.131 16.144 1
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
