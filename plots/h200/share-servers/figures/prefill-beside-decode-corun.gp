# Made by smscale. To draw it again, run `gnuplot prefill-beside-decode-corun.gp` in this folder.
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
height = 538
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "prefill-beside-decode-corun.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)
set style line 7 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "prefill beside decode" at screen 0.0235, 0.9521 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9090 left font font.",13" textcolor rgb faint_ink
set label "decode: latency (ms)" at screen 0.0346, 0.5606 center rotate by 90 font font.",12" textcolor rgb ink
set label "prefill (requests/s)" at screen 0.5397, 0.1888 center font font.",12" textcolor rgb ink
set label "shared: time slices" at screen 0.0941, 0.1299 left font font.",12" textcolor rgb ink
set label "mps: no limits" at screen 0.0941, 0.0920 left font font.",12" textcolor rgb ink
set label "priority to the second" at screen 0.0941, 0.0541 left font font.",12" textcolor rgb ink
set label "cap on the first" at screen 0.3875, 0.1299 left font font.",12" textcolor rgb ink
set label "split" at screen 0.3875, 0.0920 left font font.",12" textcolor rgb ink
set label "deadline of 5 ms" at screen 0.3875, 0.0541 left font font.",12" textcolor rgb ink
set label "verdict: split 96 + 36" at screen 0.6809, 0.1299 left font font.",12" textcolor rgb ink
set arrow from screen 0.0235, 0.1299 to screen 0.0824, 0.1299 nohead linestyle 1
set label at screen 0.0529, 0.1299 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.0920 to screen 0.0824, 0.0920 nohead linestyle 2
set label at screen 0.0529, 0.0920 front point linestyle 2 linewidth 1
set arrow from screen 0.0235, 0.0541 to screen 0.0824, 0.0541 nohead linestyle 3
set label at screen 0.0529, 0.0541 front point linestyle 3 linewidth 1
set arrow from screen 0.3169, 0.1299 to screen 0.3758, 0.1299 nohead linestyle 4
set label at screen 0.3464, 0.1299 front point linestyle 4 linewidth 1
set arrow from screen 0.3169, 0.0920 to screen 0.3758, 0.0920 nohead linestyle 5
set label at screen 0.3464, 0.0920 front point linestyle 5 linewidth 1
set arrow from screen 0.3169, 0.0541 to screen 0.3758, 0.0541 nohead linestyle 6
set label at screen 0.6398, 0.1299 front point linestyle 7

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2632, at screen 0.8580
set xrange [0:39.99604442]
set xtics autofreq
set yrange [0:16.4353]
set ytics autofreq
set label "96 + 36" at screen 0.7367, 0.4131 center front textcolor rgb ink
set label "shared" at screen 0.5198, 0.4105 center front textcolor rgb ink
set label "mps" at screen 0.8661, 0.7976 center front textcolor rgb ink
set label "priority" at screen 0.7168, 0.5221 center front textcolor rgb ink
set label "cap 96" at screen 0.5967, 0.4636 center front textcolor rgb ink
set arrow from screen 0.6075, 0.4500 to screen 0.6179, 0.4368 nohead front linewidth 0.8 linecolor rgb ink
set label "64 + 68" at screen 0.5234, 0.3412 center front textcolor rgb ink
set label "104 + 28" at screen 0.6762, 0.4937 center front textcolor rgb ink
set arrow from screen 0.6943, 0.4805 to screen 0.7159, 0.4647 nohead front linewidth 0.8 linecolor rgb ink
# "deadline": x, y
$data1 << EOD
0 5
39.99604442 5
EOD
# "shared: time slices": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
21.14371246 4.07 4.07 4.07 2
EOD
# "mps: no limits": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
34.77916906 15.505 15.505 15.505 2
EOD
# "priority to the second": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
30.46410635 6.73 6.73 6.73 2
EOD
# "cap on the first": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
23.97 4.58 4.58 4.58 1
25.31499901 4.07 4.07 4.07 1
30.29499917 6.455 6.455 6.455 1
EOD
# "split": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
18.65499866 2.895 2.895 2.895 1
26.96 4.6 4.6 4.6 1
28.65 5.415 5.415 5.415 1
EOD
# "verdict": x, y
$data7 << EOD
26.96 4.6
EOD
plot $data1 using 1:2 with lines linestyle 6, \
     $data2 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid pointtype 0, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data4 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid pointtype 0, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 5, \
     $data6 using 1:2 with lines linestyle 5, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data7 using 1:2 with points linestyle 7
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
