# Made by smscale. To draw it again, run `gnuplot kernels.gp` in this folder.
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
height = 794
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "kernels.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb "#0072b2" linewidth 1.8 dashtype (10,4,2,4) pointtype 12 pointsize 0.75
set style line 10 linecolor rgb "#d55e00" linewidth 1.8 dashtype (16,6) pointtype 10 pointsize 0.75
set style line 11 linecolor rgb "#009e73" linewidth 1.8 dashtype solid pointtype 1 pointsize 0.75
set style line 12 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (8,5) pointtype 3 pointsize 0.75
set style line 13 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "ResNet-50 training step: its longest kernels" at screen 0.0167, 0.9675 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9383 left font font.",13" textcolor rgb faint_ink
set label "How many SMs each needs" at screen 0.0813, 0.9011 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.0245, 0.6767 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5281, 0.4248 center font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [8x128 of 32x16]: 3.5% of the time" at screen 0.0865, 0.3849 left font font.",12" textcolor rgb ink
set label "max_pool_backward_nhwc<BFloat16, float>: 2.7% of the time" at screen 0.0865, 0.3592 left font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [2x128 of 32x16]: 2.6% of the time" at screen 0.0865, 0.3335 left font font.",12" textcolor rgb ink
set label "vectorized_elementwise_kernel<CUDAFunctor_add> [25088 of 128]: 2.4% of the time" at screen 0.0865, 0.3078 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x64_64x13_1x2_h_bz_splitK_NTT: 2.4% of the time" at screen 0.0865, 0.2821 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_reduce_channels_last_kernel<…> [8x128 of 32x16]: 2.3% of the time" at screen 0.0865, 0.2564 left font font.",12" textcolor rgb ink
set label "Kernel<cutlass_tensorop_bf16_s16816fprop_optimized_bf16_256x64_3…: 2.3% of the time" at screen 0.0865, 0.2307 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_elemt_channels_last_kernel<…> [8x128 of 32x16]: 2.2% of the time" at screen 0.0865, 0.2050 left font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [16x98 of 32x16]: 2.0% of the time" at screen 0.0865, 0.1793 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_reduce_channels_last_kernel<…> [16x98 of 32x16]: 1.8% of the time" at screen 0.0865, 0.1537 left font font.",12" textcolor rgb ink
set label "batch_norm_transform_input_channels_last_kernel<…> [8x128 of 32x16]: 1.8% of the time" at screen 0.0865, 0.1280 left font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [32x25 of 32x16]: 1.8% of the time" at screen 0.0865, 0.1023 left font font.",12" textcolor rgb ink
set label "95% of the best rate" at screen 0.0865, 0.0766 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0442 left font font.",11" textcolor rgb faint_ink
set label "Left out for lack of room: 173 of 185 curves. They are all in results.csv." at screen 0.0167, 0.0241 left font font.",11" textcolor rgb faint_ink
set object rectangle from screen 0.0667, 0.3761 to screen 0.0813, 0.3937 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.0740, 0.3849 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3504 to screen 0.0813, 0.3680 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.0740, 0.3592 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.3247 to screen 0.0813, 0.3423 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.0740, 0.3335 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2990 to screen 0.0813, 0.3166 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.0740, 0.3078 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2733 to screen 0.0813, 0.2909 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.0740, 0.2821 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2476 to screen 0.0813, 0.2652 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.0740, 0.2564 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.2219 to screen 0.0813, 0.2395 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.0740, 0.2307 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1962 to screen 0.0813, 0.2139 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.0740, 0.2050 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1705 to screen 0.0813, 0.1882 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.0740, 0.1793 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1448 to screen 0.0813, 0.1625 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.0740, 0.1537 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.1191 to screen 0.0813, 0.1368 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.0740, 0.1280 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.0667, 0.0935 to screen 0.0813, 0.1111 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.0740, 0.1023 center front font font.",11" textcolor rgb ink
set arrow from screen 0.0167, 0.3849 to screen 0.0583, 0.3849 nohead linestyle 1
set label at screen 0.0375, 0.3849 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.3592 to screen 0.0583, 0.3592 nohead linestyle 2
set label at screen 0.0375, 0.3592 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.3335 to screen 0.0583, 0.3335 nohead linestyle 3
set label at screen 0.0375, 0.3335 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.3078 to screen 0.0583, 0.3078 nohead linestyle 4
set label at screen 0.0375, 0.3078 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.2821 to screen 0.0583, 0.2821 nohead linestyle 5
set label at screen 0.0375, 0.2821 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.2564 to screen 0.0583, 0.2564 nohead linestyle 6
set label at screen 0.0375, 0.2564 front point linestyle 6 linewidth 1
set arrow from screen 0.0167, 0.2307 to screen 0.0583, 0.2307 nohead linestyle 7
set label at screen 0.0375, 0.2307 front point linestyle 7 linewidth 1
set arrow from screen 0.0167, 0.2050 to screen 0.0583, 0.2050 nohead linestyle 8
set label at screen 0.0375, 0.2050 front point linestyle 8 linewidth 1
set arrow from screen 0.0167, 0.1793 to screen 0.0583, 0.1793 nohead linestyle 9
set label at screen 0.0375, 0.1793 front point linestyle 9 linewidth 1
set arrow from screen 0.0167, 0.1537 to screen 0.0583, 0.1537 nohead linestyle 10
set label at screen 0.0375, 0.1537 front point linestyle 10 linewidth 1
set arrow from screen 0.0167, 0.1280 to screen 0.0583, 0.1280 nohead linestyle 11
set label at screen 0.0375, 0.1280 front point linestyle 11 linewidth 1
set arrow from screen 0.0167, 0.1023 to screen 0.0583, 0.1023 nohead linestyle 12
set label at screen 0.0375, 0.1023 front point linestyle 12 linewidth 1
set arrow from screen 0.0167, 0.0766 to screen 0.0583, 0.0766 nohead linestyle 13

