# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 3 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 4 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "ResNet-50 beside an LLM's decoding" at screen 0.0235, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "decode: p99 (ms)" at screen 0.0346, 0.5573 center rotate by 90 font font.",12" textcolor rgb ink
set label "ResNet-50 (k images/s)" at screen 0.5397, 0.1828 center font font.",12" textcolor rgb ink
set label "shared: two streams" at screen 0.0941, 0.1234 left font font.",12" textcolor rgb ink
set label "priority to the second" at screen 0.0941, 0.0852 left font font.",12" textcolor rgb ink
set label "split" at screen 0.3866, 0.1234 left font font.",12" textcolor rgb ink
set label "verdict: priority" at screen 0.3866, 0.0852 left font font.",12" textcolor rgb ink
set label "Under a sustained load, once the clock has settled." at screen 0.0235, 0.0371 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1234 to screen 0.0824, 0.1234 nohead linestyle 1
set label at screen 0.0529, 0.1234 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.0852 to screen 0.0824, 0.0852 nohead linestyle 2
set label at screen 0.0529, 0.0852 front point linestyle 2 linewidth 1
set arrow from screen 0.3161, 0.1234 to screen 0.3749, 0.1234 nohead linestyle 3
set label at screen 0.3455, 0.1234 front point linestyle 3 linewidth 1
set label at screen 0.3455, 0.0852 front point linestyle 4

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2577, at screen 0.8569
set xrange [0:12.13798981]
set xtics autofreq
set yrange [0:10.47702516]
set ytics autofreq
set label "priority" at screen 0.6536, 0.5243 center front textcolor rgb ink
set label "shared" at screen 0.6788, 0.6112 center front textcolor rgb ink
set label "24 + 108" at screen 0.3118, 0.4280 center front textcolor rgb ink
set label "40 + 92" at screen 0.4257, 0.4527 center front textcolor rgb ink
set label "56 + 76" at screen 0.5268, 0.4823 center front textcolor rgb ink
set label "88 + 44" at screen 0.7401, 0.5420 center front textcolor rgb ink
set label "104 + 28" at screen 0.7981, 0.8230 center front textcolor rgb ink
# "shared: two streams": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8.68699056 6.1804 6.1804 6.1804 2
EOD
# "priority to the second": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
7.521138954 5.1332 5.1332 5.1332 2
EOD
# "split": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
2.639325835 3.4487 3.4487 3.4487 1
4.266182882 3.8801 3.8801 3.8801 1
5.710838051 4.3988 4.3988 4.3988 1
7.469671529 5.1505 5.1505 5.1505 1
8.755587501 5.4417 5.4417 5.4417 1
10.55477375 9.884 9.884 9.884 1
EOD
# "verdict": x, y
$data4 << EOD
7.521138954 5.1332
EOD
plot $data1 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid pointtype 0, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:2 with points linestyle 4
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
