# Made by smscale. To draw it again, run `gnuplot strided-speedup.gp` in this folder.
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
set output "strided-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "strided: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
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
set yrange [0:8.227133666]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
65.81706933 8.2271
EOD
# "stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99881 1.0009 1
16 1.9493 1.9487 1.951 1
32 3.6876 3.6869 3.6882 1
48 4.9201 4.917 4.9215 1
64 5.6239 5.6226 5.632 1
96 6.3263 6.3209 6.3286 1
132 6.3098 6.3008 6.324 1
EOD
# "stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.99671 1.0004 1
16 1.9336 1.932 1.9348 1
32 3.4684 3.4626 3.4738 1
48 4.035 4.0246 4.0372 1
64 4.3934 4.3843 4.3988 1
96 4.3683 4.3588 4.3784 1
132 4.3364 4.3309 4.349 1
EOD
# "stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1 0.99846 1.0018 1
16 1.9221 1.92 1.9247 1
32 2.3068 2.3059 2.3153 1
48 2.3079 2.3059 2.3119 1
64 2.3046 2.3003 2.3096 1
96 2.2936 2.2894 2.2944 1
132 2.2855 2.2821 2.2912 1
EOD
# "stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 1 0.99934 1.0014 1
16 1.9576 1.9518 1.9666 1
32 2.9508 2.9468 2.9659 1
48 2.967 2.9579 2.982 1
64 2.9539 2.9411 2.9636 1
96 2.9619 2.9561 2.9694 1
132 2.9636 2.9548 2.9654 1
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
