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
height = 615
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Copies across the bus and within the device" at screen 0.0167, 0.9581 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9204 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8723 left font font.",14" textcolor rgb ink
set label "Throughput (TB/s)" at screen 0.0245, 0.5826 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2574 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8723 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.5826 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2574 center font font.",12" textcolor rgb ink
set label "transfer, copies each-way: 54.8 GB/s, 95% on 1 SM" at screen 0.0667, 0.2059 left font font.",12" textcolor rgb ink
set label "transfer, copies two-uploads: 42.6 GB/s, 95% on 1 SM" at screen 0.0667, 0.1727 left font font.",12" textcolor rgb ink
set label "transfer, copies upload: 42.8 GB/s, 95% on 1 SM" at screen 0.0667, 0.1395 left font font.",12" textcolor rgb ink
set label "transfer, copies within-device: 3.08 TB/s, 95% on 132 SMs (64 is too few)" at screen 0.0667, 0.1063 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.0732 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0314 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2059 to screen 0.0583, 0.2059 nohead linestyle 1
set label at screen 0.0375, 0.2059 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.1727 to screen 0.0583, 0.1727 nohead linestyle 2
set label at screen 0.0375, 0.1727 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.1395 to screen 0.0583, 0.1395 nohead linestyle 3
set label at screen 0.0375, 0.1395 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.1063 to screen 0.0583, 0.1063 nohead linestyle 4
set label at screen 0.0375, 0.1063 front point linestyle 4 linewidth 1
set label at screen 0.0375, 0.0732 front point linestyle 5

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.3224, at screen 0.8428
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.276317052]
set ytics autofreq
# "transfer, copies each-way": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.054391 0.054141 0.05464 1
2 0.054687 0.054493 0.054866 1
4 0.054766 0.054501 0.055136 1
8 0.054591 0.054391 0.054874 1
16 0.054645 0.054334 0.055272 1
32 0.054591 0.054002 0.054918 1
64 0.054351 0.054114 0.054736 1
132 0.054751 0.054384 0.056091 1
EOD
# "transfer, copies two-uploads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.042491 0.042299 0.042635 1
2 0.04258 0.04246 0.042657 1
4 0.042521 0.042384 0.042728 1
8 0.042566 0.042408 0.042633 1
16 0.042612 0.04242 0.042631 1
32 0.042601 0.042468 0.042721 1
64 0.042514 0.042365 0.042617 1
132 0.042639 0.04243 0.042775 1
EOD
# "transfer, copies upload": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.042644 0.042467 0.042787 1
2 0.042696 0.042514 0.042809 1
4 0.042664 0.042478 0.042876 1
8 0.042793 0.042682 0.04297 1
16 0.04249 0.042388 0.042638 1
32 0.042565 0.042476 0.042748 1
64 0.042522 0.042382 0.042725 1
132 0.042445 0.042281 0.042633 1
EOD
# "transfer, copies within-device": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 0.081143 0.080929 0.081185 1
2 0.16453 0.16428 0.16492 1
4 0.32261 0.32191 0.32302 1
8 0.62848 0.62569 0.63077 1
16 1.1716 1.1657 1.1744 1
32 2.0846 2.0738 2.0904 1
64 2.8321 2.8206 2.8397 1
132 3.0806 3.075 3.0909 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.3224, at screen 0.8428
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "1" at screen 0.5801, 0.8087 center front textcolor rgb ink
set label "132" at screen 0.9434, 0.8050 center front textcolor rgb ink
# "budget": x, y
$data5 << EOD
0 95
135.96 95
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
132 100
EOD
plot $data5 using 1:2 with lines linestyle 6, \
     $data6 using 1:3:4 with filledcurves linestyle 1, \
     $data6 using 1:2 with lines linestyle 1, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 2, \
     $data7 using 1:2 with lines linestyle 2, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 3, \
     $data8 using 1:2 with lines linestyle 3, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data9 using 1:3:4 with filledcurves linestyle 4, \
     $data9 using 1:2 with lines linestyle 4, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data10 using 1:2 with points linestyle 5
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
