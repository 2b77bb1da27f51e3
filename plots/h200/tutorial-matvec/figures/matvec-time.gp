# Made by smscale. To draw it again, run `gnuplot matvec-time.gp` in this folder.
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
set output "matvec-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "matvec: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5421, 0.1493 center font font.",12" textcolor rgb ink
set label "matvec" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1195, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [173.4555597:3978.388478]
set logscale y
set ytics ("200" 200, "500" 500, "1000" 1000, "2000" 2000)
# "matvec": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
4 3447 3445.4 3450.4 0
8 1726.8 1725.9 1728 1
12 1155.3 1154 1155.6 0
16 871.74 871.1 872.54 0
20 705.79 705.47 706.59 0
24 596.96 596.7 598.08 1
28 518.69 518.46 519.04 0
32 459.49 459.26 460.83 0
36 415.78 414.5 416.06 0
40 380.61 379.46 380.93 1
44 351.58 351.01 352.13 0
48 328.22 327.49 329.02 0
52 308.48 308.22 308.61 0
56 292.7 291.42 293.38 1
60 279.42 278.72 279.74 0
64 268.64 267.62 268.93 0
68 257.89 257.73 258.78 0
72 250.21 249.6 251.23 1
76 243.52 242.46 244.22 0
80 236.96 236.67 237.02 0
84 232.66 232.16 233.82 0
88 229.38 229.28 230.14 1
92 225.5 225.22 226.24 0
96 222.91 222.08 223.9 0
100 221.06 220.86 221.25 0
104 218.98 218.3 219.17 1
108 216.67 216.45 217.73 0
112 216.29 215.84 216.51 0
116 216 215.52 216.13 0
120 214.56 214.14 215.36 1
124 213.22 212.77 214.21 0
128 212 211.71 212.26 0
132 211.55 210.88 211.71 0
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
