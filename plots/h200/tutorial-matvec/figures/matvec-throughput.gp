# Made by smscale. To draw it again, run `gnuplot matvec-throughput.gp` in this folder.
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
set output "matvec-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "matvec: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "matvec" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:4.722569906]
set ytics autofreq
# "matvec": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
4 0.27256 0.2723 0.27269 0
8 0.54408 0.5437 0.54438 1
12 0.81321 0.81305 0.81413 0
16 1.0778 1.0768 1.0785 0
20 1.3312 1.3297 1.3318 0
24 1.5738 1.5709 1.5745 1
28 1.8113 1.8101 1.8121 0
32 2.0447 2.0388 2.0457 0
36 2.2597 2.2581 2.2667 0
40 2.4685 2.4664 2.476 1
44 2.6723 2.6681 2.6766 0
48 2.8624 2.8555 2.8689 0
52 3.0457 3.0444 3.0482 0
56 3.2098 3.2025 3.2239 1
60 3.3624 3.3585 3.3709 0
64 3.4973 3.4936 3.5107 0
68 3.6431 3.6305 3.6454 0
72 3.755 3.7397 3.7641 1
76 3.8581 3.847 3.8749 0
80 3.9649 3.9638 3.9697 0
84 4.0383 4.0181 4.0469 0
88 4.096 4.0823 4.0977 1
92 4.1663 4.1528 4.1717 0
96 4.2148 4.1961 4.2306 0
100 4.2502 4.2465 4.2539 0
104 4.2905 4.2868 4.3037 1
108 4.3362 4.3151 4.3406 0
112 4.3439 4.3394 4.3529 0
116 4.3496 4.3471 4.3593 0
120 4.3788 4.3626 4.3873 1
124 4.4064 4.386 4.4157 0
128 4.4317 4.4264 4.4377 0
132 4.4411 4.4377 4.4553 0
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
