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

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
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
set yrange [0:3210.08104]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 97.987 97.964 98.029 0
2 196.08 196.05 196.13 0
4 390.84 390.59 391.14 0
6 586.93 586.33 587.2 0
8 780.9 779.17 781 0
10 976.31 975.59 977.48 1
12 1170.5 1169.4 1171.3 0
14 1362.6 1361.2 1363.7 0
16 1557.5 1556.9 1558.4 0
18 1750 1748.7 1750.9 0
20 1945.4 1944.3 1946.1 0
22 2137.7 2137.2 2140.1 0
24 2328.2 2325.6 2328.9 0
26 2512 2511.2 2515.2 1
28 2690.9 2688.4 2691.9 0
30 2871.6 2868.3 2873.8 0
32 2987.4 2984.9 2988.7 0
34 3025 3023.5 3028.4 0
36 3025.4 3021.4 3027.6 0
38 3021 3018 3024 0
40 3018.3 3017.9 3019.1 0
42 3017.6 3015.7 3019.4 1
44 3011.9 3010.3 3015.5 0
46 3012.1 3009.9 3015.2 0
48 3009.6 3005.2 3013 0
50 3005.3 3001.4 3006.3 0
52 3001.8 2998.9 3006.1 0
54 2998.2 2992.5 3004.1 0
56 2998.2 2997.9 3003.6 0
58 2994.6 2991.7 2999.3 1
60 2990.6 2989.5 2991.8 0
62 2989 2987.4 2993.1 0
64 2986.7 2983.9 2991.5 0
66 2985.5 2984.2 2987.8 0
68 2980.1 2975.7 2982 0
70 2978.6 2978 2981.7 0
72 2976.3 2974.3 2976.9 0
74 2974 2971 2975.3 1
76 2974.2 2966.3 2975.1 0
78 2969.7 2967.3 2972 0
80 2969 2965.5 2969.9 0
82 2966.7 2965 2968.2 0
84 2962.1 2958.8 2965.2 0
86 2964.2 2960.6 2965 0
88 2962.1 2955.7 2963.9 0
90 2960.4 2955.9 2961.6 1
92 2959.2 2957.6 2960.1 0
94 2958.2 2956.2 2961.6 0
96 2958 2953.6 2958.8 0
98 2956.6 2954.4 2960 0
100 2955.8 2952.4 2959.1 0
102 2954.8 2953.2 2956.5 0
104 2953.6 2949.3 2954.8 0
106 2953.9 2950.1 2957.9 1
108 2951.8 2947.9 2954.5 0
110 2949.5 2947.8 2951.7 0
112 2951.4 2949.8 2953.7 0
114 2951.5 2947.1 2954.9 0
116 2949.5 2940.1 2950.6 0
118 2949.6 2945.3 2950.6 0
120 2948.4 2944.9 2949.7 0
122 2948.8 2947.1 2949.2 1
124 2945.4 2944.3 2946.6 0
126 2945.6 2942.7 2950.2 0
128 2946.1 2942.7 2948.9 0
130 2943.4 2939.4 2948.4 0
132 2944.9 2943.8 2950.7 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 97.996 97.948 98.083 0
2 196.1 195.94 196.14 0
4 391.05 390.71 391.21 1
6 585.73 585.39 585.85 0
8 780.57 779.61 781.64 0
10 973.62 973.45 973.93 0
12 1169.8 1168.2 1170 0
14 1233.1 1231.2 1234 0
16 1298.8 1298 1300 0
18 1362.4 1359.5 1363.1 0
20 1552.3 1551.8 1555.1 1
22 1746.5 1745.9 1747.9 0
24 1939 1937.9 1941.7 0
26 2134.4 2132.1 2134.6 0
28 2325.6 2322.7 2327.3 0
30 2501.8 2497.4 2504.5 0
32 2569.3 2567.3 2571.4 0
34 2624.3 2623.7 2627.8 0
36 2681.6 2678.9 2685.1 1
38 2832 2830.5 2833.2 0
40 2964.3 2961.8 2970.5 0
42 3006.4 3005.2 3008.2 0
44 3005.1 3002.5 3008.4 0
46 3006.3 3001.4 3007.6 0
48 3003.6 3002.2 3007.7 0
50 2998.9 2997 3002.1 0
52 2998.9 2995.8 3005.1 1
54 2995.3 2989.4 2997.3 0
56 2990.2 2988.7 2991.8 0
58 2987.5 2983.4 2991.8 0
60 2983.5 2980.5 2984.6 0
62 2982.2 2971.4 2984.3 0
64 2979.8 2979.6 2981.6 0
66 2978 2975.1 2981 0
68 2976.1 2972.2 2977.7 1
70 2970.2 2968.1 2971.5 0
72 2967.8 2963.6 2969.4 0
74 2968.2 2966.8 2970.3 0
76 2966.3 2962.2 2969.2 0
78 2961.6 2958.2 2964.2 0
80 2957.1 2954.8 2963 0
82 2955.7 2949.5 2961.3 0
84 2957.4 2955 2961.6 1
86 2957.2 2953.5 2959.7 0
88 2955.3 2949.1 2960.2 0
90 2955.9 2954 2960.1 0
92 2956.5 2955.6 2961.2 0
94 2956.6 2952.6 2959.9 0
96 2957.6 2953.5 2961.4 0
98 2958.6 2955.4 2961.9 0
100 2955.4 2950 2957 1
102 2957.4 2952.7 2960 0
104 2952.6 2951.5 2956.6 0
106 2953.9 2951.5 2957.8 0
108 2948.7 2945.4 2952.2 0
110 2950.9 2948.9 2954.1 0
112 2950.1 2949.2 2953.3 0
114 2948.2 2942.6 2949.6 0
116 2950.7 2947.9 2952.7 1
118 2947.9 2945.8 2952.2 0
120 2948.3 2946.7 2952.3 0
122 2948.9 2946.9 2952.2 0
124 2948.2 2943.4 2949.7 0
126 2944.8 2942.7 2947.5 0
128 2947.4 2943.5 2949.6 0
130 2944.3 2941.2 2945.8 0
132 2943.8 2938.5 2944.8 1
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
