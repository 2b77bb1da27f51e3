# Made by smscale. To draw it again, run `gnuplot product-throughput.gp` in this folder.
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
set output "product-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "product: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "product" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:871.3949835]
set ytics autofreq
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 43.415 43.412 43.426 0
10 71.734 71.717 71.749 1
14 98.102 98.01 98.12 0
18 124.19 124.1 124.2 0
22 155.13 155.1 155.15 0
26 185.83 185.64 185.88 1
30 185.97 185.87 186.01 0
34 232.32 232.03 232.37 0
38 232.4 232.21 232.42 0
42 264.68 264.66 264.94 1
46 308.74 308.23 309.05 0
50 308.19 308.09 308.27 0
54 308.31 308.22 308.51 0
58 307.84 307.59 307.99 1
62 307.34 306.51 307.9 0
66 455.14 453.82 456.36 0
70 456.91 455.66 457.97 0
74 453.16 451.02 454.29 1
78 455.78 454.84 456.74 0
82 453.16 452.56 453.6 0
86 452.89 450.88 455.14 0
90 453.52 452.21 454.21 1
94 453.49 453.25 453.68 0
98 450.83 449.4 451.97 0
102 447.53 446.52 448.57 0
106 449.08 447.79 449.94 1
110 447.02 446.65 447.95 0
114 445.72 445.06 446.97 0
118 445.3 445.09 445.96 0
122 443.49 442.81 444.67 1
126 568.96 567.82 571.01 0
130 820.46 817.16 822.07 0
132 818.31 817.6 821.62 0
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
