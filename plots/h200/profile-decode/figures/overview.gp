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
height = 697
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0a7cc0" linewidth 7
set style line 2 linecolor rgb "#f5bd50" linewidth 7
set style line 3 linecolor rgb "#80204f" linewidth 7
set style line 4 linecolor rgb "#55cfa0" linewidth 7
set style line 5 linecolor rgb "#14213d" linewidth 7
set style line 6 linecolor rgb "#dc6800" linewidth 7
set style line 7 linecolor rgb "#e0e0e0" linewidth 7
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 9 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "32-layer Llama, decode: time over SMs" at screen 0.0167, 0.9630 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9297 left font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0813, 0.8873 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.0245, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.3448 center font font.",12" textcolor rgb ink
set label "Where it goes" at screen 0.5729, 0.8873 left font font.",14" textcolor rgb ink
set label "Share of the time (%)" at screen 0.5161, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.3448 center font font.",12" textcolor rgb ink
set label "elementwise_kernel<direct_copy_kernel_cuda>" at screen 0.0667, 0.2993 left font font.",12" textcolor rgb ink
set label "CatArrayBatchedCopy<OpaqueType>" at screen 0.0667, 0.2700 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT (2 kernels)" at screen 0.0667, 0.2407 left font font.",12" textcolor rgb ink
set label "cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_35_16x128x128_1x4x1_cga1x1…" at screen 0.0667, 0.2115 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT" at screen 0.0667, 0.1822 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT (2 kernels)" at screen 0.0667, 0.1529 left font font.",12" textcolor rgb ink
set label "21 other names" at screen 0.0667, 0.1237 left font font.",12" textcolor rgb ink
set label "all kernels" at screen 0.0667, 0.0944 left font font.",12" textcolor rgb ink
set label "95% of the kernels' best rate on 128 SMs (120 is too few)" at screen 0.0667, 0.0651 left font font.",12" textcolor rgb ink
set label "The time is the sum of the kernels' medians. It leaves out overlap between streams and gaps caused by the host." at screen 0.0167, 0.0283 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2993 to screen 0.0583, 0.2993 nohead linestyle 1
set arrow from screen 0.0167, 0.2700 to screen 0.0583, 0.2700 nohead linestyle 2
set arrow from screen 0.0167, 0.2407 to screen 0.0583, 0.2407 nohead linestyle 3
set arrow from screen 0.0167, 0.2115 to screen 0.0583, 0.2115 nohead linestyle 4
set arrow from screen 0.0167, 0.1822 to screen 0.0583, 0.1822 nohead linestyle 5
set arrow from screen 0.0167, 0.1529 to screen 0.0583, 0.1529 nohead linestyle 6
set arrow from screen 0.0167, 0.1237 to screen 0.0583, 0.1237 nohead linestyle 7
set arrow from screen 0.0167, 0.0944 to screen 0.0583, 0.0944 nohead linestyle 8
set label at screen 0.0375, 0.0944 front point linestyle 8 linewidth 1
set label at screen 0.0375, 0.0651 front point linestyle 9

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.4022, at screen 0.8613
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:151.0248981]
set ytics autofreq
# "elementwise_kernel<direct_copy_kernel_cuda>": x, y
$data1 << EOD
8 69.697
16 34.651
24 23.198
32 17.443
40 14.096
48 11.819
56 10.158
64 8.907
72 7.9404
80 7.1969
88 6.559
96 6.0429
104 5.6916
112 5.2268
120 4.9032
128 4.6103
132 4.4839
132 0
128 0
120 0
112 0
104 0
96 0
88 0
80 0
72 0
64 0
56 0
48 0
40 0
32 0
24 0
16 0
8 0
EOD
# "CatArrayBatchedCopy<OpaqueType>": x, y
$data2 << EOD
8 100.96
16 51.178
24 34.176
32 26.498
40 21.35
48 18.156
56 15.619
64 14.325
72 12.469
80 11.698
88 10.232
96 9.6904
104 9.335
112 8.8824
120 8.5588
128 8.2414
132 8.1373
132 4.4839
128 4.6103
120 4.9032
112 5.2268
104 5.6916
96 6.0429
88 6.559
80 7.1969
72 7.9404
64 8.907
56 10.158
48 11.819
40 14.096
32 17.443
24 23.198
16 34.651
8 69.697
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data3 << EOD
8 112.39
16 57.111
24 38.218
32 29.785
40 24.085
48 20.809
56 18.077
64 16.474
72 14.634
80 13.925
88 12.507
96 11.978
104 11.464
112 11.04
120 10.686
128 10.251
132 10.178
132 8.1373
128 8.2414
120 8.5588
112 8.8824
104 9.335
96 9.6904
88 10.232
80 11.698
72 12.469
64 14.325
56 15.619
48 18.156
40 21.35
32 26.498
24 34.176
16 51.178
8 100.96
EOD
# "cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_35_16x128x128_1x4x1_cga1x1…": x, y
$data4 << EOD
8 127.97
16 65.601
24 43.997
32 34.143
40 27.815
48 24.059
56 20.877
64 18.839
72 16.958
80 16.229
88 14.446
96 13.871
104 13.378
112 12.918
120 12.551
128 11.868
132 11.785
132 10.178
128 10.251
120 10.686
112 11.04
104 11.464
96 11.978
88 12.507
80 13.925
72 14.634
64 16.474
56 18.077
48 20.809
40 24.085
32 29.785
24 38.218
16 57.111
8 112.39
EOD
# "nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y
$data5 << EOD
8 132.12
16 67.794
24 45.724
32 35.45
40 29.131
48 25.192
56 22.05
64 19.897
72 17.996
80 17.259
88 15.611
96 14.993
104 14.415
112 13.949
120 13.619
128 12.876
132 12.796
132 11.785
128 11.868
120 12.551
112 12.918
104 13.378
96 13.871
88 14.446
80 16.229
72 16.958
64 18.839
56 20.877
48 24.059
40 27.815
32 34.143
24 43.997
16 65.601
8 127.97
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT (2 kernels)": x, y
$data6 << EOD
8 136.89
16 70.243
24 47.629
32 36.743
40 30.429
48 26.223
56 23.091
64 20.724
72 18.818
80 18.08
88 16.475
96 15.835
104 15.274
112 14.807
120 14.469
128 13.582
132 13.504
132 12.796
128 12.876
120 13.619
112 13.949
104 14.415
96 14.993
88 15.611
80 17.259
72 17.996
64 19.897
56 22.05
48 25.192
40 29.131
32 35.45
24 45.724
16 67.794
8 132.12
EOD
# "21 other names": x, y
$data7 << EOD
8 141.94
16 73.868
24 50.858
32 39.837
40 33.567
48 29.073
56 25.932
64 23.572
72 21.663
80 20.948
88 19.338
96 18.7
104 18.148
112 17.675
120 17.316
128 16.443
132 16.347
132 13.504
128 13.582
120 14.469
112 14.807
104 15.274
96 15.835
88 16.475
80 18.08
72 18.818
64 20.724
56 23.091
48 26.223
40 30.429
32 36.743
24 47.629
16 70.243
8 136.89
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 141.94 141.68 142.48 1
16 73.868 73.669 74.16 1
24 50.858 50.599 51.341 1
32 39.837 39.67 40.1 1
40 33.567 33.339 33.802 1
48 29.073 28.863 29.292 1
56 25.932 25.793 26.207 1
64 23.572 23.395 23.793 1
72 21.663 21.483 21.858 1
80 20.948 20.697 21.147 1
88 19.338 19.096 19.571 1
96 18.7 18.562 18.896 1
104 18.148 18.022 18.446 1
112 17.675 17.515 17.879 1
120 17.316 17.185 17.526 1
128 16.443 16.324 16.642 1
132 16.347 16.293 16.422 1
EOD
# "budget": x, y
$data9 << EOD
128 16.443
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data3 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data4 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data5 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data6 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data7 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data9 using 1:2 with points linestyle 9
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.4022, at screen 0.8613
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:100]
set ytics autofreq
# "elementwise_kernel<direct_copy_kernel_cuda>": x, y
$data10 << EOD
8 49.103
16 46.91
24 45.613
32 43.786
40 41.993
48 40.654
56 39.173
64 37.787
72 36.653
80 34.356
88 33.918
96 32.314
104 31.362
112 29.572
120 28.315
128 28.039
132 27.429
132 0
128 0
120 0
112 0
104 0
96 0
88 0
80 0
72 0
64 0
56 0
48 0
40 0
32 0
24 0
16 0
8 0
EOD
# "CatArrayBatchedCopy<OpaqueType>": x, y
$data11 << EOD
8 71.127
16 69.282
24 67.199
32 66.516
40 63.603
48 62.451
56 60.232
64 60.772
72 57.56
80 55.846
88 52.912
96 51.82
104 51.437
112 50.255
120 49.426
128 50.122
132 49.778
132 27.429
128 28.039
120 28.315
112 29.572
104 31.362
96 32.314
88 33.918
80 34.356
72 36.653
64 37.787
56 39.173
48 40.654
40 41.993
32 43.786
24 45.613
16 46.91
8 49.103
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data12 << EOD
8 79.185
16 77.314
24 75.146
32 74.766
40 71.751
48 71.573
56 69.709
64 69.887
72 67.553
80 66.473
88 64.678
96 64.052
104 63.168
112 62.462
120 61.708
128 62.344
132 62.263
132 49.778
128 50.122
120 49.426
112 50.255
104 51.437
96 51.82
88 52.912
80 55.846
72 57.56
64 60.772
56 60.232
48 62.451
40 63.603
32 66.516
24 67.199
16 69.282
8 71.127
EOD
# "cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_35_16x128x128_1x4x1_cga1x1…": x, y
$data13 << EOD
8 90.158
16 88.808
24 86.51
32 85.705
40 82.864
48 82.752
56 80.505
64 79.922
72 78.282
80 77.473
88 74.702
96 74.177
104 73.714
112 73.087
120 72.481
128 72.178
132 72.094
132 62.263
128 62.344
120 61.708
112 62.462
104 63.168
96 64.052
88 64.678
80 66.473
72 67.553
64 69.887
56 69.709
48 71.573
40 71.751
32 74.766
24 75.146
16 77.314
8 79.185
EOD
# "nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y
$data14 << EOD
8 93.083
16 91.777
24 89.905
32 88.988
40 86.785
48 86.652
56 85.031
64 84.41
72 83.07
80 82.39
88 80.728
96 80.173
104 79.43
112 78.921
120 78.649
128 78.306
132 78.276
132 72.094
128 72.178
120 72.481
112 73.087
104 73.714
96 74.177
88 74.702
80 77.473
72 78.282
64 79.922
56 80.505
48 82.752
40 82.864
32 85.705
24 86.51
16 88.808
8 90.158
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT (2 kernels)": x, y
$data15 << EOD
8 96.444
16 95.093
24 93.65
32 92.232
40 90.653
48 90.198
56 89.043
64 87.92
72 86.866
80 86.31
88 85.197
96 84.681
104 84.164
112 83.776
120 83.557
128 82.603
132 82.607
132 78.276
128 78.306
120 78.649
112 78.921
104 79.43
96 80.173
88 80.728
80 82.39
72 83.07
64 84.41
56 85.031
48 86.652
40 86.785
32 88.988
24 89.905
16 91.777
8 93.083
EOD
# "21 other names": x, y
$data16 << EOD
8 100
16 100
24 100
32 100
40 100
48 100
56 100
64 100
72 100
80 100
88 100
96 100
104 100
112 100
120 100
128 100
132 100
132 82.607
128 82.603
120 83.557
112 83.776
104 84.164
96 84.681
88 85.197
80 86.31
72 86.866
64 87.92
56 89.043
48 90.198
40 90.653
32 92.232
24 93.65
16 95.093
8 96.444
EOD
plot $data10 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data11 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data12 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data13 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data14 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data15 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data16 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
