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
set yrange [0:3253.391074]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 98.277 98.261 98.295 0
2 196.5 196.47 196.52 0
3 294.11 294.06 294.46 0
4 392.03 391.93 392.08 1
5 490.12 489.92 490.46 0
6 588.1 587.99 588.29 0
7 685.69 685.5 685.95 0
8 783.52 782.99 783.65 0
10 978.19 977.86 978.25 0
12 1171.6 1170.1 1172.3 1
14 1365.1 1364.6 1366 0
16 1558.9 1556.8 1559.3 0
18 1751.8 1750.7 1753.6 0
20 1945.3 1944.6 1946.4 0
22 2136.7 2134.3 2137.3 0
24 2321.4 2320.7 2323.7 1
26 2486.9 2483.1 2491 0
28 2601.5 2600.7 2603.2 0
30 2687.6 2685.3 2689.4 0
32 2756.7 2754.5 2761.5 0
34 2841.3 2838.1 2842.2 0
36 2915.2 2909.2 2917 1
38 2989.3 2988.6 2992.2 0
40 3036.1 3035.1 3036.6 0
42 3056.1 3053 3059.7 0
44 3057.2 3056 3060.7 0
46 3053.7 3050.5 3060.8 0
48 3053.7 3049.4 3055.3 1
50 3045.7 3042.4 3051.8 0
52 3042.5 3038.2 3044.5 0
54 3040.5 3040.3 3041.6 0
56 3037.3 3036.7 3042.1 0
58 3039.1 3034.8 3039.5 0
60 3035.1 3029.6 3037.8 1
62 3035.2 3032.1 3035.8 0
64 3034.3 3028.8 3037.8 0
68 3028.8 3025.1 3033.2 0
72 3027.6 3022.8 3029.3 0
76 3027.1 3022.2 3029.1 0
80 3025.6 3022.9 3029.1 1
84 3025 3023.7 3027.8 0
88 3047.6 3044.2 3048.5 0
92 3049.7 3047.5 3050.3 0
96 3041 3033.6 3043.8 0
100 3042.2 3035.2 3044.3 0
104 3038.8 3037.4 3046.5 1
108 3038 3030.7 3038.5 0
112 3034.3 3028.7 3035.9 0
116 3031.4 3030.3 3031.8 0
120 3030.2 3023.7 3032.9 0
124 3028.8 3025.5 3035.4 0
128 3034.1 3030.3 3038.9 1
132 3024.4 3022.1 3026.3 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 97.858 97.853 97.867 1
2 195.67 195.65 195.69 0
3 293.47 293.43 293.47 0
4 391.24 391.2 391.26 0
5 488.94 488.86 489 0
6 586.59 586.45 586.61 0
7 684.2 684.18 684.42 1
8 781.92 781.64 781.94 0
10 976.24 975.86 976.34 0
12 1169.6 1169 1169.8 0
14 1362.7 1362.5 1362.8 0
16 1556.8 1555.7 1557.2 0
18 1753.4 1752.1 1753.7 1
20 1945.7 1944.2 1946.5 0
22 2139.7 2137.6 2140.6 0
24 2332.8 2331.9 2335.4 0
26 2517.8 2517.3 2518.2 0
28 2661.4 2660.6 2665.1 0
30 2749.1 2748.7 2751.6 1
32 2801.3 2799.6 2804.1 0
34 2860.8 2853.3 2864.7 0
36 2932.8 2925.4 2938.2 0
38 2996.5 2987.3 3003.4 0
40 3061.7 3056.8 3065.3 0
42 3066 3059.7 3067.8 1
44 3062.7 3061.4 3065.7 0
46 3066 3063.8 3068.3 0
48 3065.7 3061.8 3066.3 0
50 3059.4 3058.6 3063.5 0
52 3060.6 3057.1 3061.5 0
54 3056.5 3056 3057.2 1
56 3057.5 3057.2 3060.6 0
58 3054.3 3052.8 3057.5 0
60 3052.8 3051.8 3057.4 0
62 3053.2 3048.5 3057.1 0
64 3052.6 3048.3 3053 0
68 3048 3047.9 3052.5 1
72 3049.3 3048 3052.6 0
76 3048.9 3045.8 3050.5 0
80 3045 3043.6 3048.5 0
84 3048.3 3043.5 3048.7 0
88 3048 3043.8 3048.9 0
92 3048.2 3042.9 3052.8 1
96 3043.9 3043.6 3047.9 0
100 3039.5 3038.7 3048.2 0
104 3038.8 3035 3039.5 0
108 3040.7 3036.2 3045.3 0
112 3035.5 3030.8 3039.5 0
116 3035.1 3031.9 3036.9 1
120 3031.9 3027.6 3035.2 0
124 3031 3022.2 3034.7 0
128 3035.2 3034.4 3038.1 0
132 3034.4 3032.5 3039.2 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 781.91 781.74 782.02 1
16 1557.3 1556.5 1557.8 1
24 2334.7 2334.1 2335 1
32 2805.3 2801.9 2809.2 1
40 3055.8 3054.8 3058.3 1
48 3065.2 3060.8 3069.2 1
56 3056 3052.1 3062.1 1
64 3052.9 3050.5 3055.3 1
72 3046.8 3039.8 3050.8 1
80 3042.2 3036.2 3042.9 1
88 3039.6 3037.7 3043.8 1
96 3036.9 3034.4 3040.5 1
104 3035.9 3035.2 3038.5 1
112 3033.6 3031.3 3039.9 1
120 3034.3 3030.6 3036.3 1
128 3033.9 3030.2 3038.9 1
132 3036.7 3034.5 3039.4 1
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
