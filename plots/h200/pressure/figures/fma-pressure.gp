# Made by smscale. To draw it again, run `gnuplot fma-pressure.gp` in this folder.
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
height = 565
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "fma-pressure.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#f7dfcc" linewidth 7
set style line 5 linecolor rgb "#ccece3" linewidth 7
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "fma: under pressure from the other SMs" at screen 0.0167, 0.9544 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9133 left font font.",13" textcolor rgb faint_ink
set label "Rate" at screen 0.0813, 0.8610 left font font.",14" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.0245, 0.5457 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.1917 center font font.",12" textcolor rgb ink
set label "Slowdown" at screen 0.5729, 0.8610 left font font.",14" textcolor rgb ink
set label "Time under pressure / time without" at screen 0.5161, 0.5457 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.1917 center font font.",12" textcolor rgb ink
set label "pressure none" at screen 0.0667, 0.1356 left font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.2470, 0.1356 left font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.4273, 0.1356 left font font.",12" textcolor rgb ink
set label "A shaded area is what the pressure costs." at screen 0.0167, 0.0901 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0619 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is left to do so." at screen 0.0167, 0.0337 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1356 to screen 0.0583, 0.1356 nohead linestyle 1
set label at screen 0.0375, 0.1356 front point linestyle 1 linewidth 1
set arrow from screen 0.1970, 0.1356 to screen 0.2387, 0.1356 nohead linestyle 2
set label at screen 0.2178, 0.1356 front point linestyle 2 linewidth 1
set arrow from screen 0.3773, 0.1356 to screen 0.4190, 0.1356 nohead linestyle 3
set label at screen 0.3982, 0.1356 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69.50952462]
set ytics autofreq
# "pressure memory": x, y
$data1 << EOD
8 3.9932
16 7.9845
32 15.957
48 23.932
66 32.869
80 39.824
96 47.76
112 55.703
120 59.608
128 63.554
132 65.564
132 65.546
128 63.528
120 59.563
112 55.462
96 47.581
80 39.78
66 32.835
48 23.91
32 15.921
16 7.9812
8 3.9923
EOD
# "pressure cache": x, y
$data2 << EOD
8 3.9932
16 7.9845
32 15.957
48 23.932
66 32.869
80 39.824
96 47.76
112 55.703
120 59.608
128 63.554
132 65.564
132 65.565
128 63.537
120 59.582
112 55.68
96 47.617
80 39.793
66 32.861
48 23.914
32 15.926
16 7.9836
8 3.9927
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 3.9932 3.992 3.9936 1
16 7.9845 7.984 7.9848 1
32 15.957 15.956 15.958 1
48 23.932 23.928 23.933 1
66 32.869 32.863 32.873 1
80 39.824 39.798 39.828 1
96 47.76 47.737 47.765 1
112 55.703 55.696 55.717 1
120 59.608 59.605 59.615 1
128 63.554 63.548 63.558 1
132 65.564 65.553 65.571 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 3.9923 3.9922 3.993 1
16 7.9812 7.9807 7.9822 1
32 15.921 15.913 15.932 1
48 23.91 23.899 23.917 1
66 32.835 32.798 32.85 1
80 39.78 39.749 39.795 1
96 47.581 47.464 47.673 1
112 55.462 55.415 55.516 1
120 59.563 59.544 59.594 1
128 63.528 63.526 63.549 1
132 65.546 65.527 65.56 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 3.9927 3.9886 3.9935 1
16 7.9836 7.9804 7.9839 1
32 15.926 15.907 15.928 1
48 23.914 23.904 23.921 1
66 32.861 32.842 32.863 1
80 39.793 39.787 39.81 1
96 47.617 47.606 47.715 1
112 55.68 55.636 55.699 1
120 59.582 59.579 59.587 1
128 63.537 63.509 63.543 1
132 65.565 65.556 65.575 1
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 2, \
     $data4 using 1:2 with lines linestyle 2, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 3, \
     $data5 using 1:2 with lines linestyle 3, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.9876088014:1.212022143]
set ytics autofreq
# "no slowdown": x, y
$data6 << EOD
0 1
135.96 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 1.0002 0.99977 1.0004 1
16 1.0004 1.0002 1.0005 1
32 1.0023 1.0015 1.0028 1
48 1.0009 1.0004 1.0014 1
66 1.001 1.0004 1.0023 1
80 1.0011 1.0001 1.002 1
96 1.0038 1.0014 1.0064 1
112 1.0043 1.0032 1.0054 1
120 1.0008 1.0002 1.0012 1
128 1.0004 0.99999 1.0005 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 1.0001 0.99963 1.0013 1
16 1.0001 1 1.0006 1
32 1.002 1.0018 1.0032 1
48 1.0008 1.0003 1.0012 1
66 1.0002 0.99998 1.0009 1
80 1.0008 0.99969 1.001 1
96 1.003 1.0005 1.0033 1
112 1.0004 0.99996 1.0015 1
120 1.0004 1.0003 1.0006 1
128 1.0003 1.0001 1.0008 1
EOD
plot $data6 using 1:2 with lines linestyle 6, \
     $data7 using 1:3:4 with filledcurves linestyle 2, \
     $data7 using 1:2 with lines linestyle 2, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 3, \
     $data8 using 1:2 with lines linestyle 3, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
