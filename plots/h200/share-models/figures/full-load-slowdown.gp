# Made by smscale. To draw it again, run `gnuplot full-load-slowdown.gp` in this folder.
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
set output "full-load-slowdown.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "full load: slowdown" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time together / time alone" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "SMs of ResNet-50" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "ResNet-50" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "decode" at screen 0.2834, 0.1151 left font font.",12" textcolor rgb ink
set label "Medians. Alone: on the same part of the device, with the rest idle." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Under a sustained load, once the clock has settled." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.2128, 0.1151 to screen 0.2716, 0.1151 nohead linestyle 2
set label at screen 0.2422, 0.1151 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.9684994393:1.556509906]
set ytics autofreq
# "no slowdown": x, y
$data1 << EOD
0 1
135.96 1
EOD
# "ResNet-50": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
24 1.5239 1.5228 1.525 1
40 1.4564 1.4557 1.457 1
56 1.4034 1.4025 1.4043 1
72 1.3395 1.3389 1.34 1
88 1.2694 1.2679 1.271 1
104 1.1328 1.1322 1.1344 1
EOD
# "decode": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
24 1.1187 1.1168 1.1207 1
40 1.1591 1.1584 1.1599 1
56 1.2235 1.2221 1.2249 1
72 1.2805 1.2793 1.2818 1
88 1.3153 1.3137 1.317 1
104 1.3943 1.3914 1.3948 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
