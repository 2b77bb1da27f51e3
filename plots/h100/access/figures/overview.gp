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
height = 790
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
set style line 4 linecolor rgb "#0072b2" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#009e73" linewidth 1.8 dashtype (10,4,2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#009e73" linewidth 1.8 dashtype (16,6) pointtype 10 pointsize 0.75
set style line 11 linecolor rgb "#c4c4c4" linewidth 5
set style line 12 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 13 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Strides, bank conflicts and divergence" at screen 0.0167, 0.9674 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 256 threads" at screen 0.0167, 0.9380 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.9006 left font font.",14" textcolor rgb ink
set label "Speed-up over 8 SMs" at screen 0.0245, 0.6751 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.4219 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.9006 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6751 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.4219 center font font.",12" textcolor rgb ink
set label "strided, stride 1: 3.02 TB/s, 95% on 96 SMs (64 is too few)" at screen 0.0865, 0.3818 left font font.",12" textcolor rgb ink
set label "strided, stride 2: 2.05 TB/s, 95% on 64 SMs (48 is too few)" at screen 0.0865, 0.3559 left font font.",12" textcolor rgb ink
set label "strided, stride 8: 680 GB/s, 95% on 32 SMs (16 is too few)" at screen 0.0865, 0.3301 left font font.",12" textcolor rgb ink
set label "strided, stride 32: 315 GB/s, 95% on 32 SMs (16 is too few)" at screen 0.0865, 0.3043 left font font.",12" textcolor rgb ink
set label "bank-conflicts, ways 1 (cached): 13.6 TFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0865, 0.2785 left font font.",12" textcolor rgb ink
set label "bank-conflicts, ways 2 (cached): 7.60 TFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0865, 0.2527 left font font.",12" textcolor rgb ink
set label "bank-conflicts, ways 32 (cached): 512 GFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0865, 0.2268 left font font.",12" textcolor rgb ink
set label "divergence, paths 1 (cached): 55.6 TFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0865, 0.2010 left font font.",12" textcolor rgb ink
set label "divergence, paths 2 (cached): 29.0 TFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0865, 0.1752 left font font.",12" textcolor rgb ink
set label "divergence, paths 32 (cached): 1.91 TFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0865, 0.1494 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0865, 0.1235 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0865, 0.0977 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0652 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0450 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0167, 0.0248 left font font.",11" textcolor rgb faint_ink
set object rectangle from screen 0.0667, 0.3729 to screen 0.0813, 0.3906 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.0740, 0.3818 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3471 to screen 0.0813, 0.3648 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.0740, 0.3559 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3213 to screen 0.0813, 0.3390 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.0740, 0.3301 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2954 to screen 0.0813, 0.3132 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "D" at screen 0.0740, 0.3043 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2696 to screen 0.0813, 0.2873 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.0740, 0.2785 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2438 to screen 0.0813, 0.2615 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.0740, 0.2527 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2180 to screen 0.0813, 0.2357 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "G" at screen 0.0740, 0.2268 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1922 to screen 0.0813, 0.2099 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.0740, 0.2010 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1663 to screen 0.0813, 0.1841 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.0740, 0.1752 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1405 to screen 0.0813, 0.1582 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "J" at screen 0.0740, 0.1494 center front font font.",11" textcolor rgb ink
set arrow from screen 0.0167, 0.3818 to screen 0.0583, 0.3818 nohead linestyle 1
set label at screen 0.0375, 0.3818 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.3559 to screen 0.0583, 0.3559 nohead linestyle 2
set label at screen 0.0375, 0.3559 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.3301 to screen 0.0583, 0.3301 nohead linestyle 3
set label at screen 0.0375, 0.3301 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.3043 to screen 0.0583, 0.3043 nohead linestyle 4
set label at screen 0.0375, 0.3043 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.2785 to screen 0.0583, 0.2785 nohead linestyle 5
set label at screen 0.0375, 0.2785 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.2527 to screen 0.0583, 0.2527 nohead linestyle 6
set label at screen 0.0375, 0.2527 front point linestyle 6 linewidth 1
set arrow from screen 0.0167, 0.2268 to screen 0.0583, 0.2268 nohead linestyle 7
set label at screen 0.0375, 0.2268 front point linestyle 7 linewidth 1
set arrow from screen 0.0167, 0.2010 to screen 0.0583, 0.2010 nohead linestyle 8
set label at screen 0.0375, 0.2010 front point linestyle 8 linewidth 1
set arrow from screen 0.0167, 0.1752 to screen 0.0583, 0.1752 nohead linestyle 9
set label at screen 0.0375, 0.1752 front point linestyle 9 linewidth 1
set arrow from screen 0.0167, 0.1494 to screen 0.0583, 0.1494 nohead linestyle 10
set label at screen 0.0375, 0.1494 front point linestyle 10 linewidth 1
set arrow from screen 0.0167, 0.1235 to screen 0.0583, 0.1235 nohead linestyle 11
set label at screen 0.0375, 0.0977 front point linestyle 12

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.4725, at screen 0.8776
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:16.995]
set ytics autofreq
set object rectangle from screen 0.4491, 0.6141 to screen 0.4637, 0.6318 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.4564, 0.6230 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4491, 0.5671 to screen 0.4637, 0.5849 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.4564, 0.5760 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4491, 0.5182 to screen 0.4637, 0.5359 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.4564, 0.5270 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4278, 0.5343 to screen 0.4424, 0.5520 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "D" at screen 0.4351, 0.5432 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4513, 0.8026 to screen 0.4659, 0.8204 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.4586, 0.8115 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4520, 0.8229 to screen 0.4665, 0.8406 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.4592, 0.8318 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4312, 0.8193 to screen 0.4458, 0.8370 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "G" at screen 0.4385, 0.8282 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4314, 0.8002 to screen 0.4460, 0.8180 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.4387, 0.8091 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4111, 0.7869 to screen 0.4257, 0.8047 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.4184, 0.7958 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3901, 0.7718 to screen 0.4046, 0.7895 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "J" at screen 0.3973, 0.7806 center front font font.",11" textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "strided, stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99881 1.0009 1
16 1.9493 1.9487 1.951 1
32 3.6876 3.6869 3.6882 1
48 4.9201 4.917 4.9215 1
64 5.6239 5.6226 5.632 1
96 6.3263 6.3209 6.3286 1
132 6.3098 6.3008 6.324 1
EOD
# "strided, stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.99671 1.0004 1
16 1.9336 1.932 1.9348 1
32 3.4684 3.4626 3.4738 1
48 4.035 4.0246 4.0372 1
64 4.3934 4.3843 4.3988 1
96 4.3683 4.3588 4.3784 1
132 4.3364 4.3309 4.349 1
EOD
# "strided, stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1 0.99846 1.0018 1
16 1.9221 1.92 1.9247 1
32 2.3068 2.3059 2.3153 1
48 2.3079 2.3059 2.3119 1
64 2.3046 2.3003 2.3096 1
96 2.2936 2.2894 2.2944 1
132 2.2855 2.2821 2.2912 1
EOD
# "strided, stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 1 0.99934 1.0014 1
16 1.9576 1.9518 1.9666 1
32 2.9508 2.9468 2.9659 1
48 2.967 2.9579 2.982 1
64 2.9539 2.9411 2.9636 1
96 2.9619 2.9561 2.9694 1
132 2.9636 2.9548 2.9654 1
EOD
# "bank-conflicts, ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 1 0.99923 1.005 1
16 1.9853 1.9838 1.9862 1
32 3.9076 3.8962 3.9144 1
48 5.7448 5.7393 5.7576 1
64 7.5765 7.5378 7.5981 1
96 11.031 11.001 11.086 1
132 14.665 14.642 14.695 1
EOD
# "bank-conflicts, ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 1 0.99988 1.0002 1
16 1.9914 1.9907 1.9917 1
32 3.9402 3.9355 3.9484 1
48 5.884 5.879 5.886 1
64 7.7747 7.765 7.78 1
96 11.41 11.404 11.418 1
132 15.555 15.513 15.587 1
EOD
# "bank-conflicts, ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 1 0.99973 1.0001 1
16 1.9995 1.9982 1.9995 1
32 3.9961 3.9941 3.9972 1
48 5.9894 5.9888 5.9922 1
64 7.983 7.9821 7.9867 1
96 11.834 11.83 11.835 1
132 16.316 16.314 16.318 1
EOD
# "divergence, paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 1 0.99985 1.0003 1
16 1.9901 1.9885 1.9904 1
32 3.9749 3.973 3.9775 1
48 5.8819 5.8772 5.8852 1
64 7.7434 7.7385 7.7556 1
96 11.486 11.471 11.505 1
132 15.302 15.28 15.318 1
EOD
# "divergence, paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 1 0.99956 1.0005 1
16 1.9927 1.9925 1.9928 1
32 3.9722 3.971 3.9743 1
48 5.8905 5.8893 5.8925 1
64 7.8689 7.8637 7.8728 1
96 11.644 11.636 11.651 1
132 15.482 15.47 15.488 1
EOD
# "divergence, paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 1 0.99991 1.0001 1
16 1.999 1.9972 1.9991 1
32 3.9662 3.966 3.9751 1
48 5.9189 5.9187 5.9191 1
64 7.9031 7.8842 7.9107 1
96 11.707 11.706 11.707 1
132 15.74 15.738 15.742 1
EOD
plot $data1 using 1:2 with lines linestyle 11, \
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
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.4725, at screen 0.8776
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "96" at screen 0.8433, 0.8506 center front textcolor rgb ink
set label "64" at screen 0.7487, 0.8506 center front textcolor rgb ink
set label "32" at screen 0.6506, 0.8395 center front textcolor rgb ink
set label "132" at screen 0.9434, 0.8482 center front textcolor rgb ink
set object rectangle from screen 0.7424, 0.7746 to screen 0.7570, 0.7923 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.7497, 0.7835 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7028, 0.7912 to screen 0.7174, 0.8089 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "B" at screen 0.7101, 0.8000 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6301, 0.7868 to screen 0.6447, 0.8045 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "C" at screen 0.6374, 0.7957 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6379, 0.7662 to screen 0.6525, 0.7839 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "D" at screen 0.6452, 0.7751 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8470, 0.7335 to screen 0.8616, 0.7512 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "E" at screen 0.8543, 0.7423 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8321, 0.7134 to screen 0.8467, 0.7311 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "F" at screen 0.8394, 0.7223 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8122, 0.6923 to screen 0.8268, 0.7100 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "G" at screen 0.8195, 0.7012 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8673, 0.7502 to screen 0.8819, 0.7679 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "H" at screen 0.8746, 0.7590 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8876, 0.7677 to screen 0.9021, 0.7854 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "I" at screen 0.8948, 0.7766 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9078, 0.7834 to screen 0.9224, 0.8011 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "J" at screen 0.9151, 0.7923 center front font font.",11" textcolor rgb ink
# "budget": x, y
$data12 << EOD
0 95
135.96 95
EOD
# "strided, stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
8 15.807 15.788 15.821 1
16 30.813 30.804 30.839 1
32 58.291 58.279 58.3 1
48 77.772 77.723 77.794 1
64 88.897 88.876 89.025 1
96 100 99.915 100.04 1
132 99.74 99.597 99.964 1
EOD
# "strided, stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
8 22.761 22.686 22.77 1
16 44.01 43.974 44.039 1
32 78.946 78.813 79.068 1
48 91.841 91.605 91.893 1
64 100 99.793 100.12 1
96 99.429 99.211 99.659 1
132 98.703 98.578 98.989 1
EOD
# "strided, stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
8 43.329 43.262 43.408 1
16 83.283 83.193 83.395 1
32 99.951 99.911 100.32 1
48 100 99.911 100.17 1
64 99.854 99.669 100.07 1
96 99.38 99.196 99.412 1
132 99.029 98.878 99.276 1
EOD
# "strided, stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data16 << EOD
8 33.704 33.682 33.752 1
16 65.98 65.785 66.283 1
32 99.454 99.32 99.962 1
48 100 99.693 100.51 1
64 99.558 99.128 99.887 1
96 99.827 99.633 100.08 1
132 99.887 99.588 99.947 1
EOD
# "bank-conflicts, ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
8 6.8188 6.8135 6.8528 1
16 13.537 13.527 13.544 1
32 26.645 26.567 26.691 1
48 39.173 39.135 39.26 1
64 51.663 51.399 51.81 1
96 75.222 75.015 75.591 1
132 100 99.838 100.2 1
EOD
# "bank-conflicts, ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data18 << EOD
8 6.4289 6.4282 6.4304 1
16 12.803 12.798 12.804 1
32 25.331 25.301 25.384 1
48 37.828 37.795 37.841 1
64 49.983 49.921 50.017 1
96 73.354 73.318 73.403 1
132 100 99.729 100.2 1
EOD
# "bank-conflicts, ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data19 << EOD
8 6.1289 6.1272 6.1296 1
16 12.255 12.247 12.255 1
32 24.492 24.479 24.499 1
48 36.709 36.705 36.725 1
64 48.927 48.921 48.95 1
96 72.53 72.502 72.536 1
132 100 99.985 100.01 1
EOD
# "divergence, paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data20 << EOD
8 6.535 6.534 6.537 1
16 13.005 12.995 13.007 1
32 25.976 25.963 25.993 1
48 38.438 38.408 38.46 1
64 50.603 50.571 50.683 1
96 75.058 74.965 75.187 1
132 100 99.855 100.1 1
EOD
# "divergence, paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data21 << EOD
8 6.4592 6.4564 6.4624 1
16 12.871 12.87 12.872 1
32 25.657 25.649 25.671 1
48 38.048 38.04 38.061 1
64 50.827 50.793 50.852 1
96 75.211 75.162 75.254 1
132 100 99.924 100.04 1
EOD
# "divergence, paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data22 << EOD
8 6.3533 6.3528 6.3537 1
16 12.7 12.689 12.701 1
32 25.199 25.197 25.255 1
48 37.605 37.604 37.606 1
64 50.211 50.091 50.259 1
96 74.377 74.372 74.381 1
132 100 99.988 100.01 1
EOD
# "fewest for the budget": x, y
$data23 << EOD
96 100
64 100
32 99.951
32 99.454
132 100
132 100
132 100
132 100
132 100
132 100
EOD
plot $data12 using 1:2 with lines linestyle 13, \
     $data13 using 1:3:4 with filledcurves linestyle 1, \
     $data13 using 1:2 with lines linestyle 1, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data14 using 1:3:4 with filledcurves linestyle 2, \
     $data14 using 1:2 with lines linestyle 2, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data15 using 1:3:4 with filledcurves linestyle 3, \
     $data15 using 1:2 with lines linestyle 3, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data16 using 1:3:4 with filledcurves linestyle 4, \
     $data16 using 1:2 with lines linestyle 4, \
     $data16 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data17 using 1:3:4 with filledcurves linestyle 5, \
     $data17 using 1:2 with lines linestyle 5, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data18 using 1:3:4 with filledcurves linestyle 6, \
     $data18 using 1:2 with lines linestyle 6, \
     $data18 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data19 using 1:3:4 with filledcurves linestyle 7, \
     $data19 using 1:2 with lines linestyle 7, \
     $data19 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data20 using 1:3:4 with filledcurves linestyle 8, \
     $data20 using 1:2 with lines linestyle 8, \
     $data20 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data21 using 1:3:4 with filledcurves linestyle 9, \
     $data21 using 1:2 with lines linestyle 9, \
     $data21 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data22 using 1:3:4 with filledcurves linestyle 10, \
     $data22 using 1:2 with lines linestyle 10, \
     $data22 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1, \
     $data23 using 1:2 with points linestyle 12
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
