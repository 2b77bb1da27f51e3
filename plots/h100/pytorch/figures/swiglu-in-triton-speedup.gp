# Made by smscale. To draw it again, run `gnuplot swiglu-in-triton-speedup.gp` in this folder.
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
height = 525
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "swiglu-in-triton-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "SwiGLU in Triton: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "SwiGLU in Triton" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3478, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 68.6 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2772, 0.1141 to screen 0.3361, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:59.15902778]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
59.15902778 59.159
EOD
# "SwiGLU in Triton": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99984 1.0001 0
2 1.9994 1.9993 1.9995 0
3 2.9979 2.9973 2.9983 0
4 3.9959 3.995 3.9961 0
5 4.9928 4.9919 4.9937 0
6 5.988 5.9851 5.9885 0
7 6.9694 6.9625 6.9816 0
8 7.9765 7.9648 7.9776 0
9 8.9686 8.9675 8.9714 0
10 9.9603 9.9571 9.9641 0
11 10.952 10.945 10.954 0
12 11.919 11.916 11.922 0
13 12.929 12.926 12.931 0
14 13.915 13.885 13.917 1
15 14.863 14.813 14.868 0
16 15.874 15.865 15.881 0
17 16.838 16.811 16.847 0
18 17.804 17.788 17.814 0
19 18.781 18.774 18.79 0
20 19.759 19.745 19.772 0
21 20.737 20.721 20.744 0
22 21.709 21.701 21.719 0
23 22.676 22.64 22.693 0
24 23.636 23.602 23.657 0
25 24.606 24.571 24.625 0
26 25.574 25.56 25.582 0
27 26.542 26.513 26.555 0
28 27.486 27.457 27.515 0
29 28.471 28.41 28.482 0
30 29.426 29.404 29.447 1
31 30.345 30.328 30.398 0
32 31.234 31.21 31.258 0
33 32.201 32.182 32.264 0
34 33.162 33.099 33.186 0
35 34.054 34.013 34.076 0
36 34.88 34.744 34.893 0
37 35.69 35.673 35.746 0
38 36.518 36.482 36.583 0
39 37.259 37.214 37.271 0
40 38.071 37.988 38.119 0
41 38.87 38.853 38.919 0
42 39.591 39.535 39.629 0
43 40.158 40.097 40.176 0
44 40.72 40.603 40.765 0
45 41.043 41.03 41.237 0
46 41.63 41.564 41.687 1
47 42.292 42.214 42.385 0
48 42.72 42.542 42.93 0
49 43.193 43.147 43.372 0
50 43.521 43.459 43.723 0
51 43.859 43.786 44.07 0
52 44.218 44.123 44.298 0
53 44.336 44.288 44.54 0
54 44.513 44.459 44.703 0
55 44.845 44.643 44.862 0
56 44.801 44.698 45.021 0
57 44.911 44.834 45.138 0
58 45.138 44.961 45.193 0
59 45.21 45.032 45.254 0
60 45.115 45.032 45.327 0
61 45.21 45.132 45.282 0
62 45.171 45.16 45.349 1
63 45.282 45.126 45.4 0
64 45.254 45.188 45.417 0
65 45.389 45.232 45.473 0
66 45.383 45.154 45.456 0
67 45.406 45.204 45.451 0
68 45.254 45.149 45.428 0
69 45.249 45.188 45.422 0
70 45.372 45.232 45.49 0
71 45.434 45.316 45.467 0
72 45.383 45.215 45.507 0
73 45.422 45.221 45.456 0
74 45.445 45.238 45.507 0
75 45.31 45.21 45.501 0
76 45.238 45.049 45.316 0
77 45.254 45.138 45.366 0
78 45.254 45.199 45.349 1
79 45.215 45.171 45.422 0
80 45.249 45.16 45.389 0
81 45.221 45.149 45.4 0
82 45.21 45.171 45.417 0
83 45.238 45.199 45.383 0
84 45.282 45.093 45.406 0
85 45.349 45.193 45.434 0
86 45.299 45.093 45.406 0
87 45.165 45.088 45.316 0
88 45.221 45.077 45.282 0
89 45.227 45.143 45.422 0
90 45.238 45.099 45.349 0
91 45.333 45.149 45.417 0
92 45.349 45.154 45.434 0
93 45.204 45.077 45.305 0
94 45.26 45.104 45.422 1
95 45.171 45.065 45.344 0
96 45.204 45.143 45.299 0
97 45.193 45.121 45.321 0
98 45.238 45.088 45.327 0
99 45.143 45.071 45.372 0
100 45.11 45.065 45.182 0
101 45.121 44.999 45.299 0
102 45.238 45.021 45.321 0
103 45.107 44.944 45.327 0
104 45.171 45.104 45.333 0
105 45.271 45.121 45.338 0
106 45.077 44.977 45.249 0
107 45.06 45.016 45.288 0
108 45.204 45.099 45.378 0
109 45.099 45.049 45.193 0
110 45.227 45.043 45.271 1
111 45.121 45.049 45.249 0
112 45.088 44.867 45.277 0
113 45.06 45.027 45.182 0
114 45.065 44.994 45.188 0
115 45.149 45.027 45.221 0
116 45.126 44.994 45.238 0
117 45.027 44.906 45.199 0
118 45.071 45.049 45.115 0
119 45.06 44.873 45.266 0
120 45.121 44.933 45.21 0
121 45.221 45.077 45.288 0
122 45.227 45.016 45.271 0
123 45.099 44.928 45.21 0
124 45.118 45.01 45.305 0
125 45.038 44.972 45.266 0
126 45.118 45.01 45.349 1
127 45.143 44.999 45.266 0
128 44.966 44.939 45.171 0
129 45.11 45.032 45.193 0
130 45.138 44.983 45.249 0
131 45.027 44.922 45.249 0
132 45.215 45.154 45.249 0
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
