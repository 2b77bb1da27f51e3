# Made by smscale. To draw it again, run `gnuplot fma-time.gp` in this folder.
reset session
if (GPVAL_VERSION < 5.4) { exit error "install gnuplot 5.4 or later; this one is too old" }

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
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "fma-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "fma: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5365, 0.1493 center font font.",12" textcolor rgb ink
set label "queue" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.0875 left font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1747, 0.0875 to screen 0.2335, 0.0875 nohead linestyle 2
set label at screen 0.2041, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.3259, 0.0875 to screen 0.3847, 0.0875 nohead linestyle 3
set label at screen 0.3553, 0.0875 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [1.563185064:353.5424556]
set logscale y
set ytics ("2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 276.3 276.29 276.33 0
2 138.56 138.56 138.57 0
3 92.368 92.367 92.37 0
4 69.292 69.284 69.296 1
5 55.435 55.431 55.443 0
6 46.2 46.199 46.209 0
7 39.599 39.597 39.61 0
8 34.656 34.655 34.659 0
10 27.728 27.723 27.731 0
12 23.111 23.105 23.125 1
14 19.812 19.809 19.817 0
16 17.34 17.335 17.343 0
18 15.423 15.419 15.445 0
20 13.876 13.873 13.883 0
22 12.62 12.613 12.624 0
24 11.566 11.564 11.573 1
26 10.679 10.678 10.687 0
28 9.9171 9.9159 9.9245 0
30 9.258 9.2578 9.2732 0
32 8.6827 8.682 8.6891 0
34 8.1728 8.1667 8.1747 0
36 7.7186 7.7181 7.7259 1
38 7.3127 7.3114 7.3132 0
40 6.949 6.9484 6.9574 0
42 6.619 6.6185 6.6276 0
44 6.3226 6.3217 6.3301 0
46 6.0717 6.0667 6.0755 0
48 5.7979 5.7903 5.7988 1
50 5.5692 5.5617 5.5696 0
52 5.3583 5.3507 5.3592 0
54 5.1553 5.1542 5.1559 0
56 4.9765 4.9698 4.9777 0
58 4.8081 4.801 4.8083 0
60 4.6405 4.6394 4.6483 1
62 4.4961 4.488 4.5037 0
64 4.3521 4.3442 4.3606 0
68 4.0986 4.0978 4.1063 0
72 3.878 3.87 3.8787 0
76 3.6672 3.667 3.6764 0
80 3.4892 3.4887 3.4976 1
84 3.3208 3.3198 3.3282 0
88 3.1766 3.1686 3.1769 0
92 3.0409 3.0404 3.0419 0
96 2.9147 2.9143 2.915 0
100 2.7959 2.7956 2.7963 0
104 2.6938 2.686 2.6949 1
108 2.5932 2.5926 2.6008 0
112 2.5003 2.4997 2.5079 0
116 2.4154 2.4143 2.416 0
120 2.3385 2.3311 2.3398 0
124 2.2634 2.2551 2.2636 0
128 2.1953 2.1872 2.1962 1
132 2.1317 2.1277 2.137 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 275.15 275.15 275.16 1
2 137.63 137.63 137.64 0
3 91.749 91.747 91.751 0
4 68.823 68.821 68.824 0
5 55.056 55.055 55.072 0
6 45.887 45.887 45.888 0
7 39.328 39.327 39.332 1
8 34.418 34.417 34.419 0
10 27.537 27.535 27.537 0
12 22.95 22.949 22.955 0
14 19.675 19.674 19.677 0
16 17.213 17.212 17.214 0
18 15.307 15.305 15.308 1
20 13.771 13.77 13.775 0
22 12.527 12.525 12.528 0
24 11.481 11.477 11.481 0
26 10.595 10.595 10.598 0
28 9.8397 9.8395 9.8399 0
30 9.1882 9.1877 9.1892 1
32 8.6125 8.6122 8.6129 0
34 8.1042 8.1038 8.1046 0
36 7.6557 7.6553 7.658 0
38 7.2546 7.2526 7.2553 0
40 6.8912 6.8909 6.8936 0
42 6.5639 6.5635 6.5643 1
44 6.2639 6.2637 6.264 0
46 5.9946 5.9927 5.9949 0
48 5.7431 5.743 5.7433 0
50 5.5158 5.514 5.5162 0
52 5.3054 5.305 5.3068 0
54 5.1109 5.107 5.1111 1
56 4.926 4.9256 4.9262 0
58 4.7576 4.7516 4.7579 0
60 4.6001 4.5996 4.6006 0
62 4.449 4.4488 4.4493 0
64 4.3135 4.3127 4.3144 0
68 4.0547 4.0544 4.0603 1
72 3.8342 3.8339 3.8355 0
76 3.6345 3.6337 3.635 0
80 3.4493 3.4492 3.4495 0
84 3.2883 3.288 3.289 0
88 3.1384 3.1381 3.1386 0
92 3.005 3.0049 3.0058 1
96 2.8816 2.8792 2.8829 0
100 2.7606 2.7602 2.761 0
104 2.6586 2.6581 2.6588 0
108 2.5633 2.5623 2.5639 0
112 2.4664 2.466 2.4667 0
116 2.3824 2.3823 2.3828 1
120 2.3088 2.3078 2.3093 0
124 2.2311 2.2307 2.2314 0
128 2.1628 2.1627 2.164 0
132 2.0968 2.0963 2.097 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 34.416 34.414 34.417 1
16 17.233 17.228 17.235 1
24 11.48 11.477 11.481 1
32 8.6127 8.6125 8.6133 1
40 6.8912 6.8907 6.8931 1
48 5.7428 5.7425 5.743 1
56 4.9257 4.9253 4.9265 1
64 4.3123 4.3119 4.3125 1
72 3.8339 3.8337 3.8343 1
80 3.4492 3.4491 3.4493 1
88 3.1385 3.138 3.1388 1
96 2.8775 2.8774 2.8779 1
104 2.6581 2.658 2.6588 1
112 2.4663 2.466 2.4665 1
120 2.3055 2.3053 2.3059 1
128 2.1623 2.1621 2.1625 1
132 2.0968 2.0964 2.0972 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
