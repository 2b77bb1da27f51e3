# Made by smscale. To draw it again, run `gnuplot copy-beside-fma-slowdown.gp` in this folder.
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
set output "copy-beside-fma-slowdown.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "copy beside fma: slowdown" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time together / time alone" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "SMs of copy" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "copy" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "fma" at screen 0.2342, 0.1151 left font font.",12" textcolor rgb ink
set label "Medians. Alone: on the same part of the device, with the rest idle." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Under a sustained load, once the clock has settled." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.1636, 0.1151 to screen 0.2224, 0.1151 nohead linestyle 2
set label at screen 0.1930, 0.1151 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.988:1.212]
set ytics autofreq
# "no slowdown": x, y
$data1 << EOD
0 1
135.96 1
EOD
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
17 1.002 1.0017 1.0024 1
33 1.0046 1.004 1.0052 1
50 1.0332 1.0315 1.0348 1
66 1.0077 1.0062 1.0091 1
83 1.0067 1.0057 1.0077 1
99 1.0037 1.0033 1.0041 1
116 1.0044 1.004 1.0048 1
EOD
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
17 1.0065 1.0055 1.0075 1
33 1.005 1.0042 1.0057 1
50 1.0674 1.0669 1.0678 1
66 1.0549 1.0526 1.0573 1
83 1.0085 1.0079 1.0091 1
99 1.0067 1.0061 1.0072 1
116 1.004 1.0035 1.0046 1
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
