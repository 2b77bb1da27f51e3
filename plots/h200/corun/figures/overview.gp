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

width = 960
height = 534
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 2 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "Two workloads at once" at screen 0.0167, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "copy beside fma" at screen 0.0813, 0.8529 left font font.",14" textcolor rgb ink
set label "fma: p99 (ms)" at screen 0.0245, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "copy (TB/s)" at screen 0.2823, 0.1448 center font font.",12" textcolor rgb ink
set label "copy beside reduce" at screen 0.5729, 0.8529 left font font.",14" textcolor rgb ink
set label "reduce: p99 or slowest run (ms)" at screen 0.5161, 0.5193 center rotate by 90 font font.",12" textcolor rgb ink
set label "copy (TB/s)" at screen 0.7740, 0.1448 center font font.",12" textcolor rgb ink
set label "split" at screen 0.0667, 0.0854 left font font.",12" textcolor rgb ink
set label "best split" at screen 0.1963, 0.0854 left font font.",12" textcolor rgb ink
set label "Sustained: runs back to back, once the clock has settled. A burst ends before that." at screen 0.0167, 0.0373 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0854 to screen 0.0583, 0.0854 nohead linestyle 1
set label at screen 0.0375, 0.0854 front point linestyle 1 linewidth 1
set label at screen 0.1671, 0.0854 front point linestyle 2

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2197, at screen 0.8189
set xrange [0:4.697712392]
set xtics autofreq
set yrange [0:4.64826112]
set ytics autofreq
set label "50 + 82" at screen 0.3858, 0.3750 center front textcolor rgb ink
set label "17 + 115" at screen 0.2315, 0.2753 center front textcolor rgb ink
set label "33 + 99" at screen 0.3519, 0.2880 center front textcolor rgb ink
set label "66 + 66" at screen 0.3962, 0.4022 center front textcolor rgb ink
set label "99 + 33" at screen 0.3925, 0.4801 center front textcolor rgb ink
set label "116 + 16" at screen 0.3862, 0.7850 center front textcolor rgb ink
# "split": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1.654539944 0.64083 0.64083 0.64083 1
3.06081577 0.73878 0.73878 0.73878 1
3.964022915 1.075 1.075 1.075 1
4.084967297 1.2863 1.2863 1.2863 1
4.057992697 1.4635 1.4635 1.4635 1
4.042109118 2.1496 2.1496 2.1496 1
4.024821291 4.3852 4.3852 4.3852 1
EOD
# "verdict": x, y
$data2 << EOD
3.964022915 1.075
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:2 with points linestyle 2
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2197, at screen 0.8189
set xrange [0:4.182030649]
set xtics autofreq
set yrange [0:2.14910336]
set ytics autofreq
set label "50 + 82" at screen 0.8059, 0.3367 center front textcolor rgb ink
set label "17 + 115" at screen 0.6467, 0.2762 center front textcolor rgb ink
set label "33 + 99" at screen 0.7183, 0.2937 center front textcolor rgb ink
set label "66 + 66" at screen 0.8540, 0.3664 center front textcolor rgb ink
set label "83 + 49" at screen 0.8185, 0.4345 center front textcolor rgb ink
set label "99 + 33" at screen 0.8477, 0.5123 center front textcolor rgb ink
set label "116 + 16" at screen 0.8831, 0.7850 center front textcolor rgb ink
# "split": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
0.6773951892 0.29949 0.29949 0.29949 1
1.422189671 0.36234 0.36234 0.36234 1
2.33280139 0.51632 0.51632 0.51632 1
2.562580724 0.58614 0.58614 0.58614 1
2.915748349 0.71037 0.71037 0.71037 1
3.227629088 1.0494 1.0494 1.0494 1
3.636548391 2.0275 2.0275 2.0275 1
EOD
# "verdict": x, y
$data4 << EOD
2.33280139 0.51632
EOD
plot $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data4 using 1:2 with points linestyle 2
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
