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
height = 622
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#0072b2" linewidth 1.8 dashtype (10,4,2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 7 pointsize 0.75
set style line 11 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 5 pointsize 0.75
set style line 12 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (8,5) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9586 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9213 font font.",13" textcolor rgb faint_ink
set label "size 1 MiB, queue (cached)" at screen 0.0941, 0.2523 font font.",12" textcolor rgb ink
set label "size 1 MiB, hold (cached)" at screen 0.0941, 0.2211 font font.",12" textcolor rgb ink
set label "size 1 MiB, no limiter (cached)" at screen 0.0941, 0.1899 font font.",12" textcolor rgb ink
set label "size 4 MiB, queue (cached)" at screen 0.0941, 0.1587 font font.",12" textcolor rgb ink
set label "size 4 MiB, hold (cached)" at screen 0.0941, 0.1275 font font.",12" textcolor rgb ink
set label "size 4 MiB, no limiter (cached)" at screen 0.0941, 0.0963 font font.",12" textcolor rgb ink
set label "size 16 MiB, queue (cached)" at screen 0.4869, 0.2523 font font.",12" textcolor rgb ink
set label "size 16 MiB, hold (cached)" at screen 0.4869, 0.2211 font font.",12" textcolor rgb ink
set label "size 16 MiB, no limiter (cached)" at screen 0.4869, 0.1899 font font.",12" textcolor rgb ink
set label "size 64 MiB, queue" at screen 0.4869, 0.1587 font font.",12" textcolor rgb ink
set label "size 64 MiB, hold" at screen 0.4869, 0.1275 font font.",12" textcolor rgb ink
set label "size 64 MiB, no limiter" at screen 0.4869, 0.0963 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0566 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0310 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.2523 to screen 0.0824, 0.2523 nohead linestyle 1
set label at screen 0.0529, 0.2523 front point linestyle 1
set arrow from screen 0.0235, 0.2211 to screen 0.0824, 0.2211 nohead linestyle 2
set label at screen 0.0529, 0.2211 front point linestyle 2
set arrow from screen 0.0235, 0.1899 to screen 0.0824, 0.1899 nohead linestyle 3
set label at screen 0.0529, 0.1899 front point linestyle 3
set arrow from screen 0.0235, 0.1587 to screen 0.0824, 0.1587 nohead linestyle 4
set label at screen 0.0529, 0.1587 front point linestyle 4
set arrow from screen 0.0235, 0.1275 to screen 0.0824, 0.1275 nohead linestyle 5
set label at screen 0.0529, 0.1275 front point linestyle 5
set arrow from screen 0.0235, 0.0963 to screen 0.0824, 0.0963 nohead linestyle 6
set label at screen 0.0529, 0.0963 front point linestyle 6
set arrow from screen 0.4163, 0.2523 to screen 0.4751, 0.2523 nohead linestyle 7
set label at screen 0.4457, 0.2523 front point linestyle 7
set arrow from screen 0.4163, 0.2211 to screen 0.4751, 0.2211 nohead linestyle 8
set label at screen 0.4457, 0.2211 front point linestyle 8
set arrow from screen 0.4163, 0.1899 to screen 0.4751, 0.1899 nohead linestyle 9
set label at screen 0.4457, 0.1899 front point linestyle 9
set arrow from screen 0.4163, 0.1587 to screen 0.4751, 0.1587 nohead linestyle 10
set label at screen 0.4457, 0.1587 front point linestyle 10
set arrow from screen 0.4163, 0.1275 to screen 0.4751, 0.1275 nohead linestyle 11
set label at screen 0.4457, 0.1275 front point linestyle 11
set arrow from screen 0.4163, 0.0963 to screen 0.4751, 0.0963 nohead linestyle 12
set label at screen 0.4457, 0.0963 front point linestyle 12

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.3627, at screen 0.8772
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3347.863133]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.2984 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.6199 center rotate by 90 textcolor rgb ink
# "size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 80.314 80.02 80.412 1
2 135.13 134.02 135.69 1
4 203.53 202.9 204.16 1
8 276.52 271.93 278.88 1
16 344.93 339.56 354.25 1
32 376.64 372.36 385.51 1
48 376.64 372.36 385.51 1
64 385.51 374.49 390.1 1
EOD
# "size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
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
# "size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
132 492.75 485.45 508.03 2
EOD
# "size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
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
# "size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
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
# "size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
132 1417 1401.8 1448.3 2
EOD
# "size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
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
# "size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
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
# "size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
132 2766.7 2752.2 2781.4 2
EOD
# "size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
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
# "size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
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
# "size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
132 3088.6 3057.1 3097.7 2
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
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
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12
unset label
unset arrow
unset logscale
unset multiplot
unset output
