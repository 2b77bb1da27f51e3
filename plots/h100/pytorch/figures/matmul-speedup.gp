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

# Titles, legend and notes
set label "matmul: speed-up" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "matmul" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2582, 0.1403 font font.",12" textcolor rgb ink
set label "Baseline: 14049 GFLOP/s on 2 SMs." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "Points without a result: 1 skipped." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.1876, 0.1403 to screen 0.2464, 0.1403 nohead linestyle 2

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
# "matmul": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99992 1.0002 0
3 1.0078 1.0077 1.0081 0
4 2.0149 2.0146 2.0151 0
5 1.9984 1.9981 1.9986 0
6 2.9736 2.9731 2.9741 0
7 2.9975 2.9968 2.9982 0
8 3.9311 3.9302 3.9318 0
9 3.9622 3.9439 3.9626 0
10 4.9484 4.9438 4.9491 0
11 4.9458 4.9421 4.9507 0
12 5.9845 5.9827 5.9851 0
13 5.9781 5.9767 5.9813 0
14 6.7733 6.7724 6.7736 0
15 6.767 6.7361 6.7697 1
16 7.7801 7.7556 7.7817 0
17 7.7839 7.7781 7.7863 0
18 8.4901 8.4847 8.5045 0
19 8.5574 8.5535 8.5614 0
20 9.8442 9.8382 9.8477 0
21 9.8357 9.8328 9.8506 0
22 10.7 10.687 10.705 0
23 10.612 10.608 10.623 0
24 11.626 11.623 11.63 0
25 11.642 11.633 11.645 0
26 12.194 12.183 12.2 0
27 12.169 12.111 12.179 0
28 13.465 13.449 13.472 0
29 13.463 13.405 13.479 0
30 14.207 14.193 14.216 0
31 14.096 14.078 14.1 1
32 15.04 15.002 15.045 0
33 15 14.927 15.009 0
34 15.985 15.924 15.992 0
35 15.991 15.969 16.017 0
36 16.861 16.852 16.895 0
37 16.887 16.875 16.902 0
38 18.203 18.192 18.221 0
39 18.177 18.164 18.191 0
40 18.062 18.039 18.071 0
41 18.173 18.157 18.183 0
42 18.137 18.125 18.142 0
43 18.199 18.182 18.209 0
44 21.12 21.098 21.174 0
45 21.158 21.121 21.173 0
46 21.014 21.005 21.1 0
47 20.974 20.921 20.984 1
48 22.838 22.796 22.876 0
49 23.038 23.031 23.08 0
50 22.743 22.724 22.753 0
51 22.998 22.989 23.012 0
52 23.036 23.008 23.048 0
53 22.836 22.813 22.864 0
54 22.917 22.881 23.017 0
55 22.901 22.879 22.967 0
56 24.905 24.869 24.979 0
57 24.985 24.869 25.095 0
58 24.999 24.899 25.044 0
59 25.12 25.079 25.207 0
60 24.966 24.93 25.034 0
61 24.97 24.917 24.985 0
62 25.145 25.089 25.168 0
63 25.18 25.133 25.197 1
64 27.532 27.487 27.611 0
65 27.644 27.574 27.686 0
66 30.936 30.896 31.081 0
67 30.968 30.908 31.075 0
68 30.964 30.88 30.996 0
69 30.808 30.771 30.883 0
70 30.924 30.886 30.98 0
71 30.914 30.88 30.917 0
72 30.877 30.818 30.993 0
73 31.1 31.059 31.141 0
74 30.983 30.917 31.037 0
75 31.03 30.993 31.087 0
76 34.935 34.803 34.982 0
77 34.74 34.677 34.791 0
78 34.736 34.649 34.752 0
79 35.067 35.019 35.147 1
80 35.075 35.019 35.119 0
81 34.716 34.705 34.799 0
82 34.618 34.595 34.708 0
83 34.681 34.587 34.72 0
84 34.689 34.657 34.708 0
85 34.756 34.622 34.867 0
86 34.716 34.669 34.815 0
87 34.626 34.606 34.681 0
88 34.931 34.839 35.055 0
89 34.74 34.661 34.783 0
90 34.708 34.681 34.78 0
91 34.744 34.697 34.819 0
92 34.815 34.653 34.835 0
93 34.606 34.54 34.681 0
94 34.665 34.544 34.783 0
95 34.756 34.693 34.911 1
96 39.396 39.33 39.554 0
97 39.31 39.234 39.401 0
98 39.214 39.139 39.36 0
99 39.518 39.376 39.6 0
100 39.019 38.924 39.189 0
101 39.503 39.431 39.549 0
102 39.154 39.044 39.295 0
103 39.234 39.194 39.335 0
104 39.447 39.396 39.559 0
105 39.149 38.999 39.34 0
106 39.224 39.129 39.3 0
107 39.154 38.969 39.325 0
108 39.164 39.099 39.315 0
109 39.503 39.411 39.6 0
110 39.171 39.084 39.371 0
111 39.3 39.274 39.442 1
112 39.194 39.009 39.264 0
113 39.089 38.964 39.129 0
114 39.044 38.979 39.164 0
115 39.274 39.224 39.3 0
116 39.039 38.934 39.129 0
117 39.034 38.85 39.149 0
118 38.979 38.905 39.124 0
119 39.004 38.875 39.039 0
120 38.994 38.86 39.019 0
121 38.994 38.87 39.034 0
122 38.905 38.766 38.954 0
123 38.979 38.86 39.089 0
124 38.693 38.6 38.83 0
125 38.776 38.722 38.826 0
126 38.678 38.61 38.786 0
127 38.747 38.6 38.855 1
128 45.124 45.057 45.284 0
129 44.898 44.819 44.997 0
130 45.15 45.07 45.237 0
131 45.09 44.938 45.137 0
132 55.044 54.885 55.133 0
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
