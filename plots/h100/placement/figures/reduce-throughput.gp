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
set yrange [0:3365.603512]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 172.36 172.04 172.41 0
2 341.48 341.03 341.52 0
4 672.91 672.43 674.69 0
6 985.85 983.97 986.4 0
8 1287.1 1285.5 1290.1 0
10 1558.4 1555.4 1564.3 1
12 1815.2 1813 1819.3 0
14 2054.3 2049.9 2057.8 0
16 2266.4 2262.8 2272.6 0
18 2454.6 2450.1 2463.3 0
20 2600.1 2596.7 2602.7 0
22 2720.9 2718.1 2722.5 0
24 2783.4 2782.5 2786.9 0
26 2862 2858.4 2864 1
28 2921.8 2918.8 2929.8 0
30 3020.5 3010.4 3022.6 0
32 3050.4 3044.3 3052.9 0
34 3110.6 3106 3116.7 0
36 3132.1 3126.6 3138.3 0
38 3146.8 3141.2 3152.1 0
40 3154.8 3145.6 3156.6 0
42 3158.1 3146.2 3163.4 1
44 3163.7 3153.9 3169.4 0
46 3169.7 3159.8 3172.1 0
48 3170.3 3159.6 3175.1 0
50 3169.1 3153.3 3172.1 0
52 3169.4 3162.2 3171.5 0
54 3166.1 3153.6 3168.8 0
56 3162.2 3151.8 3169.1 0
58 3152 3138 3161.6 1
60 3162.5 3150.7 3165.5 0
62 3155.1 3150.4 3161.9 0
64 3161.9 3153 3163.7 0
66 3159 3150.7 3163.1 0
68 3153 3144.2 3165.5 0
70 3153.9 3144.5 3155.7 0
72 3151.2 3138.6 3157.5 0
74 3142.4 3135.3 3156 1
76 3149.8 3142.1 3155.7 0
78 3152.4 3140 3156 0
80 3148 3144.7 3150.9 0
82 3142.4 3140.6 3154.8 0
84 3146.2 3134.5 3154.8 0
86 3136.8 3133.6 3152.4 0
88 3140.9 3135.9 3149.5 0
90 3143 3133.9 3146.8 1
92 3140 3132.1 3149.5 0
94 3141.5 3131.2 3148 0
96 3142.4 3135.3 3143.3 0
98 3143.3 3139.7 3147.1 0
100 3138 3127.5 3144.5 0
102 3141.5 3129.2 3143.9 0
104 3138.3 3126.9 3143.9 0
106 3140.3 3128.3 3141.2 1
108 3140.3 3136.2 3143.3 0
110 3134.2 3129.8 3139.7 0
112 3127.7 3121.3 3140 0
114 3136.2 3126.9 3140.6 0
116 3129.2 3122.2 3140.9 0
118 3135.3 3122.2 3139.2 0
120 3126.9 3122.8 3135.3 0
122 3131.5 3124 3136.8 1
124 3129.5 3118.7 3137.7 0
126 3133.3 3122.8 3136.2 0
128 3132.4 3124.2 3138.9 0
130 3130.4 3125.4 3134.8 0
132 3124.2 3121.1 3132.7 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 172.03 171.75 172.34 0
2 341.62 341.26 341.89 0
4 669.21 668.77 671.53 1
6 947.89 947.57 949.5 0
8 1074.7 1074.1 1075.6 0
10 1079.9 1079.4 1080.3 0
12 1081.5 1080.7 1081.8 0
14 1081.9 1081.6 1082 0
16 1081.4 1081 1081.7 0
18 1081.9 1081.6 1082.4 0
20 1261.8 1257.2 1268.2 1
22 1420.1 1413.7 1426 0
24 1571.6 1563.9 1574.1 0
26 1721.4 1715.1 1726.4 0
28 1863.2 1861.9 1869 0
30 2001.8 1992.5 2010.2 0
32 2112.9 2109.7 2113.4 0
34 2139.4 2138.6 2141.2 0
36 2144.1 2138.3 2145.3 1
38 2277.2 2270.6 2277.7 0
40 2409.1 2404.6 2415.2 0
42 2542 2539.5 2545.5 0
44 2649.4 2643.7 2661.4 0
46 2704.9 2693 2709.5 0
48 2719.4 2711 2729.1 0
50 2736.9 2724.2 2749.7 0
52 2744 2730.2 2749.7 1
54 2746.4 2736.9 2759.4 0
56 2751 2738.5 2758.7 0
58 2769.2 2756.2 2775.8 0
60 2768.9 2754.9 2780.2 0
62 2774.9 2761.9 2785.5 0
64 2773.1 2759.2 2786.2 0
66 2793.4 2783 2805.6 0
68 2788.9 2780 2798.5 1
70 2804.9 2791.3 2819 0
72 2805.9 2794.8 2816.4 0
74 2818 2807.7 2828 0
76 2817.5 2806.5 2831.6 0
78 2815 2801.8 2829.2 0
80 2826 2813.8 2838.1 0
82 2829.9 2822.3 2843.8 0
84 2844.1 2829.9 2856.4 1
86 3001.6 2989 3015 0
88 3102.3 3088.9 3112.4 0
90 3124.2 3115.8 3126.9 0
92 3135.3 3124.5 3138.3 0
94 3138.9 3132.1 3144.2 0
96 3138.3 3128.6 3145.3 0
98 3140.6 3128.3 3143.3 0
100 3133 3126.6 3139.2 1
102 3142.7 3140.3 3143.9 0
104 3138.6 3131.5 3141.5 0
106 3139.2 3130.4 3143.3 0
108 3131 3126.9 3143.3 0
110 3135.6 3123.4 3139.2 0
112 3133.6 3126.9 3139.4 0
114 3131.2 3123.7 3134.8 0
116 3131.8 3125.7 3139.2 1
118 3135.3 3123.4 3139.4 0
120 3124.8 3119 3134.8 0
122 3131.2 3126 3133.3 0
124 3134.5 3126 3136.2 0
126 3133.6 3124.8 3136.5 0
128 3131.8 3123.4 3136.8 0
130 3125.1 3117.9 3131 0
132 3131.5 3123.4 3135.6 1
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
