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
height = 588
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#0072b2" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#d55e00" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 5 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "A tiled sgemm against cuBLAS, 4096 x 4096 x 4096" at screen 0.0167, 0.9562 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9167 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0935, 0.8664 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8664 font font.",14" textcolor rgb ink
set label "sgemm, double_buffer false, 256 threads: 42627 GFLOP/s, 90% on between 112 and 128 SMs" at screen 0.0667, 0.1745 font font.",12" textcolor rgb ink
set label "sgemm, double_buffer true, 256 threads: 42824 GFLOP/s, 90% on between 112 and 128 SMs" at screen 0.0667, 0.1415 font font.",12" textcolor rgb ink
set label "cuBLAS fp32: 51206 GFLOP/s, 90% on between 112 and 128 SMs" at screen 0.0667, 0.1085 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.0755 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0335 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1745 to screen 0.0583, 0.1745 nohead linestyle 1
set label at screen 0.0375, 0.1745 front point linestyle 1
set arrow from screen 0.0167, 0.1415 to screen 0.0583, 0.1415 nohead linestyle 2
set label at screen 0.0375, 0.1415 front point linestyle 2
set arrow from screen 0.0167, 0.1085 to screen 0.0583, 0.1085 nohead linestyle 3
set label at screen 0.0375, 0.1085 front point linestyle 3
set label at screen 0.0375, 0.0755 front point linestyle 4

set multiplot

set margins at screen 0.0935, at screen 0.4833, at screen 0.2913, at screen 0.8355
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:54284.34705]
set ytics autofreq
set label "Number of SMs" at screen 0.2884, 0.2233 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0271, 0.5634 center rotate by 90 textcolor rgb ink
# "sgemm, double_buffer false, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 5350.3 5348.7 5351.9 1
24 7956.9 7949.6 7959.2 1
32 10750 10739 10764 1
40 13171 13162 13188 1
48 15459 15457 15472 1
56 18217 18209 18255 1
64 21170 21160 21222 1
80 26670 26660 26674 1
96 31257 31220 31263 1
112 33587 33554 33662 1
128 42627 42570 42638 1
132 42217 42116 42308 1
EOD
# "sgemm, double_buffer true, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 5527.8 5527.3 5528.8 1
24 8041.9 8039.5 8048.4 1
32 10855 10846 10861 1
40 13335 13329 13352 1
48 15841 15830 15856 1
56 17634 17619 17663 1
64 21528 21450 21531 1
80 24818 24757 24878 1
96 28898 28864 28915 1
112 34512 34476 34521 1
128 42750 42706 42774 1
132 42824 42806 42833 1
EOD
# "cuBLAS fp32": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 6413.9 6401.3 6415.5 1
24 9367.5 9362.2 9370.8 1
32 12739 12732 12745 1
40 15702 15681 15715 1
48 18589 18574 18592 1
56 20614 20604 20636 1
64 25516 25500 25555 1
80 29325 29285 29349 1
96 34291 34224 34308 1
112 41046 41019 41120 1
128 51167 51128 51184 1
132 51206 51174 51212 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2913, at screen 0.8355
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.0258113]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.2233 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5634 center rotate by 90 textcolor rgb ink
set label "128" at 128, 100 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data4 << EOD
0 90
135.96 90
EOD
# "sgemm, double_buffer false, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
16 12.551 12.548 12.555 1
24 18.666 18.649 18.672 1
32 25.218 25.194 25.251 1
40 30.898 30.876 30.938 1
48 36.266 36.26 36.296 1
56 42.736 42.716 42.824 1
64 49.663 49.64 49.784 1
80 62.565 62.542 62.576 1
96 73.325 73.239 73.34 1
112 78.791 78.716 78.969 1
128 100 99.865 100.02 1
132 99.037 98.801 99.251 1
EOD
# "sgemm, double_buffer true, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
16 12.908 12.907 12.91 1
24 18.779 18.773 18.794 1
32 25.348 25.326 25.361 1
40 31.139 31.125 31.177 1
48 36.99 36.965 37.026 1
56 41.177 41.144 41.244 1
64 50.27 50.087 50.279 1
80 57.953 57.812 58.092 1
96 67.481 67.401 67.52 1
112 80.59 80.507 80.61 1
128 99.828 99.724 99.882 1
132 100 99.958 100.02 1
EOD
# "cuBLAS fp32": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
16 12.526 12.501 12.529 1
24 18.294 18.283 18.3 1
32 24.878 24.863 24.89 1
40 30.663 30.624 30.689 1
48 36.303 36.273 36.308 1
56 40.257 40.238 40.299 1
64 49.83 49.798 49.907 1
80 57.268 57.19 57.315 1
96 66.967 66.835 66.999 1
112 80.157 80.105 80.303 1
128 99.924 99.848 99.956 1
132 100 99.937 100.01 1
EOD
# "fewest for the budget": x, y
$data8 << EOD
128 100
128 99.828
128 99.924
EOD
plot $data4 using 1:2 with lines linestyle 5, \
     $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data6 using 1:3:4 with filledcurves linestyle 2, \
     $data6 using 1:2 with lines linestyle 2, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data7 using 1:3:4 with filledcurves linestyle 3, \
     $data7 using 1:2 with lines linestyle 3, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data8 using 1:2 with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
