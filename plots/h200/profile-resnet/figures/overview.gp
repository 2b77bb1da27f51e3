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
set label "ResNet-50 training step: time over SMs" at screen 0.0167, 0.9630 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9297 left font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0813, 0.8873 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.0245, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.3448 center font font.",12" textcolor rgb ink
set label "Where it goes" at screen 0.5729, 0.8873 left font font.",14" textcolor rgb ink
set label "Share of the time (%)" at screen 0.5161, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.3448 center font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16, float, 4> (11 kernels)" at screen 0.0667, 0.2993 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_reduce_channels_last_kernel<…> (11 kernels)" at screen 0.0667, 0.2700 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_elemt_channels_last_kernel<…> (11 kernels)" at screen 0.0667, 0.2407 left font font.",12" textcolor rgb ink
set label "batch_norm_transform_input_channels_last_kernel<…> (11 kernels)" at screen 0.0667, 0.2115 left font font.",12" textcolor rgb ink
set label "vectorized_elementwise_kernel<CUDAFunctor_add> (4 kernels)" at screen 0.0667, 0.1822 left font font.",12" textcolor rgb ink
set label "vectorized_elementwise_kernel<threshold_kernel_impl> (6 kernels)" at screen 0.0667, 0.1529 left font font.",12" textcolor rgb ink
set label "67 other names" at screen 0.0667, 0.1237 left font font.",12" textcolor rgb ink
set label "all kernels" at screen 0.0667, 0.0944 left font font.",12" textcolor rgb ink
set label "95% of the kernels' best rate on 132 SMs (128 is too few)" at screen 0.0667, 0.0651 left font font.",12" textcolor rgb ink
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
set yrange [0:85.94288458]
set ytics autofreq
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16, float, 4> (11 kernels)": x, y
$data1 << EOD
8 13.001
16 6.8779
24 4.7579
32 3.7094
40 3.1506
48 2.723
56 2.471
64 2.2889
72 2.026
80 1.9886
88 1.6753
96 1.6283
104 1.589
112 1.5561
120 1.4612
128 1.4315
132 1.3751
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
# "batch_norm_backward_reduce_channels_last_kernel<…> (11 kernels)": x, y
$data2 << EOD
8 21.394
16 11.341
24 7.8401
32 6.1768
40 5.2534
48 4.5354
56 4.1456
64 3.865
72 3.4209
80 3.3527
88 2.8661
96 2.7892
104 2.7444
112 2.6833
120 2.5457
128 2.4938
132 2.3981
132 1.3751
128 1.4315
120 1.4612
112 1.5561
104 1.589
96 1.6283
88 1.6753
80 1.9886
72 2.026
64 2.2889
56 2.471
48 2.723
40 3.1506
32 3.7094
24 4.7579
16 6.8779
8 13.001
EOD
# "batch_norm_backward_elemt_channels_last_kernel<…> (11 kernels)": x, y
$data3 << EOD
8 29
16 15.277
24 10.585
32 8.2856
40 7.0313
48 6.0942
56 5.5173
64 5.0586
72 4.5294
80 4.4101
88 3.8214
96 3.7218
104 3.6256
112 3.5534
120 3.4074
128 3.2603
132 3.1271
132 2.3981
128 2.4938
120 2.5457
112 2.6833
104 2.7444
96 2.7892
88 2.8661
80 3.3527
72 3.4209
64 3.865
56 4.1456
48 4.5354
40 5.2534
32 6.1768
24 7.8401
16 11.341
8 21.394
EOD
# "batch_norm_transform_input_channels_last_kernel<…> (11 kernels)": x, y
$data4 << EOD
8 34.71
16 18.247
24 12.65
32 9.8694
40 8.3697
48 7.284
56 6.5627
64 5.9612
72 5.3766
80 5.2117
88 4.5415
96 4.4251
104 4.295
112 4.2068
120 4.0483
128 3.8445
132 3.6942
132 3.1271
128 3.2603
120 3.4074
112 3.5534
104 3.6256
96 3.7218
88 3.8214
80 4.4101
72 4.5294
64 5.0586
56 5.5173
48 6.0942
40 7.0313
32 8.2856
24 10.585
16 15.277
8 29
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> (4 kernels)": x, y
$data5 << EOD
8 37.842
16 19.905
24 13.795
32 10.764
40 9.1267
48 7.9473
56 7.165
64 6.5245
72 5.9162
80 5.7266
88 5.0521
96 4.9244
104 4.7903
112 4.692
120 4.5386
128 4.3338
132 4.1819
132 3.6942
128 3.8445
120 4.0483
112 4.2068
104 4.295
96 4.4251
88 4.5415
80 5.2117
72 5.3766
64 5.9612
56 6.5627
48 7.284
40 8.3697
32 9.8694
24 12.65
16 18.247
8 34.71
EOD
# "vectorized_elementwise_kernel<threshold_kernel_impl> (6 kernels)": x, y
$data6 << EOD
8 40.2
16 21.15
24 14.66
32 11.445
40 9.7025
48 8.4661
56 7.6537
64 6.9776
72 6.3513
80 6.1572
88 5.4723
96 5.3417
104 5.2072
112 5.1089
120 4.9532
128 4.7536
132 4.5999
132 4.1819
128 4.3338
120 4.5386
112 4.692
104 4.7903
96 4.9244
88 5.0521
80 5.7266
72 5.9162
64 6.5245
56 7.165
48 7.9473
40 9.1267
32 10.764
24 13.795
16 19.905
8 37.842
EOD
# "67 other names": x, y
$data7 << EOD
8 80.685
16 42.386
24 29.584
32 23.049
40 19.502
48 16.787
56 15.233
64 13.793
72 12.544
80 11.895
88 11.087
96 10.855
104 10.391
112 10.137
120 9.8095
128 9.2804
132 8.7313
132 4.5999
128 4.7536
120 4.9532
112 5.1089
104 5.2072
96 5.3417
88 5.4723
80 6.1572
72 6.3513
64 6.9776
56 7.6537
48 8.4661
40 9.7025
32 11.445
24 14.66
16 21.15
8 40.2
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 80.685 80.36 81.078 1
16 42.386 42.177 42.649 1
24 29.584 29.427 29.864 1
32 23.049 22.894 23.258 1
40 19.502 19.355 19.685 1
48 16.787 16.672 16.964 1
56 15.233 15.092 15.395 1
64 13.793 13.648 14.001 1
72 12.544 12.439 12.714 1
80 11.895 11.757 12.051 1
88 11.087 10.943 11.264 1
96 10.855 10.745 10.985 1
104 10.391 10.259 10.526 1
112 10.137 10.036 10.311 1
120 9.8095 9.6756 9.9447 1
128 9.2804 9.1796 9.3969 1
132 8.7313 8.6857 8.7919 1
EOD
# "budget": x, y
$data9 << EOD
132 8.7313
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
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16, float, 4> (11 kernels)": x, y
$data10 << EOD
8 16.113
16 16.227
24 16.082
32 16.094
40 16.155
48 16.221
56 16.222
64 16.595
72 16.152
80 16.719
88 15.11
96 15
104 15.292
112 15.351
120 14.896
128 15.425
132 15.749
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
# "batch_norm_backward_reduce_channels_last_kernel<…> (11 kernels)": x, y
$data11 << EOD
8 26.515
16 26.757
24 26.501
32 26.799
40 26.938
48 27.017
56 27.215
64 28.022
72 27.272
80 28.187
88 25.851
96 25.695
104 26.411
112 26.471
120 25.951
128 26.872
132 27.466
132 15.749
128 15.425
120 14.896
112 15.351
104 15.292
96 15
88 15.11
80 16.719
72 16.152
64 16.595
56 16.222
48 16.221
40 16.155
32 16.094
24 16.082
16 16.227
8 16.113
EOD
# "batch_norm_backward_elemt_channels_last_kernel<…> (11 kernels)": x, y
$data12 << EOD
8 35.942
16 36.042
24 35.777
32 35.948
40 36.053
48 36.303
56 36.22
64 36.676
72 36.109
80 37.077
88 34.466
96 34.286
104 34.892
112 35.054
120 34.736
128 35.131
132 35.815
132 27.466
128 26.872
120 25.951
112 26.471
104 26.411
96 25.695
88 25.851
80 28.187
72 27.272
64 28.022
56 27.215
48 27.017
40 26.938
32 26.799
24 26.501
16 26.757
8 26.515
EOD
# "batch_norm_transform_input_channels_last_kernel<…> (11 kernels)": x, y
$data13 << EOD
8 43.019
16 43.05
24 42.759
32 42.82
40 42.916
48 43.39
56 43.082
64 43.22
72 42.863
80 43.816
88 40.961
96 40.765
104 41.334
112 41.5
120 41.269
128 41.426
132 42.31
132 35.815
128 35.131
120 34.736
112 35.054
104 34.892
96 34.286
88 34.466
80 37.077
72 36.109
64 36.676
56 36.22
48 36.303
40 36.053
32 35.948
24 35.777
16 36.042
8 35.942
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> (4 kernels)": x, y
$data14 << EOD
8 46.9
16 46.96
24 46.628
32 46.703
40 46.798
48 47.342
56 47.036
64 47.304
72 47.165
80 48.145
88 45.566
96 45.365
104 46.101
112 46.287
120 46.268
128 46.698
132 47.896
132 42.31
128 41.426
120 41.269
112 41.5
104 41.334
96 40.765
88 40.961
80 43.816
72 42.863
64 43.22
56 43.082
48 43.39
40 42.916
32 42.82
24 42.759
16 43.05
8 43.019
EOD
# "vectorized_elementwise_kernel<threshold_kernel_impl> (6 kernels)": x, y
$data15 << EOD
8 49.823
16 49.898
24 49.552
32 49.655
40 49.75
48 50.432
56 50.245
64 50.589
72 50.634
80 51.765
88 49.357
96 49.209
104 50.113
112 50.399
120 50.494
128 51.222
132 52.683
132 47.896
128 46.698
120 46.268
112 46.287
104 46.101
96 45.365
88 45.566
80 48.145
72 47.165
64 47.304
56 47.036
48 47.342
40 46.798
32 46.703
24 46.628
16 46.96
8 46.9
EOD
# "67 other names": x, y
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
132 52.683
128 51.222
120 50.494
112 50.399
104 50.113
96 49.209
88 49.357
80 51.765
72 50.634
64 50.589
56 50.245
48 50.432
40 49.75
32 49.655
24 49.552
16 49.898
8 49.823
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
