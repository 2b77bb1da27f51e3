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
set label "intensity, intensity 0.5: 1491 GFLOP/s, 90% on between 32 and 40 SMs" at screen 0.0667, 0.2914 font font.",12" textcolor rgb ink
set label "intensity, intensity 1: 2975 GFLOP/s, 90% on between 32 and 40 SMs" at screen 0.0667, 0.2631 font font.",12" textcolor rgb ink
set label "intensity, intensity 2: 5940 GFLOP/s, 90% on between 40 and 48 SMs" at screen 0.0667, 0.2347 font font.",12" textcolor rgb ink
set label "intensity, intensity 4: 11850 GFLOP/s, 90% on between 48 and 56 SMs" at screen 0.0667, 0.2064 font font.",12" textcolor rgb ink
set label "intensity, intensity 8: 23942 GFLOP/s, 90% on between 64 and 72 SMs" at screen 0.0667, 0.1781 font font.",12" textcolor rgb ink
set label "intensity, intensity 16: 47049 GFLOP/s, 90% on between 112 and 120 SMs" at screen 0.0667, 0.1498 font font.",12" textcolor rgb ink
set label "intensity, intensity 32: 56332 GFLOP/s, 90% on between 112 and 120 SMs" at screen 0.0667, 0.1215 font font.",12" textcolor rgb ink
set label "intensity, intensity 64: 60106 GFLOP/s, 90% on between 112 and 120 SMs" at screen 0.0667, 0.0931 font font.",12" textcolor rgb ink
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
set yrange [0:63794.98534]
set ytics autofreq
set label "Number of SMs" at screen 0.2884, 0.3333 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0271, 0.6253 center rotate by 90 textcolor rgb ink
# "intensity, intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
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

