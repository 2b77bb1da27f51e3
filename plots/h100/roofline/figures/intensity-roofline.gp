# Made by smscale. To draw it again, run `gnuplot intensity-roofline.gp` in this folder.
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
height = 564
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "intensity-roofline.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 7 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 8 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 9 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 10 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75

# Titles, legend and notes
set label "intensity: roofline" at screen 0.0235, 0.9543 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9132 font font.",13" textcolor rgb faint_ink
set label "132 SMs: 2976 GB/s, 60106 GFLOP/s" at screen 0.0941, 0.1754 font font.",12" textcolor rgb ink
set label "64 SMs: 2972 GB/s, 29260 GFLOP/s" at screen 0.0941, 0.1410 font font.",12" textcolor rgb ink
set label "32 SMs: 2565 GB/s, 14700 GFLOP/s" at screen 0.0941, 0.1066 font font.",12" textcolor rgb ink
set label "16 SMs: 1513 GB/s, 7357 GFLOP/s" at screen 0.5321, 0.1754 font font.",12" textcolor rgb ink
set label "8 SMs: 775 GB/s, 3717 GFLOP/s" at screen 0.5321, 0.1410 font font.",12" textcolor rgb ink
set label "Markers are medians, each at its best block size. A roof is the highest GB/s and the highest GFLOP/s measured" at screen 0.0235, 0.0628 font font.",11" textcolor rgb faint_ink
set label "on its SMs; the hardware's own may lie higher." at screen 0.0235, 0.0345 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1754 to screen 0.0824, 0.1754 nohead linestyle 1
set label at screen 0.0529, 0.1754 front point linestyle 1
set arrow from screen 0.0235, 0.1410 to screen 0.0824, 0.1410 nohead linestyle 2
set label at screen 0.0529, 0.1410 front point linestyle 2
set arrow from screen 0.0235, 0.1066 to screen 0.0824, 0.1066 nohead linestyle 3
set label at screen 0.0529, 0.1066 front point linestyle 3
set arrow from screen 0.4615, 0.1754 to screen 0.5203, 0.1754 nohead linestyle 4
set label at screen 0.4909, 0.1754 front point linestyle 4
set arrow from screen 0.4615, 0.1410 to screen 0.5203, 0.1410 nohead linestyle 5
set label at screen 0.4909, 0.1410 front point linestyle 5

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2972, at screen 0.8645
set xrange [0.3922920489:81.57188015]
set logscale x
set xtics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50)
set yrange [233.277349:78400.55876]
set logscale y
set ytics ("500" 500, "1000" 1000, "2000" 2000, "5000" 5000, "10000" 10000, "20000" 20000, "50000" 50000)
set label "Operations a byte, log scale" at screen 0.5484, 0.2262 center textcolor rgb ink
set label "Throughput (GFLOP/s), log scale" at screen 0.0382, 0.5809 center rotate by 90 textcolor rgb ink
# "roof of 132 SMs": x, y
$data1 << EOD
0.3922920489 1167.6
20.19525302 60106
81.57188015 60106
EOD
# "132 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
0.5 1479.9 1476.7 1480.5 2

1 2960.8 2957.9 2968.1 2

2 5927.8 5921 5938.3 2

4 11819 11802 11862 2

8 23810 23728 23827 2

16 47049 46925 47131 2

32 56332 56291 56397 2

64 60106 60075 60184 2
EOD
# "roof of 64 SMs": x, y
$data3 << EOD
0.3922920489 1166
9.844342708 29260
81.57188015 29260
EOD
# "64 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
0.5 1486.2 1485.4 1491.8 2

1 2969.4 2963.1 2982.9 2

2 5940.2 5917.4 5954.6 2

4 11776 11761 11793 2

8 20186 20159 20220 2

16 24422 24352 24450 2

32 27548 27493 27556 2

64 29260 29242 29267 2
EOD
# "roof of 32 SMs": x, y
$data5 << EOD
0.3922920489 1006.3
5.73052597 14700
81.57188015 14700
EOD
# "32 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
0.5 1282.6 1281.2 1284.4 2

1 2530.3 2525.2 2533.2 2

2 4813.1 4808.3 4815.8 2

4 6696.5 6685.5 6718.9 2

8 10879 10850 10900 2

16 12777 12768 12781 2

32 13840 13831 13845 2

64 14700 14697 14702 2
EOD
# "roof of 16 SMs": x, y
$data7 << EOD
0.3922920489 593.44
4.863421152 7357.2
81.57188015 7357.2
EOD
# "16 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
0.5 756.38 754.95 758.33 2

1 1488.1 1486.2 1490.6 2

2 2691.1 2685.5 2697.7 2

4 3590.7 3586.2 3597.5 2

8 5614.2 5608.5 5616.6 2

16 6525.6 6519.5 6527.7 2

32 7061.1 7060.3 7062.2 2

64 7357.2 7355.5 7358.3 2
EOD
# "roof of 8 SMs": x, y
$data9 << EOD
0.3922920489 303.89
4.798476797 3717.1
81.57188015 3717.1
EOD
# "8 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
0.5 387.32 386.97 387.88 2

1 766.92 763.75 767.48 2

2 1396.3 1393.3 1397.5 2

4 1882.9 1880.6 1886.4 2

8 2837.7 2837 2839.1 2

16 3290.6 3288.8 3292.3 2

32 3558.9 3558.7 3560.5 2

64 3717.1 3716.7 3717.5 2
EOD
plot $data1 using 1:2 with lines linestyle 6, \
     $data2 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:2 with lines linestyle 7, \
     $data4 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data5 using 1:2 with lines linestyle 8, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data7 using 1:2 with lines linestyle 9, \
     $data8 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 4 dashtype solid, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data9 using 1:2 with lines linestyle 10, \
     $data10 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 5 dashtype solid, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5
unset label
unset arrow
unset logscale
unset multiplot
unset output
