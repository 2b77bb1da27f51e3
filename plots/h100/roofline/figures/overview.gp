# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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

width = 960
height = 685
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 10 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "From memory-bound to compute-bound" at screen 0.0167, 0.9624 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 128 threads" at screen 0.0167, 0.9285 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0935, 0.8853 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8853 font font.",14" textcolor rgb ink
set label "intensity, intensity 0.5: 1495 GFLOP/s, 90% on between 32 and 40 SMs" at screen 0.0667, 0.2914 font font.",12" textcolor rgb ink
set label "intensity, intensity 1: 2996 GFLOP/s, 90% on between 32 and 40 SMs" at screen 0.0667, 0.2631 font font.",12" textcolor rgb ink
set label "intensity, intensity 2: 5989 GFLOP/s, 90% on between 40 and 48 SMs" at screen 0.0667, 0.2347 font font.",12" textcolor rgb ink
set label "intensity, intensity 4: 11972 GFLOP/s, 90% on between 48 and 56 SMs" at screen 0.0667, 0.2064 font font.",12" textcolor rgb ink
set label "intensity, intensity 8: 24025 GFLOP/s, 90% on between 64 and 72 SMs" at screen 0.0667, 0.1781 font font.",12" textcolor rgb ink
set label "intensity, intensity 16: 47210 GFLOP/s, 90% on between 112 and 120 SMs" at screen 0.0667, 0.1498 font font.",12" textcolor rgb ink
set label "intensity, intensity 32: 56406 GFLOP/s, 90% on between 112 and 120 SMs" at screen 0.0667, 0.1215 font font.",12" textcolor rgb ink
set label "intensity, intensity 64: 60063 GFLOP/s, 90% on between 112 and 120 SMs" at screen 0.0667, 0.0931 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.0648 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0288 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2914 to screen 0.0583, 0.2914 nohead linestyle 1
set label at screen 0.0375, 0.2914 front point linestyle 1
set arrow from screen 0.0167, 0.2631 to screen 0.0583, 0.2631 nohead linestyle 2
set label at screen 0.0375, 0.2631 front point linestyle 2
set arrow from screen 0.0167, 0.2347 to screen 0.0583, 0.2347 nohead linestyle 3
set label at screen 0.0375, 0.2347 front point linestyle 3
set arrow from screen 0.0167, 0.2064 to screen 0.0583, 0.2064 nohead linestyle 4
set label at screen 0.0375, 0.2064 front point linestyle 4
set arrow from screen 0.0167, 0.1781 to screen 0.0583, 0.1781 nohead linestyle 5
set label at screen 0.0375, 0.1781 front point linestyle 5
set arrow from screen 0.0167, 0.1498 to screen 0.0583, 0.1498 nohead linestyle 6
set label at screen 0.0375, 0.1498 front point linestyle 6
set arrow from screen 0.0167, 0.1215 to screen 0.0583, 0.1215 nohead linestyle 7
set label at screen 0.0375, 0.1215 front point linestyle 7
set arrow from screen 0.0167, 0.0931 to screen 0.0583, 0.0931 nohead linestyle 8
set label at screen 0.0375, 0.0931 front point linestyle 8
set label at screen 0.0375, 0.0648 front point linestyle 9

set multiplot

set margins at screen 0.0935, at screen 0.4833, at screen 0.3917, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:63696.80351]
set ytics autofreq
set label "Number of SMs" at screen 0.2884, 0.3333 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0271, 0.6253 center rotate by 90 textcolor rgb ink
# "intensity, intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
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

