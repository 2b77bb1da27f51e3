# Made by smscale. To draw it again, run `gnuplot cub-reduce-throughput.gp` in this folder.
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
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "cub-reduce-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "cub-reduce: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "cub-reduce" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.300640131]
set ytics autofreq
# "cub-reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.17315 0.17303 0.17329 0
2 0.34596 0.34587 0.34607 0
3 0.51797 0.51782 0.51835 0
4 0.68745 0.68734 0.68818 0
5 0.85099 0.85038 0.85146 0
6 1.0116 1.0105 1.0122 0
7 1.1708 1.1677 1.1729 0
8 1.3209 1.3198 1.3218 0
9 1.4673 1.4665 1.4685 0
10 1.6091 1.6085 1.6096 0
11 1.7472 1.739 1.7479 0
12 1.8752 1.8716 1.8775 0
13 2.0007 1.9969 2.0035 0
14 2.1145 2.1095 2.1197 1
15 2.2204 2.2142 2.2226 0
16 2.3181 2.3157 2.3224 0
17 2.3985 2.3955 2.4012 0
18 2.4771 2.4716 2.4824 0
19 2.5488 2.5439 2.553 0
20 2.6076 2.5971 2.6161 0
21 2.6709 2.6637 2.6745 0
22 2.7115 2.7056 2.7209 0
23 2.7617 2.7569 2.7649 0
24 2.8002 2.7957 2.8063 0
25 2.8431 2.8316 2.8455 0
26 2.8711 2.8615 2.8782 0
27 2.9009 2.8949 2.9122 0
28 2.9239 2.914 2.9338 0
29 2.9439 2.9318 2.9527 0
30 2.9626 2.953 2.9642 1
31 2.9845 2.9739 2.9909 0
32 2.9935 2.9858 3.0069 0
33 3.0013 2.9994 3.0061 0
34 3.0202 3.0123 3.0265 0
35 3.0205 3.014 3.0297 0
36 3.0427 3.0339 3.0529 0
37 3.0476 3.044 3.0515 0
38 3.0476 3.0451 3.0632 0
39 3.056 3.0443 3.0596 0
40 3.0812 3.0663 3.09 0
41 3.0624 3.0562 3.0716 0
42 3.0697 3.0627 3.0818 0
43 3.0768 3.0646 3.0914 0
44 3.0739 3.0663 3.0806 0
45 3.0832 3.0719 3.0897 0
46 3.0855 3.0823 3.096 1
47 3.0761 3.0655 3.0823 0
48 3.0953 3.0804 3.108 0
49 3.0954 3.0892 3.098 0
50 3.0937 3.0875 3.0994 0
51 3.0812 3.0787 3.0903 0
52 3.1034 3.0892 3.1098 0
53 3.0943 3.0866 3.0997 0
54 3.096 3.0812 3.1009 0
55 3.0929 3.0804 3.1078 0
56 3.0906 3.0812 3.092 0
57 3.094 3.0852 3.0946 0
58 3.0894 3.0849 3.0974 0
59 3.0849 3.077 3.0951 0
60 3.1026 3.0883 3.1138 0
61 3.0926 3.0809 3.1034 0
62 3.0903 3.0894 3.0989 1
63 3.0917 3.0838 3.0989 0
64 3.0949 3.0843 3.1052 0
65 3.0937 3.0823 3.104 0
66 3.0903 3.0756 3.1026 0
67 3.0969 3.0835 3.108 0
68 3.0899 3.075 3.1014 0
69 3.0883 3.0787 3.1006 0
70 3.0849 3.0719 3.0911 0
71 3.0829 3.0716 3.0926 0
72 3.0943 3.086 3.096 0
73 3.0843 3.0739 3.0977 0
74 3.0823 3.0719 3.0943 0
75 3.0863 3.0744 3.0974 0
76 3.0809 3.0764 3.0923 0
77 3.0829 3.0761 3.086 0
78 3.079 3.0697 3.0832 1
79 3.0778 3.0699 3.0846 0
80 3.0747 3.0713 3.0821 0
81 3.084 3.0736 3.0903 0
82 3.0809 3.0758 3.0863 0
83 3.0823 3.0716 3.0929 0
84 3.0875 3.0739 3.0951 0
85 3.0739 3.0713 3.0829 0
86 3.0699 3.0576 3.0787 0
87 3.073 3.0629 3.086 0
88 3.0747 3.0607 3.0798 0
89 3.0733 3.0699 3.0829 0
90 3.0697 3.0641 3.0818 0
91 3.0767 3.0699 3.0872 0
92 3.0773 3.0691 3.0875 0
93 3.0719 3.0638 3.0843 0
94 3.0756 3.0655 3.0795 1
95 3.0643 3.0515 3.0778 0
96 3.0643 3.0601 3.0716 0
97 3.0535 3.0462 3.0652 0
98 3.051 3.0399 3.066 0
99 3.0449 3.0371 3.0562 0
100 3.0512 3.0462 3.054 0
101 3.0443 3.0382 3.051 0
102 3.0413 3.0262 3.0543 0
103 3.0355 3.0281 3.0429 0
104 3.0344 3.0306 3.044 0
105 3.0418 3.0339 3.0496 0
106 3.0465 3.0339 3.0571 0
107 3.0487 3.0418 3.0635 0
108 3.0471 3.0388 3.0596 0
109 3.0476 3.033 3.0562 0
110 3.0399 3.0366 3.0498 1
111 3.046 3.033 3.0521 0
112 3.0405 3.0284 3.0523 0
113 3.035 3.0317 3.0504 0
114 3.041 3.035 3.0454 0
115 3.0424 3.035 3.0454 0
116 3.0435 3.0303 3.049 0
117 3.0476 3.0413 3.051 0
118 3.0471 3.0399 3.0529 0
119 3.0429 3.0319 3.0537 0
120 3.0457 3.0366 3.0529 0
121 3.0579 3.0548 3.0615 0
122 3.054 3.0485 3.0646 0
123 3.0615 3.051 3.0649 0
124 3.0582 3.0537 3.0702 0
125 3.0697 3.0574 3.0784 0
126 3.0632 3.0482 3.0725 1
127 3.0685 3.0621 3.0784 0
128 3.0671 3.0615 3.0778 0
129 3.0683 3.0593 3.0744 0
130 3.0643 3.0582 3.0744 0
131 3.0692 3.0554 3.0736 0
132 3.0643 3.0596 3.0725 0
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
