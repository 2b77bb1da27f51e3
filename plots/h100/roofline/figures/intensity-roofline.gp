# Made by smscale. To draw it again, run `gnuplot intensity-roofline.gp` in this folder.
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
height = 570
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "intensity-roofline.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 7 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 8 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 9 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 10 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75

# Titles, legend and notes
set label "intensity: roofline" at screen 0.0235, 0.9548 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9141 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s), log scale" at screen 0.0346, 0.5853 center rotate by 90 font font.",12" textcolor rgb ink
set label "Arithmetic intensity (FLOP/byte), log scale" at screen 0.5341, 0.2344 center font font.",12" textcolor rgb ink
set label "132 SMs: 2.98 TB/s, 60.1 TFLOP/s" at screen 0.0941, 0.1788 left font font.",12" textcolor rgb ink
set label "64 SMs: 2.97 TB/s, 29.3 TFLOP/s" at screen 0.0941, 0.1430 left font font.",12" textcolor rgb ink
set label "32 SMs: 2.57 TB/s, 14.7 TFLOP/s" at screen 0.0941, 0.1072 left font font.",12" textcolor rgb ink
set label "16 SMs: 1.51 TB/s, 7.36 TFLOP/s" at screen 0.5114, 0.1788 left font font.",12" textcolor rgb ink
set label "8 SMs: 775 GB/s, 3.72 TFLOP/s" at screen 0.5114, 0.1430 left font font.",12" textcolor rgb ink
set label "Markers are medians. A roof joins the highest bandwidth and the highest arithmetic rate measured on that many" at screen 0.0235, 0.0621 left font font.",11" textcolor rgb faint_ink
set label "SMs; the hardware's peaks may be higher." at screen 0.0235, 0.0342 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1788 to screen 0.0824, 0.1788 nohead linestyle 1
set label at screen 0.0529, 0.1788 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.1430 to screen 0.0824, 0.1430 nohead linestyle 2
set label at screen 0.0529, 0.1430 front point linestyle 2 linewidth 1
set arrow from screen 0.0235, 0.1072 to screen 0.0824, 0.1072 nohead linestyle 3
set label at screen 0.0529, 0.1072 front point linestyle 3 linewidth 1
set arrow from screen 0.4408, 0.1788 to screen 0.4996, 0.1788 nohead linestyle 4
set label at screen 0.4702, 0.1788 front point linestyle 4 linewidth 1
set arrow from screen 0.4408, 0.1430 to screen 0.4996, 0.1430 nohead linestyle 5
set label at screen 0.4702, 0.1430 front point linestyle 5 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.3046, at screen 0.8660
set xrange [0.3922920489:81.57188015]
set logscale x
set xtics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50)
set yrange [0.1503513949:80.05771876]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50)
# "roof of 132 SMs": x, y
$data1 << EOD
0.3922920489 1.1676
20.19525302 60.106
81.57188015 60.106
EOD
# "132 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
0.5 1.4799 1.4767 1.4805 2

1 2.9608 2.9579 2.9681 2

2 5.9278 5.921 5.9383 2

4 11.819 11.802 11.862 2

8 23.81 23.728 23.827 2

16 47.049 46.925 47.131 2

32 56.332 56.291 56.397 2

64 60.106 60.075 60.184 2
EOD
# "roof of 64 SMs": x, y
$data3 << EOD
0.3922920489 1.166
9.844342708 29.26
81.57188015 29.26
EOD
# "64 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
0.5 1.4862 1.4854 1.4918 2

1 2.9694 2.9631 2.9829 2

2 5.9402 5.9174 5.9546 2

4 11.776 11.761 11.793 2

8 20.186 20.159 20.22 2

16 24.422 24.352 24.45 2

32 27.548 27.493 27.556 2

64 29.26 29.242 29.267 2
EOD
# "roof of 32 SMs": x, y
$data5 << EOD
0.3922920489 1.0063
5.73052597 14.7
81.57188015 14.7
EOD
# "32 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
0.5 1.2826 1.2812 1.2844 2

1 2.5303 2.5252 2.5332 2

2 4.8131 4.8083 4.8158 2

4 6.6965 6.6855 6.7189 2

8 10.879 10.85 10.9 2

16 12.777 12.768 12.781 2

32 13.84 13.831 13.845 2

64 14.7 14.697 14.702 2
EOD
# "roof of 16 SMs": x, y
$data7 << EOD
0.3922920489 0.59344
4.863421152 7.3572
81.57188015 7.3572
EOD
# "16 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
0.5 0.75638 0.75495 0.75833 2

1 1.4881 1.4862 1.4906 2

2 2.6911 2.6855 2.6977 2

4 3.5907 3.5862 3.5975 2

8 5.6142 5.6085 5.6166 2

16 6.5256 6.5195 6.5277 2

32 7.0611 7.0603 7.0622 2

64 7.3572 7.3555 7.3583 2
EOD
# "roof of 8 SMs": x, y
$data9 << EOD
0.3922920489 0.30389
4.798476797 3.7171
81.57188015 3.7171
EOD
# "8 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
0.5 0.38732 0.38697 0.38788 2

1 0.76692 0.76375 0.76748 2

2 1.3963 1.3933 1.3975 2

4 1.8829 1.8806 1.8864 2

8 2.8377 2.837 2.8391 2

16 3.2906 3.2888 3.2923 2

32 3.5589 3.5587 3.5605 2

64 3.7171 3.7167 3.7175 2
EOD
plot $data1 using 1:2 with lines linestyle 6, \
     $data2 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 1 dashtype solid pointtype 0, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:2 with lines linestyle 7, \
     $data4 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data5 using 1:2 with lines linestyle 8, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 3 dashtype solid pointtype 0, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data7 using 1:2 with lines linestyle 9, \
     $data8 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 4 dashtype solid pointtype 0, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data9 using 1:2 with lines linestyle 10, \
     $data10 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 5 dashtype solid pointtype 0, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
