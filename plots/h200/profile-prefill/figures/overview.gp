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
set label "32-layer Llama, prefill: time over SMs" at screen 0.0167, 0.9642 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9320 font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0823, 0.8909 font font.",14" textcolor rgb ink
set label "Where it goes" at screen 0.5740, 0.8909 font font.",14" textcolor rgb ink
set label "layers.*.mlp.up_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT" at screen 0.0667, 0.3258 font font.",12" textcolor rgb ink
set label "layers.*.mlp.gate_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT" at screen 0.0667, 0.2989 font font.",12" textcolor rgb ink
set label "layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT" at screen 0.0667, 0.2719 font font.",12" textcolor rgb ink
set label "layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT" at screen 0.0667, 0.2450 font font.",12" textcolor rgb ink
set label "layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT" at screen 0.0667, 0.2181 font font.",12" textcolor rgb ink
set label "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob…" at screen 0.0667, 0.1911 font font.",12" textcolor rgb ink
set label "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>" at screen 0.0667, 0.1642 font font.",12" textcolor rgb ink
set label "57 other kernels" at screen 0.0667, 0.1372 font font.",12" textcolor rgb ink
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
set yrange [0:748.674749]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.3657 center textcolor rgb ink
set label "Time (ms)" at screen 0.0271, 0.6435 center rotate by 90 textcolor rgb ink
set label "132" at screen 0.4674, 0.4748 center front textcolor rgb ink
# "layers.*.mlp.up_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data1 << EOD
8 136.73
16 68.981
24 46.058
32 35.228
40 29.182
48 23.174
56 20.881
64 18.498
72 16.113
80 14.96
88 13.812
96 12.856
104 12.843
112 11.857
120 11.939
128 10.931
132 9.7109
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
# "layers.*.mlp.gate_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data2 << EOD
8 273.39
16 137.96
24 92.099
32 70.433
40 58.328
48 46.339
56 41.754
64 36.956
72 32.27
80 29.934
88 27.596
96 25.684
104 25.681
112 23.698
120 23.846
128 21.868
132 19.409
132 9.7109
128 10.931
120 11.939
112 11.857
104 12.843
96 12.856
88 13.812
80 14.96
72 16.113
64 18.498
56 20.881
48 23.174
40 29.182
32 35.228
24 46.058
16 68.981
8 136.73
EOD
# "layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data3 << EOD
8 405.39
16 204.02
24 141.62
32 107.63
40 91.409
48 71.223
56 66.739
64 57.842
72 49.143
80 46.894
88 44.574
96 42.803
104 42.969
112 41.043
120 41.266
128 35.522
132 28.943
132 19.409
128 21.868
120 23.846
112 23.698
104 25.681
96 25.684
88 27.596
80 29.934
72 32.27
64 36.956
56 41.754
48 46.339
40 58.328
32 70.433
24 92.099
16 137.96
8 273.39
EOD
# "layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data4 << EOD
8 444.81
16 223.78
24 156.42
32 118.76
40 101.33
48 78.755
56 74.323
64 64.224
72 54.323
80 52.08
88 49.767
96 48.077
104 48.262
112 46.377
120 46.639
128 39.742
132 31.82
132 28.943
128 35.522
120 41.266
112 41.043
104 42.969
96 42.803
88 44.574
80 46.894
72 49.143
64 57.842
56 66.739
48 71.223
40 91.409
32 107.63
24 141.62
16 204.02
8 405.39
EOD
# "layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data5 << EOD
8 484.25
16 243.54
24 171.21
32 129.91
40 111.25
48 86.269
56 81.903
64 70.613
72 59.501
80 57.276
88 54.96
96 53.345
104 53.55
112 51.686
120 51.971
128 43.902
132 34.688
132 31.82
128 39.742
120 46.639
112 46.377
104 48.262
96 48.077
88 49.767
80 52.08
72 54.323
64 64.224
56 74.323
48 78.755
40 101.33
32 118.76
24 156.42
16 223.78
8 444.81
EOD
# "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob…": x, y
$data6 << EOD
8 515.17
16 259.3
24 181.86
32 138.08
40 117.89
48 91.913
56 86.86
64 75.068
72 63.576
80 61.033
88 58.43
96 56.587
104 56.67
112 54.574
120 54.814
128 46.649
132 37.348
132 34.688
128 43.902
120 51.971
112 51.686
104 53.55
96 53.345
88 54.96
80 57.276
72 59.501
64 70.613
56 81.903
48 86.269
40 111.25
32 129.91
24 171.21
16 243.54
8 484.25
EOD
# "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y
$data7 << EOD
8 534.65
16 269.2
24 188.53
32 143.29
40 122.27
48 95.414
56 90.071
64 77.948
72 66.181
80 63.365
88 60.49
96 58.65
104 58.704
112 56.352
120 56.594
128 48.407
132 38.848
132 37.348
128 46.649
120 54.814
112 54.574
104 56.67
96 56.587
88 58.43
80 61.033
72 63.576
64 75.068
56 86.86
48 91.913
40 117.89
32 138.08
24 181.86
16 259.3
8 515.17
EOD
# "57 other kernels": x, y
$data8 << EOD
8 700.91
16 354.14
24 246.97
32 187.46
40 159.3
48 126.69
56 118.33
64 102.56
72 89.067
80 84.871
88 80.953
96 78.198
104 77.523
112 74.54
120 74.189
128 64.229
132 54.46
132 38.848
128 48.407
120 56.594
112 56.352
104 58.704
96 58.65
88 60.49
80 63.365
72 66.181
64 77.948
56 90.071
48 95.414
40 122.27
32 143.29
24 188.53
16 269.2
8 534.65
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 700.91 699.5 706.3 1
16 354.14 353.29 354.83 1
24 246.97 246.53 247.54 1
32 187.46 186.9 188.94 1
40 159.3 158.91 159.79 1
48 126.69 126.31 127.55 1
56 118.33 118.04 119.24 1
64 102.56 102.12 103.02 1
72 89.067 88.731 89.585 1
80 84.871 84.545 85.433 1
88 80.953 80.5 81.33 1
96 78.198 77.909 78.679 1
104 77.523 77.198 77.94 1
112 74.54 74.318 75.081 1
120 74.189 73.862 74.681 1
128 64.229 64.02 64.538 1
132 54.46 54.3 54.584 1
EOD
# "budget": x, y
$data10 << EOD
132 54.46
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
# "layers.*.mlp.up_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data11 << EOD
8 19.507
16 19.479
24 18.65
32 18.792
40 18.319
48 18.292
56 17.647
64 18.036
72 18.091
80 17.627
88 17.062
96 16.441
104 16.567
112 15.907
120 16.093
128 17.019
132 17.831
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
# "layers.*.mlp.gate_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data12 << EOD
8 39.005
16 38.956
24 37.292
32 37.571
40 36.615
48 36.578
56 35.287
64 36.032
72 36.231
80 35.27
88 34.089
96 32.845
104 33.127
112 31.793
120 32.142
128 34.047
132 35.64
132 17.831
128 17.019
120 16.093
112 15.907
104 16.567
96 16.441
88 17.062
80 17.627
72 18.091
64 18.036
56 17.647
48 18.292
40 18.319
32 18.792
24 18.65
16 19.479
8 19.507
EOD
# "layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data13 << EOD
8 57.838
16 57.61
24 57.343
32 57.411
40 57.381
48 56.219
56 56.403
64 56.396
72 55.175
80 55.253
88 55.062
96 54.737
104 55.427
112 55.062
120 55.623
128 55.305
132 53.145
132 35.64
128 34.047
120 32.142
112 31.793
104 33.127
96 32.845
88 34.089
80 35.27
72 36.231
64 36.032
56 35.287
48 36.578
40 36.615
32 37.571
24 37.292
16 38.956
8 39.005
EOD
# "layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data14 << EOD
8 63.461
16 63.19
24 63.335
32 63.348
40 63.606
48 62.165
56 62.812
64 62.618
72 60.991
80 61.364
88 61.477
96 61.481
104 62.255
112 62.217
120 62.865
128 61.876
132 58.429
132 53.145
128 55.305
120 55.623
112 55.062
104 55.427
96 54.737
88 55.062
80 55.253
72 55.175
64 56.396
56 56.403
48 56.219
40 57.381
32 57.411
24 57.343
16 57.61
8 57.838
EOD
# "layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data15 << EOD
8 69.089
16 68.77
24 69.325
32 69.299
40 69.835
48 68.096
56 69.218
64 68.848
72 66.805
80 67.486
88 67.891
96 68.218
104 69.076
112 69.34
120 70.052
128 68.352
132 63.695
132 58.429
128 61.876
120 62.865
112 62.217
104 62.255
96 61.481
88 61.477
80 61.364
72 60.991
64 62.618
56 62.812
48 62.165
40 63.606
32 63.348
24 63.335
16 63.19
8 63.461
EOD
# "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob…": x, y
$data16 << EOD
8 73.5
16 73.221
24 73.637
32 73.656
40 74.006
48 72.551
56 73.407
64 73.191
72 71.38
80 71.913
88 72.178
96 72.363
104 73.101
112 73.215
120 73.885
128 72.629
132 68.578
132 63.695
128 68.352
120 70.052
112 69.34
104 69.076
96 68.218
88 67.891
80 67.486
72 66.805
64 68.848
56 69.218
48 68.096
40 69.835
32 69.299
24 69.325
16 68.77
8 69.089
EOD
# "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y
$data17 << EOD
8 76.279
16 76.015
24 76.339
32 76.437
40 76.751
48 75.315
56 76.121
64 76
72 74.305
80 74.66
88 74.723
96 75.002
104 75.724
112 75.6
120 76.284
128 75.366
132 71.334
132 68.578
128 72.629
120 73.885
112 73.215
104 73.101
96 72.363
88 72.178
80 71.913
72 71.38
64 73.191
56 73.407
48 72.551
40 74.006
32 73.656
24 73.637
16 73.221
8 73.5
EOD
# "57 other kernels": x, y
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
132 71.334
128 75.366
120 76.284
112 75.6
104 75.724
96 75.002
88 74.723
80 74.66
72 74.305
64 76
56 76.121
48 75.315
40 76.751
32 76.437
24 76.339
16 76.015
8 76.279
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
