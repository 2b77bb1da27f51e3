# Made by smscale. To draw it again, run `gnuplot gemm-bf16-4096-speedup.gp` in this folder.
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
set output "gemm-bf16-4096-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "gemm bf16 4096: speed-up" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "gemm bf16 4096" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3424, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 14276 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2718, 0.1403 to screen 0.3306, 0.1403 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:67.98]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1933 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 67.98
EOD
# "gemm bf16 4096": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99995 1.0001 0
3 0.99186 0.99128 0.99198 0
4 1.9663 1.9634 1.9664 0
5 1.9661 1.9658 1.9663 0
6 2.9253 2.924 2.926 0
7 2.9254 2.9244 2.926 0
8 3.8677 3.8669 3.8687 0
9 3.8669 3.8644 3.8674 0
10 4.9078 4.905 4.9082 0
11 4.8674 4.8666 4.8709 0
12 5.8872 5.8868 5.8895 0
13 5.9354 5.9282 5.9362 0
14 6.6099 6.607 6.6103 0
15 6.608 6.6065 6.609 1
16 7.5969 7.5799 7.6036 0
17 7.5969 7.5721 7.6021 0
18 8.3617 8.3538 8.3647 0
19 8.4948 8.4666 8.4999 0
20 9.626 9.6214 9.6303 0
21 9.6294 9.6232 9.6316 0
22 10.613 10.611 10.619 0
23 10.528 10.502 10.536 0
24 11.352 11.338 11.359 0
25 11.349 11.299 11.356 0
26 12.008 11.993 12.01 0
27 12.01 11.994 12.015 0
28 13.254 13.247 13.26 0
29 13.258 13.249 13.271 0
30 13.87 13.856 13.88 0
31 13.863 13.851 13.875 1
32 14.765 14.758 14.775 0
33 14.913 14.848 14.921 0
34 15.872 15.866 15.878 0
35 15.623 15.595 15.635 0
36 16.856 16.79 16.871 0
37 16.596 16.554 16.61 0
38 17.911 17.884 17.937 0
39 17.705 17.647 17.732 0
40 17.746 17.734 17.765 0
41 17.733 17.677 17.747 0
42 17.787 17.765 17.797 0
43 18.051 18.008 18.074 0
44 20.597 20.507 20.615 0
45 20.688 20.661 20.729 0
46 20.676 20.594 20.686 0
47 20.621 20.591 20.641 1
48 22.78 22.763 22.812 0
49 22.523 22.513 22.57 0
50 22.504 22.474 22.516 0
51 22.405 22.377 22.421 0
52 22.457 22.392 22.476 0
53 22.691 22.679 22.737 0
54 22.853 22.812 22.879 0
55 22.533 22.503 22.577 0
56 24.478 24.419 24.524 0
57 24.809 24.744 24.848 0
58 24.486 24.421 24.504 0
59 24.494 24.472 24.512 0
60 24.508 24.496 24.544 0
61 24.789 24.746 24.826 0
62 24.891 24.881 24.928 0
63 24.46 24.446 24.486 1
64 26.952 26.928 27.041 0
65 27.004 26.985 27.141 0
66 30.741 30.591 30.851 0
67 30.594 30.535 30.628 0
68 30.873 30.798 30.911 0
69 30.794 30.763 30.823 0
70 30.757 30.697 30.892 0
71 30.684 30.619 30.769 0
72 30.842 30.76 30.927 0
73 30.439 30.393 30.51 0
74 30.424 30.375 30.575 0
75 30.794 30.735 30.911 0
76 34.606 34.506 34.661 0
77 34.127 33.976 34.189 0
78 34.661 34.578 34.697 0
79 34.107 34.003 34.15 1
80 34.689 34.629 34.745 0
81 34.522 34.475 34.641 0
82 34.127 34.019 34.138 0
83 34.019 33.85 34.127 0
84 34.302 34.134 34.314 0
85 34.298 34.267 34.364 0
86 34.467 34.376 34.641 0
87 34.092 34.007 34.2 0
88 34.239 34.177 34.329 0
89 34.465 34.302 34.554 0
90 34.076 33.976 34.115 0
91 34.065 33.98 34.15 0
92 34.372 34.278 34.463 0
93 34.111 34.026 34.177 0
94 34.376 34.228 34.396 0
95 34.463 34.368 34.491 1
96 38.761 38.577 38.806 0
97 38.631 38.513 38.701 0
98 38.826 38.786 38.926 0
99 39.073 39.042 39.175 0
100 38.751 38.636 38.916 0
101 39.068 39.053 39.134 0
102 38.906 38.801 38.936 0
103 39.058 39.022 39.124 0
104 38.641 38.607 38.796 0
105 38.696 38.676 38.756 0
106 39.073 38.906 39.144 0
107 38.946 38.856 39.002 0
108 38.721 38.602 38.841 0
109 38.498 38.419 38.592 0
110 38.518 38.331 38.562 0
111 38.896 38.716 38.956 1
112 38.751 38.696 38.931 0
113 38.552 38.409 38.666 0
114 38.493 38.454 38.582 0
115 38.518 38.463 38.626 0
116 38.736 38.631 38.766 0
117 38.646 38.518 38.691 0
118 38.577 38.454 38.661 0
119 38.671 38.582 38.856 0
120 38.686 38.577 38.791 0
121 38.582 38.395 38.676 0
122 38.572 38.459 38.711 0
123 38.498 38.409 38.612 0
124 38.365 38.19 38.414 0
125 38.161 38.031 38.302 0
126 38.4 38.248 38.493 0
127 38.321 38.127 38.351 1
128 44.421 44.342 44.467 0
129 44.751 44.592 44.784 0
130 44.592 44.546 44.671 0
131 44.665 44.565 44.824 0
132 54.16 54.034 54.435 0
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
