# Made by smscale. To draw it again, run `gnuplot empty-time.gp` in this folder.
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
set output "empty-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "empty: time by blocks" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "blocks, log scale" at screen 0.5347, 0.1493 center font font.",12" textcolor rgb ink
set label "32 threads" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "384 threads" at screen 0.3088, 0.0875 left font font.",12" textcolor rgb ink
set label "1024 threads" at screen 0.5235, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.2382, 0.0875 to screen 0.2971, 0.0875 nohead linestyle 2
set label at screen 0.2676, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.4529, 0.0875 to screen 0.5118, 0.0875 nohead linestyle 3
set label at screen 0.4824, 0.0875 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1084, at screen 0.9611, at screen 0.2273, at screen 0.8511
set xrange [0.5011872336:1995262.315]
set logscale x
set xtics ("1" 1, "10" 10, "100" 100, "1000" 1000, "10000" 10000, "100000" 100000, "1000000" 1000000)
set yrange [1.494320625:910.6265261]
set logscale y
set ytics ("2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500)
# "32 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 3.072 2.976 3.168 1
10 3.152 2.944 3.328 1
100 3.296 3.168 3.328 1
1000 3.712 3.616 3.808 1
10000 9.2 9.088 9.28 1
100000 63.264 63.04 63.456 1
1000000 603.94 603.87 604.13 1
EOD
# "384 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 3.072 2.976 3.168 1
10 3.328 3.008 3.36 1
100 3.264 3.136 3.328 1
1000 3.728 3.648 3.808 1
10000 9.056 8.96 9.312 1
100000 63.072 63.008 63.296 1
1000000 603.87 603.81 604.06 1
EOD
# "1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 3.104 2.976 3.168 1
10 3.152 2.944 3.328 1
100 3.248 3.168 3.328 1
1000 3.872 3.776 3.968 1
10000 10 9.76 10.112 1
100000 70.848 70.752 71.04 1
1000000 680.26 680.06 680.38 1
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
