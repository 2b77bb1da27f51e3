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
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "queue" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.0875 left font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1747, 0.0875 to screen 0.2335, 0.0875 nohead linestyle 2
set label at screen 0.2041, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.3259, 0.0875 to screen 0.3847, 0.0875 nohead linestyle 3
set label at screen 0.3553, 0.0875 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.4137997591:26.59164429]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 21.838 21.836 21.887 0
2 10.934 10.92 10.955 0
3 7.2873 7.2865 7.2906 0
4 5.4697 5.4682 5.4756 1
5 4.3804 4.3772 4.381 0
6 3.6492 3.6453 3.6532 0
7 3.1379 3.1363 3.1389 0
8 2.7451 2.7367 2.7525 0
10 2.1927 2.1914 2.1953 0
12 1.8288 1.8275 1.8293 1
14 1.5733 1.5728 1.5741 0
16 1.3784 1.3775 1.3785 0
18 1.2228 1.2219 1.2236 0
20 1.1014 1.1012 1.1019 0
22 1.0046 1.0043 1.0054 0
24 0.92294 0.92243 0.92483 1
26 0.85891 0.85866 0.85971 0
28 0.81718 0.8169 0.81754 0
30 0.79126 0.79066 0.79168 0
32 0.76611 0.76438 0.76627 0
34 0.75773 0.75696 0.75936 0
36 0.73501 0.73427 0.73677 1
38 0.71891 0.71802 0.71965 0
40 0.70598 0.70557 0.70691 0
42 0.70637 0.70618 0.70701 0
44 0.70634 0.70442 0.70675 0
46 0.70627 0.70509 0.70714 0
48 0.70682 0.70659 0.70736 1
50 0.70733 0.70678 0.70848 0
52 0.70755 0.7056 0.70851 0
54 0.70774 0.70646 0.70902 0
56 0.70704 0.70678 0.70771 0
58 0.70832 0.70666 0.71027 0
60 0.70902 0.70842 0.70963 1
62 0.70934 0.70851 0.70966 0
64 0.70813 0.70755 0.71136 0
68 0.70902 0.70851 0.71005 0
72 0.70944 0.70797 0.7113 0
76 0.71021 0.7097 0.71069 0
80 0.71053 0.70979 0.71181 1
84 0.71046 0.70915 0.7119 0
88 0.71101 0.71018 0.71142 0
92 0.71011 0.70976 0.71117 0
96 0.71088 0.71037 0.71277 0
100 0.7119 0.71101 0.71242 0
104 0.71238 0.71158 0.71277 1
108 0.71248 0.71171 0.71331 0
112 0.71283 0.71274 0.71395 0
116 0.71357 0.71322 0.71427 0
120 0.71427 0.71389 0.71568 0
124 0.7151 0.71434 0.71587 0
128 0.71379 0.71309 0.71478 1
132 0.71645 0.71453 0.71738 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 22.001 21.954 22.007 1
2 10.974 10.974 11.007 0
3 7.3402 7.3263 7.341 0
4 5.4891 5.4888 5.4915 0
5 4.4056 4.4051 4.4061 0
6 3.6724 3.6718 3.6733 0
7 3.1472 3.1465 3.1477 1
8 2.7466 2.7463 2.7539 0
10 2.1994 2.1988 2.2001 0
12 1.8413 1.8404 1.8428 0
14 1.576 1.5753 1.5762 0
16 1.3788 1.378 1.3793 0
18 1.2278 1.2275 1.228 1
20 1.1066 1.1062 1.1067 0
22 1.0034 1.0032 1.0038 0
24 0.92176 0.91949 0.92221 0
26 0.85587 0.85526 0.85734 0
28 0.80986 0.80954 0.8104 0
30 0.78643 0.7855 0.78707 1
32 0.77011 0.7697 0.77146 0
34 0.75264 0.75146 0.75331 0
36 0.73158 0.73037 0.73264 0
38 0.71734 0.71603 0.7191 0
40 0.70438 0.70416 0.7048 0
42 0.70493 0.70454 0.70736 1
44 0.70445 0.70323 0.70598 0
46 0.70528 0.70467 0.70573 0
48 0.70442 0.70403 0.70582 0
50 0.7063 0.70522 0.70707 0
52 0.70614 0.70499 0.70621 0
54 0.70666 0.70634 0.70714 1
56 0.70752 0.70675 0.70771 0
58 0.708 0.70669 0.70861 0
60 0.70838 0.70621 0.70957 0
62 0.70858 0.70803 0.70883 0
64 0.70867 0.70723 0.70922 0
68 0.7089 0.70854 0.71014 1
72 0.7097 0.70931 0.70998 0
76 0.71014 0.70902 0.71072 0
80 0.71066 0.70944 0.7113 0
84 0.70995 0.7088 0.71046 0
88 0.71069 0.7095 0.71158 0
92 0.71027 0.70909 0.71123 1
96 0.71136 0.71014 0.71162 0
100 0.71203 0.71088 0.7127 0
104 0.71168 0.71078 0.71251 0
108 0.71283 0.71226 0.71434 0
112 0.71392 0.71267 0.71402 0
116 0.71421 0.71411 0.7151 1
120 0.71584 0.71443 0.71658 0
124 0.71498 0.71434 0.71542 0
128 0.71418 0.71338 0.71453 0
132 0.7145 0.71424 0.71491 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 2.7477 2.7466 2.7573 1
16 1.3794 1.3792 1.3802 1
24 0.92304 0.92275 0.92346 1
32 0.76954 0.76832 0.7704 1
40 0.7047 0.70406 0.70486 1
48 0.70544 0.70461 0.70608 1
56 0.70854 0.70755 0.7097 1
64 0.7089 0.7079 0.70986 1
72 0.71018 0.70973 0.71107 1
80 0.71171 0.71082 0.71242 1
88 0.7136 0.71296 0.7145 1
96 0.71462 0.71363 0.71504 1
104 0.7153 0.71446 0.71613 1
112 0.71478 0.7145 0.71501 1
120 0.71491 0.71485 0.71661 1
128 0.71494 0.71318 0.71539 1
132 0.71472 0.71344 0.71565 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
