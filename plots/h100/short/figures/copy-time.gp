# Made by smscale. To draw it again, run `gnuplot copy-time.gp` in this folder.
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
height = 631
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "copy-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#0072b2" linewidth 1.8 dashtype (10,4,2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 10 pointsize 0.75
set style line 11 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 1 pointsize 0.75
set style line 12 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (8,5) pointtype 3 pointsize 0.75

# Titles, legend and notes
set label "copy: time of a run" at screen 0.0235, 0.9592 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9224 left font font.",13" textcolor rgb faint_ink
set label "Time (µs), log scale" at screen 0.0346, 0.6254 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5421, 0.3084 center font font.",12" textcolor rgb ink
set label "size 1 MiB, queue (cached)" at screen 0.1221, 0.2582 left font font.",12" textcolor rgb ink
set label "size 1 MiB, hold (cached)" at screen 0.1221, 0.2258 left font font.",12" textcolor rgb ink
set label "size 1 MiB, no limiter (cached)" at screen 0.1221, 0.1935 left font font.",12" textcolor rgb ink
set label "size 4 MiB, queue (cached)" at screen 0.1221, 0.1612 left font font.",12" textcolor rgb ink
set label "size 4 MiB, hold (cached)" at screen 0.1221, 0.1288 left font font.",12" textcolor rgb ink
set label "size 4 MiB, no limiter (cached)" at screen 0.1221, 0.0965 left font font.",12" textcolor rgb ink
set label "size 16 MiB, queue (cached)" at screen 0.5428, 0.2582 left font font.",12" textcolor rgb ink
set label "size 16 MiB, hold (cached)" at screen 0.5428, 0.2258 left font font.",12" textcolor rgb ink
set label "size 16 MiB, no limiter (cached)" at screen 0.5428, 0.1935 left font font.",12" textcolor rgb ink
set label "size 64 MiB, queue" at screen 0.5428, 0.1612 left font font.",12" textcolor rgb ink
set label "size 64 MiB, hold" at screen 0.5428, 0.1288 left font font.",12" textcolor rgb ink
set label "size 64 MiB, no limiter" at screen 0.5428, 0.0965 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0558 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0235, 0.0305 left font font.",11" textcolor rgb faint_ink
set object rectangle from screen 0.0941, 0.2471 to screen 0.1147, 0.2693 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.1044, 0.2582 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0941, 0.2147 to screen 0.1147, 0.2369 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.1044, 0.2258 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0941, 0.1824 to screen 0.1147, 0.2046 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.1044, 0.1935 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0941, 0.1501 to screen 0.1147, 0.1723 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.1044, 0.1612 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0941, 0.1177 to screen 0.1147, 0.1399 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.1044, 0.1288 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0941, 0.0854 to screen 0.1147, 0.1076 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.1044, 0.0965 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5148, 0.2471 to screen 0.5354, 0.2693 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.5251, 0.2582 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5148, 0.2147 to screen 0.5354, 0.2369 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.5251, 0.2258 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5148, 0.1824 to screen 0.5354, 0.2046 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.5251, 0.1935 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5148, 0.1501 to screen 0.5354, 0.1723 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.5251, 0.1612 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5148, 0.1177 to screen 0.5354, 0.1399 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.5251, 0.1288 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5148, 0.0854 to screen 0.5354, 0.1076 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.5251, 0.0965 center front font font.",11" textcolor rgb ink
set arrow from screen 0.0235, 0.2582 to screen 0.0824, 0.2582 nohead linestyle 1
set label at screen 0.0529, 0.2582 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.2258 to screen 0.0824, 0.2258 nohead linestyle 2
set label at screen 0.0529, 0.2258 front point linestyle 2 linewidth 1
set arrow from screen 0.0235, 0.1935 to screen 0.0824, 0.1935 nohead linestyle 3
set label at screen 0.0529, 0.1935 front point linestyle 3 linewidth 1
set arrow from screen 0.0235, 0.1612 to screen 0.0824, 0.1612 nohead linestyle 4
set label at screen 0.0529, 0.1612 front point linestyle 4 linewidth 1
set arrow from screen 0.0235, 0.1288 to screen 0.0824, 0.1288 nohead linestyle 5
set label at screen 0.0529, 0.1288 front point linestyle 5 linewidth 1
set arrow from screen 0.0235, 0.0965 to screen 0.0824, 0.0965 nohead linestyle 6
set label at screen 0.0529, 0.0965 front point linestyle 6 linewidth 1
set arrow from screen 0.4442, 0.2582 to screen 0.5031, 0.2582 nohead linestyle 7
set label at screen 0.4736, 0.2582 front point linestyle 7 linewidth 1
set arrow from screen 0.4442, 0.2258 to screen 0.5031, 0.2258 nohead linestyle 8
set label at screen 0.4736, 0.2258 front point linestyle 8 linewidth 1
set arrow from screen 0.4442, 0.1935 to screen 0.5031, 0.1935 nohead linestyle 9
set label at screen 0.4736, 0.1935 front point linestyle 9 linewidth 1
set arrow from screen 0.4442, 0.1612 to screen 0.5031, 0.1612 nohead linestyle 10
set label at screen 0.4736, 0.1612 front point linestyle 10 linewidth 1
set arrow from screen 0.4442, 0.1288 to screen 0.5031, 0.1288 nohead linestyle 11
set label at screen 0.4736, 0.1288 front point linestyle 11 linewidth 1
set arrow from screen 0.4442, 0.0965 to screen 0.5031, 0.0965 nohead linestyle 12
set label at screen 0.4736, 0.0965 front point linestyle 12 linewidth 1

set multiplot

set margins at screen 0.1195, at screen 0.9647, at screen 0.3718, at screen 0.8789
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [1.442674169:1906.015967]
set logscale y
set ytics ("2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1000" 1000)
set object rectangle from screen 0.2346, 0.4606 to screen 0.2552, 0.4828 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.2449, 0.4717 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9091, 0.4357 to screen 0.9297, 0.4579 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.9194, 0.4468 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9462, 0.4236 to screen 0.9424, 0.4390 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9390, 0.3999 to screen 0.9596, 0.4221 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.9493, 0.4110 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9049, 0.4738 to screen 0.9255, 0.4960 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.9152, 0.4849 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8747, 0.4591 to screen 0.8952, 0.4813 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.8849, 0.4702 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9245, 0.5342 to screen 0.9378, 0.4806 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9110, 0.5357 to screen 0.9316, 0.5579 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.9213, 0.5468 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8833, 0.5184 to screen 0.9039, 0.5405 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.8936, 0.5295 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8530, 0.5121 to screen 0.8736, 0.5343 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.8633, 0.5232 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9462, 0.5465 to screen 0.9424, 0.5312 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9390, 0.5481 to screen 0.9596, 0.5702 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.9493, 0.5592 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9091, 0.6035 to screen 0.9297, 0.6257 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.9194, 0.6146 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8790, 0.6009 to screen 0.8996, 0.6231 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.8893, 0.6120 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9283, 0.5901 to screen 0.9357, 0.6039 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9113, 0.5666 to screen 0.9319, 0.5888 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.9216, 0.5777 center front font font.",11" textcolor rgb ink
# "size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 26.112 26.08 26.208 1
2 15.52 15.456 15.648 1
4 10.304 10.272 10.336 1
8 7.584 7.52 7.712 1
16 6.08 5.92 6.176 1
32 5.568 5.44 5.632 1
48 5.568 5.44 5.632 1
64 5.44 5.376 5.6 1
EOD
# "size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 24.96 24.832 25.024 1
2 14.304 14.144 14.368 1
4 8.704 8.64 8.832 1
8 6.048 5.92 6.112 1
16 4.928 4.736 4.992 1
32 4.416 4.256 4.48 1
48 4.416 4.256 4.48 1
64 4.16 3.968 4.288 1
96 4.224 4.064 4.288 1
128 4.16 4.064 4.288 1
132 4.256 4.096 4.288 1
EOD
# "size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
132 4.256 4.128 4.32 2
EOD
# "size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 90.24 90.112 90.368 1
2 47.776 47.68 47.904 1
4 26.432 26.4 26.624 1
8 15.936 15.776 16 1
16 10.368 10.336 10.496 1
32 7.424 7.36 7.488 1
48 7.04 7.008 7.136 1
64 7.104 7.008 7.136 1
96 7.104 7.04 7.168 1
128 7.168 7.072 7.264 1
132 7.2 7.104 7.296 1
EOD
# "size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 89.056 88.928 89.12 1
2 46.336 46.24 46.432 1
4 25.088 24.928 25.152 1
8 14.56 14.432 14.656 1
16 8.512 8.416 8.576 1
32 6.304 6.176 6.368 1
48 5.952 5.856 6.048 1
64 5.952 5.824 6.08 1
96 5.792 5.632 5.856 1
128 5.824 5.728 5.92 1
132 5.952 5.856 6.016 1
EOD
# "size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
132 5.92 5.792 5.984 2
EOD
# "size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 347.74 347.52 347.87 1
2 176.16 175.97 176.35 1
4 90.816 90.656 90.944 1
8 48.224 48.096 48.32 1
16 26.784 26.688 26.912 1
32 16.256 16.16 16.32 1
48 13.76 13.696 13.856 1
64 13.696 13.6 13.792 1
96 14.016 13.92 14.144 1
128 13.408 13.344 13.504 1
132 13.248 13.184 13.312 1
EOD
# "size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 346.27 346.21 346.43 1
2 175.01 174.88 175.1 1
4 89.344 89.248 89.408 1
8 46.528 46.4 46.624 1
16 25.088 24.992 25.184 1
32 14.656 14.56 14.784 1
48 12.032 11.968 12.16 1
64 12.8 12.704 12.864 1
96 12.448 12.352 12.544 1
128 12.288 12.192 12.448 1
132 12.128 12.032 12.224 1
EOD
# "size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
132 12.128 12.064 12.192 2
EOD
# "size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
1 1371.3 1371 1371.5 1
2 690.3 689.79 693.28 1
4 349.28 348.96 349.44 1
8 177.22 177.12 177.31 1
16 91.488 91.392 91.552 1
32 51.52 51.36 51.872 1
48 44.16 44 44.352 1
64 44.384 44.288 44.704 1
96 45.024 44.896 45.312 1
128 44.992 44.8 45.376 1
132 45.056 44.832 45.504 1
EOD
# "size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 1374.8 1374.7 1374.9 1
2 689.76 689.5 690.02 1
4 346.88 346.75 347.07 1
8 175.49 175.42 175.58 1
16 89.632 89.568 89.728 1
32 49.76 49.664 49.92 1
48 42.656 42.496 42.944 1
64 43.2 43.04 43.392 1
96 43.584 43.392 43.68 1
128 43.36 43.232 43.616 1
132 43.392 43.264 43.616 1
EOD
# "size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
132 43.456 43.328 43.904 2
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid pointtype 0, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 5, \
     $data5 using 1:2 with lines linestyle 5, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 6 dashtype solid pointtype 0, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 7, \
     $data7 using 1:2 with lines linestyle 7, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data9 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 9 dashtype solid pointtype 0, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data10 using 1:3:4 with filledcurves linestyle 10, \
     $data10 using 1:2 with lines linestyle 10, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1, \
     $data11 using 1:3:4 with filledcurves linestyle 11, \
     $data11 using 1:2 with lines linestyle 11, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11 linewidth 1, \
     $data12 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 12 dashtype solid pointtype 0, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
