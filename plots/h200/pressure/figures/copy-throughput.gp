# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
height = 545
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9527 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9101 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5662 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1993 center font font.",12" textcolor rgb ink
set label "pressure none" at screen 0.0941, 0.1411 left font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.3487, 0.1411 left font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.6033, 0.1411 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0940 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is" at screen 0.0235, 0.0647 left font font.",11" textcolor rgb faint_ink
set label "left to do so." at screen 0.0235, 0.0355 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1411 to screen 0.0824, 0.1411 nohead linestyle 1
set label at screen 0.0529, 0.1411 front point linestyle 1 linewidth 1
set arrow from screen 0.2781, 0.1411 to screen 0.3369, 0.1411 nohead linestyle 2
set label at screen 0.3075, 0.1411 front point linestyle 2 linewidth 1
set arrow from screen 0.5327, 0.1411 to screen 0.5915, 0.1411 nohead linestyle 3
set label at screen 0.5621, 0.1411 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:4.401398084]
set ytics autofreq
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 0.78072 0.78056 0.78082 1
16 1.5571 1.5532 1.5574 1
32 3.0787 3.0739 3.0866 1
48 4.0983 4.086 4.1048 1
66 4.1479 4.1433 4.1523 1
80 4.1283 4.1121 4.1316 1
96 4.1209 4.1098 4.1285 1
112 4.0955 4.0778 4.1043 1
120 4.0749 4.0692 4.0885 1
128 4.0865 4.0734 4.0905 1
132 4.0828 4.0721 4.091 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 0.55143 0.54755 0.55545 1
16 1.1358 1.128 1.1426 1
32 1.9191 1.9079 1.9307 1
48 2.3895 2.3793 2.3952 1
66 2.7337 2.7224 2.7469 1
80 2.7596 2.7482 2.7682 1
96 2.8032 2.7896 2.8064 1
112 3.2071 3.197 3.2217 1
120 3.57 3.5602 3.5744 1
128 3.8904 3.8879 3.9037 1
132 4.082 4.0721 4.0935 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.77627 0.77245 0.77892 1
16 1.5468 1.5398 1.5505 1
32 3.0669 3.056 3.0712 1
48 3.9641 3.9457 3.9756 1
66 4.126 4.1227 4.1344 1
80 4.1055 4.0993 4.1118 1
96 4.0704 4.0588 4.0763 1
112 4.0699 4.0667 4.0739 1
120 4.0778 4.0704 4.0893 1
128 4.0783 4.0652 4.085 1
132 4.0838 4.0675 4.0883 1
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
