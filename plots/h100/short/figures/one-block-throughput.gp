# Made by smscale. To draw it again, run `gnuplot one-block-throughput.gp` in this folder.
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
set output "one-block-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "one block: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (GB/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "queue (cached)" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "hold (cached)" at screen 0.3637, 0.1151 left font font.",12" textcolor rgb ink
set label "no limiter (cached)" at screen 0.6333, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.2931, 0.1151 to screen 0.3519, 0.1151 nohead linestyle 2
set label at screen 0.3225, 0.1151 front point linestyle 2 linewidth 1
set arrow from screen 0.5627, 0.1151 to screen 0.6215, 0.1151 nohead linestyle 3
set label at screen 0.5921, 0.1151 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:9.277264957]
set ytics autofreq
# "queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 6.4 6.2061 6.481 2
EOD
# "hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 8.2581 8.192 8.3934 1
2 8.3252 8.2581 8.7521 1
4 8.3252 8.2581 8.678 1
8 8.3252 8.2581 8.678 1
16 8.3252 8.192 8.605 1
32 8.3252 8.2581 8.678 1
48 8.3252 8.2581 8.7521 1
64 8.3252 8.2581 8.7521 1
96 8.3252 8.192 8.678 1
128 8.3252 8.2581 8.678 1
132 8.3252 8.2581 8.678 1
EOD
# "no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
132 8.3252 8.2581 8.678 2
EOD
plot $data1 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid pointtype 0, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid pointtype 0, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
