# Made by smscale. To draw it again, run `gnuplot copy-speedup.gp` in this folder.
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
set output "copy-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 98.0 GB/s on 1 SM (packed: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1858, 0.1141 to screen 0.2446, 0.1141 nohead linestyle 2
set label at screen 0.2152, 0.1141 front point linestyle 2
set arrow from screen 0.3481, 0.1141 to screen 0.4069, 0.1141 nohead linestyle 3

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:40.17416516]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
40.17416516 40.174
EOD
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.99992 0.99968 1.0003 0
2 2.0009 2.0006 2.0014 0
4 3.9883 3.9858 3.9914 0
6 5.9893 5.9832 5.9921 0
8 7.9687 7.951 7.9697 0
10 9.9628 9.9554 9.9747 1
12 11.944 11.933 11.953 0
14 13.904 13.89 13.916 0
16 15.894 15.888 15.902 0
18 17.857 17.844 17.867 0
20 19.851 19.841 19.859 0
22 21.814 21.809 21.839 0
24 23.758 23.732 23.765 0
26 25.634 25.625 25.667 1
28 27.46 27.434 27.47 0
30 29.303 29.269 29.326 0
32 30.485 30.459 30.499 0
34 30.868 30.853 30.903 0
36 30.873 30.832 30.895 0
38 30.828 30.798 30.859 0
40 30.8 30.796 30.809 0
42 30.793 30.774 30.811 1
44 30.735 30.719 30.771 0
46 30.737 30.715 30.769 0
48 30.712 30.667 30.746 0
50 30.668 30.628 30.678 0
52 30.632 30.602 30.676 0
54 30.595 30.537 30.656 0
56 30.595 30.593 30.65 0
58 30.558 30.528 30.606 1
60 30.518 30.507 30.53 0
62 30.501 30.485 30.543 0
64 30.478 30.45 30.527 0
66 30.466 30.452 30.489 0
68 30.411 30.366 30.429 0
70 30.396 30.389 30.427 0
72 30.371 30.351 30.378 0
74 30.349 30.318 30.362 1
76 30.35 30.269 30.359 0
78 30.304 30.28 30.328 0
80 30.298 30.261 30.307 0
82 30.273 30.256 30.289 0
84 30.227 30.193 30.259 0
86 30.248 30.212 30.256 0
88 30.227 30.161 30.245 0
90 30.209 30.164 30.221 1
92 30.197 30.181 30.207 0
94 30.187 30.167 30.221 0
96 30.185 30.14 30.193 0
98 30.171 30.148 30.205 0
100 30.163 30.128 30.196 0
102 30.152 30.136 30.169 0
104 30.14 30.096 30.152 0
106 30.143 30.104 30.184 1
108 30.122 30.082 30.149 0
110 30.098 30.081 30.12 0
112 30.118 30.102 30.142 0
114 30.119 30.074 30.153 0
116 30.098 30.003 30.11 0
118 30.099 30.056 30.11 0
120 30.087 30.052 30.1 0
122 30.091 30.074 30.095 1
124 30.057 30.045 30.069 0
126 30.058 30.029 30.106 0
128 30.063 30.029 30.092 0
130 30.036 29.995 30.087 0
132 30.052 30.04 30.111 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 1 0.99952 1.0009 0
2 2.0011 1.9995 2.0015 0
4 3.9905 3.987 3.9921 1
6 5.9771 5.9736 5.9783 0
8 7.9654 7.9556 7.9763 0
10 9.9354 9.9336 9.9385 0
12 11.937 11.921 11.94 0
14 12.583 12.564 12.593 0
16 13.253 13.245 13.266 0
18 13.903 13.873 13.91 0
20 15.84 15.835 15.869 1
22 17.822 17.817 17.837 0
24 19.787 19.776 19.814 0
26 21.78 21.757 21.782 0
28 23.732 23.703 23.749 0
30 25.53 25.484 25.558 0
32 26.218 26.198 26.24 0
34 26.78 26.774 26.816 0
36 27.364 27.337 27.4 1
38 28.899 28.884 28.911 0
40 30.249 30.224 30.312 0
42 30.679 30.667 30.697 0
44 30.665 30.639 30.7 0
46 30.678 30.628 30.691 0
48 30.65 30.636 30.693 0
50 30.602 30.583 30.635 0
52 30.602 30.571 30.665 1
54 30.565 30.505 30.586 0
56 30.514 30.499 30.53 0
58 30.486 30.444 30.53 0
60 30.446 30.415 30.457 0
62 30.432 30.322 30.454 0
64 30.408 30.405 30.425 0
66 30.389 30.359 30.42 0
68 30.37 30.33 30.386 1
70 30.31 30.288 30.323 0
72 30.285 30.243 30.302 0
74 30.289 30.275 30.311 0
76 30.269 30.228 30.299 0
78 30.221 30.187 30.248 0
80 30.176 30.152 30.236 0
82 30.161 30.098 30.219 0
84 30.179 30.155 30.221 1
86 30.177 30.139 30.203 0
88 30.157 30.094 30.208 0
90 30.164 30.144 30.207 0
92 30.169 30.16 30.217 0
94 30.171 30.13 30.204 0
96 30.181 30.139 30.22 0
98 30.191 30.159 30.225 0
100 30.159 30.103 30.175 1
102 30.179 30.131 30.205 0
104 30.13 30.119 30.171 0
106 30.143 30.119 30.183 0
108 30.09 30.057 30.126 0
110 30.112 30.092 30.145 0
112 30.104 30.095 30.138 0
114 30.085 30.028 30.099 0
116 30.111 30.082 30.131 1
118 30.082 30.061 30.126 0
120 30.086 30.07 30.127 0
122 30.092 30.071 30.126 0
124 30.085 30.036 30.1 0
126 30.05 30.029 30.078 0
128 30.077 30.037 30.099 0
130 30.045 30.013 30.061 0
132 30.04 29.986 30.05 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
