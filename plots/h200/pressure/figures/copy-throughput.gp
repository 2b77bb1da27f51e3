# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.3487, 0.1403 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.6033, 0.1403 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do" at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "so." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2781, 0.1403 to screen 0.3369, 0.1403 nohead linestyle 2
set label at screen 0.3075, 0.1403 front point linestyle 2
set arrow from screen 0.5327, 0.1403 to screen 0.5915, 0.1403 nohead linestyle 3
set label at screen 0.5621, 0.1403 front point linestyle 3

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:4401.398084]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1933 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 780.72 780.56 780.82 1
16 1557.1 1553.2 1557.4 1
32 3078.7 3073.9 3086.6 1
48 4098.3 4086 4104.8 1
66 4147.9 4143.3 4152.3 1
80 4128.3 4112.1 4131.6 1
96 4120.9 4109.8 4128.5 1
112 4095.5 4077.8 4104.3 1
120 4074.9 4069.2 4088.5 1
128 4086.5 4073.4 4090.5 1
132 4082.8 4072.1 4091 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 551.43 547.55 555.45 1
16 1135.8 1128 1142.6 1
32 1919.1 1907.9 1930.7 1
48 2389.5 2379.3 2395.2 1
66 2733.7 2722.4 2746.9 1
80 2759.6 2748.2 2768.2 1
96 2803.2 2789.6 2806.4 1
112 3207.1 3197 3221.7 1
120 3570 3560.2 3574.4 1
128 3890.4 3887.9 3903.7 1
132 4082 4072.1 4093.5 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 776.27 772.45 778.92 1
16 1546.8 1539.8 1550.5 1
32 3066.9 3056 3071.2 1
48 3964.1 3945.7 3975.6 1
66 4126 4122.7 4134.4 1
80 4105.5 4099.3 4111.8 1
96 4070.4 4058.8 4076.3 1
112 4069.9 4066.7 4073.9 1
120 4077.8 4070.4 4089.3 1
128 4078.3 4065.2 4085 1
132 4083.8 4067.5 4088.3 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