set multiplot

set margins at screen 0.0813, at screen 0.9750, at screen 0.4752, at screen 0.8782
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:109.9641056]
set ytics autofreq
set object rectangle from screen 0.8102, 0.7551 to screen 0.8248, 0.7728 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.8175, 0.7639 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6846, 0.7318 to screen 0.6992, 0.7494 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.6919, 0.7406 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6447, 0.7915 to screen 0.6593, 0.8091 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.6520, 0.8003 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8288, 0.8300 to screen 0.8433, 0.8476 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.8361, 0.8388 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8958, 0.7802 to screen 0.9104, 0.7979 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.9031, 0.7891 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6524, 0.7622 to screen 0.6670, 0.7799 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.6597, 0.7711 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7079, 0.7299 to screen 0.7225, 0.7475 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.7152, 0.7387 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8597, 0.7654 to screen 0.8743, 0.7830 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.8670, 0.7742 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6554, 0.7254 to screen 0.6699, 0.7431 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.6627, 0.7342 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7751, 0.7801 to screen 0.7897, 0.7978 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.7824, 0.7890 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8380, 0.7579 to screen 0.8526, 0.7755 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.8453, 0.7667 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7284, 0.7958 to screen 0.7430, 0.8134 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.7357, 0.8046 center front font font.",11" textcolor rgb ink
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [8x128 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 7.8674 7.8007 7.9657 1
16 15.122 14.97 15.142 1
24 22.024 21.854 22.099 1
32 29.469 29.426 29.515 1
40 35.757 35.691 35.959 1
48 40.362 40.32 40.419 1
56 45.998 45.818 46.072 1
64 52.915 52.168 53.166 1
72 62.035 61.999 62.25 1
80 62.525 62.423 62.562 1
88 76.407 76.175 76.903 1
96 76.871 76.692 77.052 1
104 77.574 77.542 78.168 1
112 78.784 78.742 79.478 1
120 98.995 98.797 100.03 1
128 99.386 99.309 100.65 1
132 100 99.919 100.19 1
EOD
# "max_pool_backward_nhwc<BFloat16, float>": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 6.3856 6.3855 6.3856 1
16 12.817 12.817 12.818 1
24 19.116 19.116 19.117 1
32 25.597 25.596 25.598 1
40 31.705 31.704 31.707 1
48 37.793 37.791 37.795 1
56 44.063 44.061 44.066 1
64 50.79 50.786 50.793 1
72 56.73 56.726 56.735 1
80 62.991 62.986 62.996 1
88 68.951 68.944 68.957 1
96 74.633 74.626 74.641 1
104 80.082 80.073 80.091 1
112 85.317 85.308 85.327 1
120 90.883 90.872 90.894 1
128 97.723 97.711 97.736 1
132 100 99.758 100.26 1
EOD
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [2x128 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 10.955 10.586 11.02 1
16 20.111 19.665 20.4 1
24 29.281 29.129 29.602 1
32 37.714 35.568 38.365 1
40 39.456 38.698 40.571 1
48 52.487 50.714 53.044 1
56 56.177 55.33 56.614 1
64 56.151 50.705 56.562 1
72 57.327 56.443 57.356 1
80 56.768 56.762 58.112 1
88 94.185 93.744 94.435 1
96 94.283 94.26 96.351 1
104 93.976 88.724 97.272 1
112 94.912 92.318 95.638 1
120 95.263 95.042 95.993 1
128 100 99.398 100.15 1
132 99.505 99.123 100.19 1
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> [25088 of 128]": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 16.064 15.97 16.093 1
16 30.505 30.208 30.553 1
24 43.744 43.687 43.763 1
32 56.238 55.689 56.548 1
40 65.981 65.415 66.108 1
48 75.163 75.039 75.407 1
56 82.345 80.848 82.559 1
64 86.311 84.695 86.699 1
72 88.709 88.566 88.734 1
80 92.696 92.231 93.002 1
88 93.604 93.239 94.836 1
96 95.945 95.345 97.201 1
104 96.985 96.589 97.413 1
112 100 99.323 100.24 1
120 97.745 96.613 98.386 1
128 97.011 95.685 97.711 1
132 98.246 97.284 98.305 1
EOD
# "nvjet_sm90_tst_64x64_64x13_1x2_h_bz_splitK_NTT": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 10.156 10.148 10.158 1
16 19.907 19.82 19.982 1
24 26.475 26.451 26.515 1
32 36.776 36.599 37.586 1
40 38.394 38.077 38.457 1
48 49.148 48.837 49.229 1
56 49.208 48.897 49.223 1
64 67.367 66.833 67.424 1
72 67.534 67.203 67.913 1
80 67.426 67.127 67.465 1
88 66.576 66.379 67.515 1
96 66.232 65.727 66.792 1
104 65.27 64.132 65.979 1
112 66.22 65.806 66.765 1
120 66.44 66.167 66.9 1
128 96.981 96.294 98.679 1
132 100 99.337 100.13 1
EOD
# "batch_norm_backward_reduce_channels_last_kernel<…> [8x128 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 9.4262 9.338 9.7036 1
16 18.452 18.263 18.782 1
24 27.057 25.208 27.122 1
32 35.102 34.041 35.273 1
40 42.635 40.446 43.763 1
48 47.648 44.927 48.435 1
56 53.567 52.201 55.043 1
64 60.902 58.18 63.087 1
72 69.25 67.377 69.815 1
80 70.21 68.488 74.525 1
88 80.727 75.471 85.856 1
96 81.464 76.383 86.481 1
104 78.295 77.686 88.169 1
112 82.676 75.938 84.012 1
120 96.803 93.902 100.37 1
128 100 92.156 105.73 1
132 96.756 95.448 97.057 1
EOD
# "Kernel<cutlass_tensorop_bf16_s16816fprop_optimized_bf16_256x64_3…": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 6.2969 6.2968 6.297 1
16 12.582 12.582 12.582 1
24 18.662 18.662 18.663 1
32 25.011 25.01 25.012 1
40 30.796 30.795 30.798 1
48 37.084 37.082 37.086 1
56 43.636 43.632 43.639 1
64 49.074 49.07 49.078 1
72 55.596 55.591 55.601 1
80 61.04 61.034 61.046 1
88 67.412 67.405 67.419 1
96 71.649 71.641 71.657 1
104 76.284 76.274 76.293 1
112 86.379 86.367 86.391 1
120 86.732 86.72 86.745 1
128 92.743 92.729 92.757 1
132 100 99.644 100.03 1
EOD
# "batch_norm_backward_elemt_channels_last_kernel<…> [8x128 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 9.18 9.1583 9.2431 1
16 17.932 17.923 17.937 1
24 26.165 26.083 26.429 1
32 34.041 33.618 34.18 1
40 40.557 40.399 40.566 1
48 46.415 46.129 46.516 1
56 53.11 52.999 54.077 1
64 61.523 61.274 61.579 1
72 64.521 63.757 64.679 1
80 66.466 65.711 66.605 1
88 77.76 77.553 78.836 1
96 80.556 80.011 81.314 1
104 81.541 81.462 81.603 1
112 80.912 80.039 81.574 1
120 81.636 80.732 81.705 1
128 99.376 97.56 99.972 1
132 100 99.056 100.18 1
EOD
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [16x98 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 7.2264 7.1557 7.2392 1
16 14.254 14.205 14.383 1
24 20.976 19.813 21.062 1
32 27.77 27.379 27.929 1
40 34.17 32.359 34.183 1
48 39.528 39.27 40.037 1
56 46.088 43.124 46.326 1
64 51.609 49.481 52.593 1
72 57.616 53.34 57.714 1
80 63.538 62.229 64.445 1
88 70.452 69.195 70.506 1
96 74.633 74.27 74.796 1
104 78.096 77.531 79.123 1
112 86.287 80.322 87.558 1
120 89.173 88.223 90.127 1
128 92.115 91.619 92.659 1
132 100 99.403 100.41 1
EOD
# "batch_norm_backward_reduce_channels_last_kernel<…> [16x98 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 8.8963 8.8597 8.8988 1
16 17.428 17.39 17.48 1
24 25.435 25.229 25.609 1
32 32.873 32.655 33.484 1
40 40.512 39.775 40.687 1
48 47.359 47.217 48.058 1
56 52.932 52.647 53.283 1
64 58.716 58.433 59.39 1
72 64.593 64.472 64.895 1
80 70.153 69.65 70.712 1
88 77.482 76.339 79.034 1
96 79.146 77.771 79.16 1
104 84.119 81.334 85.992 1
112 88.6 87.88 91.718 1
120 89.395 88.82 94.153 1
128 92.906 92.454 93.709 1
132 100 99.462 100.83 1
EOD
# "batch_norm_transform_input_channels_last_kernel<…> [8x128 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 8.833 8.7742 8.8631 1
16 16.992 16.984 17.172 1
24 24.819 24.697 24.877 1
32 32.425 32.353 32.524 1
40 38.256 37.999 38.346 1
48 43.724 43.261 43.936 1
56 50.867 50.478 51.176 1
64 58.748 58.713 60.239 1
72 61.326 60.546 61.807 1
80 62.734 62.465 63.205 1
88 75.837 75.054 76.426 1
96 77.498 76.645 77.914 1
104 76.954 76.645 78.217 1
112 79.339 77.99 79.721 1
120 79.708 78.293 80.041 1
128 99.668 97.545 99.771 1
132 100 99.747 100.48 1
EOD
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [32x25 of 32x16]": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
8 8.8608 8.8572 8.8863 1
16 17.535 17.521 17.545 1
24 25.311 24.941 25.712 1
32 33.582 33.432 33.834 1
40 41.454 41.053 41.838 1
48 48.539 48.227 48.821 1
56 54.884 54.269 55.38 1
64 60.408 60.347 60.844 1
72 68.102 66.311 68.588 1
80 69.483 67.888 71.751 1
88 75.792 71.805 76.057 1
96 87.189 86.948 87.76 1
104 93.243 92.972 93.773 1
112 94.401 92.469 94.812 1
120 94.925 94.906 97.237 1
128 98.903 98.597 99.358 1
132 100 99.835 100.08 1
EOD
# "budget": x, y
$data13 << EOD
0 95
135.96 95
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
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 5, \
     $data5 using 1:2 with lines linestyle 5, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 6, \
     $data6 using 1:2 with lines linestyle 6, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 7, \
     $data7 using 1:2 with lines linestyle 7, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data9 using 1:3:4 with filledcurves linestyle 9, \
     $data9 using 1:2 with lines linestyle 9, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data10 using 1:3:4 with filledcurves linestyle 10, \
     $data10 using 1:2 with lines linestyle 10, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 10 linewidth 1, \
     $data11 using 1:3:4 with filledcurves linestyle 11, \
     $data11 using 1:2 with lines linestyle 11, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 11 linewidth 1, \
     $data12 using 1:3:4 with filledcurves linestyle 12, \
     $data12 using 1:2 with lines linestyle 12, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 12 linewidth 1, \
     $data13 using 1:2 with lines linestyle 13
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
