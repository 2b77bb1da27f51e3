# Made by smscale. To draw it again, run `gnuplot swiglu-in-triton-throughput.gp` in this folder.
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
set output "swiglu-in-triton-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "SwiGLU in Triton: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "SwiGLU in Triton" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.308007619]
set ytics autofreq
# "SwiGLU in Triton": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.068578 0.068567 0.068584 0
2 0.13712 0.13711 0.13712 0
3 0.20559 0.20555 0.20561 0
4 0.27403 0.27397 0.27404 0
5 0.3424 0.34234 0.34246 0
6 0.41064 0.41044 0.41068 0
7 0.47795 0.47748 0.47878 0
8 0.54701 0.5462 0.54708 0
9 0.61505 0.61497 0.61524 0
10 0.68306 0.68283 0.68332 0
11 0.75108 0.75061 0.75122 0
12 0.81736 0.8172 0.81758 0
13 0.88662 0.8864 0.88675 0
14 0.95423 0.95217 0.95441 1
15 1.0193 1.0159 1.0196 0
16 1.0886 1.088 1.0891 0
17 1.1547 1.1529 1.1553 0
18 1.221 1.2199 1.2216 0
19 1.288 1.2875 1.2886 0
20 1.355 1.3541 1.3559 0
21 1.4221 1.421 1.4226 0
22 1.4887 1.4882 1.4895 0
23 1.5551 1.5526 1.5562 0
24 1.6209 1.6186 1.6223 0
25 1.6874 1.685 1.6888 0
26 1.7538 1.7529 1.7543 0
27 1.8202 1.8182 1.8211 0
28 1.8849 1.883 1.8869 0
29 1.9525 1.9483 1.9533 0
30 2.0179 2.0165 2.0194 1
31 2.081 2.0798 2.0846 0
32 2.142 2.1403 2.1436 0
33 2.2083 2.2069 2.2126 0
34 2.2742 2.2698 2.2758 0
35 2.3354 2.3325 2.3369 0
36 2.392 2.3827 2.3929 0
37 2.4476 2.4464 2.4514 0
38 2.5043 2.5018 2.5088 0
39 2.5552 2.5521 2.5559 0
40 2.6108 2.6052 2.6141 0
41 2.6656 2.6645 2.669 0
42 2.7151 2.7113 2.7177 0
43 2.754 2.7498 2.7552 0
44 2.7925 2.7844 2.7956 0
45 2.8147 2.8137 2.8279 0
46 2.8549 2.8504 2.8588 1
47 2.9003 2.895 2.9067 0
48 2.9297 2.9174 2.9441 0
49 2.9621 2.9589 2.9743 0
50 2.9846 2.9803 2.9984 0
51 3.0077 3.0027 3.0222 0
52 3.0324 3.0258 3.0379 0
53 3.0405 3.0371 3.0545 0
54 3.0526 3.0489 3.0656 0
55 3.0754 3.0615 3.0765 0
56 3.0724 3.0653 3.0875 0
57 3.0799 3.0746 3.0954 0
58 3.0954 3.0833 3.0992 0
59 3.1004 3.0882 3.1034 0
60 3.0939 3.0882 3.1084 0
61 3.1004 3.095 3.1054 0
62 3.0977 3.097 3.11 1
63 3.1054 3.0947 3.1134 0
64 3.1034 3.0989 3.1146 0
65 3.1127 3.1019 3.1184 0
66 3.1123 3.0966 3.1173 0
67 3.1138 3.1 3.1169 0
68 3.1034 3.0962 3.1154 0
69 3.1031 3.0989 3.115 0
70 3.1115 3.1019 3.1196 0
71 3.1157 3.1077 3.1181 0
72 3.1123 3.1008 3.1208 0
73 3.115 3.1011 3.1173 0
74 3.1165 3.1023 3.1208 0
75 3.1073 3.1004 3.1204 0
76 3.1023 3.0893 3.1077 0
77 3.1034 3.0954 3.1111 0
78 3.1034 3.0996 3.11 1
79 3.1008 3.0977 3.115 0
80 3.1031 3.097 3.1127 0
81 3.1011 3.0962 3.1134 0
82 3.1004 3.0977 3.1146 0
83 3.1023 3.0996 3.1123 0
84 3.1054 3.0924 3.1138 0
85 3.11 3.0992 3.1157 0
86 3.1065 3.0924 3.1138 0
87 3.0973 3.092 3.1077 0
88 3.1011 3.0912 3.1054 0
89 3.1015 3.0958 3.115 0
90 3.1023 3.0928 3.11 0
91 3.1088 3.0962 3.1146 0
92 3.11 3.0966 3.1157 0
93 3.1 3.0912 3.1069 0
94 3.1038 3.0931 3.115 1
95 3.0977 3.0905 3.1096 0
96 3.1 3.0958 3.1065 0
97 3.0992 3.0943 3.108 0
98 3.1023 3.092 3.1084 0
99 3.0958 3.0909 3.1115 0
100 3.0935 3.0905 3.0985 0
101 3.0943 3.0859 3.1065 0
102 3.1023 3.0875 3.108 0
103 3.0933 3.0822 3.1084 0
104 3.0977 3.0931 3.1088 0
105 3.1046 3.0943 3.1092 0
106 3.0912 3.0844 3.1031 0
107 3.0901 3.0871 3.1057 0
108 3.1 3.0928 3.1119 0
109 3.0928 3.0893 3.0992 0
110 3.1015 3.089 3.1046 1
111 3.0943 3.0893 3.1031 0
112 3.092 3.0769 3.105 0
113 3.0901 3.0878 3.0985 0
114 3.0905 3.0856 3.0989 0
115 3.0962 3.0878 3.1011 0
116 3.0947 3.0856 3.1023 0
117 3.0878 3.0795 3.0996 0
118 3.0909 3.0893 3.0939 0
119 3.0901 3.0773 3.1042 0
120 3.0943 3.0814 3.1004 0
121 3.1011 3.0912 3.1057 0
122 3.1015 3.0871 3.1046 0
123 3.0928 3.081 3.1004 0
124 3.0941 3.0867 3.1069 0
125 3.0886 3.084 3.1042 0
126 3.0941 3.0867 3.11 1
127 3.0958 3.0859 3.1042 0
128 3.0837 3.0818 3.0977 0
129 3.0935 3.0882 3.0992 0
130 3.0954 3.0848 3.1031 0
131 3.0878 3.0806 3.1031 0
132 3.1008 3.0966 3.1031 0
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
