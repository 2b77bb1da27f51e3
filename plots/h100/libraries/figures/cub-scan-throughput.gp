# Made by smscale. To draw it again, run `gnuplot cub-scan-throughput.gp` in this folder.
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
set output "cub-scan-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "cub-scan: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "cub-scan" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:2.627152042]
set ytics autofreq
# "cub-scan": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.037673 0.037616 0.03777 0
2 0.075747 0.075714 0.075877 0
3 0.11171 0.1116 0.11187 0
4 0.14926 0.14905 0.14962 0
5 0.18753 0.18717 0.18802 0
6 0.22621 0.22556 0.22641 0
7 0.26543 0.2651 0.26555 0
8 0.3029 0.30246 0.30336 0
9 0.34023 0.33949 0.34039 0
10 0.37905 0.37868 0.3803 0
11 0.41848 0.41813 0.41877 0
12 0.45902 0.45817 0.45967 0
13 0.4988 0.49811 0.49947 0
14 0.53891 0.53855 0.54003 1
15 0.58043 0.57957 0.58064 0
16 0.61869 0.61797 0.61945 0
17 0.65538 0.65486 0.6559 0
18 0.69383 0.69296 0.69417 0
19 0.72895 0.72754 0.73117 0
20 0.7656 0.76392 0.76585 0
21 0.80108 0.79959 0.80177 0
22 0.83648 0.83538 0.83758 0
23 0.87004 0.86902 0.87248 0
24 0.90277 0.90179 0.90359 0
25 0.93661 0.93316 0.93742 0
26 0.96816 0.96789 0.96842 0
27 1.003 1.0002 1.0043 0
28 1.0357 1.0345 1.0381 0
29 1.068 1.0674 1.0705 0
30 1.1019 1.1007 1.1032 1
31 1.1338 1.1304 1.1357 0
32 1.1664 1.1651 1.1682 0
33 1.1982 1.1965 1.2 0
34 1.2305 1.2269 1.2319 0
35 1.2578 1.2548 1.2591 0
36 1.288 1.2873 1.2928 0
37 1.321 1.3171 1.322 0
38 1.3472 1.3457 1.3525 0
39 1.3759 1.3735 1.378 0
40 1.4032 1.4012 1.4055 0
41 1.4292 1.4268 1.4347 0
42 1.4532 1.4518 1.4576 0
43 1.4835 1.4805 1.4844 0
44 1.5171 1.5104 1.5205 0
45 1.543 1.538 1.5483 0
46 1.5679 1.5656 1.5697 1
47 1.5949 1.5926 1.598 0
48 1.6211 1.6181 1.6289 0
49 1.6431 1.6388 1.6495 0
50 1.6693 1.6662 1.6721 0
51 1.69 1.6839 1.6951 0
52 1.712 1.7071 1.7187 0
53 1.7372 1.7326 1.7439 0
54 1.7544 1.7478 1.7619 0
55 1.778 1.7727 1.7806 0
56 1.7943 1.7904 1.799 0
57 1.8136 1.8107 1.8199 0
58 1.8299 1.8234 1.8373 0
59 1.8571 1.8518 1.8608 0
60 1.8664 1.8636 1.8718 0
61 1.886 1.8785 1.8949 0
62 1.913 1.9056 1.9215 1
63 1.9179 1.912 1.923 0
64 1.9355 1.9309 1.9416 0
65 1.9491 1.9421 1.9554 0
66 1.966 1.9639 1.97 0
67 1.9791 1.9734 1.9839 0
68 2.0002 1.9976 2.0055 0
69 2.0125 2.006 2.0186 0
70 2.0408 2.0345 2.0438 0
71 2.0439 2.0379 2.0528 0
72 2.0478 2.0439 2.0551 0
73 2.0667 2.0588 2.0758 0
74 2.0783 2.0687 2.0837 0
75 2.103 2.0988 2.1095 0
76 2.1045 2.1 2.1124 0
77 2.1291 2.1187 2.1345 0
78 2.1288 2.1189 2.1376 1
79 2.1462 2.1382 2.1539 0
80 2.1559 2.1462 2.1652 0
81 2.1698 2.1633 2.1757 0
82 2.1879 2.1774 2.1968 0
83 2.1861 2.1755 2.1938 0
84 2.2035 2.1932 2.2145 0
85 2.2064 2.197 2.2146 0
86 2.2224 2.2154 2.2335 0
87 2.2279 2.2233 2.2306 0
88 2.2325 2.2219 2.2399 0
89 2.2385 2.2287 2.247 0
90 2.2467 2.2369 2.2556 0
91 2.2631 2.2535 2.2746 0
92 2.2665 2.262 2.2773 0
93 2.267 2.2576 2.2776 0
94 2.2667 2.2562 2.2765 1
95 2.2716 2.2651 2.2794 0
96 2.2643 2.2572 2.2741 0
97 2.2703 2.2613 2.2805 0
98 2.2801 2.2693 2.2877 0
99 2.2825 2.2748 2.292 0
100 2.2737 2.2666 2.2808 0
101 2.2797 2.2706 2.2895 0
102 2.284 2.2737 2.2878 0
103 2.2815 2.2768 2.2874 0
104 2.2682 2.2598 2.2784 0
105 2.2697 2.2609 2.2783 0
106 2.2651 2.2545 2.2727 0
107 2.2667 2.2579 2.2733 0
108 2.2582 2.2471 2.2641 0
109 2.2604 2.2508 2.2704 0
110 2.2457 2.2388 2.2557 1
111 2.247 2.2361 2.2558 0
112 2.249 2.2414 2.2563 0
113 2.2429 2.2328 2.2505 0
114 2.2338 2.2231 2.2407 0
115 2.2448 2.2387 2.2524 0
116 2.2439 2.2333 2.2511 0
117 2.2545 2.2435 2.2644 0
118 2.2631 2.2527 2.2741 0
119 2.2847 2.2774 2.2926 0
120 2.3016 2.2903 2.3077 0
121 2.3234 2.3125 2.332 0
122 2.338 2.3311 2.3487 0
123 2.3635 2.3578 2.3744 0
124 2.3679 2.3577 2.3798 0
125 2.3936 2.3827 2.4045 0
126 2.4016 2.393 2.4104 1
127 2.4133 2.4038 2.4216 0
128 2.4255 2.4193 2.4368 0
129 2.4333 2.4299 2.4398 0
130 2.4542 2.4483 2.4664 0
131 2.4586 2.4503 2.47 0
132 2.4662 2.4574 2.4784 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
