# Made by smscale. To draw it again, run `gnuplot copy-time.gp` in this folder.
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
set output "copy-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: time of a run" at screen 0.0235, 0.9527 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9101 left font font.",13" textcolor rgb faint_ink
set label "Time (ms)" at screen 0.0346, 0.5662 center rotate by 90 font font.",12" textcolor rgb ink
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
set yrange [0:4.15726912]
set ytics autofreq
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 2.7507 2.7503 2.7512 1
16 1.3791 1.3788 1.3827 1
32 0.69754 0.69574 0.69862 1
48 0.524 0.52317 0.52557 1
66 0.51773 0.51718 0.5183 1
80 0.52019 0.51978 0.52224 1
96 0.52112 0.52016 0.52253 1
112 0.52435 0.52323 0.52662 1
120 0.52701 0.52525 0.52774 1
128 0.5255 0.52499 0.5272 1
132 0.52598 0.52493 0.52736 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 3.8944 3.8662 3.922 1
16 1.8907 1.8795 1.9037 1
32 1.119 1.1123 1.1256 1
48 0.89872 0.89658 0.90256 1
66 0.78557 0.78179 0.78883 1
80 0.77818 0.77578 0.78141 1
96 0.76608 0.76522 0.76982 1
112 0.6696 0.66656 0.67171 1
120 0.60154 0.6008 0.6032 1
128 0.552 0.55011 0.55235 1
132 0.52608 0.52461 0.52736 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 2.7664 2.757 2.7801 1
16 1.3884 1.385 1.3946 1
32 0.70022 0.69923 0.70272 1
48 0.54173 0.54016 0.54426 1
66 0.52048 0.51942 0.5209 1
80 0.52307 0.52227 0.52387 1
96 0.52758 0.52682 0.52909 1
112 0.52765 0.52714 0.52806 1
120 0.52662 0.52515 0.52758 1
128 0.52656 0.5257 0.52826 1
132 0.52586 0.52528 0.52797 1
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
