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
set label "sgemm, double_buffer false, 256 threads: 42499 GFLOP/s, 90% on between 112 and 128 SMs" at screen 0.0667, 0.1745 font font.",12" textcolor rgb ink
set label "sgemm, double_buffer true, 256 threads: 38641 GFLOP/s, 90% on between 96 and 112 SMs" at screen 0.0667, 0.1415 font font.",12" textcolor rgb ink
set label "cuBLAS fp32: 50623 GFLOP/s, 90% on between 112 and 128 SMs" at screen 0.0667, 0.1085 font font.",12" textcolor rgb ink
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
set yrange [0:53751.1108]
set ytics autofreq
set label "Number of SMs" at screen 0.2884, 0.2233 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0271, 0.5634 center rotate by 90 textcolor rgb ink
# "sgemm, double_buffer false, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 5419.9 5418 5421.4 1
24 8113.3 8112.3 8116.3 1
32 10853 10826 10861 1
40 13172 13161 13203 1
48 15584 15551 15605 1
56 18213 18169 18224 1
64 21400 21357 21415 1
80 26339 26327 26348 1
96 30842 30767 30859 1
112 33782 33626 33790 1
128 42499 42463 42522 1
132 42316 42275 42335 1
EOD
# "sgemm, double_buffer true, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 5510.7 5508.6 5511.6 1
24 8167.9 8162.6 8186.5 1
32 10971 10963 10998 1
40 13472 13470 13499 1
48 15957 15928 15985 1
56 18449 18440 18462 1
64 21807 21799 21820 1
80 25027 25019 25039 1
96 31557 31552 31566 1
112 34982 34951 35029 1
128 38641 38597 38653 1
132 38622 38609 38688 1
EOD
# "cuBLAS fp32": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 6362.5 6346.1 6367.6 1
24 9291.2 9289.8 9293.8 1
32 12608 12599 12618 1
40 15570 15539 15590 1
48 18418 18403 18421 1
56 20463 20442 20464 1
64 25302 25285 25377 1
80 29111 29071 29145 1
96 34003 33989 34025 1
112 40579 40525 40620 1
128 50546 50400 50667 1
132 50623 50600 50709 1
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
set yrange [0:104.1768144]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.2233 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5634 center rotate by 90 textcolor rgb ink
set label "128" at 128, 100 offset 0.7, -0.9 front textcolor rgb ink
set label "112" at 112, 90.5323 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data4 << EOD
0 90
135.96 90
EOD
# "sgemm, double_buffer false, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
16 12.753 12.748 12.757 1
24 19.091 19.088 19.098 1
32 25.536 25.474 25.555 1
40 30.994 30.969 31.066 1
48 36.67 36.591 36.718 1
56 42.856 42.752 42.881 1
64 50.355 50.252 50.39 1
80 61.974 61.948 61.995 1
96 72.571 72.395 72.61 1
112 79.488 79.121 79.507 1
128 100 99.915 100.05 1
132 99.568 99.473 99.615 1
EOD
# "sgemm, double_buffer true, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
16 14.261 14.256 14.264 1
24 21.138 21.124 21.186 1
32 28.392 28.371 28.463 1
40 34.865 34.86 34.935 1
48 41.296 41.22 41.369 1
56 47.745 47.722 47.78 1
64 56.435 56.415 56.47 1
80 64.768 64.748 64.799 1
96 81.667 81.655 81.692 1
112 90.532 90.452 90.653 1
128 100 99.887 100.03 1
132 99.952 99.916 100.12 1
EOD
# "cuBLAS fp32": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
16 12.568 12.536 12.579 1
24 18.354 18.351 18.359 1
32 24.905 24.889 24.926 1
40 30.757 30.697 30.797 1
48 36.382 36.354 36.389 1
56 40.423 40.38 40.425 1
64 49.981 49.948 50.13 1
80 57.506 57.428 57.572 1
96 67.17 67.142 67.214 1
112 80.161 80.053 80.241 1
128 99.848 99.56 100.09 1
132 100 99.956 100.17 1
EOD
# "fewest for the budget": x, y
$data8 << EOD
128 100
112 90.532
128 99.848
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
