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
set yrange [0:16.99654282]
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
8 1 0.99831 1.0001 1
16 1.9986 1.9985 1.999 1
24 2.9958 2.9952 2.9966 1
33 4.1162 4.112 4.1167 1
44 5.4817 5.4755 5.4824 1
56 6.9696 6.963 6.9753 1
66 8.203 8.1974 8.205 1
80 9.9335 9.9332 9.934 1
99 12.248 12.241 12.283 1
110 13.594 13.587 13.613 1
120 14.805 14.789 14.819 1
132 16.289 16.287 16.343 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.90631 1.0546 1
16 1.6651 1.6144 1.6976 1
24 2.1875 2.174 2.222 1
33 2.514 2.495 2.5326 1
44 2.8471 2.8345 2.8677 1
56 3.1158 3.1012 3.1258 1
66 3.211 3.1965 3.2256 1
80 3.27 3.2571 3.2851 1
99 3.3083 3.2951 3.3115 1
110 3.3118 3.3105 3.3153 1
120 3.321 3.3107 3.3228 1
132 3.326 3.3222 3.3278 1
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
