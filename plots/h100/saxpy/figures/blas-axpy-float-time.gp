# Made by smscale. To draw it again, run `gnuplot blas-axpy-float-time.gp` in this folder.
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
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "blas-axpy-float-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "blas::axpy<float>: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "128 threads" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "256 threads" at screen 0.3088, 0.0875 left font font.",12" textcolor rgb ink
set label "1024 threads" at screen 0.5235, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.2382, 0.0875 to screen 0.2971, 0.0875 nohead linestyle 2
set label at screen 0.2676, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.4529, 0.0875 to screen 0.5118, 0.0875 nohead linestyle 3
set label at screen 0.4824, 0.0875 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1537897406:49.79494452]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
# "128 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 30.858 30.815 30.875 1
2 15.834 15.826 15.844 1
4 8.0752 8.0716 8.0783 1
8 4.13 4.1277 4.1306 1
16 2.0926 2.0921 2.093 1
32 1.1406 1.14 1.1409 1
64 0.62256 0.62234 0.62285 1
99 0.48195 0.48122 0.48326 1
128 0.47552 0.4753 0.47626 1
132 0.47584 0.47562 0.47616 1
EOD
# "256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 31.679 31.665 31.685 1
2 15.912 15.911 15.917 1
4 8.1974 8.1946 8.2006 1
8 4.2229 4.2225 4.2235 1
16 2.1619 2.1595 2.1626 1
32 1.1829 1.1822 1.1837 1
64 0.64771 0.6472 0.64845 1
99 0.47834 0.47824 0.47914 1
128 0.4351 0.43459 0.43629 1
132 0.43126 0.43091 0.43149 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 38.253 38.232 38.29 1
2 19.267 19.256 19.273 1
4 9.9385 9.9341 9.9391 1
8 5.0676 5.0655 5.0692 1
16 2.5889 2.5885 2.5912 1
32 1.3893 1.3863 1.3896 1
64 0.76458 0.76368 0.7655 1
99 0.54576 0.54509 0.5463 1
128 0.47306 0.47181 0.4736 1
132 0.46563 0.46522 0.46672 1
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
