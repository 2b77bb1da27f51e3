# Made by smscale. To draw it again, run `gnuplot gemm-bf16-thin-speedup.gp` in this folder.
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
height = 541
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "gemm-bf16-thin-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "gemm bf16 thin: speed-up" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 thin" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3328, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 4414 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2622, 0.1403 to screen 0.3211, 0.1403 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:13.51288889]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
27.02577778 13.513
EOD
# "gemm bf16 thin": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99878 1.0015 0
3 1.0002 1 1.0007 0
4 1.9805 1.9787 1.9845 0
5 1.9884 1.9833 1.9887 0
6 2.8793 2.8707 2.8918 0
7 2.8762 2.8729 2.8871 0
8 3.9025 3.8955 3.9216 0
9 3.916 3.9055 3.9256 0
10 4.8391 4.8222 4.853 0
11 4.7865 4.7775 4.807 0
12 5.6434 5.6158 5.6713 0
13 5.5502 5.525 5.5665 0
14 6.0542 6.0445 6.0723 0
15 6.0626 6.0421 6.0942 1
16 7.1029 7.0707 7.1337 0
17 7.1505 7.1204 7.1708 0
18 7.0584 7.0347 7.0905 0
19 7.0055 6.9734 7.0282 0
20 7.6875 7.6584 7.7148 0
21 7.6604 7.6527 7.6953 0
22 8.3943 8.3665 8.4012 0
23 8.3735 8.3321 8.4082 0
24 8.2329 8.1996 8.2754 0
25 8.2418 8.2195 8.2732 0
26 8.9318 8.9005 8.9714 0
27 9.0113 8.9661 9.022 0
28 9.0059 8.9793 9.03 0
29 9.0033 8.9793 9.038 0
30 8.6993 8.6646 8.7293 0
31 8.7645 8.7242 8.7797 1
32 9.4687 9.4393 9.4835 0
33 9.4953 9.4687 9.5191 0
34 9.6018 9.552 9.6246 0
35 9.5972 9.564 9.6154 0
36 9.5851 9.54 9.6276 0
37 9.573 9.537 9.6215 0
38 9.3709 9.3321 9.4043 0
39 9.358 9.3292 9.3985 0
40 9.2526 9.205 9.3007 0
41 9.2554 9.247 9.278 0
42 9.084 9.0407 9.103 0
43 9.0596 9.0246 9.0921 0
44 10.068 10.021 10.081 0
45 10.081 10.038 10.091 0
46 9.949 9.9262 9.9718 0
47 10.031 9.9816 10.058 1
48 10.014 9.9718 10.041 0
49 9.9197 9.8746 9.9327 0
50 10.031 9.9947 10.084 0
51 10.028 9.9915 10.071 0
52 10.008 9.9587 10.031 0
53 9.9915 9.9653 10.021 0
54 9.8395 9.7888 9.8778 0
55 9.9457 9.9068 9.962 0
56 9.9653 9.9262 10.005 0
57 9.9751 9.949 10.008 0
58 9.8843 9.8618 9.9262 0
59 9.9915 9.9555 10.038 0
60 9.7137 9.6982 9.7417 0
61 9.8268 9.8077 9.8714 0
62 9.543 9.5131 9.564 0
63 9.5102 9.4687 9.549 1
64 10.345 10.324 10.387 0
65 10.261 10.213 10.282 0
66 10.363 10.32 10.395 0
67 10.356 10.306 10.387 0
68 10.331 10.292 10.366 0
69 10.341 10.289 10.373 0
70 10.299 10.275 10.338 0
71 10.289 10.265 10.338 0
72 10.334 10.292 10.37 0
73 10.341 10.306 10.37 0
74 10.338 10.32 10.384 0
75 10.333 10.303 10.384 0
76 10.199 10.172 10.251 0
77 10.21 10.162 10.227 0
78 10.118 10.078 10.165 0
79 10.051 10.011 10.101 1
80 10.133 10.091 10.162 0
81 10.23 10.189 10.251 0
82 9.9915 9.9653 10.018 0
83 10.028 9.9751 10.081 0
84 9.5191 9.4953 9.546 0
85 9.5146 9.5012 9.555 0
86 9.555 9.5131 9.57 0
87 9.534 9.5102 9.552 0
88 9.4805 9.4658 9.5042 0
89 9.4924 9.4422 9.5191 0
90 9.4776 9.4569 9.5012 0
91 9.454 9.4247 9.4953 0
92 9.4599 9.413 9.5102 0
93 9.397 9.358 9.4452 0
94 9.4422 9.4188 9.4628 0
95 9.384 9.358 9.4334 1
96 9.6094 9.567 9.649 0
97 9.5325 9.5072 9.5821 0
98 9.7449 9.6952 9.7951 0
99 9.7386 9.6982 9.7731 0
100 9.7199 9.7075 9.7543 0
101 9.8014 9.7511 9.8395 0
102 9.8363 9.8046 9.8682 0
103 9.8299 9.8046 9.865 0
104 9.7668 9.748 9.7856 0
105 9.7699 9.7386 9.7856 0
106 9.8236 9.7888 9.8554 0
107 9.9036 9.8843 9.9392 0
108 9.8811 9.8427 9.91 0
109 9.8682 9.8236 9.9036 0
110 9.8843 9.8522 9.923 0
111 9.7856 9.7605 9.8204 1
112 9.9036 9.8746 9.9392 0
113 9.9359 9.9197 9.9457 0
114 9.9327 9.8939 9.9424 0
115 9.91 9.8875 9.9457 0
116 9.7699 9.7543 9.7794 0
117 9.8682 9.8586 9.8778 0
118 9.7699 9.7355 9.8077 0
119 9.7699 9.7511 9.7951 0
120 9.7231 9.6736 9.7417 0
121 9.6033 9.5881 9.6368 0
122 9.6521 9.6276 9.6859 0
123 9.6613 9.6185 9.7044 0
124 10.162 10.141 10.213 0
125 10.155 10.121 10.172 0
126 10.005 9.9718 10.041 0
127 10.118 10.084 10.152 1
128 10.121 10.104 10.165 0
129 10.034 9.998 10.088 0
130 10.172 10.145 10.213 0
131 10.081 10.041 10.104 0
132 10.213 10.189 10.244 0
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
