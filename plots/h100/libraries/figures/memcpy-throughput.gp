# Made by smscale. To draw it again, run `gnuplot memcpy-throughput.gp` in this folder.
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
set output "memcpy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "memcpy: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "memcpy" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.239021758]
set ytics autofreq
# "memcpy": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.081339 0.081276 0.081386 0
2 0.16489 0.16477 0.16501 0
3 0.24264 0.24253 0.24288 0
4 0.32233 0.32224 0.32286 0
5 0.40194 0.40152 0.4026 0
6 0.47997 0.47962 0.48053 0
7 0.55598 0.55553 0.55605 0
8 0.62897 0.62883 0.62934 0
9 0.69871 0.69849 0.69896 0
10 0.7656 0.76545 0.76638 0
11 0.83318 0.83306 0.83393 0
12 0.9001 0.89968 0.90104 0
13 0.9677 0.96724 0.96806 0
14 1.0356 1.0347 1.0359 1
15 1.1025 1.1018 1.1033 0
16 1.1692 1.1682 1.1693 0
17 1.235 1.2345 1.2359 0
18 1.3005 1.2986 1.3008 0
19 1.3608 1.3604 1.3614 0
20 1.4227 1.4217 1.4242 0
21 1.483 1.4808 1.4838 0
22 1.5428 1.5415 1.5438 0
23 1.6003 1.5995 1.6013 0
24 1.6582 1.6576 1.6593 0
25 1.7152 1.7118 1.7163 0
26 1.7733 1.7712 1.7754 0
27 1.8281 1.826 1.8305 0
28 1.8824 1.8805 1.8844 0
29 1.9344 1.9329 1.9358 0
30 1.9882 1.9858 1.9887 1
31 2.034 2.0329 2.038 0
32 2.0854 2.0826 2.0885 0
33 2.1312 2.1307 2.1338 0
34 2.1779 2.177 2.1825 0
35 2.2206 2.2182 2.223 0
36 2.2631 2.2587 2.2648 0
37 2.3009 2.2987 2.3035 0
38 2.3391 2.3372 2.3431 0
39 2.3764 2.3729 2.3785 0
40 2.4113 2.4103 2.4147 0
41 2.4495 2.4433 2.4507 0
42 2.4801 2.4782 2.4846 0
43 2.5117 2.5099 2.5148 0
44 2.5425 2.5391 2.546 0
45 2.5686 2.5657 2.5746 0
46 2.5954 2.5924 2.6007 1
47 2.6189 2.6157 2.6208 0
48 2.6402 2.6373 2.6433 0
49 2.661 2.6582 2.6623 0
50 2.6781 2.6748 2.6795 0
51 2.6911 2.6887 2.6922 0
52 2.7049 2.7014 2.7062 0
53 2.7143 2.712 2.7164 0
54 2.7261 2.7232 2.7289 0
55 2.7327 2.7298 2.7375 0
56 2.7416 2.74 2.7446 0
57 2.7487 2.7456 2.7531 0
58 2.755 2.7523 2.7612 0
59 2.7618 2.758 2.7668 0
60 2.7663 2.7658 2.7694 0
61 2.7691 2.7671 2.7723 0
62 2.7786 2.7756 2.7817 1
63 2.7819 2.7778 2.7846 0
64 2.7887 2.7839 2.7912 0
65 2.7905 2.7893 2.794 0
66 2.7992 2.7924 2.8034 0
67 2.8026 2.7996 2.8066 0
68 2.8074 2.8011 2.812 0
69 2.812 2.8063 2.8158 0
70 2.8177 2.8108 2.8212 0
71 2.8216 2.818 2.8259 0
72 2.8284 2.8243 2.8321 0
73 2.8346 2.8292 2.8389 0
74 2.8424 2.8327 2.8455 0
75 2.8482 2.8448 2.8502 0
76 2.8563 2.8525 2.8598 0
77 2.8624 2.8587 2.8641 0
78 2.8749 2.8666 2.8754 1
79 2.8788 2.8766 2.8844 0
80 2.8876 2.8832 2.8916 0
81 2.8965 2.8935 2.8989 0
82 2.9038 2.9023 2.9094 0
83 2.915 2.912 2.9196 0
84 2.9229 2.9189 2.9253 0
85 2.9349 2.9319 2.9381 0
86 2.9449 2.9432 2.9471 0
87 2.9546 2.9513 2.9575 0
88 2.9627 2.9569 2.9652 0
89 2.9689 2.9631 2.9742 0
90 2.9793 2.9772 2.9831 0
91 2.9826 2.9742 2.9887 0
92 2.9947 2.9885 2.9965 0
93 3.0025 2.9958 3.0053 0
94 3.0127 3.0072 3.014 1
95 3.0136 3.0107 3.0178 0
96 3.0205 3.0165 3.0247 0
97 3.0269 3.0228 3.0313 0
98 3.0334 3.0317 3.0362 0
99 3.0363 3.0341 3.0409 0
100 3.038 3.0363 3.0464 0
101 3.0442 3.0409 3.0467 0
102 3.0498 3.0428 3.0544 0
103 3.0483 3.0431 3.0526 0
104 3.0498 3.0472 3.0539 0
105 3.0507 3.044 3.055 0
106 3.0489 3.0461 3.0532 0
107 3.048 3.0476 3.0498 0
108 3.0462 3.0363 3.0557 0
109 3.0435 3.0394 3.051 0
110 3.0438 3.0321 3.0479 1
111 3.0433 3.0373 3.0468 0
112 3.0376 3.0265 3.0454 0
113 3.0344 3.0325 3.044 0
114 3.0425 3.0288 3.0435 0
115 3.0352 3.0205 3.0436 0
116 3.0337 3.0302 3.0418 0
117 3.034 3.0259 3.0392 0
118 3.0334 3.0289 3.0398 0
119 3.0384 3.0282 3.0435 0
120 3.0289 3.0259 3.0394 0
121 3.0262 3.0163 3.0333 0
122 3.0341 3.0311 3.0347 0
123 3.0337 3.0254 3.0365 0
124 3.0299 3.0218 3.0313 0
125 3.027 3.0256 3.038 0
126 3.0288 3.0254 3.0326 1
127 3.031 3.0258 3.0326 0
128 3.0282 3.0203 3.0322 0
129 3.0266 3.0237 3.0325 0
130 3.0287 3.0187 3.0337 0
131 3.031 3.0198 3.0343 0
132 3.03 3.0266 3.0325 0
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
