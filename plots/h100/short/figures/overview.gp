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
height = 855
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#0072b2" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#0072b2" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#cc79a7" linewidth 1.8 dashtype solid pointtype 10 pointsize 0.75
set style line 11 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (8,5) pointtype 1 pointsize 0.75
set style line 12 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (2,4) pointtype 3 pointsize 0.75
set style line 13 linecolor rgb "#e69f00" linewidth 1.8 dashtype solid pointtype 5 pointsize 0.75
set style line 14 linecolor rgb "#e69f00" linewidth 1.8 dashtype (8,5) pointtype 9 pointsize 0.75
set style line 15 linecolor rgb "#e69f00" linewidth 1.8 dashtype (2,4) pointtype 13 pointsize 0.75
set style line 16 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 17 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Short kernels under each limiter" at screen 0.0167, 0.9699 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 256 threads" at screen 0.0167, 0.9427 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.9081 left font font.",14" textcolor rgb ink
set label "Throughput (TB/s)" at screen 0.0245, 0.6998 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.4658 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.9081 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6998 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.4658 center font font.",12" textcolor rgb ink
set label "one block, queue (cached): 6.40 GB/s" at screen 0.0865, 0.4288 left font font.",12" textcolor rgb ink
set label "one block, hold (cached): 8.33 GB/s, 95% on 1 SM" at screen 0.0865, 0.4049 left font font.",12" textcolor rgb ink
set label "one block, no limiter (cached): 8.33 GB/s" at screen 0.0865, 0.3811 left font font.",12" textcolor rgb ink
set label "copy, size 1 MiB, queue (cached): 386 GB/s, 95% on 32 SMs (16 is too few)" at screen 0.0865, 0.3572 left font font.",12" textcolor rgb ink
set label "copy, size 1 MiB, hold (cached): 504 GB/s, 95% on 32 SMs (16 is too few)" at screen 0.0865, 0.3333 left font font.",12" textcolor rgb ink
set label "copy, size 1 MiB, no limiter (cached): 493 GB/s" at screen 0.0865, 0.3095 left font font.",12" textcolor rgb ink
set label "copy, size 4 MiB, queue (cached): 1.19 TB/s, 95% on 32 SMs (16 is too few)" at screen 0.0865, 0.2856 left font font.",12" textcolor rgb ink
set label "copy, size 4 MiB, hold (cached): 1.45 TB/s, 95% on 48 SMs (32 is too few)" at screen 0.0865, 0.2618 left font font.",12" textcolor rgb ink
set label "copy, size 4 MiB, no limiter (cached): 1.42 TB/s" at screen 0.0865, 0.2379 left font font.",12" textcolor rgb ink
set label "copy, size 16 MiB, queue (cached): 2.53 TB/s, 95% on 48 SMs (32 is too few; dips at 96)" at screen 0.0865, 0.2140 left font font.",12" textcolor rgb ink
set label "copy, size 16 MiB, hold (cached): 2.79 TB/s, 95% on 48 SMs (32 is too few; dips at 64)" at screen 0.0865, 0.1902 left font font.",12" textcolor rgb ink
set label "copy, size 16 MiB, no limiter (cached): 2.77 TB/s" at screen 0.0865, 0.1663 left font font.",12" textcolor rgb ink
set label "copy, size 64 MiB, queue: 3.04 TB/s, 95% on 48 SMs (32 is too few)" at screen 0.0865, 0.1425 left font font.",12" textcolor rgb ink
set label "copy, size 64 MiB, hold: 3.15 TB/s, 95% on 48 SMs (32 is too few)" at screen 0.0865, 0.1186 left font font.",12" textcolor rgb ink
set label "copy, size 64 MiB, no limiter: 3.09 TB/s" at screen 0.0865, 0.0947 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0865, 0.0709 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0408 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0167, 0.0222 left font font.",11" textcolor rgb faint_ink
set object rectangle from screen 0.0667, 0.4206 to screen 0.0813, 0.4370 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.0740, 0.4288 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3967 to screen 0.0813, 0.4131 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.0740, 0.4049 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3729 to screen 0.0813, 0.3892 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.0740, 0.3811 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3490 to screen 0.0813, 0.3654 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.0740, 0.3572 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3251 to screen 0.0813, 0.3415 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.0740, 0.3333 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3013 to screen 0.0813, 0.3177 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.0740, 0.3095 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2774 to screen 0.0813, 0.2938 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.0740, 0.2856 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2536 to screen 0.0813, 0.2699 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.0740, 0.2618 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2297 to screen 0.0813, 0.2461 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.0740, 0.2379 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2058 to screen 0.0813, 0.2222 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "J" at screen 0.0740, 0.2140 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1820 to screen 0.0813, 0.1984 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "K" at screen 0.0740, 0.1902 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1581 to screen 0.0813, 0.1745 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.0740, 0.1663 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1343 to screen 0.0813, 0.1506 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "M" at screen 0.0740, 0.1425 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1104 to screen 0.0813, 0.1268 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "N" at screen 0.0740, 0.1186 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.0865 to screen 0.0813, 0.1029 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "O" at screen 0.0740, 0.0947 center front font font.",11" textcolor rgb ink
set arrow from screen 0.0167, 0.4288 to screen 0.0583, 0.4288 nohead linestyle 1
set label at screen 0.0375, 0.4288 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.4049 to screen 0.0583, 0.4049 nohead linestyle 2
set label at screen 0.0375, 0.4049 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.3811 to screen 0.0583, 0.3811 nohead linestyle 3
set label at screen 0.0375, 0.3811 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.3572 to screen 0.0583, 0.3572 nohead linestyle 4
set label at screen 0.0375, 0.3572 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.3333 to screen 0.0583, 0.3333 nohead linestyle 5
set label at screen 0.0375, 0.3333 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.3095 to screen 0.0583, 0.3095 nohead linestyle 6
set label at screen 0.0375, 0.3095 front point linestyle 6 linewidth 1
set arrow from screen 0.0167, 0.2856 to screen 0.0583, 0.2856 nohead linestyle 7
set label at screen 0.0375, 0.2856 front point linestyle 7 linewidth 1
set arrow from screen 0.0167, 0.2618 to screen 0.0583, 0.2618 nohead linestyle 8
set label at screen 0.0375, 0.2618 front point linestyle 8 linewidth 1
set arrow from screen 0.0167, 0.2379 to screen 0.0583, 0.2379 nohead linestyle 9
set label at screen 0.0375, 0.2379 front point linestyle 9 linewidth 1
set arrow from screen 0.0167, 0.2140 to screen 0.0583, 0.2140 nohead linestyle 10
set label at screen 0.0375, 0.2140 front point linestyle 10 linewidth 1
set arrow from screen 0.0167, 0.1902 to screen 0.0583, 0.1902 nohead linestyle 11
set label at screen 0.0375, 0.1902 front point linestyle 11 linewidth 1
set arrow from screen 0.0167, 0.1663 to screen 0.0583, 0.1663 nohead linestyle 12
set label at screen 0.0375, 0.1663 front point linestyle 12 linewidth 1
set arrow from screen 0.0167, 0.1425 to screen 0.0583, 0.1425 nohead linestyle 13
set label at screen 0.0375, 0.1425 front point linestyle 13 linewidth 1
set arrow from screen 0.0167, 0.1186 to screen 0.0583, 0.1186 nohead linestyle 14
set label at screen 0.0375, 0.1186 front point linestyle 14 linewidth 1
set arrow from screen 0.0167, 0.0947 to screen 0.0583, 0.0947 nohead linestyle 15
set label at screen 0.0375, 0.0947 front point linestyle 15 linewidth 1
set label at screen 0.0375, 0.0709 front point linestyle 16

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.5126, at screen 0.8869
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.347863133]
set ytics autofreq
set arrow from screen 0.0986, 0.5227 to screen 0.0896, 0.5169 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.0995, 0.5198 to screen 0.1141, 0.5362 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.1068, 0.5280 center front font font.",11" textcolor rgb ink
set arrow from screen 0.2622, 0.5229 to screen 0.2712, 0.5171 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.2467, 0.5200 to screen 0.2613, 0.5364 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.2540, 0.5282 center front font font.",11" textcolor rgb ink
set arrow from screen 0.4572, 0.5229 to screen 0.4662, 0.5171 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.4417, 0.5200 to screen 0.4563, 0.5364 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.4490, 0.5282 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.2484, 0.5472 to screen 0.2630, 0.5636 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.2557, 0.5554 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4494, 0.5608 to screen 0.4640, 0.5771 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.4567, 0.5690 center front font font.",11" textcolor rgb ink
set arrow from screen 0.4716, 0.5490 to screen 0.4716, 0.5607 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.4643, 0.5315 to screen 0.4789, 0.5478 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.4716, 0.5396 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4494, 0.6353 to screen 0.4640, 0.6517 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.4567, 0.6435 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4494, 0.6655 to screen 0.4640, 0.6819 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.4567, 0.6737 center front font font.",11" textcolor rgb ink
set arrow from screen 0.4673, 0.6891 to screen 0.4700, 0.6778 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.4578, 0.6902 to screen 0.4724, 0.7066 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.4651, 0.6984 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4494, 0.7838 to screen 0.4640, 0.8002 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "J" at screen 0.4567, 0.7920 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4494, 0.8096 to screen 0.4640, 0.8260 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "K" at screen 0.4567, 0.8178 center front font font.",11" textcolor rgb ink
set arrow from screen 0.4716, 0.7740 to screen 0.4716, 0.8149 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.4643, 0.7564 to screen 0.4789, 0.7728 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.4716, 0.7646 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4494, 0.8379 to screen 0.4640, 0.8543 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "M" at screen 0.4567, 0.8461 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4281, 0.8500 to screen 0.4427, 0.8664 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "N" at screen 0.4354, 0.8582 center front font font.",11" textcolor rgb ink
set arrow from screen 0.4509, 0.8714 to screen 0.4662, 0.8614 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.4354, 0.8685 to screen 0.4500, 0.8849 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "O" at screen 0.4427, 0.8767 center front font font.",11" textcolor rgb ink
# "one block, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.0064 0.0062061 0.006481 2
EOD
# "one block, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.0082581 0.008192 0.0083934 1
2 0.0083252 0.0082581 0.0087521 1
4 0.0083252 0.0082581 0.008678 1
8 0.0083252 0.0082581 0.008678 1
16 0.0083252 0.008192 0.008605 1
32 0.0083252 0.0082581 0.008678 1
48 0.0083252 0.0082581 0.0087521 1
64 0.0083252 0.0082581 0.0087521 1
96 0.0083252 0.008192 0.008678 1
128 0.0083252 0.0082581 0.008678 1
132 0.0083252 0.0082581 0.008678 1
EOD
# "one block, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
132 0.0083252 0.0082581 0.008678 2
EOD
# "copy, size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 0.080314 0.08002 0.080412 1
2 0.13513 0.13402 0.13569 1
4 0.20353 0.2029 0.20416 1
8 0.27652 0.27193 0.27888 1
16 0.34493 0.33956 0.35425 1
32 0.37664 0.37236 0.38551 1
48 0.37664 0.37236 0.38551 1
64 0.38551 0.37449 0.3901 1
EOD
# "copy, size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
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
# "copy, size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
132 0.49275 0.48545 0.50803 2
EOD
# "copy, size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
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
# "copy, size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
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
# "copy, size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
132 1.417 1.4018 1.4483 2
EOD
# "copy, size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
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
# "copy, size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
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
# "copy, size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
132 2.7667 2.7522 2.7814 2
EOD
# "copy, size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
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
# "copy, size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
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
# "copy, size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
132 3.0886 3.0571 3.0977 2
EOD
plot $data1 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid pointtype 0, \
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
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12 linewidth 1, \
     $data13 using 1:3:4 with filledcurves linestyle 13, \
     $data13 using 1:2 with lines linestyle 13, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 13 linewidth 1, \
     $data14 using 1:3:4 with filledcurves linestyle 14, \
     $data14 using 1:2 with lines linestyle 14, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 14 linewidth 1, \
     $data15 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 15 dashtype solid pointtype 0, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 15 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.5126, at screen 0.8869
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "1" at screen 0.5801, 0.8620 center front textcolor rgb ink
set label "32" at screen 0.6482, 0.8609 center front textcolor rgb ink
set arrow from screen 0.6558, 0.8524 to screen 0.6631, 0.8441 nohead front linewidth 0.8 linecolor rgb ink
set label "48" at screen 0.7394, 0.8102 center front textcolor rgb ink
set arrow from screen 0.7318, 0.8188 to screen 0.7193, 0.8329 nohead front linewidth 0.8 linecolor rgb ink
set arrow from screen 0.6038, 0.8649 to screen 0.5813, 0.8503 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.6047, 0.8621 to screen 0.6193, 0.8784 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.6120, 0.8702 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6189, 0.8386 to screen 0.6334, 0.8550 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.6261, 0.8468 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9489, 0.8562 to screen 0.9579, 0.8503 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9334, 0.8533 to screen 0.9480, 0.8697 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.9407, 0.8615 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6156, 0.8050 to screen 0.6302, 0.8213 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.6229, 0.8132 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6129, 0.7865 to screen 0.6275, 0.8029 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.6202, 0.7947 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9633, 0.8655 to screen 0.9633, 0.8538 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9560, 0.8667 to screen 0.9706, 0.8831 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.9633, 0.8749 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6382, 0.7793 to screen 0.6528, 0.7957 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.6455, 0.7875 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5927, 0.6509 to screen 0.6072, 0.6672 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.6000, 0.6591 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9633, 0.8199 to screen 0.9633, 0.8398 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9560, 0.8024 to screen 0.9706, 0.8187 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.9633, 0.8105 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8495, 0.8203 to screen 0.8641, 0.8367 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "J" at screen 0.8568, 0.8285 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7549, 0.8186 to screen 0.7695, 0.8349 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "K" at screen 0.7622, 0.8268 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9471, 0.8154 to screen 0.9602, 0.8407 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9351, 0.7980 to screen 0.9497, 0.8144 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.9424, 0.8062 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6481, 0.7588 to screen 0.6627, 0.7752 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "M" at screen 0.6554, 0.7670 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6413, 0.7399 to screen 0.6559, 0.7563 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "N" at screen 0.6486, 0.7481 center front font font.",11" textcolor rgb ink
set arrow from screen 0.9263, 0.8228 to screen 0.9579, 0.8433 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.9108, 0.8093 to screen 0.9254, 0.8257 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "O" at screen 0.9181, 0.8175 center front font font.",11" textcolor rgb ink
# "budget": x, y
$data16 << EOD
0 95
135.96 95
EOD
# "one block, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
1 100 96.97 101.27 2
EOD
# "one block, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data18 << EOD
1 99.194 98.4 100.82 1
2 100 99.194 105.13 1
4 100 99.194 104.24 1
8 100 99.194 104.24 1
16 100 98.4 103.36 1
32 100 99.194 104.24 1
48 100 99.194 105.13 1
64 100 99.194 105.13 1
96 100 98.4 104.24 1
128 100 99.194 104.24 1
132 100 99.194 104.24 1
EOD
# "one block, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data19 << EOD
132 100 99.194 104.24 2
EOD
# "copy, size 1 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data20 << EOD
1 20.833 20.757 20.859 1
2 35.052 34.765 35.197 1
4 52.795 52.632 52.96 1
8 71.73 70.539 72.34 1
16 89.474 88.083 91.892 1
32 97.701 96.591 100 1
48 97.701 96.591 100 1
64 100 97.143 101.19 1
EOD
# "copy, size 1 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data21 << EOD
1 16.667 16.624 16.753 1
2 29.083 28.953 29.412 1
4 47.794 47.101 48.148 1
8 68.783 68.063 70.27 1
16 84.416 83.333 87.838 1
32 94.203 92.857 97.744 1
48 94.203 92.857 97.744 1
64 100 97.015 104.84 1
96 98.485 97.015 102.36 1
128 100 97.015 102.36 1
132 97.744 97.015 101.56 1
EOD
# "copy, size 1 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data22 << EOD
132 100 98.519 103.1 2
EOD
# "copy, size 4 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data23 << EOD
1 7.8014 7.7904 7.8125 1
2 14.735 14.696 14.765 1
4 26.634 26.442 26.667 1
8 44.177 44 44.625 1
16 67.901 67.073 68.111 1
32 94.828 94.017 95.652 1
48 100 98.655 100.46 1
64 99.099 98.655 100.46 1
96 99.099 98.214 100 1
128 98.214 96.916 99.548 1
132 97.778 96.491 99.099 1
EOD
# "copy, size 4 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data24 << EOD
1 6.5038 6.4991 6.5131 1
2 12.5 12.474 12.526 1
4 23.087 23.028 23.235 1
8 39.78 39.52 40.133 1
16 68.045 67.537 68.821 1
32 91.878 90.955 93.782 1
48 97.312 95.767 98.907 1
64 97.312 95.263 99.451 1
96 100 98.907 102.84 1
128 99.451 97.838 101.12 1
132 97.312 96.277 98.907 1
EOD
# "copy, size 4 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data25 << EOD
132 100 98.93 102.21 2
EOD
# "copy, size 16 MiB, queue (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data26 << EOD
1 3.8097 3.8083 3.8122 1
2 7.5204 7.5122 7.5286 1
4 14.588 14.567 14.613 1
8 27.472 27.417 27.545 1
16 49.462 49.227 49.64 1
32 81.496 81.176 81.98 1
48 96.279 95.612 96.729 1
64 96.729 96.056 97.412 1
96 94.521 93.665 95.172 1
128 98.807 98.104 99.281 1
132 100 99.519 100.49 1
EOD
# "copy, size 16 MiB, hold (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data27 << EOD
1 3.4747 3.4731 3.4754 1
2 6.8751 6.8713 6.8801 1
4 13.467 13.457 13.482 1
8 25.86 25.806 25.931 1
16 47.959 47.776 48.143 1
32 82.096 81.385 82.637 1
48 100 98.947 100.53 1
64 94 93.532 94.71 1
96 96.658 95.918 97.409 1
128 97.917 96.658 98.688 1
132 99.208 98.429 100 1
EOD
# "copy, size 16 MiB, no limiter (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data28 << EOD
132 100 99.475 100.53 2
EOD
# "copy, size 64 MiB, queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data29 << EOD
1 3.2202 3.2199 3.2209 1
2 6.3972 6.3697 6.4019 1
4 12.643 12.637 12.655 1
8 24.919 24.905 24.932 1
16 48.269 48.235 48.319 1
32 85.714 85.133 85.981 1
48 100 99.567 100.36 1
64 99.495 98.783 99.711 1
96 98.081 97.458 98.361 1
128 98.151 97.32 98.571 1
132 98.011 97.046 98.501 1
EOD
# "copy, size 64 MiB, hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data30 << EOD
1 3.1027 3.1025 3.103 1
2 6.1842 6.1819 6.1865 1
4 12.297 12.29 12.302 1
8 24.307 24.294 24.316 1
16 47.59 47.539 47.624 1
32 85.723 85.449 85.889 1
48 100 99.329 100.38 1
64 98.741 98.304 99.108 1
96 97.871 97.656 98.304 1
128 98.376 97.799 98.668 1
132 98.304 97.799 98.595 1
EOD
# "copy, size 64 MiB, no limiter": x, y, low, high, 1 for a marker or 2 for a lone point
$data31 << EOD
132 100 98.98 100.3 2
EOD
# "fewest for the budget": x, y
$data32 << EOD
1 99.194
32 97.701
32 94.203
32 94.828
48 97.312
48 96.279
48 100
48 100
48 100
EOD
plot $data16 using 1:2 with lines linestyle 17, \
     $data17 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid pointtype 0, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data18 using 1:3:4 with filledcurves linestyle 2, \
     $data18 using 1:2 with lines linestyle 2, \
     $data18 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data19 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid pointtype 0, \
     $data19 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data20 using 1:3:4 with filledcurves linestyle 4, \
     $data20 using 1:2 with lines linestyle 4, \
     $data20 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data21 using 1:3:4 with filledcurves linestyle 5, \
     $data21 using 1:2 with lines linestyle 5, \
     $data21 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data22 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 6 dashtype solid pointtype 0, \
     $data22 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data23 using 1:3:4 with filledcurves linestyle 7, \
     $data23 using 1:2 with lines linestyle 7, \
     $data23 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data24 using 1:3:4 with filledcurves linestyle 8, \
     $data24 using 1:2 with lines linestyle 8, \
     $data24 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data25 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 9 dashtype solid pointtype 0, \
     $data25 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data26 using 1:3:4 with filledcurves linestyle 10, \
     $data26 using 1:2 with lines linestyle 10, \
     $data26 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1, \
     $data27 using 1:3:4 with filledcurves linestyle 11, \
     $data27 using 1:2 with lines linestyle 11, \
     $data27 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11 linewidth 1, \
     $data28 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 12 dashtype solid pointtype 0, \
     $data28 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12 linewidth 1, \
     $data29 using 1:3:4 with filledcurves linestyle 13, \
     $data29 using 1:2 with lines linestyle 13, \
     $data29 using 1:($5 > 0 ? $2 : NaN) with points linestyle 13 linewidth 1, \
     $data30 using 1:3:4 with filledcurves linestyle 14, \
     $data30 using 1:2 with lines linestyle 14, \
     $data30 using 1:($5 > 0 ? $2 : NaN) with points linestyle 14 linewidth 1, \
     $data31 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 15 dashtype solid pointtype 0, \
     $data31 using 1:($5 > 0 ? $2 : NaN) with points linestyle 15 linewidth 1, \
     $data32 using 1:2 with points linestyle 16
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
