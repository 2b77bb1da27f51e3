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
height = 509
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.0862 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.1747, 0.0862 to screen 0.2335, 0.0862 nohead linestyle 2
set label at screen 0.2041, 0.0862 front point linestyle 2
set arrow from screen 0.3259, 0.0862 to screen 0.3847, 0.0862 nohead linestyle 3
set label at screen 0.3553, 0.0862 front point linestyle 3

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3236.958311]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 98.338 98.117 98.348 0
2 196.4 196.03 196.65 0
3 294.69 294.56 294.72 0
4 392.61 392.19 392.72 1
5 490.25 490.19 490.61 0
6 588.48 587.83 589.1 0
7 684.38 684.16 684.72 0
8 782.31 780.2 784.71 0
10 979.38 978.22 979.98 0
12 1174.2 1174 1175.1 1
14 1365 1364.3 1365.4 0
16 1558 1557.8 1559 0
18 1756.1 1755.1 1757.5 0
20 1949.8 1949 1950.2 0
22 2137.7 2135.9 2138.4 0
24 2326.8 2322 2328.1 1
26 2500.2 2497.9 2501 0
28 2627.9 2626.8 2628.8 0
30 2714 2712.6 2716.1 0
32 2803.1 2802.5 2809.4 0
34 2834.1 2828 2837 0
36 2921.7 2914.7 2924.6 1
38 2987.1 2984.1 2990.9 0
40 3041.8 3037.8 3043.6 0
42 3040.2 3037.4 3041 0
44 3040.3 3038.5 3048.6 0
46 3040.6 3036.9 3045.7 0
48 3038.2 3035.9 3039.2 1
50 3036.1 3031.1 3038.4 0
52 3035.1 3031 3043.5 0
54 3034.3 3028.8 3039.8 0
56 3037.3 3034.4 3038.4 0
58 3031.8 3023.5 3038.9 0
60 3028.8 3026.2 3031.4 1
62 3027.4 3026.1 3031 0
64 3032.6 3018.8 3035.1 0
68 3028.8 3024.4 3031 0
72 3027 3019.1 3033.3 0
76 3023.7 3021.7 3025.9 0
80 3022.4 3016.9 3025.5 1
84 3022.6 3016.5 3028.2 0
88 3020.3 3018.6 3023.9 0
92 3024.1 3019.7 3025.6 0
96 3020.9 3012.9 3023.1 0
100 3016.5 3014.4 3020.3 0
104 3014.5 3012.9 3017.9 1
108 3014.1 3010.6 3017.3 0
112 3012.6 3007.9 3013 0
116 3009.5 3006.5 3011 0
120 3006.5 3000.6 3008.2 0
124 3003 2999.8 3006.3 0
128 3008.6 3004.4 3011.5 1
132 2997.4 2993.5 3005.5 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 97.61 97.581 97.818 1
2 195.68 195.1 195.69 0
3 292.57 292.53 293.12 0
4 391.23 391.06 391.25 0
5 487.45 487.39 487.5 0
6 584.76 584.62 584.86 0
7 682.34 682.24 682.49 1
8 781.86 779.8 781.94 0
10 976.4 976.07 976.64 0
12 1166.3 1165.3 1166.9 0
14 1362.6 1362.5 1363.2 0
16 1557.5 1556.9 1558.4 0
18 1749 1748.8 1749.5 1
20 1940.6 1940.4 1941.2 0
22 2140.3 2139.4 2140.6 0
24 2329.8 2328.6 2335.5 0
26 2509.1 2504.8 2510.9 0
28 2651.7 2649.9 2652.7 0
30 2730.7 2728.4 2733.9 1
32 2788.5 2783.7 2790 0
34 2853.3 2850.7 2857.8 0
36 2935.4 2931.2 2940.3 0
38 2993.7 2986.3 2999.1 0
40 3048.7 3046.9 3049.7 0
42 3046.4 3035.9 3048 1
44 3048.5 3041.8 3053.7 0
46 3044.9 3042.9 3047.5 0
48 3048.6 3042.5 3050.3 0
50 3040.5 3037.1 3045.1 0
52 3041.1 3040.9 3046.1 0
54 3038.9 3036.9 3040.3 1
56 3035.2 3034.4 3038.5 0
58 3033.2 3030.6 3038.8 0
60 3031.5 3026.5 3040.9 0
62 3030.7 3029.6 3033 0
64 3030.3 3028 3036.5 0
68 3029.3 3024 3030.8 1
72 3025.9 3024.7 3027.6 0
76 3024 3021.6 3028.8 0
80 3021.8 3019.1 3027 0
84 3024.8 3022.6 3029.7 0
88 3021.7 3017.9 3026.7 0
92 3023.5 3019.4 3028.5 1
96 3018.8 3017.8 3024 0
100 3016 3013.1 3020.9 0
104 3017.5 3014 3021.3 0
108 3012.6 3006.3 3015 0
112 3008 3007.6 3013.3 0
116 3006.8 3003 3007.2 1
120 2999.9 2996.9 3005.9 0
124 3003.6 3001.7 3006.3 0
128 3006.9 3005.5 3010.3 0
132 3005.6 3003.8 3006.7 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 781.55 778.82 781.87 1
16 1556.8 1555.9 1557.1 1
24 2326.5 2325.5 2327.3 1
32 2790.6 2787.5 2795 1
40 3047.4 3046.7 3050.1 1
48 3044.2 3041.4 3047.8 1
56 3030.8 3025.9 3035.1 1
64 3029.3 3025.2 3033.6 1
72 3023.9 3020.1 3025.8 1
80 3017.3 3014.4 3021.2 1
88 3009.4 3005.6 3012.1 1
96 3005.1 3003.3 3009.2 1
104 3002.2 2998.7 3005.7 1
112 3004.4 3003.4 3005.6 1
120 3003.8 2996.7 3004.1 1
128 3003.7 3001.8 3011.1 1
132 3004.7 3000.8 3010 1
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
