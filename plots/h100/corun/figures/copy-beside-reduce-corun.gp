# Made by smscale. To draw it again, run `gnuplot copy-beside-reduce-corun.gp` in this folder.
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
height = 549
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "copy-beside-reduce-corun.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "copy beside reduce" at screen 0.0167, 0.9531 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; limiter queue" at screen 0.0167, 0.9108 font font.",13" textcolor rgb faint_ink
set label "Slowdown" at screen 0.0823, 0.8569 font font.",14" textcolor rgb ink
set label "The trade-off" at screen 0.5740, 0.8569 font font.",14" textcolor rgb ink
set label "first side: copy" at screen 0.0667, 0.1158 font font.",12" textcolor rgb ink
set label "second side: reduce" at screen 0.0667, 0.0805 font font.",12" textcolor rgb ink
set label "both running" at screen 0.3071, 0.1158 font font.",12" textcolor rgb ink
set label "if neither slowed the other" at screen 0.3071, 0.0805 font font.",12" textcolor rgb ink
set label "best split: 66 + 66 SMs" at screen 0.5476, 0.1158 font font.",12" textcolor rgb ink
set label "Medians. A side is timed alone on the same part of the device; its best rate alone is the highest at any split." at screen 0.0167, 0.0356 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1158 to screen 0.0583, 0.1158 nohead linestyle 1
set label at screen 0.0375, 0.1158 front point linestyle 1
set arrow from screen 0.0167, 0.0805 to screen 0.0583, 0.0805 nohead linestyle 2
set label at screen 0.0375, 0.0805 front point linestyle 2
set arrow from screen 0.2571, 0.1158 to screen 0.2988, 0.1158 nohead linestyle 3
set label at screen 0.2780, 0.1158 front point linestyle 3
set arrow from screen 0.2571, 0.0805 to screen 0.2988, 0.0805 nohead linestyle 4
set label at screen 0.5184, 0.1158 front point linestyle 5

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2410, at screen 0.8239
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.7389113162:5.612566747]
set ytics autofreq
set label "SMs of the first side" at screen 0.2828, 0.1681 center textcolor rgb ink
set label "Time beside the other, over time alone" at screen 0.0271, 0.5324 center rotate by 90 textcolor rgb ink
# "no slowdown": x, y
$data1 << EOD
0 1
135.96 1
EOD
# "first side: copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
17 5.3082 5.2874 5.3515 1
33 4.4428 4.4177 4.4621 1
50 2.7224 2.7066 2.733 1
66 2.0534 2.0405 2.0596 1
83 1.6348 1.6258 1.6436 1
99 1.3578 1.3487 1.3648 1
116 1.1492 1.141 1.1545 1
EOD
# "second side: reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
17 1.167 1.1584 1.1731 1
33 1.2818 1.2697 1.2877 1
50 1.5922 1.5788 1.5977 1
66 1.9089 1.8957 1.9239 1
83 2.5857 2.5709 2.6014 1
99 3.7665 3.724 3.7891 1
116 4.7414 4.6966 4.7877 1
EOD
plot $data1 using 1:2 with lines linestyle 6, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2410, at screen 0.8239
set xrange [0:105]
set xtics autofreq
set yrange [0:105]
set ytics autofreq
set label "First side (% of its best rate alone)" at screen 0.7745, 0.1681 center textcolor rgb ink
set label "Second side (% of its best rate alone)" at screen 0.5188, 0.5324 center rotate by 90 textcolor rgb ink
# "if neither slowed the other": x, y
$data4 << EOD
54.2559223 99.791
91.73126615 99.99
100 100
99.52520913 99.649
99.18882379 99.952
99.83670507 98.731
99.44876197 64.232
EOD
# "both running": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
10.22114072 85.514 85.514 85.514 1
20.64737639 78.009 78.009 78.009 1
36.73230975 62.807 62.807 62.807 1
48.46843276 52.202 52.202 52.202 1
60.67288741 38.656 38.656 38.656 1
73.52597294 26.213 26.213 26.213 1
86.54110801 13.547 13.547 13.547 1
EOD
# "best split": x, y
$data6 << EOD
48.46843276 52.202
EOD
plot $data4 using 1:2 with lines linestyle 4, \
     $data5 using 1:3:4 with filledcurves linestyle 3, \
     $data5 using 1:2 with lines linestyle 3, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data6 using 1:2 with points linestyle 5
unset label
unset arrow
unset logscale
unset multiplot
unset output
