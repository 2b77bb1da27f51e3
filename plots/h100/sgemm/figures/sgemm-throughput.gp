# Made by smscale. To draw it again, run `gnuplot sgemm-throughput.gp` in this folder.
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
set output "sgemm-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "sgemm: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "double_buffer false" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "double_buffer true" at screen 0.3676, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.2970, 0.0875 to screen 0.3558, 0.0875 nohead linestyle 2
set label at screen 0.3264, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:45.07366302]
set ytics autofreq
# "double_buffer false": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 5.4199 5.418 5.4214 1
24 8.1133 8.1123 8.1163 1
32 10.853 10.826 10.861 1
40 13.172 13.161 13.203 1
48 15.584 15.551 15.605 1
56 18.213 18.169 18.224 1
64 21.4 21.357 21.415 1
80 26.339 26.327 26.348 1
96 30.842 30.767 30.859 1
112 33.782 33.626 33.79 1
128 42.499 42.463 42.522 1
132 42.316 42.275 42.335 1
EOD
# "double_buffer true": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 5.5107 5.5086 5.5116 1
24 8.1679 8.1626 8.1865 1
32 10.971 10.963 10.998 1
40 13.472 13.47 13.499 1
48 15.957 15.928 15.985 1
56 18.449 18.44 18.462 1
64 21.807 21.799 21.82 1
80 25.027 25.019 25.039 1
96 31.557 31.552 31.566 1
112 34.982 34.951 35.029 1
128 38.641 38.597 38.653 1
132 38.622 38.609 38.688 1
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
