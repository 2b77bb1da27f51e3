# Made by smscale. To draw it again, run `gnuplot budget.gp` in this folder.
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
height = 554
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "budget.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "decode: its budget" at screen 0.0167, 0.9535 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9116 left font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0813, 0.8582 left font font.",14" textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0245, 0.5366 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1756 center font font.",12" textcolor rgb ink
set label "The time of a range" at screen 0.5729, 0.8582 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.5161, 0.5366 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1756 center font font.",12" textcolor rgb ink
set label "held while it runs" at screen 0.0667, 0.1184 left font font.",12" textcolor rgb ink
set label "started with an MPS percentage" at screen 0.0667, 0.0816 left font font.",12" textcolor rgb ink
set label "95% of the speed on 104 SMs (96 is too few)" at screen 0.4287, 0.1184 left font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0352 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1184 to screen 0.0583, 0.1184 nohead linestyle 1
set label at screen 0.0375, 0.1184 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.0816 to screen 0.0583, 0.0816 nohead linestyle 2
set label at screen 0.0375, 0.0816 front point linestyle 2 linewidth 1
set label at screen 0.3996, 0.1184 front point linestyle 3

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2478, at screen 0.8255
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "104" at screen 0.3975, 0.7165 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 13.587 13.342 14.161 1
16 26.426 26.311 26.603 1
24 37.563 37.235 39.859 1
32 48.586 48.489 49.555 1
40 57.864 57.329 58.621 1
48 63.876 63.413 64.136 1
56 65.473 65.21 67.36 1
64 74.708 73.782 75.519 1
72 82.27 82.064 82.618 1
80 88.999 88.074 89.35 1
88 93.319 93.234 93.368 1
96 95.907 95.817 96.008 1
104 96.91 96.597 97.244 1
112 97.418 96.191 97.817 1
120 98.888 98.595 98.983 1
128 98.975 98.298 99.336 1
132 100 100 100 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
96 94.854 93.056 96.687 2

104 95.91 94.092 97.764 2
EOD
# "fewest for the budget": x, y
$data4 << EOD
104 95.91
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data4 using 1:2 with points linestyle 3
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2478, at screen 0.8255
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.45932272]
set ytics autofreq
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 3.2619 3.2567 3.2635 1
16 1.6674 1.6631 1.6808 1
24 1.1606 1.1594 1.1622 1
32 0.89984 0.89668 0.90458 1
40 0.75443 0.75371 0.75953 1
48 0.68198 0.67903 0.68749 1
56 0.66502 0.66081 0.67172 1
64 0.58959 0.58261 0.59646 1
72 0.53016 0.52709 0.53165 1
80 0.49216 0.48841 0.49363 1
88 0.46722 0.46633 0.46759 1
96 0.45418 0.45371 0.45465 1
104 0.4487 0.44666 0.45462 1
112 0.44732 0.44399 0.45282 1
120 0.44082 0.44031 0.44178 1
128 0.44047 0.43765 0.4439 1
132 0.43592 0.43551 0.43637 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
96 0.45716 0.4569 0.45767 2

104 0.45212 0.4517 0.45982 2
EOD
plot $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
