# Made by smscale. To draw it again, run `gnuplot softmax-speedup.gp` in this folder.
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
set output "softmax-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "softmax: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "softmax" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2636, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 8.55 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1931, 0.1141 to screen 0.2519, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:135.96]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 135.96
EOD
# "softmax": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99958 1.0003 0
2 1.9973 1.9971 1.9977 0
3 2.9811 2.977 2.9818 0
4 3.9626 3.9621 3.9695 0
5 4.9535 4.9484 4.9602 0
6 5.9334 5.9326 5.9344 0
7 6.932 6.9296 6.9326 0
8 7.916 7.9159 7.9186 0
9 8.8858 8.8844 8.8871 0
10 9.8877 9.877 9.8925 0
11 10.862 10.86 10.865 0
12 11.853 11.852 11.872 0
13 12.875 12.872 12.878 0
14 13.859 13.856 13.865 1
15 14.837 14.827 14.856 0
16 15.84 15.84 15.844 0
17 16.8 16.79 16.8 0
18 17.82 17.81 17.826 0
19 18.772 18.768 18.774 0
20 19.777 19.751 19.782 0
21 20.746 20.739 20.752 0
22 21.702 21.695 21.703 0
23 22.715 22.705 22.724 0
24 23.689 23.681 23.7 0
25 24.613 24.608 24.617 0
26 25.64 25.599 25.657 0
27 26.586 26.577 26.589 0
28 27.567 27.558 27.57 0
29 28.584 28.581 28.6 0
30 29.521 29.507 29.522 1
31 30.55 30.548 30.58 0
32 31.478 31.475 31.49 0
33 32.507 32.492 32.513 0
34 33.473 33.471 33.49 0
35 34.368 34.344 34.394 0
36 35.385 35.344 35.405 0
37 36.357 36.347 36.382 0
38 37.233 37.208 37.254 0
39 38.255 38.202 38.277 0
40 39.213 39.161 39.236 0
41 40.212 40.16 40.237 0
42 41.153 41.103 41.178 0
43 42.09 42.062 42.094 0
44 43.065 42.971 43.07 0
45 44.059 44.026 44.093 0
46 45.051 45.012 45.059 1
47 46.04 46.011 46.047 0
48 46.921 46.9 46.94 0
49 47.866 47.844 47.889 0
50 48.914 48.872 48.914 0
51 49.746 49.664 49.778 0
52 50.859 50.818 50.903 0
53 51.715 51.705 51.788 0
54 52.785 52.748 52.795 0
55 53.624 53.613 53.663 0
56 54.664 54.627 54.705 0
57 55.512 55.48 55.539 0
58 56.543 56.534 56.595 0
59 57.408 57.313 57.45 0
60 58.306 58.254 58.363 0
61 59.218 59.213 59.265 0
62 60.082 59.969 60.209 1
63 61.151 61.098 61.163 0
64 62.167 62.149 62.212 0
65 63.183 62.921 63.189 0
66 64.047 63.895 64.104 0
67 65.056 64.781 65.128 0
68 65.823 65.754 65.905 0
69 66.748 66.549 66.832 0
70 67.627 67.462 67.683 0
71 68.523 68.344 68.66 0
72 69.494 69.168 69.612 0
73 70.11 69.796 70.44 0
74 70.84 70.699 71.187 0
75 71.752 71.673 72.015 0
76 72.961 72.877 73.201 0
77 73.704 73.572 74.016 0
78 74.562 74.386 74.65 1
79 75.477 75.373 75.672 0
80 76.505 76.323 76.621 0
81 77.386 77.292 77.668 0
82 77.968 77.85 78.332 0
83 78.678 78.583 78.842 0
84 79.769 79.382 79.902 0
85 80.579 80.39 80.725 0
86 81.662 81.378 82.035 0
87 82.534 82.155 82.598 0
88 83.257 83.06 83.388 0
89 84.085 83.941 84.183 0
90 85.015 84.78 85.207 0
91 85.954 85.713 86.192 0
92 86.679 86.565 86.945 0
93 87.911 87.574 88.041 0
94 88.514 88.351 88.815 1
95 89.635 89.195 89.98 0
96 89.993 89.861 90.266 0
97 90.868 90.625 91.05 0
98 91.895 91.633 91.985 0
99 92.297 92.02 92.563 0
100 93.54 93.147 93.708 0
101 94.018 93.914 94.462 0
102 95.016 94.869 95.172 0
103 95.889 95.753 96.355 0
104 96.822 96.521 96.975 0
105 98.002 97.865 98.475 0
106 98.534 98.366 98.658 0
107 99.615 99.302 100.03 0
108 100.33 100.13 100.79 0
109 101.15 100.8 101.5 0
110 102.32 101.99 102.66 1
111 102.9 102.81 103.02 0
112 103.85 103.69 104.05 0
113 104.93 104.74 105.13 0
114 105.49 105.32 105.88 0
115 106.11 105.66 106.58 0
116 107.06 106.56 107.54 0
117 108.32 107.88 108.74 0
118 109.05 108.62 109.27 0
119 110.03 109.82 110.24 0
120 110.52 110.01 110.8 0
121 111.62 111.6 111.86 0
122 112.32 112.23 112.61 0
123 113.12 112.64 113.29 0
124 113.69 113.68 113.94 0
125 114.53 114.13 114.97 0
126 115.26 115.02 115.84 1
127 116.24 115.71 116.66 0
128 116.48 116.05 116.55 0
129 117.86 117.63 118.06 0
130 118.79 118.76 119.05 0
131 119.5 118.99 119.94 0
132 120.54 119.97 121.1 0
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
