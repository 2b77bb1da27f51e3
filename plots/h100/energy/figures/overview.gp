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
height = 565
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5
set style line 4 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 5 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Energy of a run" at screen 0.0167, 0.9544 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 128 threads" at screen 0.0167, 0.9133 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0823, 0.8610 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.4101, 0.8610 font font.",14" textcolor rgb ink
set label "Energy of a run" at screen 0.7300, 0.8610 font font.",14" textcolor rgb ink
set label "copy: 3020 GB/s, 90% on between 24 and 32 SMs" at screen 0.0667, 0.1409 font font.",12" textcolor rgb ink
set label "fma: 64822 GFLOP/s, 90% on between 96 and 132 SMs" at screen 0.0667, 0.1065 font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.4957, 0.1409 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.4957, 0.1065 font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0629 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0346 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1409 to screen 0.0583, 0.1409 nohead linestyle 1
set label at screen 0.0375, 0.1409 front point linestyle 1
set arrow from screen 0.0167, 0.1065 to screen 0.0583, 0.1065 nohead linestyle 2
set label at screen 0.0375, 0.1065 front point linestyle 2
set arrow from screen 0.4457, 0.1409 to screen 0.4874, 0.1409 nohead linestyle 3
set label at screen 0.4666, 0.1065 front point linestyle 4

set multiplot

set margins at screen 0.0823, at screen 0.3194, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:17.00422683]
set ytics autofreq
set label "Number of SMs" at screen 0.2009, 0.1917 center textcolor rgb ink
set label "Speed-up" at screen 0.0271, 0.5457 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99814 1.0003 1
16 1.9901 1.9898 1.9926 1
24 2.9749 2.9707 2.9756 1
32 3.6715 3.6655 3.674 1
40 3.8714 3.8671 3.8721 1
48 3.8577 3.8546 3.8603 1
64 3.8582 3.8549 3.8629 1
80 3.8525 3.8501 3.8565 1
96 3.847 3.8448 3.8499 1
132 3.8443 3.8412 3.8484 1
EOD
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.99988 1 1
16 1.9989 1.9983 1.9991 1
24 2.9969 2.9948 2.9974 1
32 3.9929 3.9926 3.9934 1
40 4.9898 4.9833 4.99 1
48 5.9809 5.976 5.9849 1
64 7.97 7.9608 7.9769 1
80 9.9422 9.9418 9.9435 1
96 11.924 11.907 11.942 1
132 16.349 16.321 16.35 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale

set margins at screen 0.4101, at screen 0.6472, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.0187252]
set ytics autofreq
set label "Number of SMs" at screen 0.5286, 0.1917 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.3549, 0.5457 center rotate by 90 textcolor rgb ink
set label "32" at 32, 94.8357 offset 0.7, -0.9 front textcolor rgb ink
set label "132" at 132, 100 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data4 << EOD
0 90
135.96 90
EOD
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 25.83 25.782 25.837 1
16 51.404 51.397 51.469 1
24 76.843 76.734 76.862 1
32 94.836 94.682 94.9 1
40 100 99.888 100.02 1
48 99.646 99.565 99.713 1
64 99.659 99.574 99.78 1
80 99.512 99.449 99.614 1
96 99.369 99.312 99.445 1
132 99.298 99.219 99.405 1
EOD
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 6.1166 6.1159 6.1167 1
16 12.226 12.223 12.228 1
24 18.331 18.318 18.334 1
32 24.423 24.421 24.426 1
40 30.521 30.481 30.522 1
48 36.583 36.553 36.607 1
64 48.749 48.693 48.791 1
80 60.812 60.81 60.82 1
96 72.937 72.829 73.042 1
132 100 99.827 100.01 1
EOD
# "fewest for the budget": x, y
$data7 << EOD
32 94.836
132 100
EOD
plot $data4 using 1:2 with lines linestyle 5, \
     $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data6 using 1:3:4 with filledcurves linestyle 2, \
     $data6 using 1:2 with lines linestyle 2, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data7 using 1:2 with points linestyle 4
unset label
unset arrow
unset logscale

set margins at screen 0.7300, at screen 0.9750, at screen 0.2625, at screen 0.8288
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.3089768369:5.545514059]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5)
set label "Number of SMs" at screen 0.8525, 0.1917 center textcolor rgb ink
set label "Joules, log scale" at screen 0.6826, 0.5457 center rotate by 90 textcolor rgb ink
# "copy: 3020 GB/s, 90% on between 24 and 32 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 0.65152 0.65152 0.65152 1
16 0.45109 0.45109 0.45109 1
24 0.3841 0.3841 0.3841 1
32 0.35588 0.35588 0.35588 1
40 0.35231 0.35231 0.35231 1
48 0.36571 0.36571 0.36571 1
64 0.36171 0.36171 0.36171 1
80 0.36 0.36 0.36 1
96 0.36155 0.36155 0.36155 1
132 0.36337 0.36337 0.36337 1
EOD
# "fma: 64822 GFLOP/s, 90% on between 96 and 132 SMs": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 4.8634 4.8634 4.8634 1
16 2.7155 2.7155 2.7155 1
24 2.008 2.008 2.008 1
32 1.6564 1.6564 1.6564 1
40 1.4511 1.4511 1.4511 1
48 1.3096 1.3096 1.3096 1
64 1.1366 1.1366 1.1366 1
80 1.0309 1.0309 1.0309 1
96 0.95969 0.95969 0.95969 1
132 0.87534 0.87534 0.87534 1
EOD
plot $data8 using 1:3:4 with filledcurves linestyle 1, \
     $data8 using 1:2 with lines linestyle 1, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data9 using 1:3:4 with filledcurves linestyle 2, \
     $data9 using 1:2 with lines linestyle 2, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
