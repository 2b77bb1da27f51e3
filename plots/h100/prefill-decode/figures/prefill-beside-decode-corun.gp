# Made by smscale. To draw it again, run `gnuplot prefill-beside-decode-corun.gp` in this folder.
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
height = 581
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "prefill-beside-decode-corun.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "prefill beside decode" at screen 0.0167, 0.9556 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; limiter green" at screen 0.0167, 0.9157 font font.",13" textcolor rgb faint_ink
set label "Slowdown" at screen 0.0823, 0.8648 font font.",14" textcolor rgb ink
set label "The trade-off" at screen 0.5740, 0.8648 font font.",14" textcolor rgb ink
set label "first side: prefill" at screen 0.0667, 0.1645 font font.",12" textcolor rgb ink
set label "second side: decode" at screen 0.0667, 0.1312 font font.",12" textcolor rgb ink
set label "both running" at screen 0.3071, 0.1645 font font.",12" textcolor rgb ink
set label "if neither slowed the other" at screen 0.3071, 0.1312 font font.",12" textcolor rgb ink
set label "best split: 112 + 20 SMs" at screen 0.5476, 0.1645 font font.",12" textcolor rgb ink
set label "Medians. A side is timed alone on the same part of the device; its best rate alone is the highest at any split." at screen 0.0167, 0.0887 font font.",11" textcolor rgb faint_ink
set label "The best split is the last measured, so a better one may lie beyond it." at screen 0.0167, 0.0612 font font.",11" textcolor rgb faint_ink
set label "The clock was throttled while both ran, which is part of the slowdown." at screen 0.0167, 0.0338 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1645 to screen 0.0583, 0.1645 nohead linestyle 1
set label at screen 0.0375, 0.1645 front point linestyle 1
set arrow from screen 0.0167, 0.1312 to screen 0.0583, 0.1312 nohead linestyle 2
set label at screen 0.0375, 0.1312 front point linestyle 2
set arrow from screen 0.2571, 0.1645 to screen 0.2988, 0.1645 nohead linestyle 3
set label at screen 0.2780, 0.1645 front point linestyle 3
set arrow from screen 0.2571, 0.1312 to screen 0.2988, 0.1312 nohead linestyle 4
set label at screen 0.5184, 0.1645 front point linestyle 5

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2828, at screen 0.8336
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.9204931921:2.404620272]
set ytics autofreq
set label "SMs of the first side" at screen 0.2828, 0.2139 center textcolor rgb ink
set label "Time beside the other, over time alone" at screen 0.0271, 0.5582 center rotate by 90 textcolor rgb ink
# "no slowdown": x, y
$data1 << EOD
0 1
135.96 1
EOD
# "first side: prefill": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
32 2.2694 2.2648 2.2751 1
48 2.3205 2.3166 2.3251 1
64 2.1858 2.1806 2.1911 1
80 1.765 1.7611 1.7686 1
96 1.5158 1.5095 1.5245 1
112 1.104 1.1019 1.1051 1
EOD
# "second side: decode": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
32 1.1974 1.1942 1.2003 1
48 1.2291 1.2252 1.232 1
64 1.2742 1.2696 1.2777 1
80 1.3404 1.3351 1.3453 1
96 1.4046 1.3998 1.4113 1
112 1.362 1.3579 1.3672 1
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

set margins at screen 0.5740, at screen 0.9750, at screen 0.2828, at screen 0.8336
set xrange [0:105]
set xtics autofreq
set yrange [0:105]
set ytics autofreq
set label "First side (% of its best rate alone)" at screen 0.7745, 0.2139 center textcolor rgb ink
set label "Second side (% of its best rate alone)" at screen 0.5188, 0.5582 center rotate by 90 textcolor rgb ink
# "if neither slowed the other": x, y
$data4 << EOD
37.99017199 98.566
58.46409801 99.428
70.37138176 100
87.65306122 96.099
99.83857429 89.712
100 69.766
EOD
# "both running": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
16.74028842 82.317 82.317 82.317 1
25.19513109 80.898 80.898 80.898 1
32.19506101 78.481 78.481 78.481 1
49.66274812 71.695 71.695 71.695 1
65.8658147 63.872 63.872 63.872 1
90.57996485 51.222 51.222 51.222 1
EOD
# "best split": x, y
$data6 << EOD
90.57996485 51.222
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
