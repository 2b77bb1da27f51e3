# Made by smscale. To draw it again, run `gnuplot product-told-throughput.gp` in this folder.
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
set output "product-told-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "product, told: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "product, told" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:871.1091553]
set ytics autofreq
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 43.5 43.48 43.517 0
10 70.683 70.647 70.724 1
14 98.329 98.264 98.405 0
18 123.46 123.4 123.51 0
22 155.79 155.77 155.8 0
26 184.58 183.66 184.78 1
30 210.89 210.71 210.96 0
34 232.98 232.73 233.05 0
38 266.22 266.04 266.32 0
42 294.06 293.61 294.44 1
46 309.68 309.3 309.88 0
50 355.19 354.24 355.27 0
54 363.93 362.44 364.93 0
58 409.91 408.16 411.98 1
62 408.31 406.57 409.69 0
66 458.22 455.97 459.14 0
70 480.42 478.43 481.1 0
74 479.32 477.95 481.01 1
78 528.75 527.01 530.28 0
82 533.74 532.95 534.81 0
86 591.27 589 592.81 0
90 592.67 590.52 595.34 1
94 591.45 590.8 593.27 0
98 642.79 640.82 645.17 0
102 669.18 666.92 671.27 0
106 692.35 690.76 693.12 1
110 690.89 690.7 693.82 0
114 691.97 689.18 694.21 0
118 726.27 724.66 727.82 0
122 747.95 744.55 748.92 1
126 747.29 745.43 750.04 0
130 819.83 817.87 821.8 0
132 818.58 815.38 819.29 0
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
