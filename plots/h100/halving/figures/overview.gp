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
set style line 3 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (2,4) pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#c4c4c4" linewidth 5
set style line 8 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 9 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Half the SMs, by the queue and by waiting blocks" at screen 0.0167, 0.9636 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9308 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8891 left font font.",14" textcolor rgb ink
set label "Speed-up over 8 SMs" at screen 0.0245, 0.6374 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs asked for" at screen 0.2823, 0.3549 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8891 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6374 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs asked for" at screen 0.7740, 0.3549 center font font.",12" textcolor rgb ink
set label "copy, queue, 256 threads: 3.05 TB/s, 95% on 44 SMs (33 is too few)" at screen 0.0667, 0.3102 left font font.",12" textcolor rgb ink
set label "copy, waiters, 256 threads: 3.05 TB/s" at screen 0.0667, 0.2814 left font font.",12" textcolor rgb ink
set label "copy, one block an SM, 1024 threads: 3.02 TB/s, 95% on 66 SMs (56 is too few)" at screen 0.0667, 0.2525 left font font.",12" textcolor rgb ink
set label "fma, queue, 256 threads: 64.6 TFLOP/s, 95% on 132 SMs (120 is too few)" at screen 0.0667, 0.2237 left font font.",12" textcolor rgb ink
set label "fma, waiters, 256 threads: 64.6 TFLOP/s" at screen 0.0667, 0.1949 left font font.",12" textcolor rgb ink
set label "fma, one block an SM, 1024 threads: 64.0 TFLOP/s, 95% on 132 SMs (120 is too few)" at screen 0.0667, 0.1661 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0667, 0.1373 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.1085 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0722 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0497 left font font.",11" textcolor rgb faint_ink
set label "Under the limiter waiters, x is the count asked for; a different number of SMs did the work." at screen 0.0167, 0.0272 left font font.",11" textcolor rgb faint_ink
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
set yrange [0:16.99654282]
set ytics autofreq
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "copy, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99928 1.0003 1
16 1.9923 1.9916 1.9932 1
24 2.9715 2.9689 2.9723 1
33 3.5619 3.5588 3.5653 1
44 3.8932 3.8837 3.8994 1
56 3.8726 3.8674 3.8842 1
66 3.866 3.855 3.8679 1
80 3.8573 3.8519 3.862 1
99 3.8477 3.8463 3.8508 1
110 3.841 3.837 3.8439 1
120 3.832 3.8214 3.8377 1
132 3.8301 3.8296 3.8367 1
EOD
# "copy, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.97909 1.0435 1
16 1.6447 1.6301 1.7438 1
24 2.1957 2.1653 2.2335 1
33 2.5146 2.5022 2.5172 1
44 2.6862 2.6783 2.699 1
56 2.8104 2.7966 2.8166 1
66 2.8065 2.8006 2.81 1
80 2.7971 2.7893 2.8097 1
99 2.7939 2.7851 2.8015 1
110 2.7876 2.7849 2.7913 1
120 2.7851 2.7781 2.7919 1
132 2.7919 2.7841 2.7992 1
EOD
# "copy, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1 0.99897 1.0014 1
16 1.8455 1.8422 1.8469 1
24 2.7205 2.7077 2.7218 1
33 3.6397 3.6344 3.6503 1
44 4.5108 4.4934 4.5217 1
56 4.7871 4.7795 4.8087 1
66 5.0042 4.9952 5.0057 1
80 5.135 5.1093 5.1609 1
99 5.0755 5.0536 5.0975 1
110 5.0752 5.0664 5.0879 1
120 5.0716 5.0689 5.0825 1
132 5.0827 5.0691 5.0927 1
EOD
# "fma, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 1 0.99831 1.0001 1
16 1.9986 1.9985 1.999 1
24 2.9958 2.9952 2.9966 1
33 4.1162 4.112 4.1167 1
44 5.4817 5.4755 5.4824 1
56 6.9696 6.963 6.9753 1
66 8.203 8.1974 8.205 1
80 9.9335 9.9332 9.934 1
99 12.248 12.241 12.283 1
110 13.594 13.587 13.613 1
120 14.805 14.789 14.819 1
132 16.289 16.287 16.343 1
EOD
# "fma, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 1 0.90631 1.0546 1
16 1.6651 1.6144 1.6976 1
24 2.1875 2.174 2.222 1
33 2.514 2.495 2.5326 1
44 2.8471 2.8345 2.8677 1
56 3.1158 3.1012 3.1258 1
66 3.211 3.1965 3.2256 1
80 3.27 3.2571 3.2851 1
99 3.3083 3.2951 3.3115 1
110 3.3118 3.3105 3.3153 1
120 3.321 3.3107 3.3228 1
132 3.326 3.3222 3.3278 1
EOD
# "fma, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 1 0.99856 1.0003 1
16 1.9983 1.9914 2.0005 1
24 2.9929 2.987 2.9962 1
33 4.1036 4.1004 4.1151 1
44 5.4618 5.4604 5.479 1
56 6.9656 6.9442 6.9682 1
66 8.1893 8.1834 8.1934 1
80 9.9326 9.8995 9.9345 1
99 12.317 12.313 12.318 1
110 13.634 13.627 13.636 1
120 14.818 14.814 14.821 1
132 16.242 16.238 16.243 1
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
set label "44" at screen 0.6861, 0.8211 center front textcolor rgb ink
set label "66" at screen 0.7875, 0.7784 center front textcolor rgb ink
set arrow from screen 0.7799, 0.7887 to screen 0.7725, 0.7987 nohead front linewidth 0.8 linecolor rgb ink
set label "132" at screen 0.9434, 0.8306 center front textcolor rgb ink
# "budget": x, y
$data8 << EOD
0 95
135.96 95
EOD
# "copy, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 25.686 25.667 25.694 1
16 51.173 51.155 51.198 1
24 76.325 76.259 76.346 1
33 91.49 91.41 91.577 1
44 100 99.755 100.16 1
56 99.47 99.335 99.768 1
66 99.3 99.018 99.349 1
80 99.076 98.937 99.196 1
99 98.831 98.795 98.911 1
110 98.658 98.556 98.733 1
120 98.428 98.155 98.573 1
132 98.379 98.366 98.547 1
EOD
# "copy, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 35.583 34.839 37.13 1
16 58.524 58.004 62.05 1
24 78.129 77.046 79.474 1
33 89.475 89.033 89.57 1
44 95.582 95.301 96.037 1
56 100 99.51 100.22 1
66 99.862 99.654 99.989 1
80 99.528 99.249 99.975 1
99 99.415 99.102 99.685 1
110 99.191 99.093 99.321 1
120 99.102 98.853 99.343 1
132 99.343 99.066 99.604 1
EOD
# "copy, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 19.474 19.454 19.502 1
16 35.94 35.875 35.968 1
24 52.98 52.731 53.006 1
33 70.881 70.777 71.088 1
44 87.844 87.505 88.057 1
56 93.225 93.077 93.646 1
66 97.452 97.277 97.482 1
80 100 99.5 100.5 1
99 98.84 98.415 99.269 1
110 98.836 98.665 99.083 1
120 98.766 98.713 98.977 1
132 98.981 98.717 99.176 1
EOD
# "fma, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
8 6.1389 6.1285 6.1397 1
16 12.269 12.268 12.271 1
24 18.391 18.387 18.396 1
33 25.269 25.243 25.272 1
44 33.652 33.614 33.656 1
56 42.786 42.745 42.821 1
66 50.358 50.323 50.37 1
80 60.981 60.979 60.984 1
99 75.193 75.147 75.402 1
110 83.453 83.412 83.567 1
120 90.89 90.786 90.973 1
132 100 99.986 100.33 1
EOD
# "fma, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
8 30.066 27.249 31.709 1
16 50.065 48.539 51.039 1
24 65.769 65.364 66.808 1
33 75.587 75.016 76.146 1
44 85.6 85.223 86.221 1
56 93.68 93.242 93.98 1
66 96.542 96.106 96.982 1
80 98.315 97.927 98.769 1
99 99.468 99.072 99.564 1
110 99.572 99.533 99.679 1
120 99.851 99.539 99.905 1
132 100 99.886 100.05 1
EOD
# "fma, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
8 6.157 6.1481 6.1588 1
16 12.303 12.261 12.317 1
24 18.427 18.391 18.447 1
33 25.265 25.246 25.336 1
44 33.628 33.619 33.734 1
56 42.887 42.755 42.903 1
66 50.421 50.385 50.446 1
80 61.154 60.951 61.166 1
99 75.835 75.813 75.844 1
110 83.941 83.902 83.958 1
120 91.233 91.21 91.255 1
132 100 99.975 100.01 1
EOD
# "fewest for the budget": x, y
$data15 << EOD
44 100
66 97.452
132 100
132 100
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
