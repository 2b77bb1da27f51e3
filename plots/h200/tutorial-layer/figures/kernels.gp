# Made by smscale. To draw it again, run `gnuplot kernels.gp` in this folder.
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
height = 574
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "kernels.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "decode: its longest kernels" at screen 0.0235, 0.9551 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9147 left font font.",13" textcolor rgb faint_ink
set label "How many SMs each needs" at screen 0.1147, 0.8632 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.0346, 0.5528 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.2044 center font font.",12" textcolor rgb ink
set label "matvec [28672 of 256]: 49.6% of the time" at screen 0.0941, 0.1491 left font font.",12" textcolor rgb ink
set label "matvec [8192 of 256]: 49.4% of the time" at screen 0.0941, 0.1136 left font font.",12" textcolor rgb ink
set label "normalize: 0.8% of the time" at screen 0.0941, 0.0780 left font font.",12" textcolor rgb ink
set label "silu: 0.3% of the time" at screen 0.5799, 0.1491 left font font.",12" textcolor rgb ink
set label "95% of the best rate" at screen 0.5799, 0.1136 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0333 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1491 to screen 0.0824, 0.1491 nohead linestyle 1
set label at screen 0.0529, 0.1491 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.1136 to screen 0.0824, 0.1136 nohead linestyle 2
set label at screen 0.0529, 0.1136 front point linestyle 2 linewidth 1
set arrow from screen 0.0235, 0.0780 to screen 0.0824, 0.0780 nohead linestyle 3
set label at screen 0.0529, 0.0780 front point linestyle 3 linewidth 1
set arrow from screen 0.5093, 0.1491 to screen 0.5681, 0.1491 nohead linestyle 4
set label at screen 0.5387, 0.1491 front point linestyle 4 linewidth 1
set arrow from screen 0.5093, 0.1136 to screen 0.5681, 0.1136 nohead linestyle 5

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2740, at screen 0.8315
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:107.4631685]
set ytics autofreq
# "matvec [28672 of 256]": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 12.216 12.212 12.31 1
16 24.245 24.234 24.314 1
24 35.4 35.383 35.442 1
32 45.983 45.948 46.167 1
40 55.695 55.528 55.701 1
48 64.358 64.326 64.496 1
56 72.202 72.165 72.634 1
64 79.143 79.001 79.188 1
72 84.55 84.344 84.654 1
80 89.251 89.046 89.324 1
88 92.466 92.453 92.57 1
96 95.243 95.194 95.312 1
104 96.582 96.384 96.682 1
112 97.973 97.839 98.353 1
120 98.928 98.854 99.08 1
128 99.999 99.856 100.1 1
132 100 99.73 100.25 1
EOD
# "matvec [8192 of 256]": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 13.728 13.726 13.906 1
16 26.968 26.955 27.142 1
24 39.195 39.178 39.238 1
32 50.602 50.567 51.158 1
40 60.517 60.506 60.59 1
48 68.876 68.855 68.99 1
56 76.038 75.924 76.239 1
64 83.185 83.006 83.386 1
72 86.483 86.358 86.582 1
80 91.803 91.752 91.839 1
88 93.774 93.303 93.831 1
96 95.946 95.878 96.131 1
104 97.392 97.255 97.457 1
112 96.425 96.286 96.498 1
120 97.486 97.414 97.644 1
128 98.614 98.525 98.746 1
132 100 99.425 100.27 1
EOD
# "normalize": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 98.182 92.308 99.083 1
16 100 99.054 100.96 1
24 99.083 98.182 100.93 1
32 99.083 98.182 100.93 1
40 99.971 91.525 100.93 1
48 100 98.182 100.93 1
56 100 92.308 100.93 1
64 95.575 94.737 100 1
72 99.083 98.182 100.96 1
80 93.939 93.103 99.971 1
88 99.083 98.182 101.89 1
96 100 98.182 101.89 1
104 100 93.103 100.96 1
112 99.083 93.103 100.93 1
120 100 99.083 100.96 1
128 99.083 96.455 101.92 1
132 100 98.462 101.56 1
EOD
# "silu": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 55.143 53.333 56.14 1
16 82.051 80 84.211 1
24 88.889 86.486 94.118 1
32 91.429 88.889 96.97 1
40 94.118 76.19 97.062 1
48 94.118 91.429 100 1
56 94.118 78.049 100.1 1
64 96.97 94.118 100 1
72 96.97 94.031 100 1
80 97.062 94.031 103.12 1
88 96.97 94.118 100 1
96 96.97 91.429 100.1 1
104 100 96.97 103.33 1
112 94.118 78.049 100 1
120 96.97 76.19 100 1
128 96.97 94.031 100 1
132 96.06 93.176 100 1
EOD
# "budget": x, y
$data5 << EOD
0 95
135.96 95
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
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data5 using 1:2 with lines linestyle 5
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
