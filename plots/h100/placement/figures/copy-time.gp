# Made by smscale. To draw it again, run `gnuplot copy-time.gp` in this folder.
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
set output "copy-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "copy: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "spread" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1858, 0.0875 to screen 0.2446, 0.0875 nohead linestyle 2
set label at screen 0.2152, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.4138775609:26.48686722]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 21.916 21.907 21.921 0
2 10.952 10.949 10.954 0
4 5.4945 5.4903 5.498 0
6 3.6588 3.6572 3.6626 0
8 2.75 2.7497 2.7561 0
10 2.1996 2.197 2.2012 1
12 1.8347 1.8334 1.8364 0
14 1.5761 1.5748 1.5776 0
16 1.3788 1.378 1.3793 0
18 1.2272 1.2265 1.2281 0
20 1.1039 1.1035 1.1045 0
22 1.0046 1.0035 1.0048 0
24 0.92237 0.92211 0.92339 0
26 0.85488 0.85379 0.85517 1
28 0.79805 0.79776 0.79878 0
30 0.74784 0.74726 0.7487 0
32 0.71885 0.71853 0.71946 0
34 0.70992 0.70912 0.71027 0
36 0.70982 0.70931 0.71075 0
38 0.71085 0.71014 0.71155 0
40 0.71149 0.7113 0.71158 0
42 0.71165 0.71123 0.7121 1
44 0.71299 0.71216 0.71338 0
46 0.71296 0.71222 0.71347 0
48 0.71354 0.71274 0.71459 0
50 0.71456 0.71434 0.71549 0
52 0.71539 0.71437 0.7161 0
54 0.71626 0.71485 0.71763 0
56 0.71626 0.71498 0.71632 0
58 0.71712 0.716 0.71782 1
60 0.71808 0.71779 0.71834 0
62 0.71846 0.71747 0.71885 0
64 0.71901 0.71786 0.71968 0
66 0.7193 0.71875 0.71962 0
68 0.72061 0.72016 0.72166 0
70 0.72096 0.72022 0.72112 0
72 0.72154 0.72138 0.72202 0
74 0.72208 0.72176 0.72282 1
76 0.72205 0.72182 0.72397 0
78 0.72314 0.72256 0.72371 0
80 0.7233 0.72307 0.72416 0
82 0.72387 0.72349 0.72429 0
84 0.72499 0.72422 0.72579 0
86 0.72448 0.72429 0.72534 0
88 0.72499 0.72454 0.72656 0
90 0.72541 0.72512 0.7265 1
92 0.7257 0.72547 0.72608 0
94 0.72595 0.72512 0.72643 0
96 0.72598 0.72579 0.72707 0
98 0.72634 0.7255 0.72688 0
100 0.72653 0.72573 0.72736 0
102 0.72678 0.72637 0.72717 0
104 0.72707 0.72678 0.72813 0
106 0.72701 0.72602 0.72794 1
108 0.72752 0.72685 0.72848 0
110 0.7281 0.72755 0.72851 0
112 0.72762 0.72704 0.728 0
114 0.72758 0.72675 0.72867 0
116 0.7281 0.72781 0.7304 0
118 0.72806 0.72781 0.72912 0
120 0.72835 0.72803 0.72922 0
122 0.72826 0.72816 0.72867 1
124 0.72909 0.7288 0.72938 0
126 0.72906 0.7279 0.72976 0
128 0.72893 0.72822 0.72976 0
130 0.7296 0.72835 0.73059 0
132 0.72922 0.72778 0.7295 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 21.914 21.895 21.925 0
2 10.951 10.949 10.96 0
4 5.4916 5.4893 5.4964 1
6 3.6664 3.6656 3.6685 0
8 2.7512 2.7474 2.7546 0
10 2.2057 2.205 2.206 0
12 1.8358 1.8354 1.8382 0
14 1.7416 1.7402 1.7442 0
16 1.6535 1.6519 1.6545 0
18 1.5762 1.5754 1.5796 0
20 1.3834 1.3809 1.3839 1
22 1.2296 1.2286 1.23 0
24 1.1075 1.106 1.1081 0
26 1.0061 1.006 1.0072 0
28 0.92339 0.92275 0.92454 0
30 0.85837 0.85744 0.8599 0
32 0.83584 0.83514 0.83648 0
34 0.8183 0.81722 0.8185 0
36 0.80083 0.79978 0.80163 1
38 0.7583 0.75798 0.75869 0
40 0.72445 0.72294 0.72506 0
42 0.7143 0.71389 0.71459 0
44 0.71462 0.71382 0.71523 0
46 0.71434 0.71402 0.71549 0
48 0.71498 0.71398 0.7153 0
50 0.7161 0.71533 0.71654 0
52 0.7161 0.71462 0.71683 1
54 0.71696 0.71648 0.71837 0
56 0.71818 0.71779 0.71853 0
58 0.71882 0.71779 0.71981 0
60 0.71978 0.71952 0.72051 0
62 0.7201 0.71958 0.72272 0
64 0.72067 0.72026 0.72074 0
66 0.72112 0.72038 0.72182 0
68 0.72157 0.72118 0.72253 1
70 0.72301 0.72269 0.72352 0
72 0.72358 0.7232 0.72461 0
74 0.72349 0.72298 0.72384 0
76 0.72397 0.72326 0.72496 0
78 0.72512 0.72448 0.72595 0
80 0.72621 0.72477 0.72678 0
82 0.72656 0.72518 0.7281 0
84 0.72614 0.72512 0.72672 1
86 0.72618 0.72557 0.7271 0
88 0.72666 0.72544 0.72819 0
90 0.7265 0.72547 0.72698 0
92 0.72637 0.72522 0.72659 0
94 0.72634 0.72554 0.72733 0
96 0.72608 0.72515 0.7271 0
98 0.72586 0.72502 0.72662 0
100 0.72662 0.72624 0.72797 1
102 0.72614 0.7255 0.7273 0
104 0.72733 0.72634 0.72758 0
106 0.72701 0.72605 0.72758 0
108 0.72829 0.72742 0.72909 0
110 0.72774 0.72694 0.72822 0
112 0.72794 0.72714 0.72816 0
114 0.72842 0.72806 0.72979 0
116 0.72778 0.7273 0.72848 1
118 0.72848 0.72742 0.72899 0
120 0.72838 0.72739 0.72877 0
122 0.72822 0.72742 0.72874 0
124 0.72842 0.72803 0.7296 0
126 0.72925 0.72858 0.72976 0
128 0.72861 0.72806 0.72957 0
130 0.72938 0.72899 0.73014 0
132 0.7295 0.72925 0.73082 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
