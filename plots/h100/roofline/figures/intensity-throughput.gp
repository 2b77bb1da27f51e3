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
set yrange [0:63696.80351]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1750 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5531 center rotate by 90 textcolor rgb ink
# "intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 48.81 48.801 48.835 1
2 97.296 97.093 97.313 1
4 193.36 193.11 193.43 1
8 385.35 384.77 385.54 1
16 764.23 763.68 764.44 1
24 1117.3 1116.1 1117.9 1
32 1285.8 1283.3 1286.6 1
40 1393.3 1392 1395.1 1
48 1463.9 1459.9 1465.9 1
56 1491.6 1485.2 1494 1
64 1494.1 1490.6 1497.8 1
72 1492.1 1489.6 1497.6 1
80 1494 1489.7 1497 1
88 1490.8 1489.5 1495.4 1
96 1490.4 1483.9 1494.1 1
104 1493.6 1490.6 1495.7 1
112 1489.3 1486.7 1493.8 1
120 1490.9 1488.7 1494.6 1
128 1486.8 1485.5 1488.7 1
132 1494.8 1489.2 1499.3 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 97.303 97.077 97.344 1
2 193.87 193.41 193.92 1
4 385.98 385.61 386.95 1
8 770.32 769.77 770.98 1
16 1522 1520.8 1523 1
24 2187.4 2185.5 2188.1 1
32 2547.2 2544.1 2548.6 1
40 2764.4 2763.5 2766.5 1
48 2918.3 2911.2 2926.2 1
56 2985.3 2975.5 2992.5 1
64 2993 2988.5 3001.3 1
72 2990.6 2983.7 2998.9 1
80 2989.3 2976.8 2995.9 1
88 2995.7 2984.2 2997.5 1
96 2986.9 2975.7 2990.1 1
104 2986.1 2983.4 2997.8 1
112 2988.2 2981.8 2989 1
120 2988.5 2978.4 2993.8 1
128 2976.8 2974.4 2988.7 1
132 2989 2987.9 2995.4 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 191.95 191.85 192.05 1
2 383.23 382.72 383.76 1
4 759.15 758.25 760.25 1
8 1495 1493.7 1498.7 1
16 2855.5 2846.7 2859.2 1
24 4055.2 4052.7 4066.7 1
32 4918.9 4917.5 4924 1
40 5385.1 5382.9 5391.1 1
48 5760.9 5754.5 5767.8 1
56 5955.2 5939.9 5969.5 1
64 5965.2 5956.2 5987.6 1
72 5979.6 5970.5 5998.8 1
80 5981.2 5968.4 5986.5 1
88 5961.5 5945.2 5982.8 1
96 5945.2 5928.3 5960.5 1
104 5973.2 5950.4 5979.6 1
112 5972.1 5959.4 5977.5 1
120 5953.6 5947.3 5965.8 1
128 5952.5 5938.8 5967.9 1
132 5989.2 5964.2 5997.8 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 248.51 247.9 248.66 1
2 492.47 492.06 493.2 1
4 975.56 974.71 977.41 1
8 1917.8 1911.9 1919.5 1
16 3698 3689.6 3704.5 1
24 5397.9 5385.9 5407.4 1
32 6976 6969.8 6981.8 1
40 8555.4 8531 8568 1
48 10010 9966.4 10042 1
56 11118 11112 11132 1
64 11848 11811 11877 1
72 11945 11920 11985 1
80 11933 11884 11958 1
88 11972 11915 11993 1
96 11876 11844 11930 1
104 11939 11922 11972 1
112 11967 11949 11971 1
120 11945 11924 11955 1
128 11941 11920 11947 1
132 11962 11943 11996 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 366.55 366.42 366.68 1
2 730.69 730.42 731.06 1
4 1456.9 1455.4 1458 1
8 2893.6 2891.6 2899.2 1
16 5726.7 5715.3 5730.8 1
24 8462.9 8460.5 8475.2 1
32 11124 11100 11124 1
40 13732 13694 13741 1
48 16223 16212 16257 1
56 18683 18614 18727 1
64 20654 20631 20673 1
72 22396 22381 22416 1
80 23701 23678 23781 1
88 23993 23961 24062 1
96 24025 23925 24077 1
104 24019 23995 24062 1
112 24023 23938 24112 1
120 23987 23961 24049 1
128 23991 23933 24047 1
132 23963 23882 24012 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 420.61 420.58 420.64 1
2 839.84 839.7 840.59 1
4 1677.6 1677.3 1678.7 1
8 3344.2 3341.1 3344.6 1
16 6640.8 6638.1 6643.1 1
24 9892.4 9884.8 9893.3 1
32 13112 13105 13122 1
40 16263 16257 16278 1
48 19461 19446 19474 1
56 22391 22350 22399 1
64 25520 25484 25530 1
72 28635 28619 28662 1
80 31696 31648 31734 1
88 33613 33540 33653 1
96 36519 36405 36552 1
104 39176 39102 39248 1
112 41786 41708 41832 1
120 44024 43934 44147 1
128 46470 46430 46547 1
132 47210 47123 47335 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 451.85 451.84 451.87 1
2 903.03 902.99 903.07 1
4 1802.6 1802.6 1803.4 1
8 3594.2 3592.7 3594.9 1
16 7143.7 7140.1 7146.1 1
24 10672 10669 10676 1
32 14123 14119 14125 1
40 17641 17634 17644 1
48 20740 20733 20745 1
56 24169 24162 24182 1
64 27595 27584 27616 1
72 31019 31004 31057 1
80 34437 34421 34460 1
88 37862 37829 37870 1
96 41255 41245 41277 1
104 44665 44598 44683 1
112 48040 48003 48068 1
120 51360 51306 51410 1
128 54724 54707 54777 1
132 56406 56288 56486 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 469.01 469 469.03 1
2 937.34 937.12 937.36 1
4 1871.6 1871.6 1871.6 1
8 3732.1 3731.3 3732.3 1
16 7420.2 7419.2 7421.2 1
24 11006 11004 11006 1
32 14668 14666 14671 1
40 18325 18314 18331 1
48 21979 21974 21987 1
56 25628 25611 25629 1
64 29282 29274 29294 1
72 32915 32893 32935 1
80 36552 36534 36578 1
88 40192 40164 40215 1
96 43825 43806 43850 1
104 47410 47398 47453 1
112 51060 50992 51104 1
120 54666 54652 54692 1
128 58330 58294 58343 1
132 60063 60027 60091 1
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
