# Made by smscale. To draw it again, run `gnuplot memcpy-speedup.gp` in this folder.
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
set output "memcpy-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "memcpy: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "memcpy" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2677, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 81.3 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1971, 0.1141 to screen 0.2559, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:48.83766691]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
48.83766691 48.838
EOD
# "memcpy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99924 1.0006 0
2 2.0271 2.0257 2.0287 0
3 2.9831 2.9817 2.986 0
4 3.9628 3.9617 3.9694 0
5 4.9416 4.9363 4.9497 0
6 5.9009 5.8965 5.9077 0
7 6.8354 6.8299 6.8363 0
8 7.7328 7.731 7.7373 0
9 8.5901 8.5874 8.5932 0
10 9.4125 9.4106 9.4221 0
11 10.243 10.242 10.253 0
12 11.066 11.061 11.078 0
13 11.897 11.891 11.902 0
14 12.732 12.72 12.736 1
15 13.554 13.545 13.564 0
16 14.374 14.363 14.376 0
17 15.183 15.177 15.195 0
18 15.989 15.966 15.992 0
19 16.731 16.725 16.738 0
20 17.491 17.479 17.51 0
21 18.232 18.206 18.243 0
22 18.968 18.951 18.98 0
23 19.675 19.664 19.687 0
24 20.386 20.379 20.4 0
25 21.087 21.045 21.1 0
26 21.802 21.776 21.827 0
27 22.475 22.449 22.504 0
28 23.143 23.119 23.167 0
29 23.782 23.763 23.799 0
30 24.443 24.414 24.45 1
31 25.007 24.993 25.056 0
32 25.639 25.604 25.676 0
33 26.201 26.196 26.234 0
34 26.775 26.764 26.832 0
35 27.301 27.271 27.33 0
36 27.824 27.769 27.844 0
37 28.288 28.261 28.319 0
38 28.758 28.735 28.807 0
39 29.216 29.174 29.242 0
40 29.645 29.632 29.687 0
41 30.115 30.039 30.129 0
42 30.491 30.467 30.546 0
43 30.88 30.857 30.917 0
44 31.258 31.217 31.301 0
45 31.579 31.544 31.653 0
46 31.908 31.871 31.974 1
47 32.197 32.158 32.221 0
48 32.46 32.424 32.498 0
49 32.716 32.681 32.731 0
50 32.926 32.885 32.943 0
51 33.086 33.055 33.099 0
52 33.255 33.212 33.271 0
53 33.371 33.342 33.396 0
54 33.516 33.48 33.55 0
55 33.596 33.561 33.655 0
56 33.706 33.687 33.743 0
57 33.793 33.756 33.847 0
58 33.871 33.837 33.947 0
59 33.954 33.908 34.016 0
60 34.01 34.003 34.048 0
61 34.044 34.02 34.083 0
62 34.161 34.124 34.199 1
63 34.202 34.151 34.235 0
64 34.284 34.226 34.316 0
65 34.307 34.293 34.35 0
66 34.415 34.33 34.466 0
67 34.456 34.419 34.505 0
68 34.515 34.438 34.572 0
69 34.572 34.501 34.618 0
70 34.641 34.557 34.685 0
71 34.69 34.646 34.742 0
72 34.773 34.723 34.818 0
73 34.849 34.783 34.902 0
74 34.945 34.826 34.984 0
75 35.016 34.975 35.042 0
76 35.116 35.07 35.16 0
77 35.191 35.146 35.212 0
78 35.345 35.242 35.351 1
79 35.393 35.366 35.462 0
80 35.502 35.447 35.551 0
81 35.61 35.573 35.64 0
82 35.7 35.681 35.769 0
83 35.838 35.8 35.894 0
84 35.934 35.886 35.964 0
85 36.082 36.046 36.122 0
86 36.206 36.185 36.233 0
87 36.325 36.284 36.36 0
88 36.425 36.352 36.455 0
89 36.5 36.43 36.565 0
90 36.628 36.602 36.676 0
91 36.669 36.565 36.744 0
92 36.818 36.741 36.839 0
93 36.914 36.831 36.948 0
94 37.04 36.972 37.055 1
95 37.05 37.015 37.101 0
96 37.135 37.086 37.186 0
97 37.213 37.163 37.267 0
98 37.294 37.272 37.328 0
99 37.329 37.302 37.385 0
100 37.35 37.329 37.453 0
101 37.426 37.385 37.457 0
102 37.496 37.409 37.552 0
103 37.477 37.412 37.53 0
104 37.496 37.463 37.545 0
105 37.506 37.424 37.559 0
106 37.484 37.45 37.537 0
107 37.474 37.468 37.496 0
108 37.451 37.329 37.567 0
109 37.418 37.367 37.509 0
110 37.421 37.277 37.472 1
111 37.416 37.341 37.458 0
112 37.345 37.208 37.441 0
113 37.306 37.282 37.424 0
114 37.406 37.237 37.418 0
115 37.316 37.135 37.419 0
116 37.297 37.254 37.397 0
117 37.301 37.202 37.365 0
118 37.294 37.238 37.372 0
119 37.355 37.23 37.418 0
120 37.238 37.202 37.367 0
121 37.205 37.083 37.292 0
122 37.302 37.265 37.309 0
123 37.297 37.195 37.331 0
124 37.25 37.151 37.267 0
125 37.215 37.198 37.35 0
126 37.237 37.195 37.284 1
127 37.264 37.2 37.284 0
128 37.23 37.133 37.279 0
129 37.21 37.175 37.282 0
130 37.235 37.113 37.297 0
131 37.264 37.126 37.304 0
132 37.252 37.21 37.282 0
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
