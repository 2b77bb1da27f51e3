# Made by smscale. To draw it again, run `gnuplot cub-reduce-speedup.gp` in this folder.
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
set output "cub-reduce-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "cub-reduce: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "cub-reduce" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.2914, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 346 GB/s on 2 SMs." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2208, 0.1141 to screen 0.2796, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:11.83758679]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
23.67517358 11.838
EOD
# "cub-reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
2 1 0.99926 1.0006 0
3 1.497 1.4962 1.4978 0
4 1.9834 1.9821 1.9834 0
5 2.4577 2.4536 2.4593 0
6 2.9196 2.913 2.9218 0
7 3.3697 3.3658 3.3742 0
8 3.8059 3.8013 3.8185 0
9 4.231 4.2236 4.2365 0
10 4.6367 4.6307 4.6373 0
11 5.0374 5.0306 5.046 0
12 5.4272 5.4266 5.4361 0
13 5.7989 5.7878 5.8201 0
14 6.1409 6.1381 6.1529 0
15 6.4648 6.4532 6.4795 1
16 6.7711 6.7537 6.7853 0
17 7.0674 7.0362 7.0731 0
18 7.3085 7.2729 7.3434 0
19 7.559 7.5402 7.5631 0
20 7.7572 7.7337 7.7708 0
21 7.9575 7.9425 7.9831 0
22 8.1078 8.0821 8.1281 0
23 8.2652 8.2645 8.2857 0
24 8.3968 8.3794 8.4252 0
25 8.5068 8.4678 8.5446 0
26 8.6137 8.59 8.6182 0
27 8.7025 8.6675 8.7393 0
28 8.7646 8.7369 8.7892 0
29 8.8283 8.7916 8.8436 0
30 8.8287 8.8163 8.8638 0
31 8.8744 8.8428 8.8931 1
32 8.9192 8.8939 8.9472 0
33 8.9168 8.8922 8.92 0
34 8.9616 8.9184 8.9978 0
35 8.9319 8.9192 8.9712 0
36 8.9969 8.9687 9.0019 0
37 8.9703 8.9439 9.0019 0
38 8.9986 8.9969 9.0229 0
39 8.967 8.9431 8.977 0
40 9.0262 8.9961 9.0506 0
41 9.0103 8.9728 9.0523 0
42 9.0245 9.0003 9.0287 0
43 9.0372 9.0003 9.0794 0
44 9.0296 9.0019 9.054 0
45 9.0237 8.9994 9.0515 0
46 9.0376 8.9969 9.0769 0
47 8.9728 8.9513 9.0036 1
48 9.0515 9.0262 9.0786 0
49 9.0506 9.0287 9.0557 0
50 9.0523 9.0271 9.054 0
51 9.0003 8.9953 9.0045 0
52 9.0523 9.0195 9.0828 0
53 9.0296 9.0237 9.049 0
54 9.0566 9.0254 9.0845 0
55 9.0671 9.0287 9.0845 0
56 9.0532 9.0262 9.082 0
57 9.0532 9.022 9.0854 0
58 9.0557 9.0137 9.0777 0
59 9.0401 9.0212 9.0752 0
60 9.0574 9.0532 9.0786 0
61 9.0574 9.0498 9.082 0
62 9.0464 9.0254 9.0837 0
63 9.0527 9.0237 9.0803 1
64 9.0574 9.0262 9.0786 0
65 9.0557 9.0271 9.0862 0
66 9.065 9.0237 9.0888 0
67 9.0566 9.0254 9.0794 0
68 9.0557 9.0204 9.0811 0
69 9.0532 9.0262 9.0549 0
70 9.0254 9.0036 9.0582 0
71 9.0304 9.0237 9.0515 0
72 9.0506 9.0262 9.0811 0
73 9.0515 9.0204 9.0566 0
74 9.0271 9.0053 9.0532 0
75 9.0245 9.0195 9.049 0
76 9.0735 9.0506 9.0786 0
77 9.0393 9.0212 9.0777 0
78 9.054 9.0271 9.0803 0
79 9.0237 9.0019 9.0498 1
80 9.0279 9.0187 9.0557 0
81 9.0566 9.0515 9.0803 0
82 9.0786 9.0549 9.1033 0
83 9.076 9.0329 9.1058 0
84 9.054 9.0262 9.0794 0
85 9.0262 9.0254 9.0481 0
86 9.0262 8.9994 9.0515 0
87 9.0355 9.0237 9.0616 0
88 9.0549 9.0287 9.0794 0
89 9.0418 9.0229 9.076 0
90 9.0397 8.9986 9.0837 0
91 9.0506 9.022 9.0845 0
92 9.0473 9.0045 9.0786 0
93 9.0237 8.9911 9.0313 0
94 9.0254 9.0204 9.0506 0
95 9.0028 8.977 9.0287 1
96 9.0116 8.9736 9.0287 0
97 8.9986 8.9761 9.0237 0
98 9.0011 8.9761 9.0338 0
99 8.9745 8.9712 8.9978 0
100 8.9745 8.972 9.0003 0
101 8.9861 8.9505 9.0011 0
102 8.9616 8.9241 8.9986 0
103 8.9596 8.9463 8.9961 0
104 8.9472 8.9168 8.9712 0
105 8.9745 8.948 9.0053 0
106 8.9761 8.9695 8.9978 0
107 8.982 8.9472 9.022 0
108 8.9795 8.9678 9.0229 0
109 8.9728 8.9662 8.9753 0
110 8.9811 8.9736 8.9953 0
111 8.9687 8.9406 9.0045 1
112 8.972 8.9496 8.9978 0
113 8.9712 8.9472 8.9978 0
114 8.9761 8.9496 9.0011 0
115 8.9761 8.9513 8.9994 0
116 8.9736 8.9695 9.0053 0
117 9.0028 8.9703 9.0245 0
118 8.9986 8.972 9.0296 0
119 9.0254 8.9944 9.054 0
120 9.0254 8.9969 9.0532 0
121 9.0296 9.0254 9.0566 0
122 9.022 9.0053 9.0532 0
123 9.0271 9.0011 9.0397 0
124 9.0329 8.9994 9.076 0
125 9.0566 9.049 9.0811 0
126 9.0506 9.0271 9.0845 0
127 9.054 9.0271 9.0777 1
128 9.0544 9.0245 9.0582 0
129 9.0287 9.0045 9.0523 0
130 9.0515 9.0271 9.0532 0
131 9.0557 9.0279 9.0845 0
132 9.0765 9.0405 9.1041 0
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
