# Made by smscale. To draw it again, run `gnuplot copy-beside-fma-corun.gp` in this folder.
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
set output "copy-beside-fma-corun.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "copy beside fma" at screen 0.0167, 0.9531 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; limiter queue" at screen 0.0167, 0.9108 font font.",13" textcolor rgb faint_ink
set label "Slowdown" at screen 0.0823, 0.8569 font font.",14" textcolor rgb ink
set label "The trade-off" at screen 0.5740, 0.8569 font font.",14" textcolor rgb ink
set label "first side: copy" at screen 0.0667, 0.1158 font font.",12" textcolor rgb ink
set label "second side: fma" at screen 0.0667, 0.0805 font font.",12" textcolor rgb ink
set label "both running" at screen 0.3071, 0.1158 font font.",12" textcolor rgb ink
set label "if neither slowed the other" at screen 0.3071, 0.0805 font font.",12" textcolor rgb ink
set label "best split: 33 + 99 SMs" at screen 0.5476, 0.1158 font font.",12" textcolor rgb ink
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
set yrange [0.9858559871:1.212121359]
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
17 1.0018 0.99953 1.0067 1
33 1.0062 1.0034 1.0069 1
50 1.0053 1.001 1.0091 1
66 1.005 1.0018 1.0073 1
83 1.0042 1.0018 1.0072 1
99 1.0029 1.0013 1.0055 1
116 1.003 1.0008 1.0047 1
EOD
# "second side: fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
17 1.0022 0.99798 1.0039 1
33 1.0024 1.0006 1.0078 1
50 1.0156 1.0065 1.0245 1
66 1.0166 1.0093 1.0249 1
83 1.0113 1.0037 1.0186 1
99 1.0104 1.0022 1.0138 1
116 1.0015 0.9991 1.004 1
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
54.53601365 100
91.88085815 86.953
100 72.279
99.65210319 58.712
99.43645462 43.875
99.21281094 29.782
98.7994983 14.473
EOD
# "both running": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
54.43640941 99.782 99.782 99.782 1
91.31028773 86.746 86.746 86.746 1
99.47233121 71.171 71.171 71.171 1
99.15482827 57.755 57.755 57.755 1
99.02128042 43.386 43.386 43.386 1
98.92357374 29.477 29.477 29.477 1
98.50826262 14.452 14.452 14.452 1
EOD
# "best split": x, y
$data6 << EOD
91.31028773 86.746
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
