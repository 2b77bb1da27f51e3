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
set label "transfer, copies each-way: 57.7 GB/s, 90% on 1 SM" at screen 0.0667, 0.2003 font font.",12" textcolor rgb ink
set label "transfer, copies two-uploads: 46.4 GB/s, 90% on 1 SM" at screen 0.0667, 0.1684 font font.",12" textcolor rgb ink
set label "transfer, copies upload: 46.8 GB/s, 90% on 1 SM" at screen 0.0667, 0.1364 font font.",12" textcolor rgb ink
set label "transfer, copies within-device: 3101 GB/s, 90% on between 32 and 64 SMs" at screen 0.0667, 0.1044 font font.",12" textcolor rgb ink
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
set yrange [0:3301.865756]
set ytics autofreq
set label "Number of SMs" at screen 0.2845, 0.2476 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0271, 0.5771 center rotate by 90 textcolor rgb ink
# "transfer, copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 57.387 57.084 58.145 1
2 57.486 57.066 58.211 1
4 57.689 56.814 58.307 1
8 57.515 57.322 57.922 1
16 57.623 57.355 57.811 1
32 57.224 56.819 57.477 1
64 56.877 56.566 57.449 1
132 57.395 57.134 57.666 1
EOD
# "transfer, copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 45.873 45.66 45.971 1
2 46.297 46.07 46.429 1
4 46.397 46.196 46.477 1
8 46.264 46.055 46.432 1
16 46.331 46.168 46.479 1
32 44.952 44.734 45.171 1
64 46.242 46.037 46.474 1
132 45.989 45.763 46.219 1
EOD
# "transfer, copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 45.976 45.748 46.157 1
2 45.533 45.375 45.736 1
4 46.155 45.949 46.279 1
8 46.756 46.599 46.818 1
16 46.392 46.28 46.599 1
32 45.458 45.241 45.653 1
64 43.102 42.942 43.304 1
132 46.456 46.242 46.58 1
EOD
# "transfer, copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 81.512 81.335 81.635 1
2 163.43 163.02 163.73 1
4 324.47 324.03 325.66 1
8 633.58 631.34 634.88 1
16 1171.3 1167 1175.7 1
32 2080.5 2077.4 2081 1
64 2820.6 2817.8 2824.4 1
132 3101.1 3092 3115 1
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
set yrange [0:105.1139578]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.2476 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5771 center rotate by 90 textcolor rgb ink
set label "1" at 1, 99.476 offset 0.7, -0.9 front textcolor rgb ink
set label "64" at 64, 90.9549 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data5 << EOD
0 90
135.96 90
EOD
# "transfer, copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 99.476 98.95 100.79 1
2 99.648 98.92 100.9 1
4 100 98.482 101.07 1
8 99.698 99.363 100.4 1
16 99.886 99.42 100.21 1
32 99.194 98.492 99.631 1
64 98.592 98.052 99.583 1
132 99.489 99.037 99.959 1
EOD
# "transfer, copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 98.872 98.413 99.082 1
2 99.785 99.297 100.07 1
4 100 99.568 100.17 1
8 99.714 99.264 100.08 1
16 99.858 99.506 100.18 1
32 96.887 96.416 97.358 1
64 99.667 99.226 100.17 1
132 99.122 98.633 99.618 1
EOD
# "transfer, copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 98.332 97.844 98.718 1
2 97.385 97.046 97.818 1
4 98.715 98.275 98.98 1
8 100 99.664 100.13 1
16 99.22 98.983 99.664 1
32 97.224 96.76 97.641 1
64 92.184 91.843 92.616 1
132 99.358 98.901 99.622 1
EOD
# "transfer, copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
1 2.6284 2.6228 2.6324 1
2 5.2698 5.2567 5.2797 1
4 10.463 10.449 10.501 1
8 20.431 20.358 20.472 1
16 37.771 37.632 37.912 1
32 67.088 66.989 67.105 1
64 90.955 90.863 91.077 1
132 100 99.705 100.45 1
EOD
# "fewest for the budget": x, y
$data10 << EOD
1 99.476
1 98.872
1 98.332
64 90.955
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
