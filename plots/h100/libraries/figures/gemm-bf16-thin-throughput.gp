# Made by smscale. To draw it again, run `gnuplot gemm-bf16-thin-throughput.gp` in this folder.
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
height = 529
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "gemm-bf16-thin-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "gemm bf16 thin: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "gemm bf16 thin" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:48.6395869]
set ytics autofreq
# "gemm bf16 thin": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
2 4.4145 4.4091 4.4212 0
3 4.4155 4.4145 4.4174 0
4 8.7427 8.7347 8.7604 0
5 8.7776 8.7552 8.7793 0
6 12.711 12.673 12.766 0
7 12.697 12.682 12.745 0
8 17.227 17.196 17.312 0
9 17.287 17.241 17.33 0
10 21.362 21.288 21.423 0
11 21.13 21.09 21.22 0
12 24.913 24.791 25.036 0
13 24.501 24.39 24.573 0
14 26.726 26.683 26.806 0
15 26.763 26.673 26.903 1
16 31.356 31.213 31.492 0
17 31.566 31.433 31.655 0
18 31.159 31.055 31.301 0
19 30.926 30.784 31.026 0
20 33.936 33.808 34.057 0
21 33.817 33.782 33.971 0
22 37.056 36.934 37.087 0
23 36.964 36.782 37.118 0
24 36.344 36.197 36.532 0
25 36.383 36.285 36.522 0
26 39.429 39.291 39.604 0
27 39.78 39.581 39.827 0
28 39.756 39.639 39.863 0
29 39.745 39.639 39.898 0
30 38.403 38.25 38.535 0
31 38.691 38.513 38.758 1
32 41.799 41.67 41.865 0
33 41.917 41.799 42.022 0
34 42.387 42.167 42.487 0
35 42.367 42.22 42.447 0
36 42.313 42.114 42.501 0
37 42.26 42.101 42.474 0
38 41.368 41.196 41.515 0
39 41.31 41.184 41.489 0
40 40.845 40.635 41.058 0
41 40.858 40.82 40.958 0
42 40.101 39.91 40.185 0
43 39.993 39.839 40.137 0
44 44.443 44.238 44.502 0
45 44.502 44.311 44.546 0
46 43.919 43.819 44.02 0
47 44.282 44.064 44.399 1
48 44.209 44.02 44.326 0
49 43.79 43.591 43.848 0
50 44.282 44.122 44.517 0
51 44.267 44.107 44.458 0
52 44.18 43.963 44.282 0
53 44.107 43.991 44.238 0
54 43.436 43.212 43.605 0
55 43.905 43.733 43.977 0
56 43.991 43.819 44.165 0
57 44.035 43.919 44.18 0
58 43.634 43.535 43.819 0
59 44.107 43.948 44.311 0
60 42.881 42.813 43.005 0
61 43.38 43.296 43.577 0
62 42.127 41.996 42.22 0
63 41.982 41.799 42.154 1
64 45.668 45.575 45.855 0
65 45.298 45.085 45.39 0
66 45.746 45.559 45.886 0
67 45.714 45.498 45.855 0
68 45.606 45.436 45.761 0
69 45.652 45.421 45.792 0
70 45.467 45.359 45.637 0
71 45.421 45.313 45.637 0
72 45.621 45.436 45.777 0
73 45.652 45.498 45.777 0
74 45.637 45.559 45.839 0
75 45.614 45.482 45.839 0
76 45.024 44.904 45.252 0
77 45.07 44.859 45.146 0
78 44.665 44.487 44.874 0
79 44.369 44.194 44.591 1
80 44.732 44.546 44.859 0
81 45.161 44.979 45.252 0
82 44.107 43.991 44.223 0
83 44.267 44.035 44.502 0
84 42.022 41.917 42.141 0
85 42.002 41.943 42.18 0
86 42.18 41.996 42.247 0
87 42.088 41.982 42.167 0
88 41.851 41.786 41.956 0
89 41.904 41.683 42.022 0
90 41.838 41.747 41.943 0
91 41.734 41.605 41.917 0
92 41.76 41.553 41.982 0
93 41.483 41.31 41.695 0
94 41.683 41.579 41.773 0
95 41.425 41.31 41.644 1
96 42.42 42.233 42.595 0
97 42.081 41.969 42.3 0
98 43.019 42.799 43.24 0
99 42.991 42.813 43.143 0
100 42.908 42.854 43.06 0
101 43.268 43.046 43.436 0
102 43.422 43.282 43.563 0
103 43.394 43.282 43.549 0
104 43.115 43.032 43.198 0
105 43.129 42.991 43.198 0
106 43.366 43.212 43.507 0
107 43.719 43.634 43.876 0
108 43.62 43.45 43.748 0
109 43.563 43.366 43.719 0
110 43.634 43.492 43.805 0
111 43.198 43.088 43.352 1
112 43.719 43.591 43.876 0
113 43.862 43.79 43.905 0
114 43.848 43.676 43.891 0
115 43.748 43.648 43.905 0
116 43.129 43.06 43.171 0
117 43.563 43.521 43.605 0
118 43.129 42.977 43.296 0
119 43.129 43.046 43.24 0
120 42.922 42.704 43.005 0
121 42.393 42.327 42.541 0
122 42.609 42.501 42.758 0
123 42.649 42.461 42.84 0
124 44.859 44.769 45.085 0
125 44.829 44.68 44.904 0
126 44.165 44.02 44.326 0
127 44.665 44.517 44.814 1
128 44.68 44.605 44.874 0
129 44.296 44.136 44.531 0
130 44.904 44.784 45.085 0
131 44.502 44.326 44.605 0
132 45.085 44.979 45.222 0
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
