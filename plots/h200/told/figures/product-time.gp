# Made by smscale. To draw it again, run `gnuplot product-time.gp` in this folder.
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
set output "product-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "product: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "product" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1693965759:6.541279798]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5)
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 5.5399 5.5386 5.5404 0
10 3.3529 3.3522 3.3537 1
14 2.4517 2.4513 2.454 0
18 1.9367 1.9365 1.938 0
22 1.5504 1.5502 1.5507 0
26 1.2943 1.294 1.2956 1
30 1.2933 1.2931 1.294 0
34 1.0353 1.0351 1.0366 0
38 1.0349 1.0348 1.0358 0
42 0.9087 0.90781 0.90877 1
46 0.77904 0.77824 0.78032 0
50 0.78042 0.78022 0.78067 0
54 0.78013 0.77962 0.78035 0
58 0.78131 0.78093 0.78195 1
62 0.78259 0.78115 0.7847 0
66 0.52845 0.52704 0.52998 0
70 0.5264 0.52518 0.52784 0
74 0.53075 0.52944 0.53328 1
78 0.52771 0.52659 0.5288 0
82 0.53075 0.53024 0.53146 0
86 0.53107 0.52845 0.53344 0
90 0.53034 0.52954 0.53187 1
94 0.53037 0.53014 0.53066 0
98 0.5335 0.53216 0.5352 0
102 0.53744 0.53619 0.53866 0
106 0.53558 0.53456 0.53712 1
110 0.53805 0.53693 0.5385 0
114 0.53962 0.53811 0.54042 0
118 0.54013 0.53933 0.54038 0
122 0.54234 0.5409 0.54317 1
126 0.42274 0.42122 0.42358 0
130 0.29315 0.29258 0.29434 0
132 0.29392 0.29274 0.29418 0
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
