# Made by smscale. To draw it again, run `gnuplot skyline.gp` in this folder.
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
height = 534
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "skyline.svg"

set style line 1 linecolor rgb "#0a7cc0" linewidth 7
set style line 2 linecolor rgb "#f5bd50" linewidth 7
set style line 3 linecolor rgb "#80204f" linewidth 7
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "decode: the SMs that each launch needs" at screen 0.0235, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "28.0% of the SM time is spare" at screen 0.1084, 0.8529 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.0346, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of a pass, in order (µs)" at screen 0.5365, 0.1448 center font font.",12" textcolor rgb ink
set label "matvec (2 kernels)" at screen 0.0941, 0.0854 left font font.",12" textcolor rgb ink
set label "normalize" at screen 0.3621, 0.0854 left font font.",12" textcolor rgb ink
set label "silu" at screen 0.6301, 0.0854 left font font.",12" textcolor rgb ink
set label "Each kernel runs on its budget, or on all SMs if it has none. The space above it is spare." at screen 0.0235, 0.0373 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0854 to screen 0.0824, 0.0854 nohead linestyle 1
set arrow from screen 0.2915, 0.0854 to screen 0.3504, 0.0854 nohead linestyle 2
set arrow from screen 0.5595, 0.0854 to screen 0.6184, 0.0854 nohead linestyle 3

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.2197, at screen 0.8189
set xrange [0:445.426]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "matvec (2 kernels)": x, y
$data1 << EOD
3.52 0
3.52 96
225.168 96
225.168 0
226.416 0
226.416 96
445.426 96
445.426 0
EOD
# "normalize": x, y
$data2 << EOD
0 0
0 8
3.52 8
3.52 0
EOD
# "silu": x, y
$data3 << EOD
225.168 0
225.168 16
226.416 16
226.416 0
EOD
# "the whole GPU": x, y
$data4 << EOD
0 132
445.426 132
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data3 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data4 using 1:2 with lines linestyle 4
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
