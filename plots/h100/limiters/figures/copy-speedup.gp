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
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 98.3 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0367 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1141 to screen 0.0824, 0.1141 nohead linestyle 1
set label at screen 0.0529, 0.1141 front point linestyle 1
set arrow from screen 0.1747, 0.1141 to screen 0.2335, 0.1141 nohead linestyle 2
set label at screen 0.2041, 0.1141 front point linestyle 2
set arrow from screen 0.3259, 0.1141 to screen 0.3847, 0.1141 nohead linestyle 3
set label at screen 0.3553, 0.1141 front point linestyle 3
set arrow from screen 0.4771, 0.1141 to screen 0.5359, 0.1141 nohead linestyle 4

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.2450, at screen 0.8545
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:40.59977404]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
40.59977404 40.6
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99984 1.0002 0
2 1.9995 1.9991 1.9997 0
3 2.9927 2.9921 2.9962 0
4 3.989 3.988 3.9896 1
5 4.9872 4.9851 4.9906 0
6 5.9841 5.983 5.986 0
7 6.9771 6.9752 6.9798 0
8 7.9726 7.9672 7.9739 0
10 9.9535 9.9501 9.954 0
12 11.922 11.907 11.929 1
14 13.89 13.885 13.9 0
16 15.863 15.841 15.867 0
18 17.825 17.814 17.844 0
20 19.794 19.787 19.805 0
22 21.741 21.717 21.748 0
24 23.621 23.614 23.645 1
26 25.305 25.267 25.347 0
28 26.471 26.463 26.489 0
30 27.347 27.324 27.366 0
32 28.05 28.028 28.099 0
34 28.911 28.878 28.92 0
36 29.664 29.602 29.682 1
38 30.417 30.41 30.447 0
40 30.893 30.883 30.899 0
42 31.097 31.066 31.134 0
44 31.108 31.095 31.144 0
46 31.073 31.04 31.145 0
48 31.073 31.029 31.088 1
50 30.991 30.957 31.053 0
52 30.959 30.915 30.978 0
54 30.938 30.936 30.949 0
56 30.905 30.9 30.955 0
58 30.924 30.88 30.928 0
60 30.883 30.827 30.911 1
62 30.885 30.852 30.89 0
64 30.875 30.819 30.911 0
68 30.819 30.782 30.864 0
72 30.807 30.758 30.825 0
76 30.802 30.752 30.822 0
80 30.787 30.759 30.822 1
84 30.78 30.768 30.809 0
88 31.011 30.976 31.019 0
92 31.032 31.009 31.038 0
96 30.943 30.868 30.971 0
100 30.956 30.885 30.977 0
104 30.921 30.907 30.999 1
108 30.912 30.839 30.918 0
112 30.875 30.818 30.892 0
116 30.845 30.834 30.85 0
120 30.833 30.768 30.861 0
124 30.819 30.786 30.886 0
128 30.873 30.834 30.922 1
132 30.775 30.751 30.794 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.99574 0.99569 0.99583 1
2 1.991 1.9908 1.9912 0
3 2.9861 2.9857 2.9862 0
4 3.981 3.9806 3.9812 0
5 4.9751 4.9743 4.9758 0
6 5.9688 5.9673 5.969 0
7 6.962 6.9618 6.9642 1
8 7.9563 7.9535 7.9566 0
10 9.9336 9.9297 9.9346 0
12 11.901 11.895 11.903 0
14 13.866 13.863 13.867 0
16 15.841 15.83 15.845 0
18 17.842 17.829 17.844 1
20 19.799 19.783 19.806 0
22 21.773 21.751 21.782 0
24 23.738 23.728 23.763 0
26 25.619 25.615 25.623 0
28 27.08 27.073 27.118 0
30 27.973 27.969 27.999 1
32 28.505 28.487 28.533 0
34 29.11 29.033 29.15 0
36 29.843 29.767 29.897 0
38 30.49 30.396 30.561 0
40 31.154 31.104 31.191 0
42 31.198 31.134 31.216 1
44 31.164 31.151 31.195 0
46 31.198 31.175 31.221 0
48 31.195 31.155 31.201 0
50 31.131 31.122 31.172 0
52 31.142 31.107 31.152 0
54 31.101 31.095 31.108 1
56 31.111 31.108 31.142 0
58 31.079 31.063 31.111 0
60 31.063 31.053 31.11 0
62 31.067 31.019 31.107 0
64 31.062 31.018 31.066 0
68 31.015 31.014 31.06 1
72 31.028 31.015 31.062 0
76 31.023 30.992 31.04 0
80 30.984 30.97 31.019 0
84 31.018 30.969 31.022 0
88 31.015 30.971 31.023 0
92 31.016 30.963 31.063 1
96 30.973 30.97 31.014 0
100 30.928 30.919 31.016 0
104 30.921 30.882 30.928 0
108 30.941 30.894 30.987 0
112 30.887 30.84 30.928 0
116 30.883 30.851 30.901 1
120 30.851 30.807 30.885 0
124 30.841 30.752 30.879 0
128 30.885 30.876 30.914 0
132 30.876 30.857 30.925 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 7.9562 7.9545 7.9573 1
16 15.846 15.838 15.852 1
24 23.757 23.75 23.759 1
32 28.545 28.511 28.585 1
40 31.094 31.084 31.12 1
48 31.189 31.145 31.231 1
56 31.095 31.056 31.158 1
64 31.064 31.04 31.088 1
72 31.002 30.931 31.043 1
80 30.956 30.894 30.963 1
88 30.929 30.91 30.971 1
96 30.901 30.876 30.938 1
104 30.892 30.885 30.918 1
112 30.868 30.844 30.932 1
120 30.875 30.837 30.896 1
128 30.871 30.833 30.922 1
132 30.9 30.878 30.926 1
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
