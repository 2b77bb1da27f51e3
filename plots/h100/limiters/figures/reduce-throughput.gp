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
set yrange [0:3382.245903]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 154.14 154.11 154.34 0
2 306.77 306.34 307.59 0
3 457.28 457.02 457.97 0
4 606.97 606.27 607.29 1
5 752.9 752.63 753.95 0
6 897.73 897.03 898.28 0
7 1038.7 1037.5 1040.6 0
8 1175.7 1173.4 1177 0
10 1437.8 1435.7 1440.8 0
12 1675 1670.5 1679.7 1
14 1898.3 1895.1 1902.1 0
16 2142.7 2133.8 2146.8 0
18 2337.8 2330.2 2343.8 0
20 2460.5 2458.9 2470.1 0
22 2586.3 2579.7 2589.9 0
24 2698.6 2690.4 2701 1
26 2831.4 2821.4 2835.4 0
28 2940 2933.6 2942.1 0
30 3012.3 3006.9 3020.2 0
32 3068 3058.7 3073 0
34 3039.1 3025.9 3041.8 0
36 3079.2 3071.9 3085.7 1
38 3111.2 3104.9 3119.3 0
40 3135.9 3128.3 3145.6 0
42 3155.4 3144.7 3156.9 0
44 3156.9 3149.8 3162.2 0
46 3164.3 3152.4 3170.3 0
48 3170 3154.2 3174.2 1
50 3169.1 3155.1 3171.5 0
52 3170.6 3159.6 3176 0
54 3172.1 3156.9 3173.6 0
56 3172.1 3156.3 3175.1 0
58 3173 3158.4 3176 0
60 3172.1 3156.6 3175.4 1
62 3169.1 3163.1 3171.2 0
64 3164 3154.2 3174.5 0
68 3170.9 3156.6 3175.1 0
72 3171.2 3157.8 3176.9 0
76 3174.8 3171.2 3176.9 0
80 3174.2 3161.3 3175.7 1
84 3175.1 3161.3 3179.3 0
88 3164.6 3162.5 3174.8 0
92 3173.3 3157.5 3177.8 0
96 3170.3 3159.3 3172.4 0
100 3167.3 3159.6 3173.3 0
104 3172.1 3161.6 3172.7 1
108 3168.5 3152.7 3174.5 0
112 3162.8 3155.4 3173.9 0
116 3157.2 3155.4 3171.5 0
120 3165.8 3152.7 3173.9 0
124 3169.1 3159.8 3175.7 0
128 3162.5 3155.7 3168.5 1
132 3169.4 3154.2 3173.6 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 119.88 119.86 120 1
2 243.69 243.43 243.96 0
3 362.55 361.93 363.27 0
4 486.56 486.35 486.88 0
5 606.65 605.22 607.41 0
6 727.39 725.36 728.86 0
7 845.58 845.14 846.05 1
8 967.18 965.6 967.91 0
10 1198.5 1197.7 1199.8 0
12 1441.8 1441 1442.6 0
14 1678 1675.8 1679.8 0
16 1901.1 1898.7 1908.2 0
18 2124.8 2118.7 2129.9 1
20 2330.3 2319.4 2335.2 0
22 2454.3 2443.3 2464 0
24 2666 2662.4 2670.7 0
26 2832.1 2819.5 2840 0
28 2914.5 2900.6 2929.2 0
30 3049 3043.8 3061.3 1
32 3082.6 3071.6 3097.7 0
34 3120.5 3112.9 3125.4 0
36 3169.1 3167.6 3185 0
38 3189 3185.3 3190.8 0
40 3180.2 3176.3 3188.1 0
42 3183.8 3176.6 3189 1
44 3179.6 3163.7 3183.5 0
46 3174.2 3169.7 3188.1 0
48 3187.5 3185.6 3189 0
50 3176.3 3173.3 3180.2 0
52 3182.9 3176 3190.8 0
54 3171.8 3161.6 3179.6 1
56 3170 3167.9 3178.7 0
58 3181.7 3178.4 3190.5 0
60 3172.7 3165.8 3188.7 0
62 3183.2 3170.9 3188.7 0
64 3175.4 3172.7 3179 0
68 3172.1 3165.2 3174.8 1
72 3170.9 3162.2 3182.9 0
76 3171.5 3168.8 3181.7 0
80 3181.7 3167.6 3184.4 0
84 3180.5 3168.5 3182 0
88 3171.2 3169.4 3179.3 0
92 3182 3177.2 3184.1 1
96 3176.9 3169.7 3177.8 0
100 3166.7 3156 3172.1 0
104 3169.4 3164.6 3172.1 0
108 3157.2 3152.7 3167.3 0
112 3159 3153.6 3164.3 0
116 3162.8 3160.4 3165.2 1
120 3161.6 3154.8 3164.6 0
124 3159.6 3154.5 3162.5 0
128 3163.1 3161.3 3164.9 0
132 3153.3 3151.5 3164.6 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 957.88 956.48 959.71 1
16 1870.3 1866.1 1876.4 1
24 2600.9 2598.9 2611.2 1
32 2924.1 2920.3 2927.5 1
40 3178.1 3164 3190.2 1
48 3184.4 3170 3187.2 1
56 3183.5 3170.6 3188.1 1
64 3171.8 3170 3183.8 1
72 3177.5 3173 3180.8 1
80 3171.2 3164.9 3178.1 1
88 3167.9 3159 3169.4 1
96 3164.6 3158.1 3173.9 1
104 3168.2 3154.8 3170.3 1
112 3161.3 3148.6 3169.7 1
120 3156.3 3150.4 3165.2 1
128 3157.2 3151.5 3161 1
132 3161.9 3151.8 3164.3 1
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
