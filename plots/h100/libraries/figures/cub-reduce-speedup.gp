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
set label "Baseline: 173 GB/s on 1 SM." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.2208, 0.1141 to screen 0.2796, 0.1141 nohead linestyle 2

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:23.3780438]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
23.3780438 23.378
EOD
# "cub-reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99928 1.0008 0
2 1.998 1.9975 1.9986 0
3 2.9914 2.9906 2.9936 0
4 3.9702 3.9696 3.9744 0
5 4.9147 4.9112 4.9174 0
6 5.842 5.836 5.8457 0
7 6.7618 6.7439 6.7738 0
8 7.6285 7.6222 7.6339 0
9 8.4741 8.4697 8.4808 0
10 9.293 9.2894 9.2961 0
11 10.09 10.043 10.095 0
12 10.83 10.809 10.843 0
13 11.555 11.533 11.571 0
14 12.212 12.183 12.242 1
15 12.823 12.788 12.836 0
16 13.388 13.374 13.413 0
17 13.852 13.835 13.868 0
18 14.306 14.274 14.336 0
19 14.72 14.692 14.744 0
20 15.06 14.999 15.109 0
21 15.425 15.384 15.446 0
22 15.659 15.625 15.714 0
23 15.949 15.922 15.968 0
24 16.172 16.146 16.207 0
25 16.42 16.353 16.434 0
26 16.581 16.526 16.623 0
27 16.753 16.719 16.819 0
28 16.886 16.829 16.944 0
29 17.002 16.932 17.053 0
30 17.11 17.054 17.119 1
31 17.236 17.175 17.273 0
32 17.288 17.244 17.366 0
33 17.333 17.322 17.361 0
34 17.442 17.397 17.479 0
35 17.444 17.406 17.498 0
36 17.572 17.521 17.631 0
37 17.601 17.58 17.623 0
38 17.601 17.587 17.691 0
39 17.649 17.582 17.67 0
40 17.795 17.709 17.846 0
41 17.686 17.651 17.739 0
42 17.728 17.688 17.798 0
43 17.77 17.699 17.854 0
44 17.752 17.709 17.792 0
45 17.806 17.741 17.844 0
46 17.819 17.801 17.88 1
47 17.765 17.704 17.801 0
48 17.876 17.79 17.95 0
49 17.877 17.841 17.892 0
50 17.867 17.831 17.9 0
51 17.795 17.78 17.847 0
52 17.923 17.841 17.96 0
53 17.87 17.826 17.902 0
54 17.88 17.795 17.908 0
55 17.862 17.79 17.948 0
56 17.849 17.795 17.857 0
57 17.869 17.818 17.872 0
58 17.842 17.816 17.888 0
59 17.816 17.77 17.875 0
60 17.918 17.836 17.983 0
61 17.86 17.793 17.923 0
62 17.847 17.842 17.897 1
63 17.856 17.81 17.897 0
64 17.874 17.813 17.933 0
65 17.867 17.801 17.927 0
66 17.847 17.762 17.918 0
67 17.885 17.808 17.95 0
68 17.845 17.759 17.912 0
69 17.836 17.78 17.907 0
70 17.816 17.741 17.852 0
71 17.805 17.739 17.86 0
72 17.87 17.823 17.88 0
73 17.813 17.752 17.89 0
74 17.801 17.741 17.87 0
75 17.824 17.756 17.888 0
76 17.793 17.767 17.859 0
77 17.805 17.765 17.823 0
78 17.782 17.728 17.806 1
79 17.775 17.73 17.814 0
80 17.757 17.738 17.8 0
81 17.811 17.751 17.847 0
82 17.793 17.764 17.824 0
83 17.801 17.739 17.862 0
84 17.831 17.752 17.875 0
85 17.752 17.738 17.805 0
86 17.73 17.659 17.78 0
87 17.748 17.689 17.823 0
88 17.757 17.676 17.787 0
89 17.749 17.73 17.805 0
90 17.728 17.696 17.798 0
91 17.769 17.73 17.829 0
92 17.772 17.725 17.831 0
93 17.741 17.694 17.813 0
94 17.762 17.704 17.785 1
95 17.697 17.623 17.775 0
96 17.697 17.673 17.739 0
97 17.635 17.593 17.702 0
98 17.62 17.556 17.707 0
99 17.585 17.54 17.651 0
100 17.622 17.593 17.638 0
101 17.582 17.547 17.62 0
102 17.564 17.477 17.639 0
103 17.531 17.488 17.574 0
104 17.525 17.502 17.58 0
105 17.567 17.521 17.612 0
106 17.595 17.521 17.655 0
107 17.607 17.567 17.693 0
108 17.598 17.55 17.67 0
109 17.601 17.517 17.651 0
110 17.556 17.537 17.614 1
111 17.591 17.517 17.627 0
112 17.559 17.49 17.628 0
113 17.528 17.509 17.617 0
114 17.563 17.528 17.588 0
115 17.571 17.528 17.588 0
116 17.577 17.501 17.609 0
117 17.601 17.564 17.62 0
118 17.598 17.556 17.631 0
119 17.574 17.51 17.636 0
120 17.59 17.537 17.631 0
121 17.66 17.643 17.681 0
122 17.638 17.606 17.699 0
123 17.681 17.62 17.701 0
124 17.662 17.636 17.731 0
125 17.728 17.657 17.779 0
126 17.691 17.604 17.744 1
127 17.722 17.684 17.779 0
128 17.714 17.681 17.775 0
129 17.72 17.668 17.756 0
130 17.697 17.662 17.756 0
131 17.726 17.646 17.751 0
132 17.697 17.67 17.744 0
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
