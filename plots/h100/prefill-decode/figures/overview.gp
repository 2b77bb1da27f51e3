# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
reset session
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
height = 530
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 3 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "A large product beside a thin one" at screen 0.0167, 0.9514 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9076 font font.",13" textcolor rgb faint_ink
set label "Slowdown of the side that suffers more" at screen 0.0823, 0.8518 font font.",14" textcolor rgb ink
set label "The trade-off" at screen 0.5740, 0.8518 font font.",14" textcolor rgb ink
set label "prefill beside decode: best on 112 + 20 SMs" at screen 0.0667, 0.0842 font font.",12" textcolor rgb ink
set label "best split" at screen 0.4281, 0.0842 font font.",12" textcolor rgb ink
set label "Medians. A side is timed alone on the same part of the device; its best rate alone is the highest at any split." at screen 0.0167, 0.0376 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0842 to screen 0.0583, 0.0842 nohead linestyle 1
set label at screen 0.0375, 0.0842 front point linestyle 1
set label at screen 0.3990, 0.0842 front point linestyle 2

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.9204931921:2.404620272]
set ytics autofreq
set label "SMs of the first side" at screen 0.2828, 0.1383 center textcolor rgb ink
set label "Time beside the other, over time alone" at screen 0.0271, 0.5157 center rotate by 90 textcolor rgb ink
# "no slowdown": x, y
$data1 << EOD
0 1
135.96 1
EOD
# "prefill beside decode: best on 112 + 20 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
32 2.2694 2.2648 2.2751 1
48 2.3205 2.3166 2.3251 1
64 2.1858 2.1806 2.1911 1
80 1.765 1.7611 1.7686 1
96 1.5158 1.5095 1.5245 1
112 1.362 1.3579 1.3672 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2138, at screen 0.8175
set xrange [0:105]
set xtics autofreq
set yrange [0:105]
set ytics autofreq
set label "First side (% of its best rate alone)" at screen 0.7745, 0.1383 center textcolor rgb ink
set label "Second side (% of its best rate alone)" at screen 0.5188, 0.5157 center rotate by 90 textcolor rgb ink
# "prefill beside decode: best on 112 + 20 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16.74028842 82.317 82.317 82.317 1
25.19513109 80.898 80.898 80.898 1
32.19506101 78.481 78.481 78.481 1
49.66274812 71.695 71.695 71.695 1
65.8658147 63.872 63.872 63.872 1
90.57996485 51.222 51.222 51.222 1
EOD
# "best split": x, y
$data4 << EOD
90.57996485 51.222
EOD
plot $data3 using 1:3:4 with filledcurves linestyle 1, \
     $data3 using 1:2 with lines linestyle 1, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data4 using 1:2 with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
