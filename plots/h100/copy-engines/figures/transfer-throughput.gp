# Made by smscale. To draw it again, run `gnuplot transfer-throughput.gp` in this folder.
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
set output "transfer-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "transfer: throughput" at screen 0.0235, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5573 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1828 center font font.",12" textcolor rgb ink
set label "copies each-way" at screen 0.0941, 0.1234 left font font.",12" textcolor rgb ink
set label "copies two-uploads" at screen 0.0941, 0.0852 left font font.",12" textcolor rgb ink
set label "copies upload" at screen 0.3844, 0.1234 left font font.",12" textcolor rgb ink
set label "copies within-device" at screen 0.3844, 0.0852 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0371 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1234 to screen 0.0824, 0.1234 nohead linestyle 1
set label at screen 0.0529, 0.1234 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.0852 to screen 0.0824, 0.0852 nohead linestyle 2
set label at screen 0.0529, 0.0852 front point linestyle 2 linewidth 1
set arrow from screen 0.3138, 0.1234 to screen 0.3726, 0.1234 nohead linestyle 3
set label at screen 0.3432, 0.1234 front point linestyle 3 linewidth 1
set arrow from screen 0.3138, 0.0852 to screen 0.3726, 0.0852 nohead linestyle 4
set label at screen 0.3432, 0.0852 front point linestyle 4 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2577, at screen 0.8569
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.276317052]
set ytics autofreq
# "copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.054391 0.054141 0.05464 1
2 0.054687 0.054493 0.054866 1
4 0.054766 0.054501 0.055136 1
8 0.054591 0.054391 0.054874 1
16 0.054645 0.054334 0.055272 1
32 0.054591 0.054002 0.054918 1
64 0.054351 0.054114 0.054736 1
132 0.054751 0.054384 0.056091 1
EOD
# "copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.042491 0.042299 0.042635 1
2 0.04258 0.04246 0.042657 1
4 0.042521 0.042384 0.042728 1
8 0.042566 0.042408 0.042633 1
16 0.042612 0.04242 0.042631 1
32 0.042601 0.042468 0.042721 1
64 0.042514 0.042365 0.042617 1
132 0.042639 0.04243 0.042775 1
EOD
# "copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.042644 0.042467 0.042787 1
2 0.042696 0.042514 0.042809 1
4 0.042664 0.042478 0.042876 1
8 0.042793 0.042682 0.04297 1
16 0.04249 0.042388 0.042638 1
32 0.042565 0.042476 0.042748 1
64 0.042522 0.042382 0.042725 1
132 0.042445 0.042281 0.042633 1
EOD
# "copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 0.081143 0.080929 0.081185 1
2 0.16453 0.16428 0.16492 1
4 0.32261 0.32191 0.32302 1
8 0.62848 0.62569 0.63077 1
16 1.1716 1.1657 1.1744 1
32 2.0846 2.0738 2.0904 1
64 2.8321 2.8206 2.8397 1
132 3.0806 3.075 3.0909 1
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
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
