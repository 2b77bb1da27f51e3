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
set label "Told its count, or not" at screen 0.0167, 0.9581 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9204 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8723 left font font.",14" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.0245, 0.5826 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2574 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8723 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.5826 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2574 center font font.",12" textcolor rgb ink
set label "product: 820 TFLOP/s, 95% on 130 SMs (126 is too few)" at screen 0.0667, 0.2059 left font font.",12" textcolor rgb ink
set label "product, told: 820 TFLOP/s, 95% on 130 SMs (126 is too few)" at screen 0.0667, 0.1727 left font font.",12" textcolor rgb ink
set label "persistent kernel: 61.4 TFLOP/s, 95% on 132 SMs (130 is too few)" at screen 0.0667, 0.1395 left font font.",12" textcolor rgb ink
set label "persistent kernel, told: 61.3 TFLOP/s, 95% on 126 SMs (122 is too few)" at screen 0.0667, 0.1063 left font font.",12" textcolor rgb ink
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
set yrange [0:871.3949835]
set ytics autofreq
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 43.415 43.412 43.426 0
10 71.734 71.717 71.749 1
14 98.102 98.01 98.12 0
18 124.19 124.1 124.2 0
22 155.13 155.1 155.15 0
26 185.83 185.64 185.88 1
30 185.97 185.87 186.01 0
34 232.32 232.03 232.37 0
38 232.4 232.21 232.42 0
42 264.68 264.66 264.94 1
46 308.74 308.23 309.05 0
50 308.19 308.09 308.27 0
54 308.31 308.22 308.51 0
58 307.84 307.59 307.99 1
62 307.34 306.51 307.9 0
66 455.14 453.82 456.36 0
70 456.91 455.66 457.97 0
74 453.16 451.02 454.29 1
78 455.78 454.84 456.74 0
82 453.16 452.56 453.6 0
86 452.89 450.88 455.14 0
90 453.52 452.21 454.21 1
94 453.49 453.25 453.68 0
98 450.83 449.4 451.97 0
102 447.53 446.52 448.57 0
106 449.08 447.79 449.94 1
110 447.02 446.65 447.95 0
114 445.72 445.06 446.97 0
118 445.3 445.09 445.96 0
122 443.49 442.81 444.67 1
126 568.96 567.82 571.01 0
130 820.46 817.16 822.07 0
132 818.31 817.6 821.62 0
EOD
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 43.5 43.48 43.517 0
10 70.683 70.647 70.724 0
14 98.329 98.264 98.405 1
18 123.46 123.4 123.51 0
22 155.79 155.77 155.8 0
26 184.58 183.66 184.78 0
30 210.89 210.71 210.96 1
34 232.98 232.73 233.05 0
38 266.22 266.04 266.32 0
42 294.06 293.61 294.44 0
46 309.68 309.3 309.88 1
50 355.19 354.24 355.27 0
54 363.93 362.44 364.93 0
58 409.91 408.16 411.98 0
62 408.31 406.57 409.69 1
66 458.22 455.97 459.14 0
70 480.42 478.43 481.1 0
74 479.32 477.95 481.01 0
78 528.75 527.01 530.28 1
82 533.74 532.95 534.81 0
86 591.27 589 592.81 0
90 592.67 590.52 595.34 0
94 591.45 590.8 593.27 1
98 642.79 640.82 645.17 0
102 669.18 666.92 671.27 0
106 692.35 690.76 693.12 0
110 690.89 690.7 693.82 1
114 691.97 689.18 694.21 0
118 726.27 724.66 727.82 0
122 747.95 744.55 748.92 0
126 747.29 745.43 750.04 1
130 819.83 817.87 821.8 0
132 818.58 815.38 819.29 0
EOD
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
6 2.947 2.9456 2.9488 0
10 4.8041 4.8023 4.8096 0
14 6.8103 6.8083 6.8169 0
18 8.6232 8.6208 8.6255 1
22 10.731 10.72 10.745 0
26 11.806 11.799 11.811 0
30 14.311 14.305 14.32 0
34 16.147 16.132 16.149 1
38 18.338 18.321 18.352 0
42 18.446 18.365 18.537 0
46 21.473 21.463 21.486 0
50 21.495 21.458 21.5 1
54 25.548 25.535 25.562 0
58 25.618 25.607 25.642 0
62 25.876 25.861 25.915 0
66 31.584 31.536 31.607 1
70 32.016 31.972 32.041 0
74 32.029 32 32.06 0
78 32.071 32.062 32.102 0
82 32.579 32.52 32.601 1
86 32.601 32.571 32.637 0
90 42.084 42.045 42.094 0
94 42.022 41.999 42.075 0
98 42.032 41.986 42.117 1
102 42.094 42.055 42.147 0
106 42.127 42.055 42.147 0
110 42.098 42.081 42.144 0
114 42.157 42.098 42.17 1
118 42.141 42.045 42.174 0
122 42.187 42.117 42.357 0
126 42.237 42.177 42.303 0
130 42.998 42.898 43.06 1
132 61.378 61.154 61.518 0
EOD
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
6 2.93 2.9293 2.9303 1
10 4.874 4.8724 4.8748 0
14 6.8178 6.8148 6.8216 0
18 8.7531 8.7471 8.7548 0
22 10.674 10.67 10.685 1
26 12.619 12.606 12.622 0
30 14.549 14.539 14.554 0
34 16.452 16.434 16.464 0
38 18.407 18.398 18.428 1
42 20.291 20.282 20.301 0
46 22.128 22.101 22.146 0
50 24.205 24.181 24.219 0
54 26.088 26.074 26.12 1
58 27.947 27.918 27.963 0
62 29.632 29.552 29.673 0
66 31.462 31.451 31.547 0
70 33.54 33.473 33.55 1
74 35.353 35.295 35.379 0
78 37.285 37.275 37.335 0
82 39.485 39.389 39.516 0
86 41.102 41.051 41.117 1
90 42.878 42.813 42.926 0
94 44.825 44.784 44.84 0
98 46.929 46.766 46.937 0
102 48.081 47.935 48.107 1
106 50.425 50.278 50.524 0
110 51.772 51.717 51.827 0
114 54.543 54.477 54.621 0
118 56.17 56.006 56.187 1
122 57.74 57.617 57.846 0
126 59.434 59.369 59.487 0
130 61.126 61.077 61.266 0
132 61.294 61.203 61.455 1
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
set label "130" at screen 0.9285, 0.7991 center front textcolor rgb ink
set arrow from screen 0.9413, 0.7937 to screen 0.9513, 0.7895 nohead front linewidth 0.8 linecolor rgb ink
set label "132" at screen 0.9569, 0.8244 center front textcolor rgb ink
set arrow from screen 0.9590, 0.8121 to screen 0.9617, 0.7964 nohead front linewidth 0.8 linecolor rgb ink
set label "126" at screen 0.9351, 0.7119 center front textcolor rgb ink
set arrow from screen 0.9372, 0.7242 to screen 0.9439, 0.7635 nohead front linewidth 0.8 linecolor rgb ink
# "budget": x, y
$data5 << EOD
0 95
135.96 95
EOD
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
6 5.2916 5.2912 5.2929 0
10 8.7432 8.7412 8.745 1
14 11.957 11.946 11.959 0
18 15.137 15.126 15.138 0
22 18.908 18.905 18.91 0
26 22.65 22.626 22.656 1
30 22.667 22.654 22.671 0
34 28.316 28.281 28.322 0
38 28.326 28.303 28.328 0
42 32.26 32.258 32.292 1
46 37.63 37.568 37.669 0
50 37.564 37.551 37.573 0
54 37.577 37.567 37.602 0
58 37.52 37.49 37.539 1
62 37.459 37.358 37.528 0
66 55.474 55.313 55.622 0
70 55.69 55.538 55.819 0
74 55.233 54.971 55.37 1
78 55.552 55.437 55.67 0
82 55.233 55.16 55.287 0
86 55.2 54.955 55.474 0
90 55.277 55.117 55.36 1
94 55.273 55.243 55.297 0
98 54.948 54.774 55.087 0
102 54.546 54.423 54.673 0
106 54.735 54.578 54.84 1
110 54.484 54.439 54.598 0
114 54.326 54.246 54.478 0
118 54.275 54.249 54.355 0
122 54.054 53.971 54.197 1
126 69.346 69.208 69.597 0
130 100 99.598 100.2 0
132 99.739 99.652 100.14 0
EOD
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
6 5.306 5.3035 5.3081 0
10 8.6217 8.6173 8.6267 0
14 11.994 11.986 12.003 1
18 15.059 15.051 15.065 0
22 19.003 19 19.004 0
26 22.515 22.403 22.539 0
30 25.724 25.702 25.732 1
34 28.418 28.387 28.427 0
38 32.473 32.451 32.485 0
42 35.869 35.814 35.915 0
46 37.773 37.727 37.798 1
50 43.325 43.209 43.335 0
54 44.391 44.209 44.513 0
58 50 49.786 50.252 0
62 49.804 49.592 49.973 1
66 55.892 55.618 56.005 0
70 58.6 58.358 58.683 0
74 58.466 58.298 58.671 0
78 64.495 64.283 64.682 1
82 65.104 65.007 65.234 0
86 72.121 71.844 72.309 0
90 72.291 72.03 72.618 0
94 72.144 72.064 72.366 1
98 78.406 78.165 78.695 0
102 81.624 81.349 81.879 0
106 84.451 84.257 84.544 0
110 84.272 84.249 84.63 1
114 84.404 84.064 84.677 0
118 88.588 88.392 88.777 0
122 91.233 90.817 91.351 0
126 91.151 90.925 91.488 1
130 100 99.761 100.24 0
132 99.848 99.458 99.935 0
EOD
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
6 4.8014 4.7992 4.8044 0
10 7.8271 7.8241 7.8361 0
14 11.096 11.093 11.106 0
18 14.049 14.046 14.053 1
22 17.483 17.466 17.506 0
26 19.235 19.223 19.242 0
30 23.316 23.306 23.332 0
34 26.308 26.283 26.311 1
38 29.878 29.85 29.9 0
42 30.053 29.921 30.202 0
46 34.985 34.968 35.006 0
50 35.022 34.96 35.029 1
54 41.625 41.603 41.646 0
58 41.738 41.72 41.778 0
62 42.158 42.134 42.221 0
66 51.459 51.38 51.495 1
70 52.162 52.09 52.202 0
74 52.184 52.137 52.233 0
78 52.252 52.236 52.302 0
82 53.08 52.983 53.115 1
86 53.115 53.067 53.173 0
90 68.566 68.502 68.582 0
94 68.464 68.427 68.55 0
98 68.48 68.405 68.62 1
102 68.582 68.518 68.669 0
106 68.636 68.518 68.669 0
110 68.588 68.561 68.663 0
114 68.685 68.588 68.706 1
118 68.658 68.502 68.712 0
122 68.733 68.62 69.01 0
126 68.814 68.717 68.923 0
130 70.054 69.892 70.156 1
132 100 99.635 100.23 0
EOD
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
6 4.7803 4.7791 4.7807 1
10 7.9518 7.9493 7.9531 0
14 11.123 11.118 11.129 0
18 14.281 14.271 14.283 0
22 17.415 17.408 17.432 1
26 20.589 20.566 20.593 0
30 23.736 23.721 23.744 0
34 26.841 26.811 26.862 0
38 30.032 30.016 30.066 1
42 33.105 33.09 33.12 0
46 36.102 36.057 36.132 0
50 39.491 39.451 39.514 0
54 42.563 42.54 42.615 1
58 45.596 45.549 45.622 0
62 48.344 48.214 48.411 0
66 51.33 51.312 51.469 0
70 54.72 54.611 54.737 1
74 57.678 57.583 57.72 0
78 60.831 60.814 60.911 0
82 64.419 64.263 64.471 0
86 67.057 66.975 67.083 1
90 69.954 69.848 70.033 0
94 73.132 73.065 73.156 0
98 76.565 76.298 76.578 0
102 78.443 78.205 78.486 1
106 82.267 82.028 82.43 0
110 84.465 84.375 84.554 0
114 88.987 88.879 89.114 0
118 91.641 91.373 91.669 1
122 94.203 94.001 94.376 0
126 96.967 96.859 97.053 0
130 99.727 99.647 99.954 0
132 100 99.852 100.26 1
EOD
# "fewest for the budget": x, y
$data10 << EOD
130 100
130 100
132 100
126 96.967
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
