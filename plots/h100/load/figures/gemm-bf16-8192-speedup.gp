# Made by smscale. To draw it again, run `gnuplot gemm-bf16-8192-speedup.gp` in this folder.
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
set output "gemm-bf16-8192-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "gemm bf16 8192: speed-up" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "load burst" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "load sustained" at screen 0.3263, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5585, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: each set of parameters on 16 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Sustained: runs back to back, once the clock has settled. A burst ends before that." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2557, 0.1403 to screen 0.3145, 0.1403 nohead linestyle 2
set label at screen 0.2851, 0.1403 front point linestyle 2
set arrow from screen 0.4879, 0.1403 to screen 0.5467, 0.1403 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:8.4975]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 8.4975
EOD
# "load burst": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 1 0.99995 1.0001 1
32 1.9792 1.9791 1.9795 1
48 2.9925 2.9913 3.0027 1
64 3.8719 3.8713 3.873 1
96 5.6559 5.6509 5.6643 1
112 6.1063 6.1003 6.1077 1
128 6.6749 6.6606 6.6779 1
132 7.1149 7.0858 7.1261 1
EOD
# "load sustained": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 1 0.99545 1.0046 1
32 1.975 1.9721 1.9779 1
48 2.9809 2.9728 2.989 1
64 3.7735 3.7687 3.7783 1
96 4.9052 4.892 4.9185 1
112 5.2738 5.2721 5.2755 1
128 5.6731 5.6642 5.6821 1
132 6.0212 6.0071 6.0355 1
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
