# Made by smscale. To draw it again, run `gnuplot cub-sort-efficiency.gp` in this folder.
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
set output "cub-sort-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-sort: efficiency" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-sort" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2644, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 7.75 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1938, 0.1141 to screen 0.2526, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.110208]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "cub-sort": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 100 99.98 100.1 0
3 99.901 99.883 99.916 0
4 99.851 99.834 99.874 0
5 99.767 99.744 99.786 0
6 99.686 99.664 99.702 0
7 99.57 99.554 99.584 0
8 99.467 99.439 99.496 0
9 99.391 99.262 99.396 0
10 99.182 99.15 99.209 0
11 99.08 98.994 99.091 0
12 98.938 98.878 98.951 0
13 98.727 98.653 98.823 0
14 98.52 98.444 98.588 0
15 98.225 98.026 98.299 1
16 97.817 97.703 97.859 0
17 97.601 97.221 97.696 0
18 97.162 97.01 97.281 0
19 96.635 96.538 96.796 0
20 96.526 96.279 96.568 0
21 96.314 95.968 96.419 0
22 95.8 95.71 95.913 0
23 95.671 95.58 95.712 0
24 95.25 95.201 95.327 0
25 95.021 94.907 95.154 0
26 94.736 94.703 94.91 0
27 94.534 94.519 94.57 0
28 94.187 94.14 94.251 0
29 93.838 93.789 93.986 0
30 93.619 93.59 93.694 0
31 93.345 93.339 93.368 1
32 93.043 92.986 93.208 0
33 92.898 92.837 92.907 0
34 92.488 92.432 92.515 0
35 92.28 92.235 92.291 0
36 92.182 92.109 92.23 0
37 91.828 91.729 91.892 0
38 91.459 91.431 91.516 0
39 91.243 91.168 91.282 0
40 91.026 90.863 91.049 0
41 90.865 90.807 90.891 0
42 90.733 90.682 90.741 0
43 90.48 90.44 90.517 0
44 90.246 90.212 90.327 0
45 89.788 89.712 89.807 0
46 89.798 89.705 89.801 0
47 89.633 89.586 89.688 1
48 89.304 89.174 89.339 0
49 88.922 88.886 88.971 0
50 88.937 88.899 88.944 0
51 88.616 88.451 88.649 0
52 88.397 88.192 88.427 0
53 88.057 87.69 88.335 0
54 87.968 87.863 88.017 0
55 87.809 87.635 87.89 0
56 87.578 87.525 87.654 0
57 87.501 87.422 87.613 0
58 87.154 87.117 87.19 0
59 87.097 87.035 87.145 0
60 86.724 86.612 86.728 0
61 86.629 86.597 86.662 0
62 86.296 86.177 86.339 0
63 85.923 85.848 86.002 1
64 86.001 85.893 86.063 0
65 85.667 85.565 85.746 0
66 85.722 85.657 85.827 0
67 85.33 85.172 85.405 0
68 84.957 84.817 85.016 0
69 85.035 84.914 85.062 0
70 84.715 84.611 84.781 0
71 84.425 84.334 84.52 0
72 84.434 84.402 84.484 0
73 84.093 84.03 84.184 0
74 83.708 83.661 83.767 0
75 83.483 83.343 83.641 0
76 83.448 83.38 83.6 0
77 83.102 82.981 83.159 0
78 82.831 82.693 82.876 0
79 82.575 82.489 82.595 1
80 82.513 82.403 82.606 0
81 82.258 82.176 82.297 0
82 81.939 81.858 81.984 0
83 81.567 81.473 81.722 0
84 81.64 81.573 81.693 0
85 81.266 81.209 81.373 0
86 80.905 80.866 80.969 0
87 80.81 80.71 80.882 0
88 80.673 80.515 80.721 0
89 80.512 80.449 80.567 0
90 80.107 80.043 80.206 0
91 79.98 79.842 80.068 0
92 79.669 79.626 79.772 0
93 79.42 79.257 79.476 0
94 79.49 79.414 79.532 0
95 79.193 79.138 79.299 1
96 79.012 78.932 79.023 0
97 78.727 78.715 78.798 0
98 78.47 78.405 78.553 0
99 78.473 78.431 78.53 0
100 78.317 78.274 78.497 0
101 78.064 77.96 78.118 0
102 77.831 77.71 77.86 0
103 77.426 77.244 77.683 0
104 77.338 77.305 77.408 0
105 77.092 76.99 77.212 0
106 77.177 77.125 77.224 0
107 76.982 76.901 77.098 0
108 76.584 76.489 76.636 0
109 76.491 76.313 76.655 0
110 76.118 76.034 76.227 0
111 75.831 75.719 75.962 1
112 75.56 75.224 75.707 0
113 75.311 75.276 75.391 0
114 75.657 75.555 75.692 0
115 75.187 74.876 75.329 0
116 74.674 74.637 75.012 0
117 74.674 74.427 74.802 0
118 74.634 74.507 74.716 0
119 74.262 74.229 74.422 0
120 74.107 73.797 74.141 0
121 73.996 73.868 74.058 0
122 73.322 73.257 73.653 0
123 73.399 73.222 73.457 0
124 73.493 73.128 73.763 0
125 73.488 73.326 73.587 0
126 73.298 73.116 73.373 0
127 72.817 72.511 73.08 1
128 72.961 72.884 73.001 0
129 72.775 72.638 72.783 0
130 72.421 72.281 72.466 0
131 72.22 71.877 72.302 0
132 72.695 72.509 72.798 0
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