set margins at screen 0.5740, at screen 0.9750, at screen 0.3917, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.3736639]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.3333 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.6253 center rotate by 90 textcolor rgb ink
set label "72" at 72, 93.2171 offset 0.7, -0.9 front textcolor rgb ink
set label "120" at 120, 93.2513 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data9 << EOD
0 90
135.96 90
EOD
# "intensity, intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
1 3.2654 3.2648 3.2671 1
2 6.5091 6.4956 6.5103 1
4 12.936 12.919 12.94 1
8 25.78 25.741 25.793 1
16 51.127 51.09 51.141 1
24 74.747 74.667 74.787 1
32 86.021 85.856 86.074 1
40 93.215 93.122 93.331 1
48 97.932 97.668 98.069 1
56 99.787 99.363 99.947 1
64 99.955 99.725 100.21 1
72 99.822 99.654 100.19 1
80 99.947 99.663 100.15 1
88 99.733 99.645 100.04 1
96 99.707 99.275 99.955 1
104 99.92 99.725 100.06 1
112 99.636 99.459 99.938 1
120 99.742 99.592 99.991 1
128 99.468 99.38 99.592 1
132 100 99.627 100.3 1
EOD
# "intensity, intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 3.2481 3.2406 3.2495 1
2 6.4716 6.4562 6.4735 1
4 12.884 12.872 12.917 1
8 25.715 25.696 25.736 1
16 50.805 50.766 50.84 1
24 73.018 72.956 73.042 1
32 85.03 84.927 85.075 1
40 92.28 92.25 92.349 1
48 97.417 97.18 97.68 1
56 99.653 99.326 99.893 1
64 99.911 99.76 100.19 1
72 99.831 99.6 100.11 1
80 99.786 99.37 100.01 1
88 100 99.618 100.06 1
96 99.706 99.335 99.813 1
104 99.68 99.591 100.07 1
112 99.751 99.538 99.777 1
120 99.76 99.423 99.938 1
128 99.37 99.291 99.768 1
132 99.777 99.742 99.991 1
EOD
# "intensity, intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
1 3.2049 3.2032 3.2067 1
2 6.3987 6.3903 6.4075 1
4 12.675 12.66 12.694 1
8 24.961 24.94 25.023 1
16 47.677 47.531 47.74 1
24 67.708 67.667 67.901 1
32 82.13 82.106 82.214 1
40 89.913 89.877 90.014 1
48 96.189 96.081 96.304 1
56 99.432 99.177 99.671 1
64 99.6 99.45 99.973 1
72 99.84 99.689 100.16 1
80 99.866 99.653 99.955 1
88 99.538 99.265 99.893 1
96 99.265 98.984 99.52 1
104 99.733 99.353 99.84 1
112 99.715 99.503 99.804 1
120 99.406 99.3 99.609 1
128 99.388 99.159 99.644 1
132 100 99.582 100.14 1
EOD
# "intensity, intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
1 2.0758 2.0707 2.077 1
2 4.1135 4.1101 4.1196 1
4 8.1487 8.1416 8.1641 1
8 16.019 15.97 16.033 1
16 30.889 30.819 30.943 1
24 45.087 44.988 45.167 1
32 58.269 58.218 58.318 1
40 71.462 71.258 71.567 1
48 83.611 83.248 83.883 1
56 92.868 92.814 92.983 1
64 98.967 98.654 99.204 1
72 99.778 99.565 100.11 1
80 99.671 99.265 99.884 1
88 100 99.521 100.18 1
96 99.195 98.932 99.653 1
104 99.724 99.583 100 1
112 99.955 99.804 99.991 1
120 99.778 99.6 99.857 1
128 99.742 99.565 99.795 1
132 99.92 99.76 100.2 1
EOD
# "intensity, intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
1 1.5257 1.5251 1.5262 1
2 3.0413 3.0402 3.0428 1
4 6.0639 6.0579 6.0687 1
8 12.044 12.035 12.067 1
16 23.836 23.789 23.853 1
24 35.225 35.215 35.276 1
32 46.3 46.2 46.301 1
40 57.157 56.999 57.195 1
48 67.523 67.478 67.666 1
56 77.763 77.477 77.948 1
64 85.966 85.873 86.045 1
72 93.217 93.155 93.303 1
80 98.649 98.553 98.981 1
88 99.866 99.732 100.15 1
96 100 99.581 100.22 1
104 99.973 99.875 100.15 1
112 99.991 99.634 100.36 1
120 99.839 99.732 100.1 1
128 99.857 99.617 100.09 1
132 99.741 99.404 99.946 1
EOD
# "intensity, intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
1 0.89093 0.89088 0.89099 1
2 1.7789 1.7786 1.7805 1
4 3.5534 3.553 3.5559 1
8 7.0837 7.077 7.0844 1
16 14.067 14.061 14.071 1
24 20.954 20.938 20.956 1
32 27.773 27.759 27.795 1
40 34.448 34.436 34.479 1
48 41.222 41.189 41.249 1
56 47.429 47.342 47.447 1
64 54.057 53.98 54.078 1
72 60.654 60.622 60.712 1
80 67.139 67.036 67.218 1
88 71.2 71.044 71.284 1
96 77.355 77.114 77.424 1
104 82.983 82.826 83.135 1
112 88.512 88.347 88.608 1
120 93.251 93.061 93.512 1
128 98.433 98.348 98.595 1
132 100 99.816 100.26 1
EOD
# "intensity, intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data16 << EOD
1 0.80107 0.80105 0.8011 1
2 1.601 1.6009 1.601 1
4 3.1958 3.1957 3.1972 1
8 6.372 6.3694 6.3732 1
16 12.665 12.658 12.669 1
24 18.919 18.914 18.927 1
32 25.038 25.032 25.041 1
40 31.276 31.263 31.28 1
48 36.769 36.757 36.779 1
56 42.848 42.835 42.871 1
64 48.922 48.903 48.96 1
72 54.992 54.967 55.06 1
80 61.052 61.025 61.093 1
88 67.125 67.066 67.139 1
96 73.139 73.123 73.179 1
104 79.185 79.066 79.218 1
112 85.168 85.104 85.218 1
120 91.055 90.959 91.142 1
128 97.019 96.989 97.113 1
132 100 99.79 100.14 1
EOD
# "intensity, intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
1 0.78087 0.78085 0.7809 1
2 1.5606 1.5602 1.5606 1
4 3.1161 3.1161 3.1161 1
8 6.2137 6.2123 6.214 1
16 12.354 12.352 12.356 1
24 18.324 18.321 18.325 1
32 24.422 24.418 24.426 1
40 30.51 30.491 30.52 1
48 36.593 36.584 36.607 1
56 42.669 42.64 42.671 1
64 48.752 48.738 48.772 1
72 54.801 54.764 54.835 1
80 60.856 60.827 60.899 1
88 66.917 66.87 66.955 1
96 72.966 72.933 73.008 1
104 78.934 78.915 79.006 1
112 85.011 84.898 85.084 1
120 91.014 90.991 91.058 1
128 97.115 97.055 97.136 1
132 100 99.941 100.05 1
EOD
# "fewest for the budget": x, y
$data18 << EOD
40 93.215
40 92.28
48 96.189
56 92.868
72 93.217
120 93.251
120 91.055
120 91.014
EOD
plot $data9 using 1:2 with lines linestyle 10, \
     $data10 using 1:3:4 with filledcurves linestyle 1, \
     $data10 using 1:2 with lines linestyle 1, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data11 using 1:3:4 with filledcurves linestyle 2, \
     $data11 using 1:2 with lines linestyle 2, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data12 using 1:3:4 with filledcurves linestyle 3, \
     $data12 using 1:2 with lines linestyle 3, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data13 using 1:3:4 with filledcurves linestyle 4, \
     $data13 using 1:2 with lines linestyle 4, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data14 using 1:3:4 with filledcurves linestyle 5, \
     $data14 using 1:2 with lines linestyle 5, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data15 using 1:3:4 with filledcurves linestyle 6, \
     $data15 using 1:2 with lines linestyle 6, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data16 using 1:3:4 with filledcurves linestyle 7, \
     $data16 using 1:2 with lines linestyle 7, \
     $data16 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data17 using 1:3:4 with filledcurves linestyle 8, \
     $data17 using 1:2 with lines linestyle 8, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8, \
     $data18 using 1:2 with points linestyle 9
unset label
unset arrow
unset logscale
unset multiplot
unset output
