# Made by smscale. To draw it again, run `gnuplot thin-product-time.gp` in this folder.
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
height = 566
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "thin-product-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1

# Titles, legend and notes
set label "thin product: time of a run" at screen 0.0235, 0.9545 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9135 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5823 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5365, 0.2290 center font font.",12" textcolor rgb ink
set label "pressure none" at screen 0.0941, 0.1730 left font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1369 left font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1730 left font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.3487, 0.1369 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0916 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is" at screen 0.0235, 0.0634 left font font.",11" textcolor rgb faint_ink
set label "left to do so." at screen 0.0235, 0.0352 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1730 to screen 0.0824, 0.1730 nohead linestyle 1
set label at screen 0.0529, 0.1730 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.1369 to screen 0.0824, 0.1369 nohead linestyle 2
set label at screen 0.0529, 0.1369 front point linestyle 2 linewidth 1
set arrow from screen 0.2781, 0.1730 to screen 0.3369, 0.1730 nohead linestyle 3
set label at screen 0.3075, 0.1730 front point linestyle 3 linewidth 1
set label at screen 0.3075, 0.1369 front point linestyle 4

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.2996, at screen 0.8650
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [44.41082129:602.6639279]
set logscale y
set ytics ("50" 50, "100" 100, "200" 200, "500" 500)
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 249.18 248.74 250.24 1
16 129.7 129.34 130.05 1
32 80.224 79.808 80.448 1
48 73.312 73.152 73.536 1
66 67.2 66.976 67.552 1
80 67.76 67.392 68.032 1
96 71.76 71.392 72.224 1
112 69.984 69.696 70.176 1
120 71.2 71.104 71.392 1
128 65.84 65.504 66.144 1
132 65.536 65.376 65.824 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 532.69 531.39 535.3 1
16 277.46 276.1 278.78 1
32 158.16 157.79 158.88 1
48 123.87 123.65 124.51 1
66 98.656 98.144 99.008 1
80 98.336 97.952 98.816 1
96 96.16 95.68 96.544 1
112 85.168 84.736 85.44 1
120 78.4 77.984 78.784 1
128 68.704 68.352 68.96 1
132 65.6 65.44 65.92 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 337.22 334.08 338.72 1
16 171.78 170.27 173.5 1
32 93.472 92.832 93.984 1
48 78.208 77.888 78.624 1
66 68.816 68.48 69.088 1
80 70.112 69.824 70.432 1
96 74.304 73.952 74.688 1
112 71.456 71.104 71.84 1
120 71.824 71.456 72.16 1
128 66.272 65.952 66.496 1
132 65.792 65.44 66.112 1
EOD
# "throttled": x, y
$data4 << EOD
112 69.984
120 71.2
128 65.84
132 65.536
EOD
# "throttled": x, y
$data5 << EOD
132 65.6
EOD
# "throttled": x, y
$data6 << EOD
48 78.208
66 68.816
80 70.112
96 74.304
120 71.824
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
     $data4 using 1:2 with points linestyle 4, \
     $data5 using 1:2 with points linestyle 4, \
     $data6 using 1:2 with points linestyle 4
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
