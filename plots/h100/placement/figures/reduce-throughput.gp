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

# Titles, legend and notes
set label "reduce: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.1858, 0.0862 to screen 0.2446, 0.0862 nohead linestyle 2
set label at screen 0.2152, 0.0862 front point linestyle 2

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3391.275545]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 168.64 168.26 168.74 0
2 335.34 334.4 335.54 0
4 660.81 660.53 662.91 0
6 970.2 968.89 970.68 0
8 1272.9 1269.9 1274.4 0
10 1551.4 1548.7 1553.1 1
12 1813.9 1813.1 1815.7 0
14 2060.2 2059.3 2063.5 0
16 2283.1 2278.7 2285.9 0
18 2476.3 2467.2 2478.2 0
20 2637.1 2629.7 2642.5 0
22 2790.9 2788.3 2795.5 0
24 2880.2 2876.3 2889.1 0
26 2946.7 2933.3 2948.8 1
28 3032.5 3028.1 3038.8 0
30 3078.7 3074.7 3086.9 0
32 3151.5 3143.9 3154.2 0
34 3155.7 3152.1 3164.3 0
36 3143.9 3142.7 3154.2 0
38 3160.7 3148.3 3164.6 0
40 3175.4 3174.2 3176.9 0
42 3179.6 3175.4 3183.2 1
44 3175.4 3174.5 3186.6 0
46 3178.7 3176.6 3187.5 0
48 3190.2 3178.7 3192.9 0
50 3182 3179.3 3195.7 0
52 3189.3 3180.8 3193.8 0
54 3192.9 3189.6 3193.8 0
56 3191.7 3184.7 3194.1 0
58 3193.5 3189.9 3195.1 1
60 3183.8 3177.8 3195.1 0
62 3184.1 3181.1 3199 0
64 3185 3177.5 3197.8 0
66 3186.3 3175.1 3194.1 0
68 3193.5 3188.7 3195.7 0
70 3187.8 3176.6 3196.6 0
72 3190.5 3180.5 3196.9 0
74 3196.6 3185.6 3198.4 1
76 3192.3 3182.6 3199 0
78 3184.7 3179 3197.8 0
80 3187.8 3182.6 3196.3 0
82 3189.6 3184.1 3197.8 0
84 3195.1 3184.7 3196.3 0
86 3190.5 3185 3195.4 0
88 3195.1 3192.6 3199 0
90 3192 3179.6 3195.7 1
92 3185.3 3182 3193.5 0
94 3193.5 3183.2 3196 0
96 3190.5 3183.8 3192.6 0
98 3189.9 3174.8 3193.8 0
100 3188.4 3177.8 3193.2 0
102 3182.6 3180.8 3192.9 0
104 3190.5 3177.2 3191.1 0
106 3183.8 3176 3198.1 1
108 3192.6 3179.3 3195.4 0
110 3190.5 3187.2 3195.4 0
112 3189.6 3181.7 3192.9 0
114 3188.7 3177.2 3195.4 0
116 3186.6 3181.4 3196.9 0
118 3189.6 3182.3 3192.9 0
120 3192.3 3181.7 3196.3 0
122 3194.4 3184.7 3195.7 1
124 3184.4 3179.3 3193.5 0
126 3192.6 3179 3196.6 0
128 3192 3184.1 3197.2 0
130 3192 3186.3 3199.3 0
132 3189.6 3175.7 3195.1 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 168.48 168.3 168.63 0
2 335.44 335.37 335.76 0
4 658.24 658.01 659.43 1
6 940.06 938.59 940.43 0
8 1066.8 1066.1 1068.9 0
10 1078.6 1078 1078.7 0
12 1080.7 1080.1 1081.4 0
14 1082.4 1082 1082.6 0
16 1082.1 1082 1082.4 0
18 1083.2 1082.9 1083.6 0
20 1251 1248.2 1256.8 1
22 1412.4 1406.2 1418.5 0
24 1565.8 1560.2 1573.1 0
26 1708 1700.7 1715.8 0
28 1859.1 1854 1865.5 0
30 2000.3 1992.8 2010 0
32 2108.5 2105.7 2111.1 0
34 2141.7 2136.8 2144.9 0
36 2144.7 2144.1 2146.2 1
38 2269.5 2265.8 2274.1 0
40 2395.4 2393.2 2398.3 0
42 2518 2510.8 2523.3 0
44 2571.2 2559.3 2574.6 0
46 2578.7 2572.4 2586.5 0
48 2594.7 2590.3 2605.6 0
50 2580.9 2571.8 2590.9 0
52 2595.7 2588.9 2607.4 1
54 2600.4 2596.3 2612.5 0
56 2607.8 2601.7 2620.4 0
58 2600.8 2588.3 2607.2 0
60 2604.6 2591.9 2609.2 0
62 2610.4 2604.6 2622.7 0
64 2619.6 2607.4 2629.5 0
66 2631.9 2619 2641.5 0
68 2610.6 2607 2622.3 1
70 2626.8 2616.9 2633.4 0
72 2621.2 2616.9 2633.4 0
74 2629.7 2619.4 2642.5 0
76 2634 2622.3 2645 0
78 2641.7 2637.3 2654.2 0
80 2652.3 2642.1 2665 0
82 2642 2630.1 2650.6 0
84 2639.3 2630.7 2647.7 1
86 2842.8 2830.9 2851.1 0
88 3018 3004.2 3032.8 0
90 3163.4 3149.5 3177.2 0
92 3181.1 3171.2 3185.6 0
94 3184.1 3174.2 3184.7 0
96 3184.1 3173.6 3188.7 0
98 3183.8 3171.5 3187.8 0
100 3185 3174.8 3186.9 1
102 3187.2 3174.2 3188.1 0
104 3187.6 3172.1 3198.7 0
106 3186.6 3182 3193.5 0
108 3189.6 3188.1 3194.4 0
110 3189.6 3184.4 3192.3 0
112 3185.3 3179.3 3189.9 0
114 3189.9 3180.5 3194.1 0
116 3191.7 3184.7 3193.8 1
118 3191.7 3179.9 3196 0
120 3191.4 3183.2 3196 0
122 3195.7 3184.1 3199 0
124 3192.9 3183.5 3195.1 0
126 3192 3186.3 3193.2 0
128 3193.2 3179.3 3196.9 0
130 3190.5 3180.2 3195.7 0
132 3190.5 3179.3 3193.8 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
