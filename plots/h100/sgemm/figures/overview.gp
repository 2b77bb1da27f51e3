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
height = 595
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
set style line 4 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 5 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "A tiled sgemm against cuBLAS, 4096 x 4096 x 4096" at screen 0.0167, 0.9567 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9177 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8680 left font font.",14" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.0245, 0.5686 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2324 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8680 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.5686 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2324 center font font.",12" textcolor rgb ink
set label "sgemm, double_buffer false, 256 threads: 42.5 TFLOP/s, 95% on 128 SMs (112 is too few)" at screen 0.0667, 0.1792 left font font.",12" textcolor rgb ink
set label "sgemm, double_buffer true, 256 threads: 38.6 TFLOP/s, 95% on 128 SMs (112 is too few)" at screen 0.0667, 0.1449 left font font.",12" textcolor rgb ink
set label "cuBLAS fp32: 50.6 TFLOP/s, 95% on 128 SMs (112 is too few)" at screen 0.0667, 0.1106 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.0763 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0332 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1792 to screen 0.0583, 0.1792 nohead linestyle 1
set label at screen 0.0375, 0.1792 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.1449 to screen 0.0583, 0.1449 nohead linestyle 2
set label at screen 0.0375, 0.1449 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.1106 to screen 0.0583, 0.1106 nohead linestyle 3
set label at screen 0.0375, 0.1106 front point linestyle 3 linewidth 1
set label at screen 0.0375, 0.0763 front point linestyle 4

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2997, at screen 0.8375
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:53.7511108]
set ytics autofreq
# "sgemm, double_buffer false, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 5.4199 5.418 5.4214 1
24 8.1133 8.1123 8.1163 1
32 10.853 10.826 10.861 1
40 13.172 13.161 13.203 1
48 15.584 15.551 15.605 1
56 18.213 18.169 18.224 1
64 21.4 21.357 21.415 1
80 26.339 26.327 26.348 1
96 30.842 30.767 30.859 1
112 33.782 33.626 33.79 1
128 42.499 42.463 42.522 1
132 42.316 42.275 42.335 1
EOD
# "sgemm, double_buffer true, 256 threads": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 5.5107 5.5086 5.5116 1
24 8.1679 8.1626 8.1865 1
32 10.971 10.963 10.998 1
40 13.472 13.47 13.499 1
48 15.957 15.928 15.985 1
56 18.449 18.44 18.462 1
64 21.807 21.799 21.82 1
80 25.027 25.019 25.039 1
96 31.557 31.552 31.566 1
112 34.982 34.951 35.029 1
128 38.641 38.597 38.653 1
132 38.622 38.609 38.688 1
EOD
# "cuBLAS fp32": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 6.3625 6.3461 6.3676 1
24 9.2912 9.2898 9.2938 1
32 12.608 12.599 12.618 1
40 15.57 15.539 15.59 1
48 18.418 18.403 18.421 1
56 20.463 20.442 20.464 1
64 25.302 25.285 25.377 1
80 29.111 29.071 29.145 1
96 34.003 33.989 34.025 1
112 40.579 40.525 40.62 1
128 50.546 50.4 50.667 1
132 50.623 50.6 50.709 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2997, at screen 0.8375
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "128" at screen 0.9306, 0.7889 center front textcolor rgb ink
# "budget": x, y
$data4 << EOD
0 95
135.96 95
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
128 100
128 99.848
EOD
plot $data4 using 1:2 with lines linestyle 5, \
     $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 2, \
     $data6 using 1:2 with lines linestyle 2, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 3, \
     $data7 using 1:2 with lines linestyle 3, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data8 using 1:2 with points linestyle 4
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
