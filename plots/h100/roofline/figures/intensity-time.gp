# Made by smscale. To draw it again, run `gnuplot intensity-time.gp` in this folder.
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
height = 534
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "intensity-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75

# Titles, legend and notes
set label "intensity: time of a run" at screen 0.0235, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5573 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5365, 0.1828 center font font.",12" textcolor rgb ink
set label "intensity 0.5" at screen 0.0941, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 1" at screen 0.0941, 0.0852 left font font.",12" textcolor rgb ink
set label "intensity 2" at screen 0.3056, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 4" at screen 0.3056, 0.0852 left font font.",12" textcolor rgb ink
set label "intensity 8" at screen 0.5172, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 16" at screen 0.5172, 0.0852 left font font.",12" textcolor rgb ink
set label "intensity 32" at screen 0.7287, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 64" at screen 0.7287, 0.0852 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0371 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1234 to screen 0.0824, 0.1234 nohead linestyle 1
set label at screen 0.0529, 0.1234 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.0852 to screen 0.0824, 0.0852 nohead linestyle 2
set label at screen 0.0529, 0.0852 front point linestyle 2 linewidth 1
set arrow from screen 0.2351, 0.1234 to screen 0.2939, 0.1234 nohead linestyle 3
set label at screen 0.2645, 0.1234 front point linestyle 3 linewidth 1
set arrow from screen 0.2351, 0.0852 to screen 0.2939, 0.0852 nohead linestyle 4
set label at screen 0.2645, 0.0852 front point linestyle 4 linewidth 1
set arrow from screen 0.4466, 0.1234 to screen 0.5054, 0.1234 nohead linestyle 5
set label at screen 0.4760, 0.1234 front point linestyle 5 linewidth 1
set arrow from screen 0.4466, 0.0852 to screen 0.5054, 0.0852 nohead linestyle 6
set label at screen 0.4760, 0.0852 front point linestyle 6 linewidth 1
set arrow from screen 0.6581, 0.1234 to screen 0.7169, 0.1234 nohead linestyle 7
set label at screen 0.6875, 0.1234 front point linestyle 7 linewidth 1
set arrow from screen 0.6581, 0.0852 to screen 0.7169, 0.0852 nohead linestyle 8
set label at screen 0.6875, 0.0852 front point linestyle 8 linewidth 1

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.2577, at screen 0.8569
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1438075869:203.8178084]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
# "intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 11.014 10.995 11.026 1
2 5.5087 5.5037 5.5108 1
4 2.7631 2.7619 2.7644 1
8 1.3861 1.3841 1.3874 1
16 0.70979 0.70797 0.71114 1
24 0.49082 0.49011 0.49171 1
32 0.41859 0.41798 0.41904 1
40 0.39034 0.38992 0.39078 1
48 0.36726 0.36669 0.36774 1
56 0.36013 0.35955 0.36102 1
64 0.36125 0.35987 0.36144 1
72 0.36269 0.36202 0.36326 1
80 0.36304 0.36278 0.36355 1
88 0.36282 0.36227 0.364 1
96 0.36387 0.36269 0.36419 1
104 0.36346 0.36307 0.36381 1
112 0.36502 0.36474 0.36662 1
120 0.36614 0.3647 0.36656 1
128 0.36634 0.36576 0.36666 1
132 0.36278 0.36262 0.36355 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 11.045 11.036 11.048 1
2 5.5222 5.5189 5.5336 1
4 2.7715 2.768 2.7731 1
8 1.4001 1.399 1.4059 1
16 0.72157 0.72032 0.72246 1
24 0.50694 0.50563 0.50733 1
32 0.42435 0.42387 0.42522 1
40 0.39494 0.39392 0.39526 1
48 0.36877 0.36822 0.36973 1
56 0.36086 0.35987 0.36099 1
64 0.3616 0.35997 0.36237 1
72 0.36122 0.36058 0.36234 1
80 0.3625 0.36118 0.36282 1
88 0.36365 0.36182 0.36381 1
96 0.3633 0.36211 0.36442 1
104 0.36429 0.3639 0.36467 1
112 0.36442 0.36426 0.36534 1
120 0.36541 0.36502 0.36576 1
128 0.36506 0.36442 0.36566 1
132 0.36266 0.36176 0.36301 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 12.005 11.998 12.012 1
2 6.0239 6.0226 6.0312 1
4 3.0409 3.0369 3.0439 1
8 1.538 1.5367 1.5413 1
16 0.79798 0.79603 0.79965 1
24 0.55216 0.552 0.55318 1
32 0.44618 0.44592 0.44662 1
40 0.40813 0.408 0.40842 1
48 0.37722 0.37674 0.3784 1
56 0.3616 0.36122 0.36275 1
64 0.36152 0.36064 0.36291 1
72 0.36291 0.3623 0.36317 1
80 0.36243 0.3616 0.36336 1
88 0.364 0.36323 0.36454 1
96 0.36298 0.36285 0.36458 1
104 0.36442 0.36339 0.36515 1
112 0.3641 0.36365 0.3648 1
120 0.36595 0.36544 0.36672 1
128 0.36624 0.36589 0.36682 1
132 0.36227 0.36163 0.36269 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 17.754 17.727 17.766 1
2 8.9214 8.9081 8.9302 1
4 4.494 4.4815 4.5046 1
8 2.281 2.2769 2.2838 1
16 1.1961 1.1939 1.1976 1
24 0.82842 0.8272 0.82979 1
32 0.64138 0.63923 0.64243 1
40 0.51606 0.51536 0.51693 1
48 0.44272 0.4423 0.44323 1
56 0.3903 0.38954 0.39075 1
64 0.36474 0.36419 0.36518 1
72 0.36246 0.36144 0.36326 1
80 0.36275 0.36176 0.36371 1
88 0.36243 0.36202 0.36314 1
96 0.36323 0.36237 0.36365 1
104 0.36333 0.36282 0.36346 1
112 0.36528 0.36467 0.3657 1
120 0.36483 0.36387 0.36598 1
128 0.36592 0.36454 0.36662 1
132 0.36339 0.36208 0.3639 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 23.903 23.886 23.909 1
2 11.982 11.966 11.994 1
4 6 5.9971 6.0027 1
8 3.027 3.0255 3.0278 1
16 1.53 1.5294 1.5316 1
24 1.0368 1.0355 1.0374 1
32 0.78957 0.7881 0.79171 1
40 0.65549 0.65453 0.6561 1
48 0.5496 0.54941 0.54989 1
56 0.47616 0.47539 0.47654 1
64 0.42554 0.42483 0.42611 1
72 0.39392 0.39318 0.39405 1
80 0.37011 0.36925 0.37043 1
88 0.35946 0.35917 0.36013 1
96 0.35878 0.3585 0.35974 1
104 0.35978 0.35834 0.36115 1
112 0.35987 0.35875 0.36077 1
120 0.36115 0.35978 0.36154 1
128 0.36109 0.36032 0.36138 1
132 0.36077 0.36051 0.36202 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 41.295 41.286 41.326 1
2 20.68 20.671 20.711 1
4 10.369 10.362 10.385 1
8 5.221 5.2182 5.2237 1
16 2.6327 2.6318 2.6351 1
24 1.7709 1.7703 1.776 1
32 1.3446 1.3441 1.3455 1
40 1.1155 1.1153 1.1173 1
48 0.93325 0.93286 0.93334 1
56 0.80019 0.79981 0.80032 1
64 0.70346 0.70266 0.70547 1
72 0.62563 0.62477 0.62589 1
80 0.56458 0.56432 0.56493 1
88 0.51514 0.51443 0.51619 1
96 0.47376 0.47254 0.47414 1
104 0.44093 0.44061 0.44147 1
112 0.4135 0.4119 0.41424 1
120 0.392 0.39098 0.39299 1
128 0.37357 0.37274 0.3752 1
132 0.36515 0.36451 0.36611 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 76.351 76.348 76.427 1
2 38.225 38.224 38.226 1
4 19.185 19.168 19.216 1
8 9.6547 9.6502 9.6553 1
16 4.8661 4.8653 4.8666 1
24 3.3079 3.3073 3.3101 1
32 2.4827 2.4817 2.4842 1
40 1.9908 1.9903 1.9914 1
48 1.6603 1.6593 1.6609 1
56 1.4234 1.4232 1.4262 1
64 1.2473 1.2469 1.2498 1
72 1.1094 1.1088 1.112 1
80 0.99984 0.99965 1.0016 1
88 0.91046 0.90979 0.91213 1
96 0.83699 0.83507 0.84022 1
104 0.77165 0.77098 0.77261 1
112 0.71683 0.71674 0.71757 1
120 0.67034 0.66979 0.67194 1
128 0.62912 0.62813 0.62922 1
132 0.60995 0.60925 0.6104 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 146.54 146.49 146.55 1
2 73.354 73.345 73.441 1
4 36.804 36.775 36.862 1
8 18.487 18.486 18.489 1
16 9.3405 9.3391 9.3426 1
24 6.2297 6.2284 6.2301 1
32 4.6749 4.6741 4.6758 1
40 3.7527 3.7518 3.7541 1
48 3.1227 3.1212 3.123 1
56 2.683 2.6821 2.685 1
64 2.3485 2.348 2.35 1
72 2.0844 2.0837 2.0852 1
80 1.8806 1.8767 1.8846 1
88 1.7089 1.7072 1.71 1
96 1.5667 1.5663 1.5681 1
104 1.4474 1.447 1.4484 1
112 1.3486 1.3482 1.3496 1
120 1.2577 1.2564 1.2591 1
128 1.1771 1.1765 1.1789 1
132 1.1433 1.1418 1.1439 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 5, \
     $data5 using 1:2 with lines linestyle 5, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 6, \
     $data6 using 1:2 with lines linestyle 6, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 7, \
     $data7 using 1:2 with lines linestyle 7, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
