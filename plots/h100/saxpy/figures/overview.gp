# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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
height = 590
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#c4c4c4" linewidth 5
set style line 3 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "An unmodified kernel" at screen 0.0167, 0.9563 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; the best block size at each count" at screen 0.0167, 0.9170 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8669 left font font.",14" textcolor rgb ink
set label "Speed-up over 1 SM" at screen 0.0245, 0.5649 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2259 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8669 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.5649 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2259 center font font.",12" textcolor rgb ink
set label "blas::axpy<float>: 2.78 TB/s, 95% on 128 SMs (99 is too few) at 256 threads" at screen 0.0667, 0.1722 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0667, 0.1376 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.1031 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 1 SM." at screen 0.0167, 0.0595 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0325 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1722 to screen 0.0583, 0.1722 nohead linestyle 1
set label at screen 0.0375, 0.1722 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.1376 to screen 0.0583, 0.1376 nohead linestyle 2
set label at screen 0.0375, 0.1031 front point linestyle 3

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2937, at screen 0.8361
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:93.09451953]
set ytics autofreq
# "ideal": x, y
$data1 << EOD
0 0
93.09451953 93.095
EOD
# "blas::axpy<float>": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 1 0.99945 1.0014 1
2 1.9488 1.9477 1.9499 1
4 3.8213 3.8199 3.8231 1
8 7.4718 7.4706 7.4758 1
16 14.746 14.744 14.75 1
32 27.054 27.047 27.069 1
64 49.566 49.544 49.584 1
99 64.511 64.404 64.524 1
128 70.921 70.729 71.005 1
132 71.553 71.516 71.611 1
EOD
plot $data1 using 1:2 with lines linestyle 2, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2937, at screen 0.8361
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "128" at screen 0.9315, 0.7924 center front textcolor rgb ink
# "budget": x, y
$data3 << EOD
0 95
135.96 95
EOD
# "blas::axpy<float>": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 1.3976 1.3968 1.3995 1
2 2.7236 2.722 2.7251 1
4 5.3406 5.3385 5.343 1
8 10.442 10.441 10.448 1
16 20.609 20.605 20.614 1
32 37.81 37.8 37.831 1
64 69.273 69.241 69.298 1
99 90.159 90.009 90.177 1
128 99.117 98.848 99.234 1
132 100 99.948 100.08 1
EOD
# "fewest for the budget": x, y
$data5 << EOD
128 99.117
EOD
plot $data3 using 1:2 with lines linestyle 4, \
     $data4 using 1:3:4 with filledcurves linestyle 1, \
     $data4 using 1:2 with lines linestyle 1, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data5 using 1:2 with points linestyle 3
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
