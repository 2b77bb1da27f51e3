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
height = 708
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#0072b2" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#c4c4c4" linewidth 5
set style line 8 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 9 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "In a burst, and under a sustained load" at screen 0.0167, 0.9636 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9308 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8891 left font font.",14" textcolor rgb ink
set label "Speed-up over 16 SMs" at screen 0.0245, 0.6374 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.3549 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8891 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6374 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.3549 center font font.",12" textcolor rgb ink
set label "gemm bf16 8192, load burst: 800 TFLOP/s, 95% on 132 SMs (128 is too few)" at screen 0.0667, 0.3102 left font font.",12" textcolor rgb ink
set label "gemm bf16 8192, load sustained: 689 TFLOP/s, 95% on 132 SMs (128 is too few)" at screen 0.0667, 0.2814 left font font.",12" textcolor rgb ink
set label "copy, load burst, 256 threads: 3.03 TB/s, 95% on 48 SMs (32 is too few)" at screen 0.0667, 0.2525 left font font.",12" textcolor rgb ink
set label "copy, load sustained, 256 threads: 3.02 TB/s, 95% on 48 SMs (32 is too few)" at screen 0.0667, 0.2237 left font font.",12" textcolor rgb ink
set label "fma, load burst, 256 threads: 65.1 TFLOP/s, 95% on 128 SMs (112 is too few)" at screen 0.0667, 0.1949 left font font.",12" textcolor rgb ink
set label "fma, load sustained, 256 threads: 65.1 TFLOP/s, 95% on 128 SMs (112 is too few)" at screen 0.0667, 0.1661 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0667, 0.1373 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.1085 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 16 SMs." at screen 0.0167, 0.0722 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0497 left font font.",11" textcolor rgb faint_ink
set label "Sustained: runs back to back, once the clock has settled. A burst ends before that." at screen 0.0167, 0.0272 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.3102 to screen 0.0583, 0.3102 nohead linestyle 1
set label at screen 0.0375, 0.3102 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.2814 to screen 0.0583, 0.2814 nohead linestyle 2
set label at screen 0.0375, 0.2814 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.2525 to screen 0.0583, 0.2525 nohead linestyle 3
set label at screen 0.0375, 0.2525 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.2237 to screen 0.0583, 0.2237 nohead linestyle 4
set label at screen 0.0375, 0.2237 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.1949 to screen 0.0583, 0.1949 nohead linestyle 5
set label at screen 0.0375, 0.1949 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.1661 to screen 0.0583, 0.1661 nohead linestyle 6
set label at screen 0.0375, 0.1661 front point linestyle 6 linewidth 1
set arrow from screen 0.0167, 0.1373 to screen 0.0583, 0.1373 nohead linestyle 7
set label at screen 0.0375, 0.1085 front point linestyle 8

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.4114, at screen 0.8634
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:8.4975]
set ytics autofreq
# "ideal": x, y
$data1 << EOD
0 0
135.96 8.4975
EOD
# "gemm bf16 8192, load burst": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 1 0.99995 1.0001 1
32 1.9792 1.9791 1.9795 1
48 2.9925 2.9913 3.0027 1
64 3.8719 3.8713 3.873 1
96 5.6559 5.6509 5.6643 1
112 6.1063 6.1003 6.1077 1
128 6.6749 6.6606 6.6779 1
132 7.1149 7.0858 7.1261 1
EOD
# "gemm bf16 8192, load sustained": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 1 0.99545 1.0046 1
32 1.975 1.9721 1.9779 1
48 2.9809 2.9728 2.989 1
64 3.7735 3.7687 3.7783 1
96 4.9052 4.892 4.9185 1
112 5.2738 5.2721 5.2755 1
128 5.6731 5.6642 5.6821 1
132 6.0212 6.0071 6.0355 1
EOD
# "copy, load burst, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
16 1 0.99923 1.0005 1
32 1.7878 1.7847 1.7937 1
48 1.9222 1.9207 1.9243 1
64 1.9132 1.9102 1.921 1
96 1.9047 1.9026 1.908 1
112 1.8982 1.896 1.9018 1
128 1.8939 1.8925 1.8947 1
132 1.8927 1.8886 1.8953 1
EOD
# "copy, load sustained, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
16 1 0.99995 1 1
32 1.7847 1.7846 1.7848 1
48 1.918 1.9177 1.9183 1
64 1.909 1.9087 1.9092 1
96 1.9024 1.9023 1.9026 1
112 1.896 1.8958 1.8962 1
128 1.8932 1.8931 1.8933 1
132 1.8923 1.8921 1.8924 1
EOD
# "fma, load burst, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
16 1 0.99994 1.0002 1
32 1.9958 1.9954 1.9979 1
48 2.9915 2.9867 2.9954 1
64 3.978 3.9768 3.985 1
96 5.9514 5.9472 5.9522 1
112 6.9376 6.9172 6.939 1
128 7.9008 7.8998 7.9021 1
132 8.1509 8.1489 8.1519 1
EOD
# "fma, load sustained, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
16 1 0.99999 1 1
32 1.9969 1.9969 1.997 1
48 2.9908 2.9907 2.9909 1
64 3.9809 3.9807 3.9811 1
96 5.9523 5.9519 5.9527 1
112 6.9316 6.9312 6.932 1
128 7.9077 7.9074 7.908 1
132 8.1528 8.152 8.1537 1
EOD
plot $data1 using 1:2 with lines linestyle 7, \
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
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.4114, at screen 0.8634
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "132" at screen 0.9546, 0.8353 center front textcolor rgb ink
set label "48" at screen 0.6989, 0.8275 center front textcolor rgb ink
set label "128" at screen 0.9579, 0.7701 center front textcolor rgb ink
set arrow from screen 0.9558, 0.7808 to screen 0.9531, 0.7944 nohead front linewidth 0.8 linecolor rgb ink
# "budget": x, y
$data8 << EOD
0 95
135.96 95
EOD
# "gemm bf16 8192, load burst": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
16 14.055 14.054 14.057 1
32 27.818 27.816 27.823 1
48 42.061 42.044 42.203 1
64 54.42 54.411 54.435 1
96 79.494 79.424 79.613 1
112 85.824 85.74 85.844 1
128 93.816 93.616 93.859 1
132 100 99.592 100.16 1
EOD
# "gemm bf16 8192, load sustained": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
16 16.608 16.532 16.684 1
32 32.801 32.753 32.849 1
48 49.506 49.372 49.641 1
64 62.67 62.591 62.749 1
96 81.465 81.245 81.687 1
112 87.587 87.558 87.615 1
128 94.219 94.07 94.367 1
132 100 99.765 100.24 1
EOD
# "copy, load burst, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
16 52.024 51.984 52.051 1
32 93.009 92.849 93.314 1
48 100 99.923 100.11 1
64 99.533 99.377 99.937 1
96 99.089 98.982 99.261 1
112 98.753 98.639 98.938 1
128 98.529 98.455 98.569 1
132 98.468 98.254 98.6 1
EOD
# "copy, load sustained, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
16 52.138 52.135 52.14 1
32 93.05 93.046 93.055 1
48 100 99.984 100.02 1
64 99.529 99.516 99.541 1
96 99.189 99.179 99.199 1
112 98.853 98.844 98.861 1
128 98.709 98.704 98.715 1
132 98.658 98.65 98.666 1
EOD
# "fma, load burst, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
16 12.269 12.268 12.271 1
32 24.486 24.481 24.511 1
48 36.701 36.643 36.749 1
64 48.804 48.789 48.89 1
96 73.016 72.963 73.024 1
112 85.114 84.864 85.132 1
128 96.932 96.919 96.947 1
132 100 99.976 100.01 1
EOD
# "fma, load sustained, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
16 12.266 12.266 12.266 1
32 24.494 24.493 24.495 1
48 36.684 36.683 36.685 1
64 48.828 48.826 48.831 1
96 73.009 73.004 73.014 1
112 85.021 85.017 85.026 1
128 96.994 96.99 96.997 1
132 100 99.99 100.01 1
EOD
# "fewest for the budget": x, y
$data15 << EOD
132 100
132 100
48 100
48 100
128 96.932
128 96.994
EOD
plot $data8 using 1:2 with lines linestyle 9, \
     $data9 using 1:3:4 with filledcurves linestyle 1, \
     $data9 using 1:2 with lines linestyle 1, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data10 using 1:3:4 with filledcurves linestyle 2, \
     $data10 using 1:2 with lines linestyle 2, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data11 using 1:3:4 with filledcurves linestyle 3, \
     $data11 using 1:2 with lines linestyle 3, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data12 using 1:3:4 with filledcurves linestyle 4, \
     $data12 using 1:2 with lines linestyle 4, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data13 using 1:3:4 with filledcurves linestyle 5, \
     $data13 using 1:2 with lines linestyle 5, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data14 using 1:3:4 with filledcurves linestyle 6, \
     $data14 using 1:2 with lines linestyle 6, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data15 using 1:2 with points linestyle 8
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
