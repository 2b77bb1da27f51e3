# Made by smscale. To draw it again, run `gnuplot fma-time.gp` in this folder.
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
set output "fma-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "fma: time of a run" at screen 0.0235, 0.9527 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9101 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5662 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5310, 0.1993 center font font.",12" textcolor rgb ink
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

set margins at screen 0.0972, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [1.734669898:39.72887065]
set logscale y
set ytics ("2" 2, "5" 5, "10" 10, "20" 20)
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 34.418 34.415 34.428 1
16 17.213 17.213 17.214 1
32 8.6129 8.6125 8.6135 1
48 5.7428 5.7426 5.7439 1
66 4.1814 4.1809 4.1822 1
80 3.4512 3.4508 3.4534 1
96 2.8777 2.8774 2.8791 1
112 2.4674 2.4668 2.4676 1
120 2.3057 2.3054 2.3058 1
128 2.1626 2.1624 2.1628 1
132 2.0963 2.096 2.0966 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 34.426 34.42 34.427 1
16 17.22 17.218 17.221 1
32 8.6323 8.6264 8.6366 1
48 5.7482 5.7464 5.7508 1
66 4.1858 4.1838 4.1905 1
80 3.455 3.4537 3.4577 1
96 2.8885 2.883 2.8956 1
112 2.4781 2.4756 2.4802 1
120 2.3075 2.3063 2.3082 1
128 2.1634 2.1627 2.1635 1
132 2.0968 2.0964 2.0974 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 34.423 34.416 34.458 1
16 17.215 17.214 17.222 1
32 8.63 8.629 8.6404 1
48 5.7473 5.7455 5.7497 1
66 4.1824 4.1821 4.1849 1
80 3.4539 3.4524 3.4543 1
96 2.8864 2.8804 2.887 1
112 2.4684 2.4676 2.4703 1
120 2.3067 2.3065 2.3068 1
128 2.1631 2.1629 2.1641 1
132 2.0962 2.0959 2.0965 1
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
