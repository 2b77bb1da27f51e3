# Made by smscale. To draw it again, run `gnuplot reduce-speedup.gp` in this folder.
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
set output "reduce-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "reduce: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "spread" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.4187, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 169 GB/s on 1 SM (spread: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:24.66219489]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
24.66219489 24.662
EOD
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99772 1.0006 0
2 1.9885 1.9829 1.9897 0
4 3.9184 3.9168 3.9308 0
6 5.753 5.7452 5.7558 0
8 7.5478 7.5304 7.557 0
10 9.1991 9.1834 9.2093 1
12 10.756 10.751 10.767 0
14 12.216 12.211 12.236 0
16 13.538 13.512 13.555 0
18 14.684 14.63 14.695 0
20 15.637 15.593 15.669 0
22 16.549 16.534 16.576 0
24 17.079 17.055 17.132 0
26 17.473 17.394 17.485 1
28 17.982 17.956 18.019 0
30 18.256 18.232 18.304 0
32 18.688 18.642 18.703 0
34 18.712 18.691 18.763 0
36 18.642 18.635 18.703 0
38 18.742 18.668 18.765 0
40 18.829 18.822 18.838 0
42 18.854 18.829 18.876 1
44 18.829 18.824 18.895 0
46 18.849 18.836 18.901 0
48 18.917 18.849 18.933 0
50 18.868 18.852 18.949 0
52 18.911 18.861 18.938 0
54 18.933 18.913 18.938 0
56 18.926 18.884 18.94 0
58 18.937 18.915 18.946 1
60 18.879 18.843 18.946 0
62 18.881 18.863 18.969 0
64 18.886 18.842 18.962 0
66 18.893 18.827 18.94 0
68 18.937 18.908 18.949 0
70 18.902 18.836 18.955 0
72 18.919 18.859 18.956 0
74 18.955 18.89 18.965 1
76 18.929 18.872 18.969 0
78 18.884 18.85 18.962 0
80 18.902 18.872 18.953 0
82 18.913 18.881 18.962 0
84 18.946 18.884 18.953 0
86 18.919 18.886 18.947 0
88 18.946 18.931 18.969 0
90 18.928 18.854 18.949 1
92 18.888 18.868 18.937 0
94 18.937 18.876 18.951 0
96 18.919 18.879 18.931 0
98 18.915 18.826 18.938 0
100 18.906 18.843 18.935 0
102 18.872 18.861 18.933 0
104 18.919 18.84 18.922 0
106 18.879 18.833 18.964 1
108 18.931 18.852 18.947 0
110 18.919 18.899 18.947 0
112 18.913 18.867 18.933 0
114 18.908 18.84 18.947 0
116 18.895 18.865 18.956 0
118 18.913 18.87 18.933 0
120 18.929 18.867 18.953 0
122 18.942 18.884 18.949 1
124 18.883 18.852 18.937 0
126 18.931 18.85 18.955 0
128 18.928 18.881 18.958 0
130 18.928 18.893 18.971 0
132 18.913 18.831 18.946 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.99901 0.99797 0.99995 0
2 1.9891 1.9886 1.9909 0
4 3.9032 3.9018 3.9102 1
6 5.5742 5.5655 5.5764 0
8 6.3257 6.3214 6.3379 0
10 6.3958 6.3923 6.3966 0
12 6.4082 6.4044 6.4123 0
14 6.4181 6.4158 6.4193 0
16 6.4166 6.4158 6.4183 0
18 6.4228 6.4212 6.4253 0
20 7.4181 7.4015 7.4525 1
22 8.3751 8.3382 8.4112 0
24 9.2845 9.2513 9.328 0
26 10.128 10.084 10.174 0
28 11.024 10.994 11.062 0
30 11.861 11.817 11.918 0
32 12.503 12.486 12.518 0
34 12.7 12.671 12.718 0
36 12.718 12.714 12.727 1
38 13.457 13.436 13.485 0
40 14.204 14.191 14.221 0
42 14.931 14.888 14.962 0
44 15.247 15.176 15.266 0
46 15.291 15.254 15.337 0
48 15.386 15.36 15.45 0
50 15.304 15.25 15.363 0
52 15.392 15.351 15.461 1
54 15.42 15.395 15.491 0
56 15.463 15.427 15.538 0
58 15.422 15.348 15.46 0
60 15.444 15.369 15.472 0
62 15.479 15.444 15.552 0
64 15.533 15.461 15.592 0
66 15.606 15.53 15.663 0
68 15.48 15.459 15.549 1
70 15.576 15.518 15.615 0
72 15.543 15.518 15.615 0
74 15.593 15.532 15.669 0
76 15.619 15.549 15.684 0
78 15.664 15.638 15.739 0
80 15.727 15.667 15.802 0
82 15.666 15.595 15.717 0
84 15.65 15.599 15.7 1
86 16.857 16.786 16.906 0
88 17.896 17.814 17.983 0
90 18.758 18.675 18.84 0
92 18.863 18.804 18.89 0
94 18.881 18.822 18.884 0
96 18.881 18.818 18.908 0
98 18.879 18.806 18.902 0
100 18.886 18.826 18.897 1
102 18.899 18.822 18.904 0
104 18.902 18.81 18.967 0
106 18.895 18.868 18.937 0
108 18.913 18.904 18.942 0
110 18.913 18.883 18.929 0
112 18.888 18.852 18.915 0
114 18.915 18.859 18.94 0
116 18.926 18.884 18.938 1
118 18.926 18.856 18.951 0
120 18.924 18.876 18.951 0
122 18.949 18.881 18.969 0
124 18.933 18.877 18.946 0
126 18.928 18.893 18.935 0
128 18.935 18.852 18.956 0
130 18.919 18.858 18.949 0
132 18.919 18.852 18.938 1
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
