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
set label "32-layer Llama, prefill: time over SMs" at screen 0.0167, 0.9630 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9297 left font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0813, 0.8873 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.0245, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.3448 center font font.",12" textcolor rgb ink
set label "Where it goes" at screen 0.5729, 0.8873 left font font.",14" textcolor rgb ink
set label "Share of the time (%)" at screen 0.5161, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.3448 center font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (5 kernels)" at screen 0.0667, 0.2993 left font font.",12" textcolor rgb ink
set label "elementwise_kernel<MulFunctor> (8 kernels)" at screen 0.0667, 0.2700 left font font.",12" textcolor rgb ink
set label "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob_7_64x128x128_4x1x1_cga1x1…" at screen 0.0667, 0.2407 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_128x128_64x6_2x1_v_bz_TNT (2 kernels)" at screen 0.0667, 0.2115 left font font.",12" textcolor rgb ink
set label "CatArrayBatchedCopy<OpaqueType> (2 kernels)" at screen 0.0667, 0.1822 left font font.",12" textcolor rgb ink
set label "unrolled_elementwise_kernel<direct_copy_kernel_cuda> (5 kernels)" at screen 0.0667, 0.1529 left font font.",12" textcolor rgb ink
set label "23 other names" at screen 0.0667, 0.1237 left font font.",12" textcolor rgb ink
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
set yrange [0:748.674749]
set ytics autofreq
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (5 kernels)": x, y
$data1 << EOD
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
# "elementwise_kernel<MulFunctor> (8 kernels)": x, y
$data2 << EOD
8 549.67
16 276.59
24 193.52
32 146.93
40 125.01
48 97.904
56 92.074
64 79.581
72 67.629
80 64.697
88 61.834
96 59.693
104 59.539
112 57.441
120 57.338
128 48.949
132 39.629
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
# "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob_7_64x128x128_4x1x1_cga1x1…": x, y
$data3 << EOD
8 580.58
16 292.35
24 204.17
32 155.1
40 131.65
48 103.55
56 97.031
64 84.036
72 71.703
80 68.455
88 65.304
96 62.935
104 62.66
112 60.329
120 60.181
128 51.696
132 42.288
132 39.629
128 48.949
120 57.338
112 57.441
104 59.539
96 59.693
88 61.834
80 64.697
72 67.629
64 79.581
56 92.074
48 97.904
40 125.01
32 146.93
24 193.52
16 276.59
8 549.67
EOD
# "nvjet_sm90_tst_128x128_64x6_2x1_v_bz_TNT (2 kernels)": x, y
$data4 << EOD
8 601.48
16 302.88
24 212.05
32 160.48
40 137
48 107.59
56 101.1
64 86.802
72 74.481
80 71.222
88 68.071
96 65.721
104 65.46
112 63.135
120 62.997
128 53.253
132 43.827
132 42.288
128 51.696
120 60.181
112 60.329
104 62.66
96 62.935
88 65.304
80 68.455
72 71.703
64 84.036
56 97.031
48 103.55
40 131.65
32 155.1
24 204.17
16 292.35
8 580.58
EOD
# "CatArrayBatchedCopy<OpaqueType> (2 kernels)": x, y
$data5 << EOD
8 620.98
16 312.79
24 218.74
32 165.7
40 141.38
48 111.1
56 104.32
64 89.688
72 77.091
80 73.558
88 70.136
96 67.788
104 67.498
112 64.916
120 64.781
128 55.014
132 45.331
132 43.827
128 53.253
120 62.997
112 63.135
104 65.46
96 65.721
88 68.071
80 71.222
72 74.481
64 86.802
56 101.1
48 107.59
40 137
32 160.48
24 212.05
16 302.88
8 601.48
EOD
# "unrolled_elementwise_kernel<direct_copy_kernel_cuda> (5 kernels)": x, y
$data6 << EOD
8 641.25
16 323.16
24 225.61
32 171
40 145.53
48 114.59
56 107.31
64 92.426
72 79.467
80 75.756
88 72.187
96 69.682
104 69.266
112 66.538
120 66.309
128 56.457
132 46.743
132 45.331
128 55.014
120 64.781
112 64.916
104 67.498
96 67.788
88 70.136
80 73.558
72 77.091
64 89.688
56 104.32
48 111.1
40 141.38
32 165.7
24 218.74
16 312.79
8 620.98
EOD
# "23 other names": x, y
$data7 << EOD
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
132 46.743
128 56.457
120 66.309
112 66.538
104 69.266
96 69.682
88 72.187
80 75.756
72 79.467
64 92.426
56 107.31
48 114.59
40 145.53
32 171
24 225.61
16 323.16
8 641.25
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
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
$data9 << EOD
132 54.46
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
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (5 kernels)": x, y
$data10 << EOD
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
# "elementwise_kernel<MulFunctor> (8 kernels)": x, y
$data11 << EOD
8 78.422
16 78.102
24 78.359
32 78.378
40 78.473
48 77.28
56 77.814
64 77.592
72 75.93
80 76.23
88 76.383
96 76.336
104 76.802
112 77.061
120 77.287
128 76.21
132 72.767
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
# "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob_7_64x128x128_4x1x1_cga1x1…": x, y
$data12 << EOD
8 82.833
16 82.553
24 82.672
32 82.735
40 82.644
48 81.735
56 82.003
64 81.935
72 80.505
80 80.657
88 80.67
96 80.482
104 80.827
112 80.935
120 81.119
128 80.487
132 77.65
132 72.767
128 76.21
120 77.287
112 77.061
104 76.802
96 76.336
88 76.383
80 76.23
72 75.93
64 77.592
56 77.814
48 77.28
40 78.473
32 78.378
24 78.359
16 78.102
8 78.422
EOD
# "nvjet_sm90_tst_128x128_64x6_2x1_v_bz_TNT (2 kernels)": x, y
$data13 << EOD
8 85.814
16 85.527
24 85.863
32 85.606
40 86.002
48 84.929
56 85.441
64 84.633
72 83.624
80 83.919
88 84.088
96 84.044
104 84.44
112 84.7
120 84.915
128 82.911
132 80.476
132 77.65
128 80.487
120 81.119
112 80.935
104 80.827
96 80.482
88 80.67
80 80.657
72 80.505
64 81.935
56 82.003
48 81.735
40 82.644
32 82.735
24 82.672
16 82.553
8 82.833
EOD
# "CatArrayBatchedCopy<OpaqueType> (2 kernels)": x, y
$data14 << EOD
8 88.597
16 88.326
24 88.569
32 88.391
40 88.752
48 87.697
56 88.159
64 87.446
72 86.554
80 86.671
88 86.638
96 86.688
104 87.068
112 87.089
120 87.319
128 85.653
132 83.238
132 80.476
128 82.911
120 84.915
112 84.7
104 84.44
96 84.044
88 84.088
80 83.919
72 83.624
64 84.633
56 85.441
48 84.929
40 86.002
32 85.606
24 85.863
16 85.527
8 85.814
EOD
# "unrolled_elementwise_kernel<direct_copy_kernel_cuda> (5 kernels)": x, y
$data15 << EOD
8 91.488
16 91.251
24 91.352
32 91.219
40 91.357
48 90.454
56 90.688
64 90.116
72 89.222
80 89.261
88 89.172
96 89.11
104 89.349
112 89.265
120 89.379
128 87.9
132 85.829
132 83.238
128 85.653
120 87.319
112 87.089
104 87.068
96 86.688
88 86.638
80 86.671
72 86.554
64 87.446
56 88.159
48 87.697
40 88.752
32 88.391
24 88.569
16 88.326
8 88.597
EOD
# "23 other names": x, y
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
132 85.829
128 87.9
120 89.379
112 89.265
104 89.349
96 89.11
88 89.172
80 89.261
72 89.222
64 90.116
56 90.688
48 90.454
40 91.357
32 91.219
24 91.352
16 91.251
8 91.488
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
