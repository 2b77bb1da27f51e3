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
set yrange [0:3204.730182]
set ytics autofreq
set label "Number of SMs" at screen 0.5428, 0.1426 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 97.888 97.869 97.943 0
2 195.47 195.31 195.52 0
4 390.76 390.73 391.2 0
6 585.17 584.56 585.62 0
8 780.47 779.42 780.82 0
10 973.74 973.14 975.04 1
12 1168.3 1167.3 1168.8 0
14 1360.1 1360 1360.8 0
16 1553.8 1552.9 1555.5 0
18 1745.8 1744.1 1747.9 0
20 1940 1938.9 1941.6 0
22 2130.9 2129.2 2133.2 0
24 2320.7 2319.5 2325.9 0
26 2508.7 2506.5 2510.8 1
28 2666.2 2665.9 2669.8 0
30 2767.8 2766 2769.4 0
32 2865.8 2857.8 2867.8 0
34 2931.7 2930.4 2932.6 0
36 2979.7 2978.2 2981 0
38 3001.6 2999.8 3002.6 0
40 3021.6 3018.4 3023.1 0
42 3021 3016.7 3022 1
44 3017.9 3013.8 3018.8 0
46 3019.1 3017.2 3023.3 0
48 3007.6 3007.5 3011.9 0
50 3008.8 3002.5 3009.6 0
52 3006.9 3002 3007.5 0
54 3003 2999.5 3007.6 0
56 2999.5 2997.4 3002.1 0
58 3016.9 3012.2 3018.3 1
60 3012.6 3010.3 3015.9 0
62 3010.2 3007.2 3011.1 0
64 3007.3 3006.9 3009 0
66 3007.3 3004.1 3008.2 0
68 3001.7 3001.2 3005.7 0
70 3004.8 2999.3 3007.1 0
72 3002.5 3001 3004.9 0
74 3009.5 3008.7 3011.1 1
76 3007.2 3003.7 3010.9 0
78 3008 3005.9 3011.1 0
80 3006.7 3004.4 3008.6 0
82 3006 3003.4 3012.1 0
84 3005.9 3004.9 3007.6 0
86 3005.9 3004.1 3009 0
88 3007.3 3006.3 3008.6 0
90 3005.7 3004.7 3006.3 1
92 3005.9 3004.5 3006.7 0
94 3003.3 3000.5 3005.1 0
96 3000.2 2998.3 3003 0
98 2998.9 2994.9 3001.8 0
100 2999.7 2998.7 3001.3 0
102 2995.3 2993 2997.1 0
104 3005.1 3002.4 3010.4 0
106 3006.8 3002 3008.2 1
108 3003 3002 3006 0
110 3005.7 3004.5 3007.1 0
112 3004.7 3000.6 3008.7 0
114 3003.4 2999 3004.2 0
116 3001.6 2997.9 3005.1 0
118 2999.5 2997.9 3001.6 0
120 3000.4 2997 3004.7 0
122 2998.1 2995 3000.8 1
124 2998.9 2993 3001.6 0
126 3000.6 2995.9 3003 0
128 3001.3 3000.4 3001.8 0
130 2999.1 2997.7 2999.7 0
132 2997 2994.5 3001 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 97.917 97.886 97.94 0
2 195.48 195.43 195.54 0
4 390.72 390.66 391.05 1
6 585.58 584.9 586.43 0
8 779.36 779.13 780.53 0
10 973.74 973.52 974.41 0
12 1166.7 1166.5 1168.2 0
14 1230.3 1230 1231.1 0
16 1289 1288.5 1292.3 0
18 1354.1 1350.6 1355.4 0
20 1546.5 1544.5 1547.1 1
22 1736.5 1736.3 1737.9 0
24 1930.5 1928.5 1931.3 0
26 2120.9 2117.9 2124.5 0
28 2314.4 2312.4 2317.6 0
30 2496.1 2495.1 2497.6 0
32 2550.8 2549.1 2552.3 0
34 2607.8 2606.1 2610.3 0
36 2663.9 2661.1 2665.3 1
38 2822.9 2819.2 2823.7 0
40 2947.8 2945.6 2948.8 0
42 2997 2995.4 2999.3 0
44 3005.1 3002.8 3008.6 0
46 3004.1 3002.5 3008 0
48 2998.5 2997.4 3000.6 0
50 3001.8 2999.4 3008 0
52 3001.4 2998.5 3003.3 1
54 2999.3 2998.7 2999.9 0
56 2995.3 2993 2995.7 0
58 3008.7 3006.7 3011.5 0
60 3006.1 3005.7 3008.2 0
62 3002.2 2997.9 3005.7 0
64 3003.8 3001.4 3006.1 0
66 3003.8 2998.2 3005.3 0
68 3000.5 2999 3006.4 1
70 2994.5 2986.2 2999.5 0
72 2990.2 2985 2994.2 0
74 2993.8 2992.6 2995.5 0
76 2997.9 2991.3 2998.6 0
78 2991.7 2989.1 2999.1 0
80 2993.5 2989.1 2998.1 0
82 2992.2 2990.6 2997.7 0
84 2989.8 2983.8 2991.4 1
86 2991 2986.3 2992.1 0
88 2994.1 2987.8 2996.6 0
90 2990.9 2987.3 2993.9 0
92 2991.7 2989.1 2993.5 0
94 2990.1 2989.3 2992.6 0
96 2991.7 2989.3 2993.8 0
98 2995 2992.1 2997 0
100 2993.5 2991.7 2995.5 1
102 2990.6 2987.5 2997 0
104 3005.5 3001 3009.6 0
106 3003.6 2999.4 3006 0
108 3003.7 2999.3 3005.3 0
110 3006.5 3003.3 3008.4 0
112 3006.8 3005.3 3008 0
114 3005.1 3002.4 3011.5 0
116 3002.9 3000.5 3005.3 1
118 3000.2 2995.1 3002 0
120 2998.2 2995.8 2999.8 0
122 2996.1 2993 2997.5 0
124 2998.2 2992.6 3002.5 0
126 2999.3 2994.9 3000.5 0
128 3001.7 2999.4 3002.2 0
130 3000.6 2994.1 3001.3 0
132 2998.6 2994.6 3000.4 1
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
