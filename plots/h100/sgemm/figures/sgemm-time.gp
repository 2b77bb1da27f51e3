# Made by smscale. To draw it again, run `gnuplot sgemm-time.gp` in this folder.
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
set output "sgemm-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "sgemm: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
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
set yrange [0:26.88912918]
set ytics autofreq
# "double_buffer false": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 25.358 25.351 25.367 1
24 16.94 16.934 16.942 1
32 12.664 12.655 12.695 1
40 10.434 10.41 10.443 1
48 8.8191 8.8074 8.838 1
56 7.546 7.5416 7.5644 1
64 6.4223 6.4178 6.4354 1
80 5.2182 5.2164 5.2204 1
96 4.4562 4.4538 4.4671 1
112 4.0684 4.0675 4.0873 1
128 3.2339 3.2322 3.2367 1
132 3.2479 3.2464 3.251 1
EOD
# "double_buffer true": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 24.94 24.936 24.95 1
24 16.827 16.788 16.838 1
32 12.527 12.496 12.537 1
40 10.202 10.181 10.203 1
48 8.6131 8.5978 8.6289 1
56 7.4496 7.4443 7.4532 1
64 6.3025 6.2987 6.3048 1
80 5.4916 5.4891 5.4933 1
96 4.3553 4.354 4.3559 1
112 3.9288 3.9236 3.9323 1
128 3.5568 3.5557 3.5609 1
132 3.5585 3.5525 3.5598 1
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
