# Made by smscale. To draw it again, run `gnuplot persistent-kernel-told-time.gp` in this folder.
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
set output "persistent-kernel-told-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "persistent kernel, told: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "persistent kernel, told" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1689151941:6.944114211]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5)
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 5.8634 5.8628 5.8648 0
10 3.5248 3.5243 3.526 1
14 2.5198 2.5185 2.521 0
18 1.9627 1.9623 1.9641 0
22 1.6094 1.6079 1.6101 0
26 1.3614 1.3611 1.3628 1
30 1.1809 1.1804 1.1816 0
34 1.0443 1.0435 1.0454 0
38 0.93331 0.93226 0.93379 0
42 0.84666 0.84627 0.84704 1
46 0.77638 0.77574 0.77734 0
50 0.70976 0.70934 0.71046 0
54 0.65853 0.65773 0.65888 0
58 0.61472 0.61437 0.61536 1
62 0.57978 0.57898 0.58134 0
66 0.54605 0.54458 0.54624 0
70 0.51222 0.51206 0.51325 0
74 0.48595 0.4856 0.48675 1
78 0.46077 0.46016 0.4609 0
82 0.4351 0.43475 0.43616 0
86 0.41798 0.41782 0.4185 0
90 0.40067 0.40022 0.40128 1
94 0.38326 0.38314 0.38362 0
98 0.36608 0.36602 0.36736 0
102 0.35731 0.35712 0.3584 0
106 0.3407 0.34003 0.3417 1
110 0.33184 0.33149 0.33219 0
114 0.31498 0.31453 0.31536 0
118 0.30586 0.30576 0.30675 0
122 0.29754 0.29699 0.29818 1
126 0.28906 0.2888 0.28938 0
130 0.28106 0.28042 0.28128 0
132 0.28029 0.27955 0.2807 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
