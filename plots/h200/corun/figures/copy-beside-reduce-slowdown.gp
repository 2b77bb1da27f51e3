# Made by smscale. To draw it again, run `gnuplot copy-beside-reduce-slowdown.gp` in this folder.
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
set output "copy-beside-reduce-slowdown.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "copy beside reduce: slowdown" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time together / time alone" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "SMs of copy" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "copy" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "reduce" at screen 0.2516, 0.0875 left font font.",12" textcolor rgb ink
set label "Medians. Alone: on the same part of the device, with the rest idle." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1811, 0.0875 to screen 0.2399, 0.0875 nohead linestyle 2
set label at screen 0.2105, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.8144020922:4.278896371]
set ytics autofreq
# "no slowdown": x, y
$data1 << EOD
0 1
135.96 1
EOD
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
17 2.4481 2.4314 2.4598 1
33 2.1631 2.1496 2.1753 1
50 1.7662 1.753 1.7752 1
66 1.6225 1.6125 1.6317 1
83 1.4146 1.4053 1.4228 1
99 1.2732 1.2676 1.2771 1
116 1.1239 1.1198 1.1296 1
EOD
# "reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
17 1.2083 1.1984 1.218 1
33 1.4205 1.4088 1.4345 1
50 1.9235 1.9116 1.9425 1
66 2.2311 2.2145 2.2517 1
83 2.8309 2.8116 2.8477 1
99 3.2164 3.1972 3.2357 1
116 4.0664 4.031 4.0933 1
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
