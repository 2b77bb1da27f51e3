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
height = 720
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 7
set style line 2 linecolor rgb "#d55e00" linewidth 7
set style line 3 linecolor rgb "#009e73" linewidth 7
set style line 4 linecolor rgb "#cc79a7" linewidth 7
set style line 5 linecolor rgb "#e69f00" linewidth 7
set style line 6 linecolor rgb "#56b4e9" linewidth 7
set style line 7 linecolor rgb "#882255" linewidth 7
set style line 8 linecolor rgb "#b0b0b0" linewidth 7
set style line 9 linecolor rgb "#333333" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 10 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "ResNet-50 training step: time over SMs" at screen 0.0167, 0.9642 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9320 font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0823, 0.8909 font font.",14" textcolor rgb ink
set label "Where it goes" at screen 0.5740, 0.8909 font font.",14" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [8x128 of 32x16]" at screen 0.0667, 0.3258 font font.",12" textcolor rgb ink
set label "max_pool_backward_nhwc<BFloat16, float>" at screen 0.0667, 0.2989 font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [2x128 of 32x16]" at screen 0.0667, 0.2719 font font.",12" textcolor rgb ink
set label "vectorized_elementwise_kernel<CUDAFunctor_add> [25088 of 128]" at screen 0.0667, 0.2450 font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x64_64x13_1x2_h_bz_splitK_NTT" at screen 0.0667, 0.2181 font font.",12" textcolor rgb ink
set label "batch_norm_backward_reduce_channels_last_kernel<…> [8x128 of 32x16]" at screen 0.0667, 0.1911 font font.",12" textcolor rgb ink
set label "Kernel<cutlass_tensorop_bf16_s16816fprop_optimized_bf16_256x64_3…" at screen 0.0667, 0.1642 font font.",12" textcolor rgb ink
set label "178 other kernels" at screen 0.0667, 0.1372 font font.",12" textcolor rgb ink
set label "all kernels" at screen 0.0667, 0.1103 font font.",12" textcolor rgb ink
set label "95% of the kernels' best rate on 128-132 SMs" at screen 0.0667, 0.0833 font font.",12" textcolor rgb ink
set label "In a range of counts, the first was too few, the last was enough, and none between was measured." at screen 0.0167, 0.0491 font font.",11" textcolor rgb faint_ink
set label "The time is the sum of the kernels' medians. It leaves out overlap between streams and gaps caused by the host." at screen 0.0167, 0.0269 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.3258 to screen 0.0583, 0.3258 nohead linestyle 1
set arrow from screen 0.0167, 0.2989 to screen 0.0583, 0.2989 nohead linestyle 2
set arrow from screen 0.0167, 0.2719 to screen 0.0583, 0.2719 nohead linestyle 3
set arrow from screen 0.0167, 0.2450 to screen 0.0583, 0.2450 nohead linestyle 4
set arrow from screen 0.0167, 0.2181 to screen 0.0583, 0.2181 nohead linestyle 5
set arrow from screen 0.0167, 0.1911 to screen 0.0583, 0.1911 nohead linestyle 6
set arrow from screen 0.0167, 0.1642 to screen 0.0583, 0.1642 nohead linestyle 7
set arrow from screen 0.0167, 0.1372 to screen 0.0583, 0.1372 nohead linestyle 8
set arrow from screen 0.0167, 0.1103 to screen 0.0583, 0.1103 nohead linestyle 9
set label at screen 0.0375, 0.1103 front point linestyle 9 linewidth 1
set label at screen 0.0375, 0.0833 front point linestyle 10

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.4213, at screen 0.8657
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:85.94288458]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.3657 center textcolor rgb ink
set label "Time (ms)" at screen 0.0271, 0.6435 center rotate by 90 textcolor rgb ink
set label "132" at screen 0.4517, 0.4511 center front textcolor rgb ink
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [8x128 of 32x16]": x, y
$data1 << EOD
8 3.8646
16 2.0106
24 1.3805
32 1.0317
40 0.8503
48 0.75328
56 0.66099
64 0.57459
72 0.49011
80 0.48627
88 0.39792
96 0.39552
104 0.39194
112 0.38592
120 0.30713
128 0.30592
132 0.30404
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
# "max_pool_backward_nhwc<BFloat16, float>": x, y
$data2 << EOD
8 7.5859
16 3.8646
24 2.6236
32 1.9601
40 1.5998
48 1.382
56 1.2003
64 1.0425
72 0.90899
80 0.86351
88 0.74256
96 0.71392
104 0.68867
112 0.66444
120 0.5686
128 0.54909
132 0.54167
132 0.30404
128 0.30592
120 0.30713
112 0.38592
104 0.39194
96 0.39552
88 0.39792
80 0.48627
72 0.49011
64 0.57459
56 0.66099
48 0.75328
40 0.8503
32 1.0317
24 1.3805
16 2.0106
8 3.8646
EOD
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [2x128 of 32x16]": x, y
$data3 << EOD
8 9.6429
16 4.9851
24 3.3932
32 2.5576
40 2.1709
48 1.8114
56 1.6014
64 1.4438
72 1.3021
80 1.2605
88 0.98182
96 0.95293
104 0.92846
112 0.90187
120 0.80515
128 0.77443
132 0.76814
132 0.54167
128 0.54909
120 0.5686
112 0.66444
104 0.68867
96 0.71392
88 0.74256
80 0.86351
72 0.90899
64 1.0425
56 1.2003
48 1.382
40 1.5998
32 1.9601
24 2.6236
16 3.8646
8 7.5859
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> [25088 of 128]": x, y
$data4 << EOD
8 10.949
16 5.673
24 3.8729
32 2.9307
40 2.489
48 2.0906
56 1.8563
64 1.6869
72 1.5386
80 1.4869
88 1.206
96 1.1716
104 1.1448
112 1.1117
120 1.0198
128 0.99075
132 0.98174
132 0.76814
128 0.77443
120 0.80515
112 0.90187
104 0.92846
96 0.95293
88 0.98182
80 1.2605
72 1.3021
64 1.4438
56 1.6014
48 1.8114
40 2.1709
32 2.5576
24 3.3932
16 4.9851
8 9.6429
EOD
# "nvjet_sm90_tst_64x64_64x13_1x2_h_bz_splitK_NTT": x, y
$data5 << EOD
8 13.015
16 6.7267
24 4.6652
32 3.5011
40 3.0353
48 2.5174
56 2.2825
64 1.9983
72 1.8492
80 1.7979
88 1.5211
96 1.4884
104 1.4662
112 1.4285
120 1.3356
128 1.207
132 1.1915
132 0.98174
128 0.99075
120 1.0198
112 1.1117
104 1.1448
96 1.1716
88 1.206
80 1.4869
72 1.5386
64 1.6869
56 1.8563
48 2.0906
40 2.489
32 2.9307
24 3.8729
16 5.673
8 10.949
EOD
# "batch_norm_backward_reduce_channels_last_kernel<…> [8x128 of 32x16]": x, y
$data6 << EOD
8 15.101
16 7.7925
24 5.392
32 4.0614
40 3.4966
48 2.9301
56 2.6496
64 2.3212
72 2.1332
80 2.078
88 1.7647
96 1.7298
104 1.7174
112 1.6663
120 1.5387
128 1.4037
132 1.3947
132 1.1915
128 1.207
120 1.3356
112 1.4285
104 1.4662
96 1.4884
88 1.5211
80 1.7979
72 1.8492
64 1.9983
56 2.2825
48 2.5174
40 3.0353
32 3.5011
24 4.6652
16 6.7267
8 13.015
EOD
# "Kernel<cutlass_tensorop_bf16_s16816fprop_optimized_bf16_256x64_3…": x, y
$data7 << EOD
8 18.226
16 9.3566
24 6.4465
32 4.8482
40 4.1356
48 3.4608
56 3.1007
64 2.7222
72 2.4872
80 2.4005
88 2.0566
96 2.0044
104 1.9754
112 1.8942
120 1.7656
128 1.6159
132 1.5915
132 1.3947
128 1.4037
120 1.5387
112 1.6663
104 1.7174
96 1.7298
88 1.7647
80 2.078
72 2.1332
64 2.3212
56 2.6496
48 2.9301
40 3.4966
32 4.0614
24 5.392
16 7.7925
8 15.101
EOD
# "178 other kernels": x, y
$data8 << EOD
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
132 1.5915
128 1.6159
120 1.7656
112 1.8942
104 1.9754
96 2.0044
88 2.0566
80 2.4005
72 2.4872
64 2.7222
56 3.1007
48 3.4608
40 4.1356
32 4.8482
24 6.4465
16 9.3566
8 18.226
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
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
$data10 << EOD
132 8.7313
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data3 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data4 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data5 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data6 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data7 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7, \
     $data8 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 8, \
     $data9 using 1:3:4 with filledcurves linestyle 9, \
     $data9 using 1:2 with lines linestyle 9, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 9 linewidth 1, \
     $data10 using 1:2 with points linestyle 10
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.4213, at screen 0.8657
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:100]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.3657 center textcolor rgb ink
set label "Share of the time (%)" at screen 0.5188, 0.6435 center rotate by 90 textcolor rgb ink
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [8x128 of 32x16]": x, y
$data11 << EOD
8 4.7897
16 4.7435
24 4.6662
32 4.4763
40 4.36
48 4.4872
56 4.3392
64 4.1659
72 3.9073
80 4.0882
88 3.589
96 3.6436
104 3.7719
112 3.807
120 3.1309
128 3.2964
132 3.4822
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
# "max_pool_backward_nhwc<BFloat16, float>": x, y
$data12 << EOD
8 9.4018
16 9.1175
24 8.8681
32 8.5041
40 8.2031
48 8.2328
56 7.8795
64 7.558
72 7.2466
80 7.2598
88 6.6974
96 6.5768
104 6.6276
112 6.5547
120 5.7964
128 5.9166
132 6.2038
132 3.4822
128 3.2964
120 3.1309
112 3.807
104 3.7719
96 3.6436
88 3.589
80 4.0882
72 3.9073
64 4.1659
56 4.3392
48 4.4872
40 4.36
32 4.4763
24 4.6662
16 4.7435
8 4.7897
EOD
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16… [2x128 of 32x16]": x, y
$data13 << EOD
8 11.951
16 11.761
24 11.469
32 11.096
40 11.132
48 10.79
56 10.513
64 10.468
72 10.38
80 10.597
88 8.8553
96 8.7785
104 8.9353
112 8.8969
120 8.2079
128 8.3448
132 8.7975
132 6.2038
128 5.9166
120 5.7964
112 6.5547
104 6.6276
96 6.5768
88 6.6974
80 7.2598
72 7.2466
64 7.558
56 7.8795
48 8.2328
40 8.2031
32 8.5041
24 8.8681
16 9.1175
8 9.4018
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> [25088 of 128]": x, y
$data14 << EOD
8 13.57
16 13.384
24 13.091
32 12.715
40 12.763
48 12.453
56 12.186
64 12.23
72 12.266
80 12.5
88 10.877
96 10.793
104 11.018
112 10.967
120 10.396
128 10.676
132 11.244
132 8.7975
128 8.3448
120 8.2079
112 8.8969
104 8.9353
96 8.7785
88 8.8553
80 10.597
72 10.38
64 10.468
56 10.513
48 10.79
40 11.132
32 11.096
24 11.469
16 11.761
8 11.951
EOD
# "nvjet_sm90_tst_64x64_64x13_1x2_h_bz_splitK_NTT": x, y
$data15 << EOD
8 16.13
16 15.87
24 15.769
32 15.19
40 15.564
48 14.996
56 14.984
64 14.488
72 14.742
80 15.116
88 13.719
96 13.711
104 14.11
112 14.092
120 13.615
128 13.006
132 13.646
132 11.244
128 10.676
120 10.396
112 10.967
104 11.018
96 10.793
88 10.877
80 12.5
72 12.266
64 12.23
56 12.186
48 12.453
40 12.763
32 12.715
24 13.091
16 13.384
8 13.57
EOD
# "batch_norm_backward_reduce_channels_last_kernel<…> [8x128 of 32x16]": x, y
$data16 << EOD
8 18.716
16 18.384
24 18.226
32 17.621
40 17.929
48 17.454
56 17.394
64 16.829
72 17.006
80 17.471
88 15.916
96 15.935
104 16.528
112 16.438
120 15.686
128 15.125
132 15.974
132 13.646
128 13.006
120 13.615
112 14.092
104 14.11
96 13.711
88 13.719
80 15.116
72 14.742
64 14.488
56 14.984
48 14.996
40 15.564
32 15.19
24 15.769
16 15.87
8 16.13
EOD
# "Kernel<cutlass_tensorop_bf16_s16816fprop_optimized_bf16_256x64_3…": x, y
$data17 << EOD
8 22.589
16 22.075
24 21.79
32 21.035
40 21.206
48 20.616
56 20.355
64 19.736
72 19.828
80 20.181
88 18.549
96 18.465
104 19.01
112 18.686
120 17.999
128 17.412
132 18.228
132 15.974
128 15.125
120 15.686
112 16.438
104 16.528
96 15.935
88 15.916
80 17.471
72 17.006
64 16.829
56 17.394
48 17.454
40 17.929
32 17.621
24 18.226
16 18.384
8 18.716
EOD
# "178 other kernels": x, y
$data18 << EOD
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
132 18.228
128 17.412
120 17.999
112 18.686
104 19.01
96 18.465
88 18.549
80 20.181
72 19.828
64 19.736
56 20.355
48 20.616
40 21.206
32 21.035
24 21.79
16 22.075
8 22.589
EOD
plot $data11 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data12 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data13 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data14 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data15 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data16 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data17 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7, \
     $data18 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 8
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
