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
height = 851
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
set style line 13 linecolor rgb "#c4c4c4" linewidth 5
set style line 14 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 15 linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1
set style line 16 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Beside SMs that sleep, and SMs that read" at screen 0.0167, 0.9697 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9425 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.9077 left font font.",14" textcolor rgb ink
set label "Speed-up over 8 SMs" at screen 0.0245, 0.6984 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.4633 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.9077 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6984 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.4633 center font font.",12" textcolor rgb ink
set label "copy, pressure none, 256 threads: 4.15 TB/s, 95% on 48 SMs (32 is too few)" at screen 0.0865, 0.4261 left font font.",12" textcolor rgb ink
set label "copy, pressure memory, 256 threads: 4.08 TB/s" at screen 0.0865, 0.4021 left font font.",12" textcolor rgb ink
set label "copy, pressure cache, 256 threads: 4.13 TB/s" at screen 0.0865, 0.3781 left font font.",12" textcolor rgb ink
set label "thin product, pressure none: 65.5 TFLOP/s, 95% on 66 SMs (48 is too few; dips at 120)" at screen 0.0865, 0.3542 left font font.",12" textcolor rgb ink
set label "thin product, pressure memory: 65.5 TFLOP/s" at screen 0.0865, 0.3302 left font font.",12" textcolor rgb ink
set label "thin product, pressure cache: 65.3 TFLOP/s" at screen 0.0865, 0.3062 left font font.",12" textcolor rgb ink
set label "large product, pressure none: 778 TFLOP/s, 95% on 132 SMs (128 is too few)" at screen 0.0865, 0.2823 left font font.",12" textcolor rgb ink
set label "large product, pressure memory: 778 TFLOP/s" at screen 0.0865, 0.2583 left font font.",12" textcolor rgb ink
set label "large product, pressure cache: 779 TFLOP/s" at screen 0.0865, 0.2343 left font font.",12" textcolor rgb ink
set label "fma, pressure none, 256 threads: 65.6 TFLOP/s, 95% on 128 SMs (120 is too few)" at screen 0.0865, 0.2103 left font font.",12" textcolor rgb ink
set label "fma, pressure memory, 256 threads: 65.5 TFLOP/s" at screen 0.0865, 0.1864 left font font.",12" textcolor rgb ink
set label "fma, pressure cache, 256 threads: 65.6 TFLOP/s" at screen 0.0865, 0.1624 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0865, 0.1384 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0865, 0.1145 left font font.",12" textcolor rgb ink
set label "throttled clock" at screen 0.0865, 0.0905 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs, at its highest rate there." at screen 0.0167, 0.0603 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0416 left font font.",11" textcolor rgb faint_ink
set label "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the whole GPU, none is left to do so." at screen 0.0167, 0.0228 left font font.",11" textcolor rgb faint_ink
set object rectangle from screen 0.0667, 0.4179 to screen 0.0813, 0.4343 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.0740, 0.4261 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3939 to screen 0.0813, 0.4103 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.0740, 0.4021 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3699 to screen 0.0813, 0.3864 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.0740, 0.3781 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3459 to screen 0.0813, 0.3624 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.0740, 0.3542 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3220 to screen 0.0813, 0.3384 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.0740, 0.3302 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2980 to screen 0.0813, 0.3145 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.0740, 0.3062 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2740 to screen 0.0813, 0.2905 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.0740, 0.2823 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2501 to screen 0.0813, 0.2665 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.0740, 0.2583 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2261 to screen 0.0813, 0.2425 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.0740, 0.2343 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2021 to screen 0.0813, 0.2186 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "J" at screen 0.0740, 0.2103 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1781 to screen 0.0813, 0.1946 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "K" at screen 0.0740, 0.1864 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1542 to screen 0.0813, 0.1706 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.0740, 0.1624 center front font font.",11" textcolor rgb ink
set arrow from screen 0.0167, 0.4261 to screen 0.0583, 0.4261 nohead linestyle 1
set label at screen 0.0375, 0.4261 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.4021 to screen 0.0583, 0.4021 nohead linestyle 2
set label at screen 0.0375, 0.4021 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.3781 to screen 0.0583, 0.3781 nohead linestyle 3
set label at screen 0.0375, 0.3781 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.3542 to screen 0.0583, 0.3542 nohead linestyle 4
set label at screen 0.0375, 0.3542 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.3302 to screen 0.0583, 0.3302 nohead linestyle 5
set label at screen 0.0375, 0.3302 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.3062 to screen 0.0583, 0.3062 nohead linestyle 6
set label at screen 0.0375, 0.3062 front point linestyle 6 linewidth 1
set arrow from screen 0.0167, 0.2823 to screen 0.0583, 0.2823 nohead linestyle 7
set label at screen 0.0375, 0.2823 front point linestyle 7 linewidth 1
set arrow from screen 0.0167, 0.2583 to screen 0.0583, 0.2583 nohead linestyle 8
set label at screen 0.0375, 0.2583 front point linestyle 8 linewidth 1
set arrow from screen 0.0167, 0.2343 to screen 0.0583, 0.2343 nohead linestyle 9
set label at screen 0.0375, 0.2343 front point linestyle 9 linewidth 1
set arrow from screen 0.0167, 0.2103 to screen 0.0583, 0.2103 nohead linestyle 10
set label at screen 0.0375, 0.2103 front point linestyle 10 linewidth 1
set arrow from screen 0.0167, 0.1864 to screen 0.0583, 0.1864 nohead linestyle 11
set label at screen 0.0375, 0.1864 front point linestyle 11 linewidth 1
set arrow from screen 0.0167, 0.1624 to screen 0.0583, 0.1624 nohead linestyle 12
set label at screen 0.0375, 0.1624 front point linestyle 12 linewidth 1
set arrow from screen 0.0167, 0.1384 to screen 0.0583, 0.1384 nohead linestyle 13
set label at screen 0.0375, 0.1145 front point linestyle 14
set label at screen 0.0375, 0.0905 front point linestyle 15

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.5103, at screen 0.8864
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:17.07866143]
set ytics autofreq
set object rectangle from screen 0.3786, 0.6180 to screen 0.3932, 0.6345 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.3859, 0.6262 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4288, 0.6028 to screen 0.4434, 0.6192 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.4361, 0.6110 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3372, 0.6173 to screen 0.3517, 0.6338 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.3445, 0.6256 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.1745, 0.5713 to screen 0.1891, 0.5878 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.1818, 0.5795 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.1834, 0.5398 to screen 0.1980, 0.5563 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.1907, 0.5480 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3815, 0.5774 to screen 0.3961, 0.5939 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.3888, 0.5856 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3579, 0.7218 to screen 0.3724, 0.7382 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.3652, 0.7300 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3845, 0.7022 to screen 0.3991, 0.7187 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.3918, 0.7105 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3384, 0.7060 to screen 0.3530, 0.7224 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.3457, 0.7142 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4525, 0.8525 to screen 0.4671, 0.8690 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "J" at screen 0.4598, 0.8608 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4336, 0.8349 to screen 0.4482, 0.8514 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "K" at screen 0.4409, 0.8431 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4146, 0.8177 to screen 0.4292, 0.8342 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.4219, 0.8260 center front font font.",11" textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "copy, pressure none, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.9998 1.0001 1
16 1.9945 1.9894 1.9949 1
32 3.9434 3.9372 3.9535 1
48 5.2493 5.2337 5.2577 1
66 5.3129 5.307 5.3185 1
80 5.2878 5.267 5.292 1
96 5.2784 5.2641 5.2881 1
112 5.2458 5.2232 5.257 1
120 5.2194 5.2121 5.2369 1
128 5.2343 5.2175 5.2394 1
132 5.2295 5.2159 5.2401 1
EOD
# "copy, pressure memory, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.70631 0.70135 0.71146 1
16 1.4548 1.4449 1.4635 1
32 2.4582 2.4437 2.473 1
48 3.0606 3.0476 3.068 1
66 3.5015 3.487 3.5184 1
80 3.5347 3.5201 3.5457 1
96 3.5906 3.5731 3.5946 1
112 4.1079 4.095 4.1266 1
120 4.5727 4.5601 4.5783 1
128 4.9831 4.9799 5.0002 1
132 5.2286 5.2159 5.2433 1
EOD
# "copy, pressure cache, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 0.99431 0.98941 0.9977 1
16 1.9812 1.9723 1.986 1
32 3.9283 3.9143 3.9338 1
48 5.0776 5.054 5.0923 1
66 5.2848 5.2806 5.2956 1
80 5.2587 5.2506 5.2667 1
96 5.2137 5.1989 5.2213 1
112 5.2131 5.2089 5.2181 1
120 5.2232 5.2137 5.2378 1
128 5.2238 5.2071 5.2324 1
132 5.2308 5.2099 5.2366 1
EOD
# "thin product, pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 1 0.99578 1.0018 1
16 1.9213 1.9161 1.9265 1
32 3.1061 3.0975 3.1223 1
48 3.399 3.3886 3.4064 1
66 3.7081 3.6888 3.7205 1
80 3.6774 3.6627 3.6975 1
96 3.4725 3.4502 3.4904 1
112 3.5606 3.5508 3.5753 1
120 3.4998 3.4904 3.5045 1
128 3.7847 3.7673 3.8041 1
132 3.8022 3.7856 3.8116 1
EOD
# "thin product, pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 0.46779 0.46551 0.46893 1
16 0.8981 0.89382 0.90253 1
32 1.5755 1.5684 1.5792 1
48 2.0116 2.0013 2.0153 1
66 2.5258 2.5168 2.539 1
80 2.534 2.5217 2.5439 1
96 2.5913 2.581 2.6043 1
112 2.9258 2.9165 2.9407 1
120 3.1784 3.1629 3.1953 1
128 3.6269 3.6135 3.6456 1
132 3.7985 3.7801 3.8078 1
EOD
# "thin product, pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 0.73894 0.73566 0.74588 1
16 1.4506 1.4362 1.4634 1
32 2.6659 2.6513 2.6842 1
48 3.1862 3.1693 3.1993 1
66 3.621 3.6068 3.6388 1
80 3.5541 3.5379 3.5687 1
96 3.3536 3.3363 3.3695 1
112 3.4872 3.4686 3.5045 1
120 3.4694 3.4532 3.4872 1
128 3.76 3.7474 3.7783 1
132 3.7875 3.7691 3.8078 1
EOD
# "large product, pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 1 0.99983 1.0001 1
16 1.9471 1.9467 1.9484 1
32 3.7903 3.7858 3.7935 1
48 5.8015 5.791 5.805 1
66 7.8458 7.8379 7.8658 1
80 8.7968 8.7599 8.83 1
96 9.9765 9.9341 10.009 1
112 9.9315 9.8819 9.9559 1
120 9.9366 9.9111 9.9405 1
128 11.397 11.35 11.423 1
132 13.976 13.946 14.019 1
EOD
# "large product, pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 0.71688 0.71361 0.71943 1
16 1.4666 1.4607 1.4735 1
32 3.0342 3.028 3.0464 1
48 5.1166 5.0933 5.1425 1
66 7.246 7.2202 7.2658 1
80 8.0446 8.0054 8.0673 1
96 8.94 8.8983 8.9561 1
112 9.2051 9.1603 9.2315 1
120 9.4348 9.414 9.4788 1
128 11.197 11.153 11.22 1
132 13.971 13.936 13.991 1
EOD
# "large product, pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 0.99421 0.99112 0.99471 1
16 1.929 1.9237 1.9299 1
32 3.7551 3.7449 3.7587 1
48 5.7374 5.7151 5.7423 1
66 7.752 7.738 7.7575 1
80 8.6498 8.6344 8.6654 1
96 9.6859 9.6749 9.7029 1
112 9.7619 9.7434 9.7904 1
120 9.7941 9.7829 9.819 1
128 11.364 11.315 11.375 1
132 13.996 13.963 14.001 1
EOD
# "fma, pressure none, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 1 0.99971 1.0001 1
16 1.9995 1.9994 1.9996 1
32 3.9962 3.9959 3.9963 1
48 5.9933 5.9921 5.9935 1
66 8.2313 8.2297 8.2323 1
80 9.973 9.9665 9.9741 1
96 11.96 11.955 11.962 1
112 13.95 13.948 13.953 1
120 14.928 14.927 14.929 1
128 15.916 15.914 15.917 1
132 16.419 16.416 16.421 1
EOD
# "fma, pressure memory, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
8 0.99979 0.99975 0.99995 1
16 1.9987 1.9986 1.999 1
32 3.9872 3.9852 3.9899 1
48 5.9877 5.985 5.9896 1
66 8.2228 8.2135 8.2265 1
80 9.962 9.9543 9.9658 1
96 11.916 11.886 11.939 1
112 13.889 13.878 13.903 1
120 14.916 14.911 14.924 1
128 15.909 15.909 15.914 1
132 16.415 16.41 16.418 1
EOD
# "fma, pressure cache, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
8 0.99987 0.99885 1.0001 1
16 1.9993 1.9985 1.9994 1
32 3.9882 3.9834 3.9887 1
48 5.9887 5.9861 5.9905 1
66 8.2294 8.2245 8.2299 1
80 9.9651 9.9639 9.9696 1
96 11.924 11.922 11.949 1
112 13.944 13.933 13.948 1
120 14.921 14.92 14.922 1
128 15.911 15.904 15.913 1
132 16.419 16.417 16.422 1
EOD
# "throttled": x, y
$data14 << EOD
112 3.5606
120 3.4998
128 3.7847
132 3.8022
EOD
# "throttled": x, y
$data15 << EOD
132 3.7985
EOD
# "throttled": x, y
$data16 << EOD
48 3.1862
66 3.621
80 3.5541
96 3.3536
120 3.4694
EOD
plot $data1 using 1:2 with lines linestyle 13, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 5, \
     $data6 using 1:2 with lines linestyle 5, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 6, \
     $data7 using 1:2 with lines linestyle 6, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 7, \
     $data8 using 1:2 with lines linestyle 7, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data9 using 1:3:4 with filledcurves linestyle 8, \
     $data9 using 1:2 with lines linestyle 8, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data10 using 1:3:4 with filledcurves linestyle 9, \
     $data10 using 1:2 with lines linestyle 9, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data11 using 1:3:4 with filledcurves linestyle 10, \
     $data11 using 1:2 with lines linestyle 10, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1, \
     $data12 using 1:3:4 with filledcurves linestyle 11, \
     $data12 using 1:2 with lines linestyle 11, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11 linewidth 1, \
     $data13 using 1:3:4 with filledcurves linestyle 12, \
     $data13 using 1:2 with lines linestyle 12, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12 linewidth 1, \
     $data14 using 1:2 with points linestyle 15, \
     $data15 using 1:2 with points linestyle 15, \
     $data16 using 1:2 with points linestyle 15
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.5103, at screen 0.8864
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "48" at screen 0.6976, 0.8421 center front textcolor rgb ink
set label "66" at screen 0.7487, 0.8596 center front textcolor rgb ink
set arrow from screen 0.7563, 0.8511 to screen 0.7637, 0.8428 nohead front linewidth 0.8 linecolor rgb ink
set label "132" at screen 0.9439, 0.8680 center front textcolor rgb ink
set arrow from screen 0.9515, 0.8594 to screen 0.9589, 0.8511 nohead front linewidth 0.8 linecolor rgb ink
set label "128" at screen 0.9108, 0.8623 center front textcolor rgb ink
set arrow from screen 0.9235, 0.8540 to screen 0.9460, 0.8393 nohead front linewidth 0.8 linecolor rgb ink
set object rectangle from screen 0.8643, 0.8350 to screen 0.8789, 0.8515 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.8716, 0.8433 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7104, 0.7001 to screen 0.7250, 0.7166 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.7177, 0.7084 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6694, 0.7657 to screen 0.6839, 0.7822 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.6767, 0.7739 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6324, 0.7148 to screen 0.6470, 0.7313 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "D" at screen 0.6397, 0.7231 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7100, 0.6820 to screen 0.7246, 0.6984 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.7173, 0.6902 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6896, 0.7670 to screen 0.7041, 0.7834 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.6968, 0.7752 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8909, 0.7408 to screen 0.9055, 0.7573 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "G" at screen 0.8982, 0.7491 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8850, 0.7217 to screen 0.8996, 0.7382 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.8923, 0.7300 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9116, 0.7368 to screen 0.9262, 0.7532 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.9189, 0.7450 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8827, 0.7752 to screen 0.8972, 0.7916 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "J" at screen 0.8899, 0.7834 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8620, 0.7565 to screen 0.8766, 0.7729 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "K" at screen 0.8693, 0.7647 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9016, 0.7912 to screen 0.9162, 0.8077 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.9089, 0.7995 center front font font.",11" textcolor rgb ink
# "budget": x, y
$data17 << EOD
0 95
135.96 95
EOD
# "copy, pressure none, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data18 << EOD
8 18.822 18.818 18.824 1
16 37.54 37.444 37.548 1
32 74.222 74.107 74.414 1
48 98.803 98.508 98.96 1
66 100 99.889 100.11 1
80 99.526 99.136 99.606 1
96 99.349 99.081 99.532 1
112 98.737 98.311 98.948 1
120 98.239 98.102 98.568 1
128 98.52 98.203 98.616 1
132 98.43 98.174 98.628 1
EOD
# "copy, pressure memory, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data19 << EOD
8 13.509 13.414 13.607 1
16 27.825 27.634 27.991 1
32 47.014 46.738 47.298 1
48 58.537 58.288 58.677 1
66 66.968 66.691 67.292 1
80 67.604 67.325 67.813 1
96 68.672 68.338 68.749 1
112 78.566 78.319 78.925 1
120 87.456 87.215 87.563 1
128 95.304 95.244 95.631 1
132 100 99.757 100.28 1
EOD
# "copy, pressure cache, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data20 << EOD
8 18.814 18.722 18.879 1
16 37.489 37.32 37.58 1
32 74.33 74.066 74.436 1
48 96.078 95.631 96.357 1
66 100 99.92 100.2 1
80 99.504 99.353 99.657 1
96 98.653 98.373 98.797 1
112 98.642 98.564 98.737 1
120 98.833 98.653 99.11 1
128 98.845 98.528 99.008 1
132 98.978 98.582 99.086 1
EOD
# "thin product, pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data21 << EOD
8 26.3 26.189 26.348 1
16 50.53 50.394 50.668 1
32 81.691 81.464 82.117 1
48 89.393 89.121 89.589 1
66 97.524 97.016 97.85 1
80 96.718 96.331 97.246 1
96 91.327 90.74 91.797 1
112 93.644 93.388 94.031 1
120 92.045 91.797 92.169 1
128 99.538 99.081 100.05 1
132 100 99.562 100.24 1
EOD
# "thin product, pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data22 << EOD
8 12.315 12.255 12.345 1
16 23.643 23.531 23.76 1
32 41.477 41.289 41.574 1
48 52.958 52.686 53.054 1
66 66.494 66.257 66.841 1
80 66.71 66.386 66.972 1
96 68.22 67.948 68.562 1
112 77.024 76.779 77.417 1
120 83.673 83.266 84.12 1
128 95.482 95.128 95.974 1
132 100 99.515 100.24 1
EOD
# "thin product, pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data23 << EOD
8 19.51 19.424 19.693 1
16 38.301 37.92 38.639 1
32 70.387 70.003 70.872 1
48 84.124 83.679 84.47 1
66 95.606 95.229 96.075 1
80 93.838 93.412 94.225 1
96 88.544 88.089 88.966 1
112 92.073 91.581 92.529 1
120 91.602 91.175 92.073 1
128 99.276 98.941 99.757 1
132 100 99.516 100.54 1
EOD
# "large product, pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data24 << EOD
8 7.1551 7.1539 7.1561 1
16 13.932 13.929 13.941 1
32 27.12 27.088 27.143 1
48 41.51 41.435 41.535 1
66 56.137 56.08 56.281 1
80 62.942 62.677 63.18 1
96 71.382 71.079 71.614 1
112 71.061 70.706 71.235 1
120 71.097 70.915 71.125 1
128 81.548 81.212 81.729 1
132 100 99.783 100.31 1
EOD
# "large product, pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data25 << EOD
8 5.1312 5.1078 5.1494 1
16 10.497 10.455 10.547 1
32 21.718 21.674 21.805 1
48 36.623 36.456 36.808 1
66 51.864 51.68 52.006 1
80 57.581 57.3 57.743 1
96 63.99 63.691 64.105 1
112 65.887 65.566 66.076 1
120 67.531 67.383 67.846 1
128 80.145 79.832 80.308 1
132 100 99.747 100.15 1
EOD
# "large product, pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data26 << EOD
8 7.1034 7.0813 7.1069 1
16 13.782 13.745 13.789 1
32 26.829 26.756 26.855 1
48 40.992 40.833 41.027 1
66 55.386 55.286 55.425 1
80 61.801 61.69 61.912 1
96 69.203 69.125 69.325 1
112 69.746 69.614 69.949 1
120 69.976 69.896 70.154 1
128 81.19 80.845 81.274 1
132 100 99.765 100.04 1
EOD
# "fma, pressure none, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data27 << EOD
8 6.0905 6.0887 6.0912 1
16 12.178 12.177 12.179 1
32 24.339 24.337 24.34 1
48 36.502 36.495 36.504 1
66 50.133 50.123 50.139 1
80 60.74 60.701 60.747 1
96 72.845 72.81 72.853 1
112 84.959 84.95 84.98 1
120 90.916 90.911 90.927 1
128 96.934 96.925 96.94 1
132 100 99.983 100.01 1
EOD
# "fma, pressure memory, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data28 << EOD
8 6.0909 6.0906 6.0918 1
16 12.177 12.176 12.178 1
32 24.291 24.278 24.307 1
48 36.478 36.462 36.489 1
66 50.094 50.038 50.117 1
80 60.69 60.643 60.713 1
96 72.591 72.413 72.732 1
112 84.615 84.544 84.698 1
120 90.872 90.843 90.919 1
128 96.922 96.918 96.953 1
132 100 99.971 100.02 1
EOD
# "fma, pressure cache, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data29 << EOD
8 6.0896 6.0834 6.0909 1
16 12.177 12.172 12.177 1
32 24.29 24.261 24.293 1
48 36.473 36.458 36.485 1
66 50.12 50.091 50.123 1
80 60.692 60.684 60.719 1
96 72.625 72.609 72.776 1
112 84.923 84.856 84.952 1
120 90.875 90.87 90.882 1
128 96.907 96.864 96.917 1
132 100 99.986 100.02 1
EOD
# "fewest for the budget": x, y
$data30 << EOD
48 98.803
66 97.524
132 100
128 96.934
EOD
# "throttled": x, y
$data31 << EOD
112 93.644
120 92.045
128 99.538
132 100
EOD
# "throttled": x, y
$data32 << EOD
132 100
EOD
# "throttled": x, y
$data33 << EOD
48 84.124
66 95.606
80 93.838
96 88.544
120 91.602
EOD
plot $data17 using 1:2 with lines linestyle 16, \
     $data18 using 1:3:4 with filledcurves linestyle 1, \
     $data18 using 1:2 with lines linestyle 1, \
     $data18 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data19 using 1:3:4 with filledcurves linestyle 2, \
     $data19 using 1:2 with lines linestyle 2, \
     $data19 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data20 using 1:3:4 with filledcurves linestyle 3, \
     $data20 using 1:2 with lines linestyle 3, \
     $data20 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data21 using 1:3:4 with filledcurves linestyle 4, \
     $data21 using 1:2 with lines linestyle 4, \
     $data21 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data22 using 1:3:4 with filledcurves linestyle 5, \
     $data22 using 1:2 with lines linestyle 5, \
     $data22 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data23 using 1:3:4 with filledcurves linestyle 6, \
     $data23 using 1:2 with lines linestyle 6, \
     $data23 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data24 using 1:3:4 with filledcurves linestyle 7, \
     $data24 using 1:2 with lines linestyle 7, \
     $data24 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data25 using 1:3:4 with filledcurves linestyle 8, \
     $data25 using 1:2 with lines linestyle 8, \
     $data25 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data26 using 1:3:4 with filledcurves linestyle 9, \
     $data26 using 1:2 with lines linestyle 9, \
     $data26 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data27 using 1:3:4 with filledcurves linestyle 10, \
     $data27 using 1:2 with lines linestyle 10, \
     $data27 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1, \
     $data28 using 1:3:4 with filledcurves linestyle 11, \
     $data28 using 1:2 with lines linestyle 11, \
     $data28 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11 linewidth 1, \
     $data29 using 1:3:4 with filledcurves linestyle 12, \
     $data29 using 1:2 with lines linestyle 12, \
     $data29 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12 linewidth 1, \
     $data30 using 1:2 with points linestyle 14, \
     $data31 using 1:2 with points linestyle 15, \
     $data32 using 1:2 with points linestyle 15, \
     $data33 using 1:2 with points linestyle 15
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
