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
set label "32-layer Llama, generate: time over SMs" at screen 0.0167, 0.9642 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9320 font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0823, 0.8909 font font.",14" textcolor rgb ink
set label "Where it goes" at screen 0.5740, 0.8909 font font.",14" textcolor rgb ink
set label "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN" at screen 0.0667, 0.3258 font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.up_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN" at screen 0.0667, 0.2989 font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT" at screen 0.0667, 0.2719 font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT" at screen 0.0667, 0.2450 font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.down_proj: nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT" at screen 0.0667, 0.2181 font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.up_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT" at screen 0.0667, 0.1911 font font.",12" textcolor rgb ink
set label "lm_head: nvjet_sm90_tst_256x8_64x6_2x1_v_bz_TNT" at screen 0.0667, 0.1642 font font.",12" textcolor rgb ink
set label "174 other kernels" at screen 0.0667, 0.1372 font font.",12" textcolor rgb ink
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
set yrange [0:288.4228868]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.3657 center textcolor rgb ink
set label "Time (ms)" at screen 0.0271, 0.6435 center rotate by 90 textcolor rgb ink
set label "132" at screen 0.4517, 0.5031 center front textcolor rgb ink
# "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN": x, y
$data1 << EOD
16 34.212
32 18.03
48 11.668
64 10.053
80 7.7988
96 7.1064
112 6.4778
128 6.5536
132 4.9175
132 0
128 0
112 0
96 0
80 0
64 0
48 0
32 0
16 0
EOD
# "model.layers.*.mlp.up_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN": x, y
$data2 << EOD
16 68.406
32 36.057
48 23.345
64 20.135
80 15.595
96 14.223
112 12.978
128 13.111
132 9.823
132 4.9175
128 6.5536
112 6.4778
96 7.1064
80 7.7988
64 10.053
48 11.668
32 18.03
16 34.212
EOD
# "model.layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data3 << EOD
16 101.74
32 52.795
48 36.009
64 28.752
80 24.293
96 23.027
112 21.909
128 18.053
132 14.726
132 9.823
128 13.111
112 12.978
96 14.223
80 15.595
64 20.135
48 23.345
32 36.057
16 68.406
EOD
# "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT": x, y
$data4 << EOD
16 113.57
32 59.51
48 41.465
64 33.471
80 29.162
96 28.052
112 26.578
128 22.374
132 19.164
132 14.726
128 18.053
112 21.909
96 23.027
80 24.293
64 28.752
48 36.009
32 52.795
16 101.74
EOD
# "model.layers.*.mlp.down_proj: nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT": x, y
$data5 << EOD
16 121.99
32 64.572
48 45.877
64 37.657
80 33.2
96 32.476
112 30.641
128 26.245
132 23.048
132 19.164
128 22.374
112 26.578
96 28.052
80 29.162
64 33.471
48 41.465
32 59.51
16 113.57
EOD
# "model.layers.*.mlp.up_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT": x, y
$data6 << EOD
16 133.68
32 70.958
48 51.099
64 41.876
80 37.563
96 36.986
112 34.881
128 30.14
132 26.929
132 23.048
128 26.245
112 30.641
96 32.476
80 33.2
64 37.657
48 45.877
32 64.572
16 121.99
EOD
# "lm_head: nvjet_sm90_tst_256x8_64x6_2x1_v_bz_TNT": x, y
$data7 << EOD
16 139.06
32 74.449
48 54.119
64 44.797
80 40.458
96 39.922
112 37.806
128 33.077
132 29.854
132 26.929
128 30.14
112 34.881
96 36.986
80 37.563
64 41.876
48 51.099
32 70.958
16 133.68
EOD
# "174 other kernels": x, y
$data8 << EOD
16 270.83
32 148.32
48 110.4
64 90.769
80 83.113
96 80.871
112 77.049
128 66.867
132 63.067
132 29.854
128 33.077
112 37.806
96 39.922
80 40.458
64 44.797
48 54.119
32 74.449
16 139.06
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
16 270.83 269.68 272.1 1
32 148.32 147.53 149.74 1
48 110.4 109.54 111.72 1
64 90.769 89.884 92.039 1
80 83.113 82.307 84.58 1
96 80.871 80.133 81.991 1
112 77.049 76.383 78.158 1
128 66.867 66.271 67.775 1
132 63.067 62.992 63.147 1
EOD
# "budget": x, y
$data10 << EOD
132 63.067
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
# "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN": x, y
$data11 << EOD
16 12.632
32 12.156
48 10.569
64 11.075
80 9.3833
96 8.7872
112 8.4073
128 9.8009
132 7.7973
132 0
128 0
112 0
96 0
80 0
64 0
48 0
32 0
16 0
EOD
# "model.layers.*.mlp.up_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN": x, y
$data12 << EOD
16 25.258
32 24.311
48 21.146
64 22.183
80 18.764
96 17.587
112 16.844
128 19.608
132 15.575
132 7.7973
128 9.8009
112 8.4073
96 8.7872
80 9.3833
64 11.075
48 10.569
32 12.156
16 12.632
EOD
# "model.layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y
$data13 << EOD
16 37.567
32 35.596
48 32.617
64 31.677
80 29.229
96 28.473
112 28.435
128 26.998
132 23.35
132 15.575
128 19.608
112 16.844
96 17.587
80 18.764
64 22.183
48 21.146
32 24.311
16 25.258
EOD
# "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT": x, y
$data14 << EOD
16 41.934
32 40.123
48 37.56
64 36.875
80 35.087
96 34.688
112 34.495
128 33.461
132 30.387
132 23.35
128 26.998
112 28.435
96 28.473
80 29.229
64 31.677
48 32.617
32 35.596
16 37.567
EOD
# "model.layers.*.mlp.down_proj: nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT": x, y
$data15 << EOD
16 45.041
32 43.536
48 41.556
64 41.487
80 39.946
96 40.158
112 39.769
128 39.249
132 36.546
132 30.387
128 33.461
112 34.495
96 34.688
80 35.087
64 36.875
48 37.56
32 40.123
16 41.934
EOD
# "model.layers.*.mlp.up_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT": x, y
$data16 << EOD
16 49.36
32 47.842
48 46.287
64 46.135
80 45.194
96 45.734
112 45.271
128 45.075
132 42.699
132 36.546
128 39.249
112 39.769
96 40.158
80 39.946
64 41.487
48 41.556
32 43.536
16 45.041
EOD
# "lm_head: nvjet_sm90_tst_256x8_64x6_2x1_v_bz_TNT": x, y
$data17 << EOD
16 51.344
32 50.196
48 49.022
64 49.353
80 48.678
96 49.365
112 49.067
128 49.466
132 47.337
132 42.699
128 45.075
112 45.271
96 45.734
80 45.194
64 46.135
48 46.287
32 47.842
16 49.36
EOD
# "174 other kernels": x, y
$data18 << EOD
16 100
32 100
48 100
64 100
80 100
96 100
112 100
128 100
132 100
132 47.337
128 49.466
112 49.067
96 49.365
80 48.678
64 49.353
48 49.022
32 50.196
16 51.344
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
