# Made by smscale. To draw it again, run `gnuplot strided-time.gp` in this folder.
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
set output "strided-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "strided: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5421, 0.1493 center font font.",12" textcolor rgb ink
set label "stride 1" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "stride 2" at screen 0.2707, 0.0875 left font font.",12" textcolor rgb ink
set label "stride 8" at screen 0.4473, 0.0875 left font font.",12" textcolor rgb ink
set label "stride 32" at screen 0.6239, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.2001, 0.0875 to screen 0.2589, 0.0875 nohead linestyle 2
set label at screen 0.2295, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.3767, 0.0875 to screen 0.4355, 0.0875 nohead linestyle 3
set label at screen 0.4061, 0.0875 front point linestyle 3 linewidth 1
set arrow from screen 0.5533, 0.0875 to screen 0.6121, 0.0875 nohead linestyle 4
set label at screen 0.5827, 0.0875 front point linestyle 4 linewidth 1

set multiplot

set margins at screen 0.1195, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [171.1546785:5266.179154]
set logscale y
set ytics ("200" 200, "500" 500, "1000" 1000, "2000" 2000, "5000" 5000)
# "stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 4501.3 4497.2 4506.7 1
16 2309.1 2307.2 2309.9 1
32 1220.6 1220.4 1220.9 1
48 914.88 914.62 915.46 1
64 800.38 799.23 800.58 1
96 711.52 711.26 712.13 1
132 713.38 711.78 714.4 1
EOD
# "stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 2299.5 2298.6 2307.1 1
16 1189.2 1188.5 1190.2 1
32 662.98 661.95 664.1 1
48 569.89 569.57 571.36 1
64 523.39 522.75 524.48 1
96 526.4 525.18 527.55 1
132 530.27 528.74 530.94 1
EOD
# "stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 911.36 909.7 912.77 1
16 474.14 473.5 474.66 1
32 395.07 393.63 395.23 1
48 394.88 394.21 395.23 1
64 395.46 394.59 396.19 1
96 397.34 397.22 398.08 1
132 398.75 397.76 399.36 1
EOD
# "stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 631.33 630.43 631.74 1
16 322.5 321.02 323.46 1
32 213.95 212.86 214.24 1
48 212.78 211.71 213.44 1
64 213.73 213.02 214.66 1
96 213.15 212.61 213.57 1
132 213.02 212.9 213.66 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
