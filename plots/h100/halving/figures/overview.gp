# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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
height = 697
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#0072b2" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 5 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 6 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 7 linecolor rgb "#c4c4c4" linewidth 5
set style line 8 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 9 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Half the SMs, by the queue and by waiting blocks" at screen 0.0167, 0.9630 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9297 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0823, 0.8873 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8873 font font.",14" textcolor rgb ink
set label "copy, queue, 256 threads: 3059 GB/s, 90% on between 24 and 33 SMs" at screen 0.0667, 0.3036 font font.",12" textcolor rgb ink
set label "copy, waiters, 256 threads: 3040 GB/s" at screen 0.0667, 0.2758 font font.",12" textcolor rgb ink
set label "copy, one block an SM, 1024 threads: 3039 GB/s, 90% on between 44 and 56 SMs" at screen 0.0667, 0.2479 font font.",12" textcolor rgb ink
set label "fma, queue, 256 threads: 64572 GFLOP/s, 90% on between 110 and 120 SMs" at screen 0.0667, 0.2201 font font.",12" textcolor rgb ink
set label "fma, waiters, 256 threads: 64598 GFLOP/s" at screen 0.0667, 0.1923 font font.",12" textcolor rgb ink
set label "fma, one block an SM, 1024 threads: 64160 GFLOP/s, 90% on between 110 and 120 SMs" at screen 0.0667, 0.1644 font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0667, 0.1366 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.1088 font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0734 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0505 font font.",11" textcolor rgb faint_ink
set label "Under waiters, counts are those asked for; other numbers of SMs did the work." at screen 0.0167, 0.0276 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.3036 to screen 0.0583, 0.3036 nohead linestyle 1
set label at screen 0.0375, 0.3036 front point linestyle 1
set arrow from screen 0.0167, 0.2758 to screen 0.0583, 0.2758 nohead linestyle 2
set label at screen 0.0375, 0.2758 front point linestyle 2
set arrow from screen 0.0167, 0.2479 to screen 0.0583, 0.2479 nohead linestyle 3
set label at screen 0.0375, 0.2479 front point linestyle 3
set arrow from screen 0.0167, 0.2201 to screen 0.0583, 0.2201 nohead linestyle 4
set label at screen 0.0375, 0.2201 front point linestyle 4
set arrow from screen 0.0167, 0.1923 to screen 0.0583, 0.1923 nohead linestyle 5
set label at screen 0.0375, 0.1923 front point linestyle 5
set arrow from screen 0.0167, 0.1644 to screen 0.0583, 0.1644 nohead linestyle 6
set label at screen 0.0375, 0.1644 front point linestyle 6
set arrow from screen 0.0167, 0.1366 to screen 0.0583, 0.1366 nohead linestyle 7
set label at screen 0.0375, 0.1088 front point linestyle 8

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.4022, at screen 0.8613
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:16.99557845]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.2828, 0.3448 center textcolor rgb ink
set label "Speed-up" at screen 0.0271, 0.6317 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "copy, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99963 1.0005 1
16 1.9912 1.9895 1.9917 1
24 2.9619 2.9523 2.9662 1
33 3.5775 3.5731 3.5793 1
44 3.9059 3.9016 3.9073 1
56 3.882 3.8786 3.891 1
66 3.8725 3.8692 3.88 1
80 3.8634 3.8606 3.8643 1
99 3.8832 3.8811 3.8846 1
110 3.8711 3.8695 3.8728 1
120 3.8646 3.8606 3.8664 1
132 3.8611 3.858 3.8704 1
EOD
# "copy, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.99646 1.0452 1
16 1.6772 1.6152 1.7257 1
24 2.1112 2.083 2.1334 1
33 2.387 2.3763 2.3972 1
44 2.6375 2.6289 2.6468 1
56 2.656 2.6473 2.6684 1
66 2.6614 2.6525 2.6665 1
80 2.6479 2.6355 2.6515 1
99 2.6593 2.653 2.6654 1
110 2.6588 2.6548 2.6609 1
120 2.6577 2.6566 2.6629 1
132 2.6621 2.6615 2.6637 1
EOD
# "copy, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1 0.9994 1.0094 1
16 1.8749 1.8743 1.876 1
24 2.695 2.6849 2.7079 1
33 3.5883 3.5719 3.6064 1
44 4.3689 4.3382 4.3777 1
56 4.6134 4.5963 4.6191 1
66 4.7869 4.7641 4.8084 1
80 4.9401 4.9188 4.9563 1
99 4.9033 4.8919 4.9226 1
110 4.9007 4.8847 4.904 1
120 4.893 4.8838 4.9066 1
132 4.9042 4.9016 4.9108 1
EOD
# "fma, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 1 0.99982 1 1
16 1.9965 1.996 1.9972 1
24 2.9962 2.9959 2.9981 1
33 4.1155 4.1118 4.116 1
44 5.4812 5.4746 5.4875 1
56 6.9627 6.9539 6.9714 1
66 8.2031 8.2011 8.2185 1
80 9.9282 9.9234 9.9308 1
99 12.251 12.239 12.281 1
110 13.589 13.575 13.59 1
120 14.816 14.813 14.867 1
132 16.277 16.268 16.342 1
EOD
# "fma, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 1 0.97288 1.1056 1
16 1.7868 1.6408 1.8576 1
24 2.2859 2.1889 2.3618 1
33 2.7382 2.6938 2.8551 1
44 3.1416 3.1193 3.1829 1
56 3.4155 3.3996 3.4271 1
66 3.4785 3.4613 3.4932 1
80 3.5478 3.5327 3.5493 1
99 3.5735 3.5604 3.5757 1
110 3.577 3.5767 3.5915 1
120 3.5909 3.5896 3.6045 1
132 3.6062 3.5917 3.6181 1
EOD
# "fma, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 1 0.99952 1.0007 1
16 1.9967 1.9896 1.9996 1
24 2.9948 2.9835 2.9953 1
33 4.1117 4.1108 4.1135 1
44 5.4754 5.4719 5.4766 1
56 6.9472 6.9355 6.9635 1
66 8.1898 8.187 8.1909 1
80 9.9303 9.9279 9.932 1
99 12.313 12.31 12.315 1
110 13.623 13.621 13.627 1
120 14.812 14.806 14.815 1
132 16.233 16.232 16.235 1
EOD
plot $data1 using 1:2 with lines linestyle 7, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data5 using 1:3:4 with filledcurves linestyle 4, \
     $data5 using 1:2 with lines linestyle 4, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data6 using 1:3:4 with filledcurves linestyle 5, \
     $data6 using 1:2 with lines linestyle 5, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data7 using 1:3:4 with filledcurves linestyle 6, \
     $data7 using 1:2 with lines linestyle 6, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.4022, at screen 0.8613
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.4144302]
set ytics autofreq
set label "Number of SMs asked for" at screen 0.7745, 0.3448 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.6317 center rotate by 90 textcolor rgb ink
set label "33" at 33, 91.5943 offset 0.7, -0.9 front textcolor rgb ink
set label "56" at 56, 93.3879 offset 0.7, -0.9 front textcolor rgb ink
set label "120" at 120, 91.024 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data8 << EOD
0 90
135.96 90
EOD
# "copy, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 25.603 25.593 25.615 1
16 50.981 50.937 50.991 1
24 75.831 75.586 75.942 1
33 91.594 91.48 91.64 1
44 100 99.891 100.04 1
56 99.388 99.303 99.619 1
66 99.146 99.061 99.339 1
80 98.913 98.842 98.936 1
99 99.42 99.366 99.456 1
110 99.11 99.07 99.155 1
120 98.944 98.842 98.989 1
132 98.855 98.775 99.092 1
EOD
# "copy, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 37.564 37.431 39.26 1
16 63.001 60.672 64.825 1
24 79.303 78.245 80.139 1
33 89.663 89.264 90.047 1
44 99.075 98.752 99.424 1
56 99.77 99.441 100.24 1
66 99.973 99.639 100.16 1
80 99.464 99 99.598 1
99 99.891 99.657 100.12 1
110 99.873 99.724 99.955 1
120 99.833 99.792 100.03 1
132 100 99.977 100.06 1
EOD
# "copy, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 20.243 20.23 20.434 1
16 37.954 37.94 37.976 1
24 54.554 54.349 54.814 1
33 72.637 72.304 73.002 1
44 88.438 87.817 88.617 1
56 93.388 93.042 93.503 1
66 96.9 96.439 97.335 1
80 100 99.569 100.33 1
99 99.256 99.025 99.646 1
110 99.203 98.878 99.269 1
120 99.047 98.861 99.323 1
132 99.274 99.22 99.408 1
EOD
# "fma, queue, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
8 6.1436 6.1425 6.1438 1
16 12.266 12.263 12.27 1
24 18.407 18.405 18.419 1
33 25.284 25.261 25.287 1
44 33.675 33.634 33.713 1
56 42.776 42.722 42.83 1
66 50.397 50.384 50.492 1
80 60.995 60.966 61.011 1
99 75.263 75.194 75.447 1
110 83.486 83.397 83.489 1
120 91.024 91.003 91.34 1
132 100 99.941 100.4 1
EOD
# "fma, waiters, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
8 27.73 26.978 30.659 1
16 49.548 45.499 51.512 1
24 63.387 60.699 65.494 1
33 75.932 74.699 79.173 1
44 87.117 86.5 88.263 1
56 94.713 94.273 95.034 1
66 96.46 95.982 96.868 1
80 98.383 97.964 98.423 1
99 99.094 98.73 99.156 1
110 99.191 99.184 99.593 1
120 99.576 99.542 99.953 1
132 100 99.599 100.33 1
EOD
# "fma, one block an SM, 1024 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
8 6.1601 6.1571 6.1646 1
16 12.3 12.256 12.318 1
24 18.448 18.379 18.451 1
33 25.328 25.323 25.34 1
44 33.729 33.708 33.737 1
56 42.796 42.724 42.896 1
66 50.45 50.433 50.457 1
80 61.172 61.157 61.182 1
99 75.85 75.831 75.864 1
110 83.917 83.904 83.946 1
120 91.245 91.205 91.263 1
132 100 99.994 100.01 1
EOD
# "fewest for the budget": x, y
$data15 << EOD
33 91.594
56 93.388
120 91.024
120 91.245
EOD
plot $data8 using 1:2 with lines linestyle 9, \
     $data9 using 1:3:4 with filledcurves linestyle 1, \
     $data9 using 1:2 with lines linestyle 1, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data10 using 1:3:4 with filledcurves linestyle 2, \
     $data10 using 1:2 with lines linestyle 2, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data11 using 1:3:4 with filledcurves linestyle 3, \
     $data11 using 1:2 with lines linestyle 3, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data12 using 1:3:4 with filledcurves linestyle 4, \
     $data12 using 1:2 with lines linestyle 4, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data13 using 1:3:4 with filledcurves linestyle 5, \
     $data13 using 1:2 with lines linestyle 5, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data14 using 1:3:4 with filledcurves linestyle 6, \
     $data14 using 1:2 with lines linestyle 6, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data15 using 1:2 with points linestyle 8
unset label
unset arrow
unset logscale
unset multiplot
unset output
