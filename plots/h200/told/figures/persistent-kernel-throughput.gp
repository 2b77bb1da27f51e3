# Made by smscale. To draw it again, run `gnuplot persistent-kernel-throughput.gp` in this folder.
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
set output "persistent-kernel-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "persistent kernel: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "persistent kernel" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:65.20948398]
set ytics autofreq
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 2.947 2.9456 2.9488 0
10 4.8041 4.8023 4.8096 1
14 6.8103 6.8083 6.8169 0
18 8.6232 8.6208 8.6255 0
22 10.731 10.72 10.745 0
26 11.806 11.799 11.811 1
30 14.311 14.305 14.32 0
34 16.147 16.132 16.149 0
38 18.338 18.321 18.352 0
42 18.446 18.365 18.537 1
46 21.473 21.463 21.486 0
50 21.495 21.458 21.5 0
54 25.548 25.535 25.562 0
58 25.618 25.607 25.642 1
62 25.876 25.861 25.915 0
66 31.584 31.536 31.607 0
70 32.016 31.972 32.041 0
74 32.029 32 32.06 1
78 32.071 32.062 32.102 0
82 32.579 32.52 32.601 0
86 32.601 32.571 32.637 0
90 42.084 42.045 42.094 1
94 42.022 41.999 42.075 0
98 42.032 41.986 42.117 0
102 42.094 42.055 42.147 0
106 42.127 42.055 42.147 1
110 42.098 42.081 42.144 0
114 42.157 42.098 42.17 0
118 42.141 42.045 42.174 0
122 42.187 42.117 42.357 1
126 42.237 42.177 42.303 0
130 42.998 42.898 43.06 0
132 61.378 61.154 61.518 0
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
