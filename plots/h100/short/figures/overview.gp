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
height = 836
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#0072b2" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#0072b2" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#d55e00" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#d55e00" linewidth 1.8 dashtype (10,4,2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 7 pointsize 0.75
set style line 11 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 5 pointsize 0.75
set style line 12 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 9 pointsize 0.75
set style line 13 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 13 pointsize 0.75
set style line 14 linecolor rgb "#d55e00" linewidth 1.8 dashtype (10,4,2,4) pointtype 11 pointsize 0.75
set style line 15 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 6 pointsize 0.75
set style line 16 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 17 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Short kernels under each limiter" at screen 0.0167, 0.9692 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 256 threads" at screen 0.0167, 0.9414 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0857, 0.9060 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.9060 font font.",14" textcolor rgb ink
set label "one block, queue (cached): 6.40 GB/s" at screen 0.0667, 0.4194 font font.",12" textcolor rgb ink
set label "one block, hold (cached): 8.33 GB/s, 90% on 1 SM" at screen 0.0667, 0.3962 font font.",12" textcolor rgb ink
set label "one block, no limiter (cached): 8.33 GB/s" at screen 0.0667, 0.3730 font font.",12" textcolor rgb ink
set label "copy, size 1 MiB, queue (cached): 386 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.3498 font font.",12" textcolor rgb ink
set label "copy, size 1 MiB, hold (cached): 504 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.3266 font font.",12" textcolor rgb ink
set label "copy, size 1 MiB, no limiter (cached): 493 GB/s" at screen 0.0667, 0.3033 font font.",12" textcolor rgb ink
set label "copy, size 4 MiB, queue (cached): 1192 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.2801 font font.",12" textcolor rgb ink
set label "copy, size 4 MiB, hold (cached): 1448 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.2569 font font.",12" textcolor rgb ink
set label "copy, size 4 MiB, no limiter (cached): 1417 GB/s" at screen 0.0667, 0.2337 font font.",12" textcolor rgb ink
set label "copy, size 16 MiB, queue (cached): 2533 GB/s, 90% on between 32 and 48 SMs" at screen 0.0667, 0.2105 font font.",12" textcolor rgb ink
set label "copy, size 16 MiB, hold (cached): 2789 GB/s, 90% on between 32 and 48 SMs" at screen 0.0667, 0.1873 font font.",12" textcolor rgb ink
set label "copy, size 16 MiB, no limiter (cached): 2767 GB/s" at screen 0.0667, 0.1641 font font.",12" textcolor rgb ink
set label "copy, size 64 MiB, queue: 3039 GB/s, 90% on between 32 and 48 SMs" at screen 0.0667, 0.1409 font font.",12" textcolor rgb ink
set label "copy, size 64 MiB, hold: 3147 GB/s, 90% on between 32 and 48 SMs" at screen 0.0667, 0.1177 font font.",12" textcolor rgb ink
set label "copy, size 64 MiB, no limiter: 3089 GB/s" at screen 0.0667, 0.0945 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.0713 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0418 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0167, 0.0227 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.4194 to screen 0.0583, 0.4194 nohead linestyle 1
set label at screen 0.0375, 0.4194 front point linestyle 1
set arrow from screen 0.0167, 0.3962 to screen 0.0583, 0.3962 nohead linestyle 2
set label at screen 0.0375, 0.3962 front point linestyle 2
set arrow from screen 0.0167, 0.3730 to screen 0.0583, 0.3730 nohead linestyle 3
set label at screen 0.0375, 0.3730 front point linestyle 3
set arrow from screen 0.0167, 0.3498 to screen 0.0583, 0.3498 nohead linestyle 4
set label at screen 0.0375, 0.3498 front point linestyle 4
set arrow from screen 0.0167, 0.3266 to screen 0.0583, 0.3266 nohead linestyle 5
set label at screen 0.0375, 0.3266 front point linestyle 5
set arrow from screen 0.0167, 0.3033 to screen 0.0583, 0.3033 nohead linestyle 6
set label at screen 0.0375, 0.3033 front point linestyle 6
set arrow from screen 0.0167, 0.2801 to screen 0.0583, 0.2801 nohead linestyle 7
set label at screen 0.0375, 0.2801 front point linestyle 7
set arrow from screen 0.0167, 0.2569 to screen 0.0583, 0.2569 nohead linestyle 8
set label at screen 0.0375, 0.2569 front point linestyle 8
set arrow from screen 0.0167, 0.2337 to screen 0.0583, 0.2337 nohead linestyle 9
set label at screen 0.0375, 0.2337 front point linestyle 9
set arrow from screen 0.0167, 0.2105 to screen 0.0583, 0.2105 nohead linestyle 10
set label at screen 0.0375, 0.2105 front point linestyle 10
set arrow from screen 0.0167, 0.1873 to screen 0.0583, 0.1873 nohead linestyle 11
set label at screen 0.0375, 0.1873 front point linestyle 11
set arrow from screen 0.0167, 0.1641 to screen 0.0583, 0.1641 nohead linestyle 12
set label at screen 0.0375, 0.1641 front point linestyle 12
set arrow from screen 0.0167, 0.1409 to screen 0.0583, 0.1409 nohead linestyle 13
set label at screen 0.0375, 0.1409 front point linestyle 13
set arrow from screen 0.0167, 0.1177 to screen 0.0583, 0.1177 nohead linestyle 14
set label at screen 0.0375, 0.1177 front point linestyle 14
set arrow from screen 0.0167, 0.0945 to screen 0.0583, 0.0945 nohead linestyle 15
set label at screen 0.0375, 0.0945 front point linestyle 15
set label at screen 0.0375, 0.0713 front point linestyle 16

