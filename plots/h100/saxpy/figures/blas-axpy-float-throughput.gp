# Made by smscale. To draw it again, run `gnuplot blas-axpy-float-throughput.gp` in this folder.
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
set output "blas-axpy-float-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "blas::axpy<float>: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "128 threads" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "256 threads" at screen 0.3088, 0.0875 left font font.",12" textcolor rgb ink
set label "1024 threads" at screen 0.5235, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.2382, 0.0875 to screen 0.2971, 0.0875 nohead linestyle 2
set label at screen 0.2676, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.4529, 0.0875 to screen 0.5118, 0.0875 nohead linestyle 3
set label at screen 0.4824, 0.0875 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:2.951878806]
set ytics autofreq
# "128 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.038888 0.038866 0.038942 1
2 0.075785 0.07574 0.075826 1
4 0.1486 0.14855 0.14867 1
8 0.29056 0.29052 0.29072 1
16 0.57345 0.57335 0.57358 1
32 1.0521 1.0518 1.0527 1
64 1.9275 1.9266 1.9282 1
99 2.4899 2.4831 2.4937 1
128 2.5236 2.5197 2.5247 1
132 2.5219 2.5202 2.523 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.03788 0.037872 0.037897 1
2 0.075413 0.075392 0.075422 1
4 0.14639 0.14633 0.14644 1
8 0.28416 0.28412 0.28419 1
16 0.55506 0.55489 0.5557 1
32 1.0144 1.0137 1.0151 1
64 1.8527 1.8506 1.8541 1
99 2.5087 2.5045 2.5092 1
128 2.758 2.7505 2.7612 1
132 2.7825 2.7811 2.7848 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.03137 0.03134 0.031388 1
2 0.062283 0.062264 0.062319 1
4 0.12074 0.12073 0.1208 1
8 0.2368 0.23672 0.23689 1
16 0.46351 0.4631 0.46359 1
32 0.86376 0.86356 0.86563 1
64 1.5695 1.5676 1.5713 1
99 2.1988 2.1966 2.2015 1
128 2.5367 2.5338 2.5434 1
132 2.5771 2.5711 2.5794 1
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
