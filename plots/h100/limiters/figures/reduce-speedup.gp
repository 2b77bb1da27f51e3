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
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "reduce: speed-up" at screen 0.0235, 0.9509 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9067 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.1141 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.1141 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.1141 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.5476, 0.1141 font font.",12" textcolor rgb ink
set label "Baseline: 155 GB/s on 1 SM (queue: the fastest there)." at screen 0.0235, 0.0671 font font.",11" textcolor rgb faint_ink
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
set yrange [0:26.82991682]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.1688 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5497 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
26.82991682 26.83
EOD
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99935 1.0001 0
2 1.9916 1.9874 1.993 0
3 2.9664 2.962 2.9691 0
4 3.9439 3.9378 3.9478 1
5 4.8985 4.8952 4.9055 0
6 5.8042 5.7914 5.8078 0
7 6.758 6.7455 6.7716 0
8 7.6531 7.6442 7.6703 0
10 9.3912 9.3619 9.4027 0
12 10.986 10.972 11 1
14 12.57 12.547 12.603 0
16 14.001 13.972 14.017 0
18 14.942 14.93 15.007 0
20 16.292 16.275 16.326 0
22 17.258 17.229 17.295 0
24 17.737 17.732 17.766 1
26 18.399 18.396 18.478 0
28 18.975 18.925 19 0
30 19.885 19.871 19.97 0
32 20.228 20.128 20.247 0
34 20.395 20.316 20.416 0
36 20.429 20.381 20.495 1
38 20.427 20.354 20.439 0
40 20.424 20.412 20.484 0
42 20.46 20.445 20.527 0
44 20.546 20.521 20.558 0
46 20.476 20.439 20.558 0
48 20.538 20.468 20.562 1
50 20.513 20.48 20.542 0
52 20.499 20.478 20.575 0
54 20.501 20.462 20.54 0
56 20.564 20.474 20.577 0
58 20.47 20.408 20.556 0
60 20.546 20.536 20.564 1
62 20.544 20.503 20.575 0
64 20.548 20.507 20.56 0
68 20.536 20.523 20.562 0
72 20.53 20.458 20.575 0
76 20.54 20.466 20.566 0
80 20.558 20.495 20.585 1
84 20.536 20.478 20.564 0
88 20.491 20.48 20.558 0
92 20.513 20.47 20.572 0
96 20.542 20.476 20.554 0
100 20.56 20.468 20.566 0
104 20.56 20.53 20.581 1
108 20.564 20.48 20.589 0
112 20.54 20.482 20.564 0
116 20.56 20.46 20.577 0
120 20.54 20.486 20.56 0
124 20.548 20.484 20.572 0
128 20.546 20.482 20.57 1
132 20.505 20.495 20.54 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.77264 0.77241 0.77293 1
2 1.5698 1.5684 1.5723 0
3 2.3317 2.3268 2.3347 0
4 3.1272 3.1228 3.1318 0
5 3.9037 3.8993 3.9104 0
6 4.6761 4.6732 4.6795 0
7 5.4328 5.4308 5.4415 1
8 6.2232 6.2176 6.2345 0
10 7.7073 7.6916 7.7191 0
12 9.2642 9.2539 9.2666 0
14 10.775 10.743 10.777 0
16 12.244 12.237 12.266 0
18 13.683 13.655 13.715 1
20 15.061 15.031 15.1 0
22 16.197 16.14 16.251 0
24 17.387 17.339 17.436 0
26 18.344 18.327 18.424 0
28 19.025 18.95 19.062 0
30 19.811 19.717 19.84 1
32 19.985 19.902 20.026 0
34 20.255 20.194 20.31 0
36 20.566 20.486 20.631 0
38 20.507 20.437 20.57 0
40 20.501 20.449 20.56 0
42 20.47 20.372 20.507 1
44 20.503 20.435 20.556 0
46 20.411 20.324 20.503 0
48 20.503 20.439 20.507 0
50 20.447 20.373 20.507 0
52 20.493 20.462 20.56 0
54 20.465 20.381 20.564 1
56 20.501 20.433 20.564 0
58 20.527 20.437 20.589 0
60 20.474 20.391 20.573 0
62 20.505 20.497 20.513 0
64 20.53 20.458 20.583 0
68 20.507 20.503 20.568 1
72 20.566 20.497 20.568 0
76 20.533 20.441 20.575 0
80 20.579 20.497 20.589 0
84 20.57 20.568 20.623 0
88 20.562 20.505 20.632 0
92 20.615 20.572 20.636 1
96 20.568 20.503 20.625 0
100 20.57 20.564 20.638 0
104 20.595 20.564 20.631 0
108 20.56 20.501 20.573 0
112 20.556 20.501 20.566 0
116 20.515 20.503 20.617 1
120 20.507 20.501 20.57 0
124 20.536 20.501 20.631 0
128 20.583 20.519 20.631 0
132 20.613 20.548 20.634 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 6.1454 6.1405 6.1552 1
16 12.005 11.977 12.052 1
24 16.953 16.906 16.982 1
32 18.782 18.764 18.806 1
40 20.519 20.433 20.566 1
48 20.499 20.441 20.519 1
56 20.531 20.441 20.581 1
64 20.558 20.54 20.575 1
72 20.577 20.505 20.613 1
80 20.568 20.53 20.605 1
88 20.615 20.558 20.631 1
96 20.613 20.55 20.629 1
104 20.623 20.544 20.627 1
112 20.611 20.587 20.627 1
120 20.599 20.534 20.611 1
128 20.607 20.556 20.625 1
132 20.605 20.534 20.609 1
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
