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
set label "132 SMs: 2995 GB/s, 60063 GFLOP/s" at screen 0.0941, 0.1754 font font.",12" textcolor rgb ink
set label "64 SMs: 2993 GB/s, 29282 GFLOP/s" at screen 0.0941, 0.1410 font font.",12" textcolor rgb ink
set label "32 SMs: 2572 GB/s, 14668 GFLOP/s" at screen 0.0941, 0.1066 font font.",12" textcolor rgb ink
set label "16 SMs: 1528 GB/s, 7420 GFLOP/s" at screen 0.5321, 0.1754 font font.",12" textcolor rgb ink
set label "8 SMs: 771 GB/s, 3732 GFLOP/s" at screen 0.5321, 0.1410 font font.",12" textcolor rgb ink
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
set yrange [232.0464239:78293.88002]
set logscale y
set ytics ("500" 500, "1000" 1000, "2000" 2000, "5000" 5000, "10000" 10000, "20000" 20000, "50000" 50000)
set label "Operations a byte, log scale" at screen 0.5484, 0.2262 center textcolor rgb ink
set label "Throughput (GFLOP/s), log scale" at screen 0.0382, 0.5809 center rotate by 90 textcolor rgb ink
# "roof of 132 SMs": x, y
$data1 << EOD
0.3922920489 1175.1
20.05168652 60063
81.57188015 60063
EOD
# "132 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
0.5 1494.8 1489.2 1499.3 2

1 2989 2987.9 2995.4 2

2 5989.2 5964.2 5997.8 2

4 11962 11943 11996 2

8 23963 23882 24012 2

16 47210 47123 47335 2

32 56406 56288 56486 2

64 60063 60027 60091 2
EOD
# "roof of 64 SMs": x, y
$data3 << EOD
0.3922920489 1174.1
9.783522867 29282
81.57188015 29282
EOD
# "64 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
0.5 1494.1 1490.6 1497.8 2

1 2993 2988.5 3001.3 2

2 5965.2 5956.2 5987.6 2

4 11848 11811 11877 2

8 20654 20631 20673 2

16 25520 25484 25530 2

32 27595 27584 27616 2

64 29282 29274 29294 2
EOD
# "roof of 32 SMs": x, y
$data5 << EOD
0.3922920489 1008.8
5.703926832 14668
81.57188015 14668
EOD
# "32 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
0.5 1285.8 1283.3 1286.6 2

1 2547.2 2544.1 2548.6 2

2 4918.9 4917.5 4924 2

4 6976 6969.8 6981.8 2

8 11124 11100 11124 2

16 13112 13105 13122 2

32 14123 14119 14125 2

64 14668 14666 14671 2
EOD
# "roof of 16 SMs": x, y
$data7 << EOD
0.3922920489 599.61
4.854659982 7420.2
81.57188015 7420.2
EOD
# "16 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
0.5 764.23 763.68 764.44 2

1 1522 1520.8 1523 2

2 2855.5 2846.7 2859.2 2

4 3698 3689.6 3704.5 2

8 5726.7 5715.3 5730.8 2

16 6640.8 6638.1 6643.1 2

32 7143.7 7140.1 7146.1 2

64 7420.2 7419.2 7421.2 2
EOD
# "roof of 8 SMs": x, y
$data9 << EOD
0.3922920489 302.34
4.842540756 3732.1
81.57188015 3732.1
EOD
# "8 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
0.5 385.35 384.77 385.54 2

1 770.32 769.77 770.98 2

2 1495 1493.7 1498.7 2

4 1917.8 1911.9 1919.5 2

8 2893.6 2891.6 2899.2 2

16 3344.2 3341.1 3344.6 2

32 3594.2 3592.7 3594.9 2

64 3732.1 3731.3 3732.3 2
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
