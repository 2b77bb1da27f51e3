# Made by smscale. To draw it again, run `gnuplot copy-beside-reduce-corun.gp` in this folder.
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
height = 497
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "copy-beside-reduce-corun.svg"

set style line 1 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 2 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "copy beside reduce" at screen 0.0235, 0.9481 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9015 left font font.",13" textcolor rgb faint_ink
set label "reduce: p99 or slowest run (ms)" at screen 0.0346, 0.5243 center rotate by 90 font font.",12" textcolor rgb ink
set label "copy (TB/s)" at screen 0.5397, 0.1219 center font font.",12" textcolor rgb ink
set label "split" at screen 0.0941, 0.0581 left font font.",12" textcolor rgb ink
set label "best split: split 50 + 82" at screen 0.4114, 0.0581 left font font.",12" textcolor rgb ink
set arrow from screen 0.0235, 0.0581 to screen 0.0824, 0.0581 nohead linestyle 1
set label at screen 0.0529, 0.0581 front point linestyle 1 linewidth 1
set label at screen 0.3702, 0.0581 front point linestyle 2

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2024, at screen 0.8463
set xrange [0:4.182030649]
set xtics autofreq
set yrange [0:2.14910336]
set ytics autofreq
set label "50 + 82" at screen 0.6011, 0.3281 center front textcolor rgb ink
set label "17 + 115" at screen 0.2646, 0.2632 center front textcolor rgb ink
set label "33 + 99" at screen 0.4160, 0.2820 center front textcolor rgb ink
set label "66 + 66" at screen 0.6846, 0.3601 center front textcolor rgb ink
set label "83 + 49" at screen 0.6583, 0.4332 center front textcolor rgb ink
set label "99 + 33" at screen 0.7217, 0.5348 center front textcolor rgb ink
set label "116 + 16" at screen 0.7981, 0.8098 center front textcolor rgb ink
# "split": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
0.6773951892 0.29949 0.29949 0.29949 1
1.422189671 0.36234 0.36234 0.36234 1
2.33280139 0.51632 0.51632 0.51632 1
2.562580724 0.58614 0.58614 0.58614 1
2.915748349 0.71037 0.71037 0.71037 1
3.227629088 1.0494 1.0494 1.0494 1
3.636548391 2.0275 2.0275 2.0275 1
EOD
# "verdict": x, y
$data2 << EOD
2.33280139 0.51632
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:2 with points linestyle 2
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
