# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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

width = 960
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "Rate against blocks an SM" at screen 0.0167, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0245, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "blocks_per_sm, log scale" at screen 0.2823, 0.1493 center font font.",12" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.5161, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "blocks_per_sm, log scale" at screen 0.7740, 0.1493 center font font.",12" textcolor rgb ink
set label "copy" at screen 0.0667, 0.0875 left font font.",12" textcolor rgb ink
set label "fma" at screen 0.1659, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0875 to screen 0.0583, 0.0875 nohead linestyle 1
set label at screen 0.0375, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1159, 0.0875 to screen 0.1575, 0.0875 nohead linestyle 2
set label at screen 0.1367, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2273, at screen 0.8511
set xrange [0.8705505633:18.37917368]
set logscale x
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "6" 6, "8" 8, "12" 12, "16" 16)
set yrange [0:3.217340382]
set ytics autofreq
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 1.9244 1.9236 1.9266 1
2 2.666 2.664 2.6674 1
3 2.9605 2.9571 2.9613 1
4 3.0267 3.0224 3.0352 1
6 2.9947 2.9922 2.9981 1
8 2.9788 2.9753 2.9869 1
12 2.952 2.9513 2.9543 1
16 2.9439 2.9363 2.9476 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2273, at screen 0.8511
set xrange [0.8705505633:18.37917368]
set logscale x
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "6" 6, "8" 8, "12" 12, "16" 16)
set yrange [0:68.8015193]
set ytics autofreq
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 60.752 60.725 60.758 1
2 63.631 63.589 63.641 1
3 64.411 64.367 64.44 1
4 64.654 64.617 64.658 1
6 64.814 64.785 64.892 1
8 64.873 64.781 64.878 1
12 64.797 64.78 64.907 1
16 64.807 64.66 64.819 1
EOD
plot $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
