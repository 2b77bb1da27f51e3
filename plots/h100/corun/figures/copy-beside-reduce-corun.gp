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
set yrange [0.7615672328:5.21231222]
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
17 4.455 4.4143 4.4877 1
33 3.6616 3.6461 3.6771 1
50 2.3426 2.3294 2.3541 1
66 1.8156 1.8046 1.8279 1
83 1.5138 1.5052 1.5189 1
99 1.3135 1.3057 1.3209 1
116 1.148 1.1459 1.1542 1
EOD
# "second side: reduce": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
17 1.1974 1.1865 1.2038 1
33 1.3507 1.3412 1.3603 1
50 1.7374 1.721 1.7478 1
66 2.1126 2.0913 2.1419 1
83 2.9091 2.8877 2.9243 1
99 4.0263 3.9983 4.053 1
116 4.9361 4.9185 4.9739 1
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
54.53602135 99.868
91.818144 99.792
100 100
99.64338916 99.877
99.41004278 99.83
99.11099138 95.118
99.01762885 64.593
EOD
# "both running": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
12.24157054 83.4 83.4 83.4 1
25.07582728 73.882 73.882 73.882 1
42.68806807 57.556 57.556 57.556 1
54.8804137 47.276 47.276 47.276 1
65.6671129 34.317 34.317 34.317 1
75.4550582 23.624 23.624 23.624 1
86.25014652 13.086 13.086 13.086 1
EOD
# "best split": x, y
$data6 << EOD
54.8804137 47.276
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
