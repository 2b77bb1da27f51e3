# Made by smscale. To draw it again, run `gnuplot intensity-throughput.gp` in this folder.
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
height = 529
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "intensity-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75

# Titles, legend and notes
set label "intensity: throughput" at screen 0.0235, 0.9513 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 font font.",13" textcolor rgb faint_ink
set label "intensity 0.5" at screen 0.0941, 0.1208 font font.",12" textcolor rgb ink
set label "intensity 1" at screen 0.0941, 0.0841 font font.",12" textcolor rgb ink
set label "intensity 2" at screen 0.3056, 0.1208 font font.",12" textcolor rgb ink
set label "intensity 4" at screen 0.3056, 0.0841 font font.",12" textcolor rgb ink
set label "intensity 8" at screen 0.5172, 0.1208 font font.",12" textcolor rgb ink
set label "intensity 16" at screen 0.5172, 0.0841 font font.",12" textcolor rgb ink
set label "intensity 32" at screen 0.7287, 0.1208 font font.",12" textcolor rgb ink
set label "intensity 64" at screen 0.7287, 0.0841 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0375 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1208 to screen 0.0824, 0.1208 nohead linestyle 1
set label at screen 0.0529, 0.1208 front point linestyle 1
set arrow from screen 0.0235, 0.0841 to screen 0.0824, 0.0841 nohead linestyle 2
set label at screen 0.0529, 0.0841 front point linestyle 2
set arrow from screen 0.2351, 0.1208 to screen 0.2939, 0.1208 nohead linestyle 3
set label at screen 0.2645, 0.1208 front point linestyle 3
set arrow from screen 0.2351, 0.0841 to screen 0.2939, 0.0841 nohead linestyle 4
set label at screen 0.2645, 0.0841 front point linestyle 4
set arrow from screen 0.4466, 0.1208 to screen 0.5054, 0.1208 nohead linestyle 5
set label at screen 0.4760, 0.1208 front point linestyle 5
set arrow from screen 0.4466, 0.0841 to screen 0.5054, 0.0841 nohead linestyle 6
set label at screen 0.4760, 0.0841 front point linestyle 6
set arrow from screen 0.6581, 0.1208 to screen 0.7169, 0.1208 nohead linestyle 7
set label at screen 0.6875, 0.1208 front point linestyle 7
set arrow from screen 0.6581, 0.0841 to screen 0.7169, 0.0841 nohead linestyle 8
set label at screen 0.6875, 0.0841 front point linestyle 8

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:63794.98534]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1750 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5531 center rotate by 90 textcolor rgb ink
# "intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 48.744 48.691 48.828 1
2 97.459 97.421 97.548 1
4 194.3 194.21 194.38 1
8 387.32 386.97 387.88 1
16 756.38 754.95 758.33 1
24 1093.8 1091.8 1095.4 1
32 1282.6 1281.2 1284.4 1
40 1375.4 1373.8 1376.9 1
48 1461.8 1459.9 1464.1 1
56 1490.8 1487.1 1493.2 1
64 1486.2 1485.4 1491.8 1
72 1480.3 1477.9 1483 1
80 1478.8 1476.7 1479.9 1
88 1479.7 1474.9 1482 1
96 1475.4 1474.1 1480.3 1
104 1477.1 1475.7 1478.7 1
112 1470.8 1464.4 1471.9 1
120 1466.3 1464.6 1472.1 1
128 1465.5 1464.2 1467.8 1
132 1479.9 1476.7 1480.5 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 97.211 97.187 97.297 1
2 194.44 194.04 194.56 1
4 387.42 387.2 387.92 1
8 766.92 763.75 767.48 1
16 1488.1 1486.2 1490.6 1
24 2118.1 2116.5 2123.6 1
32 2530.3 2525.2 2533.2 1
40 2718.7 2716.5 2725.8 1
48 2911.7 2904.1 2916 1
56 2975.5 2974.4 2983.7 1
64 2969.4 2963.1 2982.9 1
72 2972.6 2963.4 2977.9 1
80 2962.1 2959.5 2972.8 1
88 2952.7 2951.4 2967.6 1
96 2955.6 2946.5 2965.2 1
104 2947.5 2944.4 2950.6 1
112 2946.5 2939 2947.8 1
120 2938.5 2935.6 2941.6 1
128 2941.3 2936.4 2946.5 1
132 2960.8 2957.9 2968.1 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 178.88 178.77 178.99 1
2 356.49 356.06 356.57 1
4 706.21 705.5 707.14 1
8 1396.3 1393.3 1397.5 1
16 2691.1 2685.5 2697.7 1
24 3889.2 3882 3890.4 1
32 4813.1 4808.3 4815.8 1
40 5261.8 5258.1 5263.4 1
48 5693 5675.2 5700.2 1
56 5938.8 5920 5945.2 1
64 5940.2 5917.4 5954.6 1
72 5917.4 5913.2 5927.3 1
80 5925.2 5910.1 5938.8 1
88 5899.7 5890.9 5912.2 1
96 5916.3 5890.4 5918.4 1
104 5892.9 5881.1 5909.6 1
112 5898.1 5886.7 5905.4 1
120 5868.2 5855.9 5876.4 1
128 5863.6 5854.4 5869.2 1
132 5927.8 5921 5938.3 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 241.91 241.75 242.29 1
2 481.42 480.95 482.14 1
4 955.72 953.47 958.38 1
8 1882.9 1880.6 1886.4 1
16 3590.7 3586.2 3597.5 1
24 5184.6 5176 5192.2 1
32 6696.5 6685.5 6718.9 1
40 8322.5 8308.6 8333.9 1
48 9701.3 9690.1 9710.4 1
56 11004 10992 11026 1
64 11776 11761 11793 1
72 11849 11823 11883 1
80 11840 11809 11872 1
88 11850 11827 11864 1
96 11824 11811 11853 1
104 11821 11817 11838 1
112 11758 11745 11778 1
120 11772 11735 11804 1
128 11737 11715 11782 1
132 11819 11802 11862 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 359.37 359.27 359.62 1
2 716.93 716.21 717.88 1
4 1431.6 1431 1432.3 1
8 2837.7 2837 2839.1 1
16 5614.2 5608.5 5616.6 1
24 8285 8280.4 8295.5 1
32 10879 10850 10900 1
40 13105 13092 13124 1
48 15629 15621 15635 1
56 18040 18025 18069 1
64 20186 20159 20220 1
72 21806 21799 21847 1
80 23209 23189 23263 1
88 23897 23852 23916 1
96 23942 23878 23961 1
104 23876 23785 23972 1
112 23869 23810 23944 1
120 23785 23760 23876 1
128 23789 23770 23840 1
132 23810 23728 23827 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 416.03 415.72 416.12 1
2 830.75 829.49 831.12 1
4 1656.9 1654.2 1657.9 1
8 3290.6 3288.8 3292.3 1
16 6525.6 6519.5 6527.7 1
24 9701 9673.3 9704.5 1
32 12777 12768 12781 1
40 15401 15377 15403 1
48 18409 18407 18416 1
56 21470 21466 21480 1
64 24422 24352 24450 1
72 27460 27449 27498 1
80 30430 30411 30443 1
88 33350 33282 33396 1
96 36263 36233 36356 1
104 38963 38915 38991 1
112 41547 41473 41708 1
120 43826 43716 43941 1
128 45989 45789 46091 1
132 47049 46925 47131 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 450.02 449.58 450.04 1
2 898.87 898.86 898.91 1
4 1791 1788 1792.5 1
8 3558.9 3558.7 3560.5 1
16 7061.1 7060.3 7062.2 1
24 10387 10380 10389 1
32 13840 13831 13845 1
40 17260 17254 17263 1
48 20695 20687 20707 1
56 24139 24092 24142 1
64 27548 27493 27556 1
72 30970 30899 30987 1
80 34365 34304 34372 1
88 37739 37670 37767 1
96 41051 40894 41146 1
104 44528 44472 44567 1
112 47933 47884 47939 1
120 51257 51135 51299 1
128 54616 54607 54702 1
132 56332 56291 56397 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 468.93 468.91 469.11 1
2 936.82 935.71 936.93 1
4 1867.2 1864.3 1868.7 1
8 3717.1 3716.7 3717.5 1
16 7357.2 7355.5 7358.3 1
24 11031 11030 11033 1
32 14700 14697 14702 1
40 18312 18305 18317 1
48 22006 22004 22017 1
56 25613 25594 25621 1
64 29260 29242 29267 1
72 32969 32956 32979 1
80 36542 36464 36617 1
88 40214 40187 40253 1
96 43862 43823 43874 1
104 47479 47445 47490 1
112 50957 50918 50972 1
120 54641 54579 54696 1
128 58383 58289 58408 1
132 60106 60075 60184 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data5 using 1:3:4 with filledcurves linestyle 5, \
     $data5 using 1:2 with lines linestyle 5, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data6 using 1:3:4 with filledcurves linestyle 6, \
     $data6 using 1:2 with lines linestyle 6, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data7 using 1:3:4 with filledcurves linestyle 7, \
     $data7 using 1:2 with lines linestyle 7, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8
unset label
unset arrow
unset logscale
unset multiplot
unset output
