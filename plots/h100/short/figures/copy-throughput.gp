# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
set output "copy-throughput.svg"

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
set label "copy: throughput" at screen 0.0235, 0.9592 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9224 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.6254 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.3084 center font font.",12" textcolor rgb ink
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

set margins at screen 0.1147, at screen 0.9647, at screen 0.3718, at screen 0.8789
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.347863133]
set ytics autofreq
set object rectangle from screen 0.4828, 0.4188 to screen 0.5034, 0.4410 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.4931, 0.4299 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9088, 0.4368 to screen 0.9294, 0.4590 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.9191, 0.4479 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9460, 0.4219 to screen 0.9422, 0.4372 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9389, 0.3982 to screen 0.9595, 0.4204 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.9492, 0.4093 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9088, 0.5378 to screen 0.9294, 0.5600 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.9191, 0.5489 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9088, 0.5781 to screen 0.9294, 0.6003 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.9191, 0.5892 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9339, 0.6109 to screen 0.9377, 0.5956 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9204, 0.6125 to screen 0.9410, 0.6346 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.9307, 0.6236 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9088, 0.7405 to screen 0.9294, 0.7627 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.9191, 0.7516 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9088, 0.7752 to screen 0.9294, 0.7974 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.9191, 0.7863 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9487, 0.7557 to screen 0.9422, 0.7817 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9415, 0.7320 to screen 0.9621, 0.7541 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.9518, 0.7431 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9088, 0.8125 to screen 0.9294, 0.8347 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.9191, 0.8236 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8786, 0.8293 to screen 0.8991, 0.8515 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.8888, 0.8404 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9107, 0.8579 to screen 0.9323, 0.8444 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.8888, 0.8540 to screen 0.9094, 0.8762 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.8991, 0.8651 center front font font.",11" textcolor rgb ink
# "size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.080314 0.08002 0.080412 1
2 0.13513 0.13402 0.13569 1
4 0.20353 0.2029 0.20416 1
8 0.27652 0.27193 0.27888 1
16 0.34493 0.33956 0.35425 1
32 0.37664 0.37236 0.38551 1
48 0.37664 0.37236 0.38551 1
64 0.38551 0.37449 0.3901 1
EOD
# "size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.084021 0.083806 0.084454 1
2 0.14661 0.14596 0.14827 1
4 0.24094 0.23745 0.24273 1
8 0.34675 0.34312 0.35425 1
16 0.42556 0.4201 0.44281 1
32 0.4749 0.46811 0.49275 1
48 0.4749 0.46811 0.49275 1
64 0.50412 0.48907 0.52852 1
96 0.49648 0.48907 0.51603 1
128 0.50412 0.48907 0.51603 1
132 0.49275 0.48907 0.512 1
EOD
# "size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
132 0.49275 0.48545 0.50803 2
EOD
# "size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 0.092959 0.092827 0.093091 1
2 0.17558 0.17511 0.17594 1
4 0.31737 0.31508 0.31775 1
8 0.52639 0.52429 0.53173 1
16 0.80909 0.79922 0.81159 1
32 1.1299 1.1203 1.1398 1
48 1.1916 1.1755 1.197 1
64 1.1808 1.1755 1.197 1
96 1.1808 1.1703 1.1916 1
128 1.1703 1.1548 1.1862 1
132 1.1651 1.1498 1.1808 1
EOD
# "size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 0.094195 0.094127 0.09433 1
2 0.18104 0.18066 0.18141 1
4 0.33437 0.33352 0.33651 1
8 0.57614 0.57237 0.58125 1
16 0.9855 0.97815 0.99675 1
32 1.3307 1.3173 1.3583 1
48 1.4094 1.387 1.4325 1
64 1.4094 1.3797 1.4404 1
96 1.4483 1.4325 1.4895 1
128 1.4404 1.417 1.4645 1
132 1.4094 1.3944 1.4325 1
EOD
# "size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
132 1.417 1.4018 1.4483 2
EOD
# "size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 0.096492 0.096456 0.096554 1
2 0.19048 0.19027 0.19068 1
4 0.36948 0.36896 0.37013 1
8 0.6958 0.69442 0.69766 1
16 1.2528 1.2468 1.2573 1
32 2.0641 2.056 2.0764 1
48 2.4385 2.4217 2.4499 1
64 2.4499 2.4329 2.4672 1
96 2.394 2.3723 2.4105 1
128 2.5026 2.4848 2.5146 1
132 2.5328 2.5206 2.5451 1
EOD
# "size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 0.096902 0.096857 0.09692 1
2 0.19173 0.19163 0.19187 1
4 0.37556 0.3753 0.37597 1
8 0.72117 0.71968 0.72316 1
16 1.3375 1.3324 1.3426 1
32 2.2895 2.2696 2.3046 1
48 2.7888 2.7594 2.8037 1
64 2.6214 2.6084 2.6412 1
96 2.6956 2.6749 2.7165 1
128 2.7307 2.6956 2.7522 1
132 2.7667 2.745 2.7888 1
EOD
# "size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
132 2.7667 2.7522 2.7814 2
EOD
# "size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
1 0.097874 0.097865 0.097895 1
2 0.19443 0.1936 0.19458 1
4 0.38427 0.38409 0.38462 1
8 0.75737 0.75696 0.75778 1
16 1.4671 1.466 1.4686 1
32 2.6052 2.5875 2.6133 1
48 3.0394 3.0262 3.0504 1
64 3.024 3.0024 3.0306 1
96 2.981 2.9621 2.9895 1
128 2.9831 2.9579 2.9959 1
132 2.9789 2.9496 2.9938 1
EOD
# "size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 0.097628 0.097621 0.097637 1
2 0.19459 0.19451 0.19466 1
4 0.38693 0.38671 0.38707 1
8 0.76483 0.76441 0.7651 1
16 1.4974 1.4958 1.4985 1
32 2.6973 2.6887 2.7025 1
48 3.1465 3.1254 3.1584 1
64 3.1069 3.0931 3.1184 1
96 3.0795 3.0728 3.0931 1
128 3.0954 3.0773 3.1046 1
132 3.0931 3.0773 3.1023 1
EOD
# "size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
132 3.0886 3.0571 3.0977 2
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