set margins at screen 0.5740, at screen 0.9750, at screen 0.3917, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.2866797]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.3333 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.6253 center rotate by 90 textcolor rgb ink
set label "72" at 72, 91.0804 offset 0.7, -0.9 front textcolor rgb ink
set label "120" at 120, 93.151 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data9 << EOD
0 90
135.96 90
EOD
# "intensity, intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
1 3.2697 3.2661 3.2753 1
2 6.5374 6.5349 6.5434 1
4 13.033 13.027 13.039 1
8 25.981 25.958 26.018 1
16 50.737 50.641 50.868 1
24 73.373 73.24 73.479 1
32 86.033 85.941 86.158 1
40 92.261 92.155 92.359 1
48 98.057 97.929 98.211 1
56 100 99.752 100.16 1
64 99.69 99.637 100.07 1
72 99.294 99.137 99.478 1
80 99.198 99.058 99.268 1
88 99.259 98.936 99.408 1
96 98.971 98.884 99.294 1
104 99.084 98.988 99.189 1
112 98.659 98.228 98.737 1
120 98.357 98.245 98.745 1
128 98.305 98.22 98.46 1
132 99.268 99.058 99.312 1
EOD
# "intensity, intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 3.2671 3.2663 3.27 1
2 6.5348 6.5213 6.5387 1
4 13.021 13.013 13.037 1
8 25.775 25.668 25.794 1
16 50.011 49.949 50.098 1
24 71.184 71.13 71.369 1
32 85.039 84.866 85.135 1
40 91.371 91.297 91.608 1
48 97.857 97.603 98.001 1
56 100 99.965 100.28 1
64 99.796 99.585 100.25 1
72 99.903 99.594 100.08 1
80 99.55 99.462 99.911 1
88 99.234 99.191 99.735 1
96 99.331 99.025 99.655 1
104 99.06 98.956 99.165 1
112 99.025 98.774 99.069 1
120 98.756 98.661 98.86 1
128 98.852 98.687 99.025 1
132 99.506 99.409 99.752 1
EOD
# "intensity, intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
1 3.0114 3.0096 3.0132 1
2 6.0014 5.9941 6.0027 1
4 11.889 11.877 11.904 1
8 23.506 23.456 23.526 1
16 45.304 45.21 45.415 1
24 65.474 65.353 65.493 1
32 81.026 80.945 81.073 1
40 88.58 88.518 88.608 1
48 95.839 95.539 95.961 1
56 99.978 99.66 100.08 1
64 100 99.616 100.24 1
72 99.616 99.546 99.784 1
80 99.748 99.494 99.978 1
88 99.319 99.17 99.529 1
96 99.599 99.162 99.634 1
104 99.205 99.005 99.485 1
112 99.292 99.101 99.415 1
120 98.789 98.582 98.927 1
128 98.711 98.556 98.806 1
132 99.792 99.678 99.969 1
EOD
# "intensity, intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
1 2.0414 2.04 2.0445 1
2 4.0625 4.0585 4.0686 1
4 8.0649 8.0459 8.0873 1
8 15.889 15.87 15.918 1
16 30.3 30.262 30.357 1
24 43.75 43.677 43.814 1
32 56.509 56.416 56.698 1
40 70.23 70.113 70.326 1
48 81.865 81.77 81.942 1
56 92.859 92.752 93.042 1
64 99.368 99.246 99.517 1
72 99.991 99.771 100.27 1
80 99.912 99.648 100.19 1
88 100 99.806 100.11 1
96 99.78 99.666 100.02 1
104 99.753 99.718 99.894 1
112 99.22 99.107 99.386 1
120 99.342 99.029 99.604 1
128 99.047 98.857 99.421 1
132 99.736 99.595 100.1 1
EOD
# "intensity, intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
1 1.501 1.5006 1.502 1
2 2.9945 2.9915 2.9985 1
4 5.9797 5.977 5.9826 1
8 11.853 11.85 11.859 1
16 23.449 23.426 23.46 1
24 34.605 34.586 34.649 1
32 45.441 45.317 45.525 1
40 54.735 54.685 54.816 1
48 65.281 65.247 65.304 1
56 75.349 75.289 75.471 1
64 84.313 84.199 84.453 1
72 91.08 91.051 91.251 1
80 96.939 96.856 97.166 1
88 99.813 99.627 99.893 1
96 100 99.733 100.08 1
104 99.724 99.344 100.13 1
112 99.698 99.45 100.01 1
120 99.344 99.239 99.724 1
128 99.362 99.283 99.574 1
132 99.45 99.107 99.521 1
EOD
# "intensity, intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
1 0.88426 0.88359 0.88445 1
2 1.7657 1.7631 1.7665 1
4 3.5216 3.516 3.5239 1
8 6.994 6.9903 6.9976 1
16 13.87 13.857 13.874 1
24 20.619 20.56 20.627 1
32 27.156 27.139 27.166 1
40 32.735 32.682 32.739 1
48 39.127 39.123 39.143 1
56 45.633 45.626 45.655 1
64 51.908 51.76 51.967 1
72 58.365 58.341 58.446 1
80 64.677 64.637 64.707 1
88 70.885 70.74 70.982 1
96 77.075 77.013 77.274 1
104 82.814 82.712 82.875 1
112 88.307 88.15 88.65 1
120 93.151 92.916 93.395 1
128 97.747 97.322 97.965 1
132 100 99.738 100.18 1
EOD
# "intensity, intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data16 << EOD
1 0.79887 0.79808 0.79891 1
2 1.5957 1.5957 1.5957 1
4 3.1794 3.1741 3.1821 1
8 6.3177 6.3173 6.3206 1
16 12.535 12.533 12.537 1
24 18.439 18.427 18.442 1
32 24.568 24.553 24.578 1
40 30.639 30.629 30.646 1
48 36.738 36.724 36.76 1
56 42.852 42.768 42.857 1
64 48.903 48.806 48.917 1
72 54.978 54.852 55.009 1
80 61.005 60.896 61.017 1
88 66.994 66.871 67.043 1
96 72.874 72.594 73.042 1
104 79.045 78.947 79.114 1
112 85.09 85.003 85.101 1
120 90.992 90.775 91.066 1
128 96.953 96.938 97.106 1
132 100 99.927 100.12 1
EOD
# "intensity, intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
1 0.78017 0.78013 0.78046 1
2 1.5586 1.5567 1.5588 1
4 3.1064 3.1016 3.1089 1
8 6.1842 6.1835 6.1848 1
16 12.24 12.237 12.242 1
24 18.352 18.351 18.356 1
32 24.456 24.451 24.46 1
40 30.466 30.454 30.473 1
48 36.612 36.608 36.63 1
56 42.612 42.581 42.627 1
64 48.681 48.65 48.692 1
72 54.851 54.83 54.867 1
80 60.795 60.665 60.92 1
88 66.904 66.86 66.969 1
96 72.974 72.908 72.993 1
104 78.992 78.934 79.009 1
112 84.778 84.714 84.802 1
120 90.906 90.805 90.999 1
128 97.132 96.976 97.174 1
132 100 99.947 100.13 1
EOD
# "fewest for the budget": x, y
$data18 << EOD
40 92.261
40 91.371
48 95.839
56 92.859
72 91.08
120 93.151
120 90.992
120 90.906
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
