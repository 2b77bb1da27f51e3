# Made by smscale. To draw it again, run `gnuplot persistent-kernel-told-throughput.gp` in this folder.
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
set output "persistent-kernel-told-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "persistent kernel, told: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "persistent kernel, told" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:65.14230388]
set ytics autofreq
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 2.93 2.9293 2.9303 0
10 4.874 4.8724 4.8748 1
14 6.8178 6.8148 6.8216 0
18 8.7531 8.7471 8.7548 0
22 10.674 10.67 10.685 0
26 12.619 12.606 12.622 1
30 14.549 14.539 14.554 0
34 16.452 16.434 16.464 0
38 18.407 18.398 18.428 0
42 20.291 20.282 20.301 1
46 22.128 22.101 22.146 0
50 24.205 24.181 24.219 0
54 26.088 26.074 26.12 0
58 27.947 27.918 27.963 1
62 29.632 29.552 29.673 0
66 31.462 31.451 31.547 0
70 33.54 33.473 33.55 0
74 35.353 35.295 35.379 1
78 37.285 37.275 37.335 0
82 39.485 39.389 39.516 0
86 41.102 41.051 41.117 0
90 42.878 42.813 42.926 1
94 44.825 44.784 44.84 0
98 46.929 46.766 46.937 0
102 48.081 47.935 48.107 0
106 50.425 50.278 50.524 1
110 51.772 51.717 51.827 0
114 54.543 54.477 54.621 0
118 56.17 56.006 56.187 0
122 57.74 57.617 57.846 1
126 59.434 59.369 59.487 0
130 61.126 61.077 61.266 0
132 61.294 61.203 61.455 0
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