set multiplot

set margins at screen 0.0857, at screen 0.4833, at screen 0.5016, at screen 0.8843
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3347.863133]
set ytics autofreq
set label "Number of SMs" at screen 0.2845, 0.4537 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0271, 0.6929 center rotate by 90 textcolor rgb ink
# "one block, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 6.4 6.2061 6.481 2
EOD
# "one block, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 8.2581 8.192 8.3934 1
2 8.3252 8.2581 8.7521 1
4 8.3252 8.2581 8.678 1
8 8.3252 8.2581 8.678 1
16 8.3252 8.192 8.605 1
32 8.3252 8.2581 8.678 1
48 8.3252 8.2581 8.7521 1
64 8.3252 8.2581 8.7521 1
96 8.3252 8.192 8.678 1
128 8.3252 8.2581 8.678 1
132 8.3252 8.2581 8.678 1
EOD
# "one block, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
132 8.3252 8.2581 8.678 2
EOD
# "copy, size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 80.314 80.02 80.412 1
2 135.13 134.02 135.69 1
4 203.53 202.9 204.16 1
8 276.52 271.93 278.88 1
16 344.93 339.56 354.25 1
32 376.64 372.36 385.51 1
48 376.64 372.36 385.51 1
64 385.51 374.49 390.1 1
EOD
# "copy, size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 84.021 83.806 84.454 1
2 146.61 145.96 148.27 1
4 240.94 237.45 242.73 1
8 346.75 343.12 354.25 1
16 425.56 420.1 442.81 1
32 474.9 468.11 492.75 1
48 474.9 468.11 492.75 1
64 504.12 489.07 528.52 1
96 496.48 489.07 516.03 1
128 504.12 489.07 516.03 1
132 492.75 489.07 512 1
EOD
# "copy, size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
132 492.75 485.45 508.03 2
EOD
# "copy, size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 92.959 92.827 93.091 1
2 175.58 175.11 175.94 1
4 317.37 315.08 317.75 1
8 526.39 524.29 531.73 1
16 809.09 799.22 811.59 1
32 1129.9 1120.3 1139.8 1
48 1191.6 1175.5 1197 1
64 1180.8 1175.5 1197 1
96 1180.8 1170.3 1191.6 1
128 1170.3 1154.8 1186.2 1
132 1165.1 1149.8 1180.8 1
EOD
# "copy, size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 94.195 94.127 94.33 1
2 181.04 180.66 181.41 1
4 334.37 333.52 336.51 1
8 576.14 572.37 581.25 1
16 985.5 978.15 996.75 1
32 1330.7 1317.3 1358.3 1
48 1409.4 1387 1432.5 1
64 1409.4 1379.7 1440.4 1
96 1448.3 1432.5 1489.5 1
128 1440.4 1417 1464.5 1
132 1409.4 1394.4 1432.5 1
EOD
# "copy, size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
132 1417 1401.8 1448.3 2
EOD
# "copy, size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
1 96.492 96.456 96.554 1
2 190.48 190.27 190.68 1
4 369.48 368.96 370.13 1
8 695.8 694.42 697.66 1
16 1252.8 1246.8 1257.3 1
32 2064.1 2056 2076.4 1
48 2438.5 2421.7 2449.9 1
64 2449.9 2432.9 2467.2 1
96 2394 2372.3 2410.5 1
128 2502.6 2484.8 2514.6 1
132 2532.8 2520.6 2545.1 1
EOD
# "copy, size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 96.902 96.857 96.92 1
2 191.73 191.63 191.87 1
4 375.56 375.3 375.97 1
8 721.17 719.68 723.16 1
16 1337.5 1332.4 1342.6 1
32 2289.5 2269.6 2304.6 1
48 2788.8 2759.4 2803.7 1
64 2621.4 2608.4 2641.2 1
96 2695.6 2674.9 2716.5 1
128 2730.7 2695.6 2752.2 1
132 2766.7 2745 2788.8 1
EOD
# "copy, size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
132 2766.7 2752.2 2781.4 2
EOD
# "copy, size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
1 97.874 97.865 97.895 1
2 194.43 193.6 194.58 1
4 384.27 384.09 384.62 1
8 757.37 756.96 757.78 1
16 1467.1 1466 1468.6 1
32 2605.2 2587.5 2613.3 1
48 3039.4 3026.2 3050.4 1
64 3024 3002.4 3030.6 1
96 2981 2962.1 2989.5 1
128 2983.1 2957.9 2995.9 1
132 2978.9 2949.6 2993.8 1
EOD
# "copy, size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
1 97.628 97.621 97.637 1
2 194.59 194.51 194.66 1
4 386.93 386.71 387.07 1
8 764.83 764.41 765.1 1
16 1497.4 1495.8 1498.5 1
32 2697.3 2688.7 2702.5 1
48 3146.5 3125.4 3158.4 1
64 3106.9 3093.1 3118.4 1
96 3079.5 3072.8 3093.1 1
128 3095.4 3077.3 3104.6 1
132 3093.1 3077.3 3102.3 1
EOD
# "copy, size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
132 3088.6 3057.1 3097.7 2
EOD
plot $data1 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data5 using 1:3:4 with filledcurves linestyle 5, \
     $data5 using 1:2 with lines linestyle 5, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 6 dashtype solid, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data7 using 1:3:4 with filledcurves linestyle 7, \
     $data7 using 1:2 with lines linestyle 7, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8, \
     $data9 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 9 dashtype solid, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9, \
     $data10 using 1:3:4 with filledcurves linestyle 10, \
     $data10 using 1:2 with lines linestyle 10, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10, \
     $data11 using 1:3:4 with filledcurves linestyle 11, \
     $data11 using 1:2 with lines linestyle 11, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11, \
     $data12 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 12 dashtype solid, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12, \
     $data13 using 1:3:4 with filledcurves linestyle 13, \
     $data13 using 1:2 with lines linestyle 13, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 13, \
     $data14 using 1:3:4 with filledcurves linestyle 14, \
     $data14 using 1:2 with lines linestyle 14, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 14, \
     $data15 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 15 dashtype solid, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 15
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.5016, at screen 0.8843
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:109.3333333]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.4537 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.6929 center rotate by 90 textcolor rgb ink
set label "1" at 1, 99.1935 offset 0.7, -0.9 front textcolor rgb ink
set label "32" at 32, 97.7011 offset 0.7, -0.9 front textcolor rgb ink
set label "48" at 48, 96.2791 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data16 << EOD
0 90
135.96 90
EOD
# "one block, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
1 100 96.97 101.27 2
EOD
# "one block, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data18 << EOD
1 99.194 98.4 100.82 1
2 100 99.194 105.13 1
4 100 99.194 104.24 1
8 100 99.194 104.24 1
16 100 98.4 103.36 1
32 100 99.194 104.24 1
48 100 99.194 105.13 1
64 100 99.194 105.13 1
96 100 98.4 104.24 1
128 100 99.194 104.24 1
132 100 99.194 104.24 1
EOD
# "one block, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data19 << EOD
132 100 99.194 104.24 2
EOD
# "copy, size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data20 << EOD
1 20.833 20.757 20.859 1
2 35.052 34.765 35.197 1
4 52.795 52.632 52.96 1
8 71.73 70.539 72.34 1
16 89.474 88.083 91.892 1
32 97.701 96.591 100 1
48 97.701 96.591 100 1
64 100 97.143 101.19 1
EOD
# "copy, size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data21 << EOD
1 16.667 16.624 16.753 1
2 29.083 28.953 29.412 1
4 47.794 47.101 48.148 1
8 68.783 68.063 70.27 1
16 84.416 83.333 87.838 1
32 94.203 92.857 97.744 1
48 94.203 92.857 97.744 1
64 100 97.015 104.84 1
96 98.485 97.015 102.36 1
128 100 97.015 102.36 1
132 97.744 97.015 101.56 1
EOD
# "copy, size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data22 << EOD
132 100 98.519 103.1 2
EOD
# "copy, size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data23 << EOD
1 7.8014 7.7904 7.8125 1
2 14.735 14.696 14.765 1
4 26.634 26.442 26.667 1
8 44.177 44 44.625 1
16 67.901 67.073 68.111 1
32 94.828 94.017 95.652 1
48 100 98.655 100.46 1
64 99.099 98.655 100.46 1
96 99.099 98.214 100 1
128 98.214 96.916 99.548 1
132 97.778 96.491 99.099 1
EOD
# "copy, size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data24 << EOD
1 6.5038 6.4991 6.5131 1
2 12.5 12.474 12.526 1
4 23.087 23.028 23.235 1
8 39.78 39.52 40.133 1
16 68.045 67.537 68.821 1
32 91.878 90.955 93.782 1
48 97.312 95.767 98.907 1
64 97.312 95.263 99.451 1
96 100 98.907 102.84 1
128 99.451 97.838 101.12 1
132 97.312 96.277 98.907 1
EOD
# "copy, size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data25 << EOD
132 100 98.93 102.21 2
EOD
# "copy, size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data26 << EOD
1 3.8097 3.8083 3.8122 1
2 7.5204 7.5122 7.5286 1
4 14.588 14.567 14.613 1
8 27.472 27.417 27.545 1
16 49.462 49.227 49.64 1
32 81.496 81.176 81.98 1
48 96.279 95.612 96.729 1
64 96.729 96.056 97.412 1
96 94.521 93.665 95.172 1
128 98.807 98.104 99.281 1
132 100 99.519 100.49 1
EOD
# "copy, size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data27 << EOD
1 3.4747 3.4731 3.4754 1
2 6.8751 6.8713 6.8801 1
4 13.467 13.457 13.482 1
8 25.86 25.806 25.931 1
16 47.959 47.776 48.143 1
32 82.096 81.385 82.637 1
48 100 98.947 100.53 1
64 94 93.532 94.71 1
96 96.658 95.918 97.409 1
128 97.917 96.658 98.688 1
132 99.208 98.429 100 1
EOD
# "copy, size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data28 << EOD
132 100 99.475 100.53 2
EOD
# "copy, size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data29 << EOD
1 3.2202 3.2199 3.2209 1
2 6.3972 6.3697 6.4019 1
4 12.643 12.637 12.655 1
8 24.919 24.905 24.932 1
16 48.269 48.235 48.319 1
32 85.714 85.133 85.981 1
48 100 99.567 100.36 1
64 99.495 98.783 99.711 1
96 98.081 97.458 98.361 1
128 98.151 97.32 98.571 1
132 98.011 97.046 98.501 1
EOD
# "copy, size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data30 << EOD
1 3.1027 3.1025 3.103 1
2 6.1842 6.1819 6.1865 1
4 12.297 12.29 12.302 1
8 24.307 24.294 24.316 1
16 47.59 47.539 47.624 1
32 85.723 85.449 85.889 1
48 100 99.329 100.38 1
64 98.741 98.304 99.108 1
96 97.871 97.656 98.304 1
128 98.376 97.799 98.668 1
132 98.304 97.799 98.595 1
EOD
# "copy, size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data31 << EOD
132 100 98.98 100.3 2
EOD
# "fewest for the budget": x, y
$data32 << EOD
1 99.194
32 97.701
32 94.203
32 94.828
32 91.878
48 96.279
48 100
48 100
48 100
EOD
plot $data16 using 1:2 with lines linestyle 17, \
     $data17 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data18 using 1:3:4 with filledcurves linestyle 2, \
     $data18 using 1:2 with lines linestyle 2, \
     $data18 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data19 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid, \
     $data19 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data20 using 1:3:4 with filledcurves linestyle 4, \
     $data20 using 1:2 with lines linestyle 4, \
     $data20 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data21 using 1:3:4 with filledcurves linestyle 5, \
     $data21 using 1:2 with lines linestyle 5, \
     $data21 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data22 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 6 dashtype solid, \
     $data22 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data23 using 1:3:4 with filledcurves linestyle 7, \
     $data23 using 1:2 with lines linestyle 7, \
     $data23 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data24 using 1:3:4 with filledcurves linestyle 8, \
     $data24 using 1:2 with lines linestyle 8, \
     $data24 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8, \
     $data25 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 9 dashtype solid, \
     $data25 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9, \
     $data26 using 1:3:4 with filledcurves linestyle 10, \
     $data26 using 1:2 with lines linestyle 10, \
     $data26 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10, \
     $data27 using 1:3:4 with filledcurves linestyle 11, \
     $data27 using 1:2 with lines linestyle 11, \
     $data27 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11, \
     $data28 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 12 dashtype solid, \
     $data28 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12, \
     $data29 using 1:3:4 with filledcurves linestyle 13, \
     $data29 using 1:2 with lines linestyle 13, \
     $data29 using 1:($5 > 0 ? $2 : NaN) with points linestyle 13, \
     $data30 using 1:3:4 with filledcurves linestyle 14, \
     $data30 using 1:2 with lines linestyle 14, \
     $data30 using 1:($5 > 0 ? $2 : NaN) with points linestyle 14, \
     $data31 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 15 dashtype solid, \
     $data31 using 1:($5 > 0 ? $2 : NaN) with points linestyle 15, \
     $data32 using 1:2 with points linestyle 16
unset label
unset arrow
unset logscale
unset multiplot
unset output
