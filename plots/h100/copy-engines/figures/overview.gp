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
height = 607
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Copies across the bus and within the device" at screen 0.0167, 0.9575 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9193 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0857, 0.8706 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8706 font font.",14" textcolor rgb ink
set label "transfer, copies each-way: 54.8 GB/s, 90% on 1 SM" at screen 0.0667, 0.2003 font font.",12" textcolor rgb ink
set label "transfer, copies two-uploads: 42.6 GB/s, 90% on 1 SM" at screen 0.0667, 0.1684 font font.",12" textcolor rgb ink
set label "transfer, copies upload: 42.8 GB/s, 90% on 1 SM" at screen 0.0667, 0.1364 font font.",12" textcolor rgb ink
set label "transfer, copies within-device: 3081 GB/s, 90% on between 32 and 64 SMs" at screen 0.0667, 0.1044 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.0725 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0318 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2003 to screen 0.0583, 0.2003 nohead linestyle 1
set label at screen 0.0375, 0.2003 front point linestyle 1
set arrow from screen 0.0167, 0.1684 to screen 0.0583, 0.1684 nohead linestyle 2
set label at screen 0.0375, 0.1684 front point linestyle 2
set arrow from screen 0.0167, 0.1364 to screen 0.0583, 0.1364 nohead linestyle 3
set label at screen 0.0375, 0.1364 front point linestyle 3
set arrow from screen 0.0167, 0.1044 to screen 0.0583, 0.1044 nohead linestyle 4
set label at screen 0.0375, 0.1044 front point linestyle 4
set label at screen 0.0375, 0.0725 front point linestyle 5

set multiplot

set margins at screen 0.0857, at screen 0.4833, at screen 0.3135, at screen 0.8407
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3276.317052]
set ytics autofreq
set label "Number of SMs" at screen 0.2845, 0.2476 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0271, 0.5771 center rotate by 90 textcolor rgb ink
# "transfer, copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 54.391 54.141 54.64 1
2 54.687 54.493 54.866 1
4 54.766 54.501 55.136 1
8 54.591 54.391 54.874 1
16 54.645 54.334 55.272 1
32 54.591 54.002 54.918 1
64 54.351 54.114 54.736 1
132 54.751 54.384 56.091 1
EOD
# "transfer, copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 42.491 42.299 42.635 1
2 42.58 42.46 42.657 1
4 42.521 42.384 42.728 1
8 42.566 42.408 42.633 1
16 42.612 42.42 42.631 1
32 42.601 42.468 42.721 1
64 42.514 42.365 42.617 1
132 42.639 42.43 42.775 1
EOD
# "transfer, copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 42.644 42.467 42.787 1
2 42.696 42.514 42.809 1
4 42.664 42.478 42.876 1
8 42.793 42.682 42.97 1
16 42.49 42.388 42.638 1
32 42.565 42.476 42.748 1
64 42.522 42.382 42.725 1
132 42.445 42.281 42.633 1
EOD
# "transfer, copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 81.143 80.929 81.185 1
2 164.53 164.28 164.92 1
4 322.61 321.91 323.02 1
8 628.48 625.69 630.77 1
16 1171.6 1165.7 1174.4 1
32 2084.6 2073.8 2090.4 1
64 2832.1 2820.6 2839.7 1
132 3080.6 3075 3090.9 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.3135, at screen 0.8407
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:106.516673]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.2476 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5771 center rotate by 90 textcolor rgb ink
set label "1" at 1, 99.3153 offset 0.7, -0.9 front textcolor rgb ink
set label "64" at 64, 91.9311 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data5 << EOD
0 90
135.96 90
EOD
# "transfer, copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 99.315 98.86 99.771 1
2 99.855 99.502 100.18 1
4 100 99.515 100.68 1
8 99.68 99.315 100.2 1
16 99.779 99.21 100.92 1
32 99.681 98.604 100.28 1
64 99.243 98.81 99.945 1
132 99.973 99.303 102.42 1
EOD
# "transfer, copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 99.653 99.204 99.992 1
2 99.861 99.579 100.04 1
4 99.723 99.402 100.21 1
8 99.828 99.458 99.987 1
16 99.937 99.488 99.982 1
32 99.911 99.6 100.19 1
64 99.708 99.357 99.948 1
132 100 99.511 100.32 1
EOD
# "transfer, copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 99.651 99.239 99.987 1
2 99.774 99.348 100.04 1
4 99.698 99.265 100.19 1
8 100 99.741 100.41 1
16 99.292 99.053 99.638 1
32 99.468 99.259 99.895 1
64 99.366 99.039 99.841 1
132 99.187 98.803 99.626 1
EOD
# "transfer, copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 2.634 2.627 2.6353 1
2 5.3409 5.3327 5.3534 1
4 10.472 10.449 10.486 1
8 20.401 20.31 20.475 1
16 38.031 37.84 38.121 1
32 67.669 67.318 67.854 1
64 91.931 91.56 92.18 1
132 100 99.817 100.33 1
EOD
# "fewest for the budget": x, y
$data10 << EOD
1 99.315
1 99.653
1 99.651
64 91.931
EOD
plot $data5 using 1:2 with lines linestyle 6, \
     $data6 using 1:3:4 with filledcurves linestyle 1, \
     $data6 using 1:2 with lines linestyle 1, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data7 using 1:3:4 with filledcurves linestyle 2, \
     $data7 using 1:2 with lines linestyle 2, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data8 using 1:3:4 with filledcurves linestyle 3, \
     $data8 using 1:2 with lines linestyle 3, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data9 using 1:3:4 with filledcurves linestyle 4, \
     $data9 using 1:2 with lines linestyle 4, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data10 using 1:2 with points linestyle 5
unset label
unset arrow
unset logscale
unset multiplot
unset output
