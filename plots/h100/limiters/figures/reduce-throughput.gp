# Made by smscale. To draw it again, run `gnuplot reduce-throughput.gp` in this folder.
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
set output "reduce-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "reduce: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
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
set yrange [0:3400.678642]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 155.45 155.35 155.46 0
2 309.6 308.94 309.81 0
3 461.12 460.43 461.54 0
4 613.07 612.13 613.67 1
5 761.46 760.94 762.55 0
6 902.24 900.26 902.8 0
7 1050.5 1048.6 1052.6 0
8 1189.7 1188.3 1192.3 0
10 1459.8 1455.3 1461.6 0
12 1707.8 1705.6 1709.9 1
14 1954 1950.4 1959 0
16 2176.5 2171.9 2178.9 0
18 2322.7 2320.8 2332.8 0
20 2532.6 2529.9 2537.8 0
22 2682.6 2678.1 2688.4 0
24 2757.1 2756.5 2761.7 1
26 2860.1 2859.6 2872.3 0
28 2949.6 2941.8 2953.5 0
30 3091.1 3088.9 3104.3 0
32 3144.5 3128.9 3147.4 0
34 3170.3 3158.1 3173.6 0
36 3175.7 3168.2 3186 1
38 3175.4 3164 3177.2 0
40 3174.8 3173 3184.1 0
42 3180.5 3178.1 3190.8 0
44 3193.8 3189.9 3195.7 0
46 3182.9 3177.2 3195.7 0
48 3192.6 3181.7 3196.3 1
50 3188.7 3183.5 3193.2 0
52 3186.6 3183.2 3198.4 0
54 3186.9 3180.8 3192.9 0
56 3196.6 3182.6 3198.7 0
58 3182 3172.4 3195.4 0
60 3193.8 3192.3 3196.6 1
62 3193.5 3187.2 3198.4 0
64 3194.1 3187.8 3196 0
68 3192.3 3190.2 3196.3 0
72 3191.4 3180.2 3198.4 0
76 3192.9 3181.4 3196.9 0
80 3195.7 3186 3199.9 1
84 3192.3 3183.2 3196.6 0
88 3185.3 3183.5 3195.7 0
92 3188.7 3182 3197.8 0
96 3193.2 3182.9 3195.1 0
100 3196 3181.7 3196.9 0
104 3196 3191.4 3199.3 1
108 3196.6 3183.5 3200.5 0
112 3192.9 3183.8 3196.6 0
116 3196 3180.5 3198.7 0
120 3192.9 3184.4 3196 0
124 3194.1 3184.1 3197.8 0
128 3193.8 3183.8 3197.5 1
132 3187.5 3186 3192.9 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 120.1 120.07 120.15 1
2 244.03 243.81 244.42 0
3 362.45 361.69 362.92 0
4 486.12 485.44 486.83 0
5 606.83 606.14 607.86 0
6 726.88 726.44 727.42 0
7 844.52 844.2 845.86 1
8 967.38 966.51 969.14 0
10 1198.1 1195.6 1199.9 0
12 1440.1 1438.5 1440.5 0
14 1675 1670 1675.3 0
16 1903.3 1902.3 1906.7 0
18 2126.9 2122.6 2131.9 1
20 2341.2 2336.5 2347.3 0
22 2517.8 2508.9 2526.1 0
24 2702.7 2695.4 2710.4 0
26 2851.6 2848.9 2864 0
28 2957.4 2945.7 2963.1 0
30 3079.5 3064.9 3084 1
32 3106.6 3093.7 3112.9 0
34 3148.6 3139.2 3157.2 0
36 3196.9 3184.4 3207 0
38 3187.8 3176.9 3197.5 0
40 3186.9 3178.7 3196 0
42 3182 3166.7 3187.8 1
44 3187.2 3176.6 3195.4 0
46 3172.8 3159.3 3187.2 0
48 3187.2 3177.2 3187.8 0
50 3178.4 3167 3187.8 0
52 3185.6 3180.8 3196 0
54 3181.3 3168.2 3196.6 1
56 3186.9 3176.3 3196.6 0
58 3190.8 3176.9 3200.5 0
60 3182.6 3169.7 3198.1 0
62 3187.5 3186.3 3188.7 0
64 3191.4 3180.2 3199.6 0
68 3187.8 3187.2 3197.2 1
72 3196.9 3186.3 3197.2 0
76 3191.9 3177.5 3198.4 0
80 3199 3186.3 3200.5 0
84 3197.5 3197.2 3205.7 0
88 3196.3 3187.5 3207.3 0
92 3204.5 3197.8 3207.9 1
96 3197.2 3187.2 3206 0
100 3197.5 3196.6 3208.2 0
104 3201.5 3196.6 3207 0
108 3196 3186.9 3198.1 0
112 3195.4 3186.9 3196.9 0
116 3189 3187.2 3204.8 1
120 3187.8 3186.9 3197.5 0
124 3192.3 3186.9 3207 0
128 3199.6 3189.6 3207 0
132 3204.2 3194.1 3207.6 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 955.29 954.53 956.81 1
16 1866.1 1861.9 1873.5 1
24 2635.2 2628 2639.8 1
32 2919.6 2916.8 2923.4 1
40 3189.6 3176.3 3196.9 1
48 3186.6 3177.5 3189.6 1
56 3191.6 3177.5 3199.3 1
64 3195.7 3192.9 3198.4 1
72 3198.7 3187.5 3204.2 1
80 3197.2 3191.4 3203 1
88 3204.5 3195.7 3207 1
96 3204.2 3194.4 3206.7 1
104 3205.7 3193.5 3206.3 1
112 3203.9 3200.2 3206.3 1
120 3202.1 3192 3203.9 1
128 3203.3 3195.4 3206 1
132 3203 3192 3203.6 1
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
