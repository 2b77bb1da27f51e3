# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "spread" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1858, 0.0875 to screen 0.2446, 0.0875 nohead linestyle 2
set label at screen 0.2152, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.21008104]
set ytics autofreq
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.097987 0.097964 0.098029 0
2 0.19608 0.19605 0.19613 0
4 0.39084 0.39059 0.39114 0
6 0.58693 0.58633 0.5872 0
8 0.7809 0.77917 0.781 0
10 0.97631 0.97559 0.97748 1
12 1.1705 1.1694 1.1713 0
14 1.3626 1.3612 1.3637 0
16 1.5575 1.5569 1.5584 0
18 1.75 1.7487 1.7509 0
20 1.9454 1.9443 1.9461 0
22 2.1377 2.1372 2.1401 0
24 2.3282 2.3256 2.3289 0
26 2.512 2.5112 2.5152 1
28 2.6909 2.6884 2.6919 0
30 2.8716 2.8683 2.8738 0
32 2.9874 2.9849 2.9887 0
34 3.025 3.0235 3.0284 0
36 3.0254 3.0214 3.0276 0
38 3.021 3.018 3.024 0
40 3.0183 3.0179 3.0191 0
42 3.0176 3.0157 3.0194 1
44 3.0119 3.0103 3.0155 0
46 3.0121 3.0099 3.0152 0
48 3.0096 3.0052 3.013 0
50 3.0053 3.0014 3.0063 0
52 3.0018 2.9989 3.0061 0
54 2.9982 2.9925 3.0041 0
56 2.9982 2.9979 3.0036 0
58 2.9946 2.9917 2.9993 1
60 2.9906 2.9895 2.9918 0
62 2.989 2.9874 2.9931 0
64 2.9867 2.9839 2.9915 0
66 2.9855 2.9842 2.9878 0
68 2.9801 2.9757 2.982 0
70 2.9786 2.978 2.9817 0
72 2.9763 2.9743 2.9769 0
74 2.974 2.971 2.9753 1
76 2.9742 2.9663 2.9751 0
78 2.9697 2.9673 2.972 0
80 2.969 2.9655 2.9699 0
82 2.9667 2.965 2.9682 0
84 2.9621 2.9588 2.9652 0
86 2.9642 2.9606 2.965 0
88 2.9621 2.9557 2.9639 0
90 2.9604 2.9559 2.9616 1
92 2.9592 2.9576 2.9601 0
94 2.9582 2.9562 2.9616 0
96 2.958 2.9536 2.9588 0
98 2.9566 2.9544 2.96 0
100 2.9558 2.9524 2.9591 0
102 2.9548 2.9532 2.9565 0
104 2.9536 2.9493 2.9548 0
106 2.9539 2.9501 2.9579 1
108 2.9518 2.9479 2.9545 0
110 2.9495 2.9478 2.9517 0
112 2.9514 2.9498 2.9537 0
114 2.9515 2.9471 2.9549 0
116 2.9495 2.9401 2.9506 0
118 2.9496 2.9453 2.9506 0
120 2.9484 2.9449 2.9497 0
122 2.9488 2.9471 2.9492 1
124 2.9454 2.9443 2.9466 0
126 2.9456 2.9427 2.9502 0
128 2.9461 2.9427 2.9489 0
130 2.9434 2.9394 2.9484 0
132 2.9449 2.9438 2.9507 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.097996 0.097948 0.098083 0
2 0.1961 0.19594 0.19614 0
4 0.39105 0.39071 0.39121 1
6 0.58573 0.58539 0.58585 0
8 0.78057 0.77961 0.78164 0
10 0.97362 0.97345 0.97393 0
12 1.1698 1.1682 1.17 0
14 1.2331 1.2312 1.234 0
16 1.2988 1.298 1.3 0
18 1.3624 1.3595 1.3631 0
20 1.5523 1.5518 1.5551 1
22 1.7465 1.7459 1.7479 0
24 1.939 1.9379 1.9417 0
26 2.1344 2.1321 2.1346 0
28 2.3256 2.3227 2.3273 0
30 2.5018 2.4974 2.5045 0
32 2.5693 2.5673 2.5714 0
34 2.6243 2.6237 2.6278 0
36 2.6816 2.6789 2.6851 1
38 2.832 2.8305 2.8332 0
40 2.9643 2.9618 2.9705 0
42 3.0064 3.0052 3.0082 0
44 3.0051 3.0025 3.0084 0
46 3.0063 3.0014 3.0076 0
48 3.0036 3.0022 3.0077 0
50 2.9989 2.997 3.0021 0
52 2.9989 2.9958 3.0051 1
54 2.9953 2.9894 2.9973 0
56 2.9902 2.9887 2.9918 0
58 2.9875 2.9834 2.9918 0
60 2.9835 2.9805 2.9846 0
62 2.9822 2.9714 2.9843 0
64 2.9798 2.9796 2.9816 0
66 2.978 2.9751 2.981 0
68 2.9761 2.9722 2.9777 1
70 2.9702 2.9681 2.9715 0
72 2.9678 2.9636 2.9694 0
74 2.9682 2.9668 2.9703 0
76 2.9663 2.9622 2.9692 0
78 2.9616 2.9582 2.9642 0
80 2.9571 2.9548 2.963 0
82 2.9557 2.9495 2.9613 0
84 2.9574 2.955 2.9616 1
86 2.9572 2.9535 2.9597 0
88 2.9553 2.9491 2.9602 0
90 2.9559 2.954 2.9601 0
92 2.9565 2.9556 2.9612 0
94 2.9566 2.9526 2.9599 0
96 2.9576 2.9535 2.9614 0
98 2.9586 2.9554 2.9619 0
100 2.9554 2.95 2.957 1
102 2.9574 2.9527 2.96 0
104 2.9526 2.9515 2.9566 0
106 2.9539 2.9515 2.9578 0
108 2.9487 2.9454 2.9522 0
110 2.9509 2.9489 2.9541 0
112 2.9501 2.9492 2.9533 0
114 2.9482 2.9426 2.9496 0
116 2.9507 2.9479 2.9527 1
118 2.9479 2.9458 2.9522 0
120 2.9483 2.9467 2.9523 0
122 2.9489 2.9469 2.9522 0
124 2.9482 2.9434 2.9497 0
126 2.9448 2.9427 2.9475 0
128 2.9474 2.9435 2.9496 0
130 2.9443 2.9412 2.9458 0
132 2.9438 2.9385 2.9448 1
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
