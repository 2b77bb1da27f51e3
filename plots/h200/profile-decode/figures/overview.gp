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
set label "32-layer Llama, decode: time over SMs" at screen 0.0167, 0.9642 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9320 font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0823, 0.8909 font font.",14" textcolor rgb ink
set label "Where it goes" at screen 0.5740, 0.8909 font font.",14" textcolor rgb ink
set label "layers.*.self_attn: elementwise_kernel<direct_copy_kernel_cuda>" at screen 0.0667, 0.3258 font font.",12" textcolor rgb ink
set label "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>" at screen 0.0667, 0.2989 font font.",12" textcolor rgb ink
set label "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…" at screen 0.0667, 0.2719 font font.",12" textcolor rgb ink
set label "layers.*.mlp.gate_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT" at screen 0.0667, 0.2450 font font.",12" textcolor rgb ink
set label "layers.*.mlp.up_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT" at screen 0.0667, 0.2181 font font.",12" textcolor rgb ink
set label "layers.*.mlp.down_proj: nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT" at screen 0.0667, 0.1911 font font.",12" textcolor rgb ink
set label "layers.*.self_attn.q_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT" at screen 0.0667, 0.1642 font font.",12" textcolor rgb ink
set label "53 other kernels" at screen 0.0667, 0.1372 font font.",12" textcolor rgb ink
set label "all kernels" at screen 0.0667, 0.1103 font font.",12" textcolor rgb ink
set label "95% of the kernels' best rate on 120-128 SMs" at screen 0.0667, 0.0833 font font.",12" textcolor rgb ink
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
set yrange [0:151.0248981]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.3657 center textcolor rgb ink
set label "Time (ms)" at screen 0.0271, 0.6435 center rotate by 90 textcolor rgb ink
set label "128" at screen 0.4512, 0.4896 center front textcolor rgb ink
# "layers.*.self_attn: elementwise_kernel<direct_copy_kernel_cuda>": x, y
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
# "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y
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
# "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…": x, y
$data3 << EOD
8 116.53
16 59.668
24 39.956
32 30.856
40 25.08
48 21.407
56 18.419
64 16.69
72 14.794
80 14.003
88 12.17
96 11.584
104 11.249
112 10.76
120 10.424
128 9.8583
132 9.7445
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
# "layers.*.mlp.gate_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT": x, y
$data4 << EOD
8 122.26
16 62.645
24 41.975
32 32.497
40 26.452
48 22.726
56 19.663
64 17.772
72 15.869
80 15.123
88 13.304
96 12.729
104 12.326
112 11.839
120 11.502
128 10.857
132 10.774
132 9.7445
128 9.8583
120 10.424
112 10.76
104 11.249
96 11.584
88 12.17
80 14.003
72 14.794
64 16.69
56 18.419
48 21.407
40 25.08
32 30.856
24 39.956
16 59.668
8 116.53
EOD
# "layers.*.mlp.up_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT": x, y
$data5 << EOD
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
132 10.774
128 10.857
120 11.502
112 11.839
104 12.326
96 12.729
88 13.304
80 15.123
72 15.869
64 17.772
56 19.663
48 22.726
40 26.452
32 32.497
24 41.975
16 62.645
8 122.26
EOD
# "layers.*.mlp.down_proj: nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y
$data6 << EOD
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
# "layers.*.self_attn.q_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT": x, y
$data7 << EOD
8 134.51
16 69.017
24 46.675
32 36.102
40 29.795
48 25.706
56 22.574
64 20.314
72 18.413
80 17.668
88 16.048
96 15.414
104 14.851
112 14.386
120 14.049
128 13.232
132 13.153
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
# "53 other kernels": x, y
$data8 << EOD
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
132 13.153
128 13.232
120 14.049
112 14.386
104 14.851
96 15.414
88 16.048
80 17.668
72 18.413
64 20.314
56 22.574
48 25.706
40 29.795
32 36.102
24 46.675
16 69.017
8 134.51
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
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
$data10 << EOD
128 16.443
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
# "layers.*.self_attn: elementwise_kernel<direct_copy_kernel_cuda>": x, y
$data11 << EOD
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
# "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y
$data12 << EOD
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
# "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…": x, y
$data13 << EOD
8 82.1
16 80.776
24 78.563
32 77.456
40 74.716
48 73.63
56 71.028
64 70.807
72 68.289
80 66.846
88 62.936
96 61.945
104 61.983
112 60.88
120 60.199
128 59.956
132 59.609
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
# "layers.*.mlp.gate_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT": x, y
$data14 << EOD
8 86.135
16 84.807
24 82.533
32 81.575
40 78.804
48 78.167
56 75.826
64 75.396
72 73.253
80 72.194
88 68.798
96 68.071
104 67.919
112 66.981
120 66.42
128 66.027
132 65.906
132 59.609
128 59.956
120 60.199
112 60.88
104 61.983
96 61.945
88 62.936
80 66.846
72 68.289
64 70.807
56 71.028
48 73.63
40 74.716
32 77.456
24 78.563
16 80.776
8 82.1
EOD
# "layers.*.mlp.up_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT": x, y
$data15 << EOD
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
132 65.906
128 66.027
120 66.42
112 66.981
104 67.919
96 68.071
88 68.798
80 72.194
72 73.253
64 75.396
56 75.826
48 78.167
40 78.804
32 81.575
24 82.533
16 84.807
8 86.135
EOD
# "layers.*.mlp.down_proj: nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y
$data16 << EOD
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
# "layers.*.self_attn.q_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT": x, y
$data17 << EOD
8 94.768
16 93.432
24 91.776
32 90.623
40 88.764
48 88.42
56 87.053
64 86.182
72 84.994
80 84.345
88 82.989
96 82.429
104 81.833
112 81.395
120 81.133
128 80.473
132 80.461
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
# "53 other kernels": x, y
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
132 80.461
128 80.473
120 81.133
112 81.395
104 81.833
96 82.429
88 82.989
80 84.345
72 84.994
64 86.182
56 87.053
48 88.42
40 88.764
32 90.623
24 91.776
16 93.432
8 94.768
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
