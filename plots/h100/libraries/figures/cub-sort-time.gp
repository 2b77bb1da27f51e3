# Made by smscale. To draw it again, run `gnuplot cub-sort-time.gp` in this folder.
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
set output "cub-sort-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "cub-sort: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5365, 0.1493 center font font.",12" textcolor rgb ink
set label "cub-sort" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.7814601204:177.4012933]
set logscale y
set ytics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
# "cub-sort": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 138.59 138.54 138.63 0
2 69.314 69.275 69.355 0
3 46.23 46.224 46.304 0
4 34.726 34.691 34.765 0
5 27.828 27.773 27.832 0
6 23.167 23.163 23.212 0
7 19.912 19.878 19.918 0
8 17.41 17.405 17.423 0
9 15.489 15.485 15.491 0
10 13.966 13.963 13.994 0
11 12.708 12.705 12.712 0
12 11.668 11.66 11.689 0
13 10.788 10.779 10.803 0
14 10.066 10.057 10.073 1
15 9.3887 9.3782 9.3955 0
16 8.8332 8.8229 8.8633 0
17 8.36 8.347 8.3823 0
18 7.8966 7.8897 7.919 0
19 7.5396 7.5275 7.5559 0
20 7.1809 7.1721 7.214 0
21 6.8572 6.8405 6.8858 0
22 6.568 6.5641 6.5716 0
23 6.2956 6.2839 6.2979 0
24 6.0555 6.0515 6.0564 0
25 5.8364 5.8307 5.8399 0
26 5.6118 5.6089 5.62 0
27 5.4242 5.4225 5.4302 0
28 5.2574 5.2549 5.2639 0
29 5.0851 5.0815 5.0925 0
30 4.9338 4.9329 4.9391 1
31 4.7889 4.7875 4.7954 0
32 4.6559 4.6538 4.6576 0
33 4.528 4.5266 4.5287 0
34 4.4031 4.4007 4.4052 0
35 4.2875 4.2854 4.294 0
36 4.1709 4.1695 4.1716 0
37 4.0728 4.0698 4.0756 0
38 3.9859 3.9821 3.9861 0
39 3.8943 3.8938 3.8994 0
40 3.8033 3.7988 3.8084 0
41 3.7124 3.7108 3.7155 0
42 3.6382 3.6364 3.6415 0
43 3.5656 3.5643 3.567 0
44 3.4869 3.4856 3.4884 0
45 3.4236 3.4233 3.4255 0
46 3.3586 3.3547 3.36 1
47 3.2884 3.2859 3.2934 0
48 3.2277 3.2249 3.2287 0
49 3.1745 3.1719 3.1762 0
50 3.1182 3.1177 3.1189 0
51 3.0688 3.0674 3.0718 0
52 3.0094 3.0076 3.0112 0
53 2.9604 2.9594 2.9619 0
54 2.9148 2.9129 2.9161 0
55 2.8619 2.8613 2.8662 0
56 2.8264 2.8258 2.827 0
57 2.7787 2.777 2.7814 0
58 2.7415 2.7402 2.7429 0
59 2.699 2.6968 2.6992 0
60 2.659 2.6578 2.6604 0
61 2.6219 2.6202 2.6242 0
62 2.5887 2.5862 2.5894 1
63 2.5526 2.5499 2.5554 0
64 2.5145 2.5128 2.5171 0
65 2.4878 2.4823 2.4894 0
66 2.4503 2.4494 2.4514 0
67 2.4222 2.421 2.4258 0
68 2.396 2.3943 2.3991 0
69 2.3605 2.3593 2.3638 0
70 2.3326 2.3308 2.3373 0
71 2.3107 2.3104 2.3121 0
72 2.2794 2.2754 2.2819 0
73 2.2564 2.2541 2.2603 0
74 2.2339 2.2331 2.2353 0
75 2.212 2.2098 2.2127 0
76 2.1833 2.1813 2.1854 0
77 2.1624 2.1619 2.1635 0
78 2.1408 2.1383 2.1419 1
79 2.123 2.1224 2.1243 0
80 2.0974 2.0956 2.1 0
81 2.0792 2.076 2.0808 0
82 2.0614 2.0603 2.0619 0
83 2.0437 2.0425 2.0453 0
84 2.0196 2.0191 2.0204 0
85 1.9994 1.9992 1.9999 0
86 1.9855 1.9824 1.9867 0
87 1.9681 1.9668 1.9687 0
88 1.9482 1.9461 1.9501 0
89 1.9357 1.9324 1.9357 0
90 1.9192 1.9185 1.9211 0
91 1.9012 1.8986 1.9033 0
92 1.8878 1.886 1.8884 0
93 1.8758 1.8746 1.8765 0
94 1.8535 1.8525 1.8578 1
95 1.8382 1.8363 1.8438 0
96 1.824 1.823 1.8264 0
97 1.8118 1.8109 1.813 0
98 1.7986 1.7978 1.7998 0
99 1.7779 1.7757 1.7785 0
100 1.7655 1.7635 1.7668 0
101 1.7545 1.7534 1.7556 0
102 1.7414 1.7404 1.7442 0
103 1.7343 1.7331 1.7364 0
104 1.7252 1.7212 1.7264 0
105 1.7073 1.7061 1.7103 0
106 1.6895 1.6886 1.6931 0
107 1.6828 1.6794 1.6851 0
108 1.6694 1.6679 1.6709 0
109 1.6604 1.6578 1.662 0
110 1.649 1.6471 1.6531 1
111 1.6396 1.6382 1.642 0
112 1.6337 1.631 1.6351 0
113 1.6232 1.6206 1.6275 0
114 1.6048 1.6021 1.6053 0
115 1.5972 1.5954 1.5986 0
116 1.5845 1.5834 1.5882 0
117 1.5784 1.5771 1.5808 0
118 1.5749 1.5713 1.5773 0
119 1.5596 1.5573 1.5609 0
120 1.5524 1.551 1.5564 0
121 1.5458 1.5436 1.553 0
122 1.5377 1.5364 1.5384 0
123 1.5279 1.521 1.5293 0
124 1.5173 1.5124 1.5223 0
125 1.5046 1.5038 1.5094 0
126 1.5001 1.4968 1.5021 1
127 1.4897 1.4888 1.4919 0
128 1.4828 1.4803 1.4846 0
129 1.4733 1.473 1.4747 0
130 1.4668 1.4665 1.4697 0
131 1.4599 1.4584 1.4625 0
132 1.4439 1.4427 1.4465 0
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
