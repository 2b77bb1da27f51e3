# Made by smscale. To draw it again, run `gnuplot divergence-throughput.gp` in this folder.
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
set output "divergence-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "divergence: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "paths 1 (cached)" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "paths 2 (cached)" at screen 0.3549, 0.1151 left font font.",12" textcolor rgb ink
set label "paths 32 (cached)" at screen 0.6156, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.2843, 0.1151 to screen 0.3431, 0.1151 nohead linestyle 2
set label at screen 0.3137, 0.1151 front point linestyle 2 linewidth 1
set arrow from screen 0.5451, 0.1151 to screen 0.6039, 0.1151 nohead linestyle 3
set label at screen 0.5745, 0.1151 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:59.04577368]
set ytics autofreq
# "paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 3.6364 3.6359 3.6376 1
16 7.237 7.2312 7.238 1
32 14.455 14.448 14.464 1
48 21.389 21.372 21.401 1
64 28.159 28.141 28.203 1
96 41.767 41.715 41.838 1
132 55.646 55.565 55.704 1
EOD
# "paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1.8743 1.8734 1.8752 1
16 3.7348 3.7344 3.735 1
32 7.445 7.4427 7.4489 1
48 11.04 11.038 11.044 1
64 14.748 14.739 14.756 1
96 21.824 21.81 21.836 1
132 29.017 28.995 29.029 1
EOD
# "paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.12116 0.12115 0.12117 1
16 0.2422 0.24198 0.24221 1
32 0.48054 0.48052 0.48163 1
48 0.71713 0.71711 0.71716 1
64 0.95754 0.95525 0.95846 1
96 1.4184 1.4183 1.4185 1
132 1.907 1.9068 1.9073 1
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
