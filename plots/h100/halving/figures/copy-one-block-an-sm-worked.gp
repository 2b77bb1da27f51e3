# Made by smscale. To draw it again, run `gnuplot copy-one-block-an-sm-worked.gp` in this folder.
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
set output "copy-one-block-an-sm-worked.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy, one block an SM: SMs that worked under waiters" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "SMs that worked" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs asked for" at screen 0.5365, 0.1750 center font font.",12" textcolor rgb ink
set label "copy, one block an SM" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "as many as asked for" at screen 0.4018, 0.1151 left font font.",12" textcolor rgb ink
set label "The limiter waiters limits blocks, not SMs. Where several blocks fit on one SM, they can spread over more SMs" at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "than were asked for." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.3312, 0.1151 to screen 0.3901, 0.1151 nohead linestyle 2

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "as many as asked for": x, y
$data1 << EOD
0 0
132 132
EOD
# "copy, one block an SM": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 8 8 8 1
16 16 16 16 1
24 24 24 24 1
33 33 33 33 1
44 44 44 44 1
56 56 56 56 1
66 66 66 66 1
80 80 80 80 1
99 99 99 99 1
110 110 110 110 1
120 120 120 120 1
132 132 132 132 1
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
