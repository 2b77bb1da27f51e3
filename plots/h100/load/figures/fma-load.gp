# Made by smscale. To draw it again, run `gnuplot fma-load.gp` in this folder.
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
height = 550
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "fma-load.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "fma: rate and clock" at screen 0.0167, 0.9531 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9110 left font font.",13" textcolor rgb faint_ink
set label "Rate" at screen 0.0813, 0.8572 left font font.",14" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.0245, 0.5333 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1696 center font font.",12" textcolor rgb ink
set label "SM clock" at screen 0.5763, 0.8572 left font font.",14" textcolor rgb ink
set label "Clock (MHz)" at screen 0.5161, 0.5333 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7756, 0.1696 center font font.",12" textcolor rgb ink
set label "load burst" at screen 0.0667, 0.1120 left font font.",12" textcolor rgb ink
set label "load sustained" at screen 0.2311, 0.1120 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0653 left font font.",11" textcolor rgb faint_ink
set label "Sustained: runs back to back, once the clock has settled. A burst ends before that." at screen 0.0167, 0.0363 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1120 to screen 0.0583, 0.1120 nohead linestyle 1
set label at screen 0.0375, 0.1120 front point linestyle 1 linewidth 1
set arrow from screen 0.1811, 0.1120 to screen 0.2228, 0.1120 nohead linestyle 2
set label at screen 0.2020, 0.1120 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2424, at screen 0.8242
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69.02608932]
set ytics autofreq
# "load burst": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 7.985 7.9845 7.9865 1
32 15.937 15.933 15.953 1
48 23.887 23.849 23.918 1
64 31.764 31.755 31.82 1
96 47.522 47.488 47.528 1
112 55.397 55.234 55.408 1
128 63.088 63.08 63.098 1
132 65.085 65.069 65.093 1
EOD
# "load sustained": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 7.9865 7.9864 7.9866 1
32 15.949 15.948 15.949 1
48 23.886 23.885 23.886 1
64 31.793 31.792 31.795 1
96 47.538 47.535 47.541 1
112 55.359 55.356 55.362 1
128 63.155 63.152 63.157 1
132 65.112 65.105 65.119 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5763, at screen 0.9750, at screen 0.2424, at screen 0.8242
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:2114.7]
set ytics autofreq
# "load burst": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 1993 1993 1993 1
32 1995 1995 1995 1
48 1995 1995 1995 1
64 1995 1995 1995 1
96 1995 1995 1995 1
112 1995 1995 1995 1
128 1995 1995 1995 1
132 1995 1995 1995 1
EOD
# "load sustained": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
16 1995 1995 1995 1
32 1995 1995 1995 1
48 1995 1995 1995 1
64 1995 1995 1995 1
96 1995 1995 1995 1
112 1995 1995 1995 1
128 1995 1995 1995 1
132 1995 1995 1995 1
EOD
plot $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 2, \
     $data4 using 1:2 with lines linestyle 2, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
