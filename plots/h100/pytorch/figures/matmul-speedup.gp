# Made by smscale. To draw it again, run `gnuplot matmul-speedup.gp` in this folder.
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
set output "matmul-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "matmul: speed-up" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "matmul" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3231, 0.1403 font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.5521, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 14158 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 stalled." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2525, 0.1403 to screen 0.3114, 0.1403 nohead linestyle 2
set label at screen 0.5109, 0.1403 front point linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:66.85380573]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
133.7076115 66.854
EOD
# "matmul": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99983 1 0
3 0.99997 0.99978 1.0001 0
4 2.0331 2.027 2.0335 0
5 1.9987 1.9971 1.9988 0
6 2.9727 2.9717 2.9727 0
7 3.0413 3.0317 3.0424 0
8 3.9274 3.927 3.9302 0
9 3.9288 3.9286 3.9304 0
10 4.9041 4.9019 4.9072 0
11 4.9039 4.9017 4.9046 0
12 5.8847 5.8844 5.8852 0
13 5.9323 5.9321 5.9358 0
14 5.8339 5.8298 5.8344 0
15 6.7135 6.7087 6.7148 1
16 7.835 7.8333 7.8404 0
17 6.8406 6.8394 6.8451 0
18 8.6976 8.6931 8.6991 0
19 8.4954 8.4857 8.4959 0
20 9.7632 9.7553 9.7641 0
21 9.7723 9.7629 9.7736 0
22 10.846 10.824 10.857 0
23 10.604 10.603 10.607 0
24 11.521 11.507 11.521 0
25 11.519 11.508 11.521 0
26 12.077 12.048 12.092 0
27 12.061 12.055 12.074 0
28 13.242 13.239 13.261 0
29 13.236 13.22 13.241 0
30 14.064 14.044 14.087 0
31 14.086 14.078 14.091 1
32 15.145 15.145 15.163 0
33 14.883 14.881 14.907 0
34 15.853 15.826 15.857 0
35 15.802 15.795 15.824 0
36 16.868 16.867 16.874 0
37 17.208 17.172 17.238 0
38 18.35 18.336 18.374 0
39 17.865 17.854 17.894 0
40 18.018 17.954 18.029 0
41 17.883 17.857 17.919 0
42 17.958 17.95 17.988 0
43 17.885 17.856 17.889 0
44 20.93 20.891 20.935 0
45 20.969 20.916 20.984 0
46 20.832 20.8 20.875 0
47 20.933 20.878 20.972 1
48 23.235 23.23 23.276 0
49 23.234 23.177 23.298 0
50 23.291 23.235 23.298 0
51 22.691 22.634 22.737 0
52 23.294 23.285 23.303 0
53 22.669 22.572 22.685 0
54 22.68 22.674 22.725 0
55 22.691 22.681 22.749 0
56 24.636 24.622 24.696 0
57 24.823 24.764 24.835 0
58 24.636 24.578 24.692 0
59 24.688 24.68 24.702 0
60 24.754 24.686 24.762 0
61 24.746 24.744 24.76 0
62 25.424 25.405 25.484 0
63 25.35 25.344 25.431 1
64 27.323 27.237 27.327 0
65 27.318 27.215 27.325 0
66 30.581 30.559 30.581 0
67 30.68 30.578 30.683 0
68 30.559 30.476 30.581 0
69 31.604 31.561 31.61 0
70 30.495 30.473 30.572 0
71 31.498 31.394 31.587 0
72 30.789 30.77 30.886 0
73 30.671 30.572 30.689 0
74 30.495 30.464 30.59 0
75 30.578 30.486 30.686 0
76 35.598 35.485 35.639 0
77 34.496 34.461 34.611 0
78 34.461 34.356 34.504 0
79 35.652 35.522 35.656 1
80 35.481 35.357 35.522 0
81 34.379 34.344 34.496 0
82 34.485 34.344 34.493 0
83 34.364 34.348 34.461 0
84 34.352 34.344 34.375 0
85 34.356 34.348 34.485 0
86 35.489 35.357 35.527 0
87 34.348 34.24 34.356 0
88 34.22 34.101 34.247 0
89 34.101 34.082 34.12 0
90 35.377 35.258 35.502 0
91 34.34 34.22 34.344 0
92 34.209 34.197 34.364 0
93 34.348 34.325 34.375 0
94 34.224 34.101 34.34 0
95 35.23 35.23 35.254 1
96 38.988 38.883 39.048 0
97 38.858 38.669 38.868 0
98 38.868 38.853 39.023 0
99 38.704 38.665 38.873 0
100 38.873 38.719 38.888 0
101 39.974 39.837 40.011 0
102 38.679 38.571 38.704 0
103 38.684 38.537 38.739 0
104 39.817 39.796 39.963 0
105 38.689 38.665 38.719 0
106 38.65 38.532 38.704 0
107 38.699 38.537 38.724 0
108 38.704 38.684 38.714 0
109 39.676 39.495 39.717 0
110 39.5 39.316 39.511 0
111 39.511 39.49 39.655 1
112 38.542 38.371 38.571 0
113 38.391 38.352 38.542 0
114 38.405 38.245 38.542 0
115 38.361 38.221 38.537 0
116 38.352 38.231 38.405 0
117 38.674 38.537 38.694 0
118 38.522 38.361 38.542 0
119 38.532 38.381 38.561 0
120 38.547 38.386 38.561 0
121 38.507 38.357 38.552 0
122 38.236 38.212 38.405 0
123 38.371 38.241 38.405 0
124 38.231 38.101 38.26 0
125 38.858 38.823 38.878 0
126 38.993 38.853 39.028 0
127 38.202 38.073 38.241 1
128 44.28 44.113 44.293 0
129 44.299 44.28 44.507 0
130 44.949 44.73 45.157 0
131 44.916 44.711 45.076 0
132 51.322 51.08 51.426 0
EOD
# "throttled": x, y
$data3 << EOD
14 5.8339
17 6.8406
132 51.322
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:2 with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
