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
height = 775
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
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
set style line 10 linecolor rgb "#009e73" linewidth 1.8 dashtype (16,6) pointtype 7 pointsize 0.75
set style line 11 linecolor rgb "#c4c4c4" linewidth 5
set style line 12 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 13 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Strides, bank conflicts and divergence" at screen 0.0167, 0.9667 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 256 threads" at screen 0.0167, 0.9368 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0823, 0.8986 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8986 font font.",14" textcolor rgb ink
set label "strided, stride 1: 3055 GB/s, 90% on between 48 and 64 SMs" at screen 0.0667, 0.3737 font font.",12" textcolor rgb ink
set label "strided, stride 2: 2071 GB/s, 90% on between 32 and 48 SMs" at screen 0.0667, 0.3486 font font.",12" textcolor rgb ink
set label "strided, stride 8: 690 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.3236 font font.",12" textcolor rgb ink
set label "strided, stride 32: 329 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.2986 font font.",12" textcolor rgb ink
set label "bank-conflicts, ways 1 (cached): 13724 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.2735 font font.",12" textcolor rgb ink
set label "bank-conflicts, ways 2 (cached): 7535 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.2485 font font.",12" textcolor rgb ink
set label "bank-conflicts, ways 32 (cached): 512 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.2235 font font.",12" textcolor rgb ink
set label "divergence, paths 1 (cached): 56158 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.1985 font font.",12" textcolor rgb ink
set label "divergence, paths 2 (cached): 29308 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.1734 font font.",12" textcolor rgb ink
set label "divergence, paths 32 (cached): 1873 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.1484 font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.0667, 0.1234 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.0983 font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0665 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0459 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0167, 0.0253 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.3737 to screen 0.0583, 0.3737 nohead linestyle 1
set label at screen 0.0375, 0.3737 front point linestyle 1
set arrow from screen 0.0167, 0.3486 to screen 0.0583, 0.3486 nohead linestyle 2
set label at screen 0.0375, 0.3486 front point linestyle 2
set arrow from screen 0.0167, 0.3236 to screen 0.0583, 0.3236 nohead linestyle 3
set label at screen 0.0375, 0.3236 front point linestyle 3
set arrow from screen 0.0167, 0.2986 to screen 0.0583, 0.2986 nohead linestyle 4
set label at screen 0.0375, 0.2986 front point linestyle 4
set arrow from screen 0.0167, 0.2735 to screen 0.0583, 0.2735 nohead linestyle 5
set label at screen 0.0375, 0.2735 front point linestyle 5
set arrow from screen 0.0167, 0.2485 to screen 0.0583, 0.2485 nohead linestyle 6
set label at screen 0.0375, 0.2485 front point linestyle 6
set arrow from screen 0.0167, 0.2235 to screen 0.0583, 0.2235 nohead linestyle 7
set label at screen 0.0375, 0.2235 front point linestyle 7
set arrow from screen 0.0167, 0.1985 to screen 0.0583, 0.1985 nohead linestyle 8
set label at screen 0.0375, 0.1985 front point linestyle 8
set arrow from screen 0.0167, 0.1734 to screen 0.0583, 0.1734 nohead linestyle 9
set label at screen 0.0375, 0.1734 front point linestyle 9
set arrow from screen 0.0167, 0.1484 to screen 0.0583, 0.1484 nohead linestyle 10
set label at screen 0.0375, 0.1484 front point linestyle 10
set arrow from screen 0.0167, 0.1234 to screen 0.0583, 0.1234 nohead linestyle 11
set label at screen 0.0375, 0.0983 front point linestyle 12

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.4623, at screen 0.8752
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:16.995]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.4107 center textcolor rgb ink
set label "Speed-up" at screen 0.0271, 0.6688 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "strided, stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99939 1.0001 1
16 1.9624 1.96 1.9632 1
32 3.7817 3.7786 3.7821 1
48 5.276 5.2743 5.2854 1
64 5.9858 5.9831 5.9944 1
96 6.606 6.6003 6.6202 1
132 6.5508 6.5308 6.5553 1
EOD
# "strided, stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.99986 1.0012 1
16 1.9503 1.9468 1.9512 1
32 3.6083 3.6037 3.6185 1
48 4.4363 4.4326 4.4419 1
64 4.5707 4.5494 4.5755 1
96 4.56 4.5432 4.5637 1
132 4.5355 4.5274 4.5469 1
EOD
# "strided, stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1 0.99751 1.0018 1
16 1.9443 1.9391 1.9481 1
32 2.3613 2.3559 2.3722 1
48 2.3685 2.3663 2.3696 1
64 2.3694 2.3605 2.3722 1
96 2.364 2.3613 2.3646 1
132 2.3669 2.3613 2.3712 1
EOD
# "strided, stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 1 0.99002 1.0006 1
16 1.9419 1.935 1.943 1
32 3.0827 3.0678 3.0929 1
48 3.0412 3.036 3.0559 1
64 3.0183 3.016 3.0253 1
96 2.9641 2.9534 2.9717 1
132 2.9819 2.9735 2.9966 1
EOD
# "bank-conflicts, ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 1 0.99978 1.0003 1
16 1.9688 1.9647 1.9696 1
32 3.8795 3.8782 3.8803 1
48 5.7001 5.6902 5.7047 1
64 7.512 7.5057 7.5151 1
96 10.935 10.915 10.955 1
132 14.625 14.559 14.679 1
EOD
# "bank-conflicts, ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 1 0.99984 1.0001 1
16 1.9775 1.9763 1.9785 1
32 3.9555 3.9537 3.956 1
48 5.8603 5.8563 5.8628 1
64 7.7302 7.7214 7.731 1
96 11.452 11.44 11.459 1
132 15.299 15.289 15.313 1
EOD
# "bank-conflicts, ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 1 0.99612 1.0039 1
16 1.9995 1.9917 2.0073 1
32 3.9814 3.9811 3.9815 1
48 5.9682 5.9678 5.9683 1
64 7.954 7.9536 7.9546 1
96 11.787 11.787 11.788 1
132 16.261 16.259 16.262 1
EOD
# "divergence, paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 1 0.9998 1.0008 1
16 1.9896 1.983 1.9901 1
32 3.9216 3.9024 3.9381 1
48 5.8001 5.7851 5.8248 1
64 7.5974 7.5927 7.6162 1
96 11.311 11.304 11.353 1
132 15.424 15.417 15.44 1
EOD
# "divergence, paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 1 0.99982 1.0004 1
16 1.9897 1.985 1.9911 1
32 3.9341 3.9159 3.9424 1
48 5.8307 5.8037 5.8485 1
64 7.7135 7.6915 7.7173 1
96 11.259 11.213 11.265 1
132 15.617 15.61 15.623 1
EOD
# "divergence, paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 1 0.99945 1 1
16 1.9915 1.9901 1.9915 1
32 3.947 3.9467 3.9522 1
48 5.8843 5.8469 5.8926 1
64 7.7174 7.7171 7.7178 1
96 11.32 11.264 11.32 1
132 15.483 15.431 15.484 1
EOD
plot $data1 using 1:2 with lines linestyle 11, \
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
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data8 using 1:3:4 with filledcurves linestyle 7, \
     $data8 using 1:2 with lines linestyle 7, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data9 using 1:3:4 with filledcurves linestyle 8, \
     $data9 using 1:2 with lines linestyle 8, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8, \
     $data10 using 1:3:4 with filledcurves linestyle 9, \
     $data10 using 1:2 with lines linestyle 9, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9, \
     $data11 using 1:3:4 with filledcurves linestyle 10, \
     $data11 using 1:2 with lines linestyle 10, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.4623, at screen 0.8752
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.3842365]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.4107 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.6688 center rotate by 90 textcolor rgb ink
set label "64" at 64, 90.6109 offset 0.7, -0.9 front textcolor rgb ink
set label "48" at 48, 97.059 offset 0.7, -0.9 front textcolor rgb ink
set label "32" at 32, 99.6557 offset 0.7, -0.9 front textcolor rgb ink
set label "132" at 132, 100 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data12 << EOD
0 90
135.96 90
EOD
# "strided, stride 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
8 15.138 15.129 15.14 1
16 29.707 29.67 29.719 1
32 57.247 57.199 57.253 1
48 79.867 79.841 80.009 1
64 90.611 90.57 90.742 1
96 100 99.914 100.21 1
132 99.165 98.861 99.232 1
EOD
# "strided, stride 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
8 21.878 21.875 21.905 1
16 42.669 42.594 42.688 1
32 78.944 78.844 79.167 1
48 97.059 96.978 97.181 1
64 100 99.533 100.11 1
96 99.766 99.399 99.846 1
132 99.228 99.053 99.478 1
EOD
# "strided, stride 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
8 42.204 42.099 42.279 1
16 82.058 81.837 82.218 1
32 99.656 99.427 100.12 1
48 99.959 99.869 100.01 1
64 100 99.623 100.12 1
96 99.77 99.656 99.795 1
132 99.893 99.656 100.07 1
EOD
# "strided, stride 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data16 << EOD
8 32.439 32.115 32.459 1
16 62.992 62.768 63.029 1
32 100 99.516 100.33 1
48 98.653 98.485 99.129 1
64 97.91 97.835 98.136 1
96 96.152 95.805 96.399 1
132 96.728 96.457 97.208 1
EOD
# "bank-conflicts, ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
8 6.8378 6.8363 6.8401 1
16 13.462 13.434 13.468 1
32 26.527 26.518 26.533 1
48 38.977 38.908 39.008 1
64 51.366 51.322 51.387 1
96 74.771 74.634 74.908 1
132 100 99.552 100.37 1
EOD
# "bank-conflicts, ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data18 << EOD
8 6.5364 6.5354 6.5369 1
16 12.926 12.918 12.932 1
32 25.855 25.843 25.858 1
48 38.305 38.279 38.322 1
64 50.528 50.47 50.533 1
96 74.853 74.777 74.903 1
132 100 99.933 100.09 1
EOD
# "bank-conflicts, ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data19 << EOD
8 6.1496 6.1257 6.1735 1
16 12.296 12.248 12.344 1
32 24.484 24.482 24.485 1
48 36.702 36.7 36.703 1
64 48.913 48.911 48.917 1
96 72.487 72.487 72.494 1
132 100 99.988 100 1
EOD
# "divergence, paths 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data20 << EOD
8 6.4836 6.4822 6.4889 1
16 12.899 12.857 12.903 1
32 25.426 25.302 25.533 1
48 37.605 37.508 37.766 1
64 49.258 49.228 49.38 1
96 73.335 73.29 73.606 1
132 100 99.958 100.1 1
EOD
# "divergence, paths 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data21 << EOD
8 6.4035 6.4023 6.406 1
16 12.741 12.711 12.75 1
32 25.192 25.075 25.245 1
48 37.336 37.164 37.451 1
64 49.393 49.253 49.417 1
96 72.095 71.802 72.135 1
132 100 99.956 100.04 1
EOD
# "divergence, paths 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data22 << EOD
8 6.4585 6.455 6.4586 1
16 12.862 12.853 12.862 1
32 25.492 25.49 25.525 1
48 38.004 37.762 38.058 1
64 49.843 49.841 49.845 1
96 73.11 72.747 73.113 1
132 100 99.665 100 1
EOD
# "fewest for the budget": x, y
$data23 << EOD
64 90.611
48 97.059
32 99.656
32 100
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
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data14 using 1:3:4 with filledcurves linestyle 2, \
     $data14 using 1:2 with lines linestyle 2, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data15 using 1:3:4 with filledcurves linestyle 3, \
     $data15 using 1:2 with lines linestyle 3, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data16 using 1:3:4 with filledcurves linestyle 4, \
     $data16 using 1:2 with lines linestyle 4, \
     $data16 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data17 using 1:3:4 with filledcurves linestyle 5, \
     $data17 using 1:2 with lines linestyle 5, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5, \
     $data18 using 1:3:4 with filledcurves linestyle 6, \
     $data18 using 1:2 with lines linestyle 6, \
     $data18 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6, \
     $data19 using 1:3:4 with filledcurves linestyle 7, \
     $data19 using 1:2 with lines linestyle 7, \
     $data19 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7, \
     $data20 using 1:3:4 with filledcurves linestyle 8, \
     $data20 using 1:2 with lines linestyle 8, \
     $data20 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8, \
     $data21 using 1:3:4 with filledcurves linestyle 9, \
     $data21 using 1:2 with lines linestyle 9, \
     $data21 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9, \
     $data22 using 1:3:4 with filledcurves linestyle 10, \
     $data22 using 1:2 with lines linestyle 10, \
     $data22 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10, \
     $data23 using 1:2 with points linestyle 12
unset label
unset arrow
unset logscale
unset multiplot
unset output
