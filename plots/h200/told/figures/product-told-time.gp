# Made by smscale. To draw it again, run `gnuplot product-told-time.gp` in this folder.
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
set output "product-told-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "product, told: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "product, told" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1694097462:6.530608923]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5)
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 5.5292 5.527 5.5317 0
10 3.4028 3.4008 3.4045 1
14 2.446 2.4442 2.4477 0
18 1.9481 1.9474 1.9492 0
22 1.5439 1.5437 1.5441 0
26 1.303 1.3017 1.3096 1
30 1.1405 1.1401 1.1415 0
34 1.0324 1.032 1.0335 0
38 0.90346 0.9031 0.90406 0
42 0.81792 0.81686 0.81917 1
46 0.77667 0.77616 0.77763 0
50 0.67715 0.67699 0.67898 0
54 0.6609 0.65907 0.66362 0
58 0.58675 0.58381 0.58928 1
62 0.58906 0.58707 0.59158 0
66 0.5249 0.52384 0.52749 0
70 0.50064 0.49994 0.50272 0
74 0.50179 0.50003 0.50323 1
78 0.45488 0.45357 0.45638 0
82 0.45062 0.44973 0.4513 0
86 0.40678 0.40573 0.40835 0
90 0.40582 0.404 0.4073 1
94 0.40666 0.40541 0.4071 0
98 0.37418 0.3728 0.37533 0
102 0.35942 0.3583 0.36064 0
106 0.34739 0.34701 0.34819 1
110 0.34813 0.34666 0.34822 0
114 0.34758 0.34646 0.34899 0
118 0.33117 0.33046 0.3319 0
122 0.32157 0.32115 0.32304 1
126 0.32186 0.32067 0.32266 0
130 0.29338 0.29267 0.29408 0
132 0.29382 0.29357 0.29498 0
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
