# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
height = 529
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs asked for" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "queue" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "waiters" at screen 0.2589, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Under the limiter waiters, x is the count asked for; a different number of SMs did the work." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.1883, 0.1151 to screen 0.2471, 0.1151 nohead linestyle 2
set label at screen 0.2177, 0.1151 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.242417423]
set ytics autofreq
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 0.78444 0.78387 0.78471 1
16 1.5628 1.5623 1.5636 1
24 2.331 2.329 2.3316 1
33 2.7941 2.7917 2.7968 1
44 3.054 3.0465 3.0589 1
56 3.0378 3.0337 3.0469 1
66 3.0326 3.024 3.0341 1
80 3.0258 3.0216 3.0295 1
99 3.0183 3.0172 3.0207 1
110 3.013 3.0099 3.0153 1
120 3.006 2.9977 3.0104 1
132 3.0045 3.0041 3.0096 1
EOD
# "waiters": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1.0847 1.0621 1.1319 1
16 1.7841 1.7683 1.8916 1
24 2.3818 2.3488 2.4228 1
33 2.7277 2.7142 2.7306 1
44 2.9138 2.9053 2.9277 1
56 3.0485 3.0336 3.0553 1
66 3.0443 3.038 3.0482 1
80 3.0341 3.0256 3.0478 1
99 3.0307 3.0212 3.0389 1
110 3.0239 3.0209 3.0278 1
120 3.0212 3.0136 3.0285 1
132 3.0285 3.0201 3.0365 1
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
