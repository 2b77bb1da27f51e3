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
set label "32-layer Llama, generate: time over SMs" at screen 0.0167, 0.9630 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9297 left font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0813, 0.8873 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.0245, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.3448 center font font.",12" textcolor rgb ink
set label "Where it goes" at screen 0.5729, 0.8873 left font font.",14" textcolor rgb ink
set label "Share of the time (%)" at screen 0.5161, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.3448 center font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN (2 kernels)" at screen 0.0667, 0.2993 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT (2 kernels)" at screen 0.0667, 0.2700 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (3 kernels)" at screen 0.0667, 0.2407 left font font.",12" textcolor rgb ink
set label "elementwise_kernel<MulFunctor> (18 kernels)" at screen 0.0667, 0.2115 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT" at screen 0.0667, 0.1822 left font font.",12" textcolor rgb ink
set label "elementwise_kernel<direct_copy_kernel_cuda> (8 kernels)" at screen 0.0667, 0.1529 left font font.",12" textcolor rgb ink
set label "48 other names" at screen 0.0667, 0.1237 left font font.",12" textcolor rgb ink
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
set yrange [0:288.4228868]
set ytics autofreq
# "nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN (2 kernels)": x, y
$data1 << EOD
16 68.406
32 36.057
48 23.345
64 20.135
80 15.595
96 14.223
112 12.978
128 13.111
132 9.823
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
# "nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data2 << EOD
16 91.933
32 49.157
48 34.024
64 29.072
80 24.826
96 23.759
112 21.887
128 21.328
132 18.141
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
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (3 kernels)": x, y
$data3 << EOD
16 145.48
32 76.105
48 54.519
64 43.02
80 38.978
96 38.021
112 36.331
128 29.161
132 25.93
132 18.141
128 21.328
112 21.887
96 23.759
80 24.826
64 29.072
48 34.024
32 49.157
16 91.933
EOD
# "elementwise_kernel<MulFunctor> (18 kernels)": x, y
$data4 << EOD
16 164.62
32 87.082
48 62.785
64 49.975
80 45.174
96 43.72
112 41.657
128 34.24
132 30.957
132 25.93
128 29.161
112 36.331
96 38.021
80 38.978
64 43.02
48 54.519
32 76.105
16 145.48
EOD
# "nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT": x, y
$data5 << EOD
16 173.04
32 92.145
48 67.197
64 54.161
80 49.213
96 48.144
112 45.721
128 38.111
132 34.841
132 30.957
128 34.24
112 41.657
96 43.72
80 45.174
64 49.975
48 62.785
32 87.082
16 164.62
EOD
# "elementwise_kernel<direct_copy_kernel_cuda> (8 kernels)": x, y
$data6 << EOD
16 196.08
32 104.02
48 75.33
64 60.429
80 54.374
96 52.559
112 49.611
128 41.601
132 38.251
132 34.841
128 38.111
112 45.721
96 48.144
80 49.213
64 54.161
48 67.197
32 92.145
16 173.04
EOD
# "48 other names": x, y
$data7 << EOD
16 270.83
32 148.32
48 110.4
64 90.769
80 83.113
96 80.871
112 77.049
128 66.867
132 63.067
132 38.251
128 41.601
112 49.611
96 52.559
80 54.374
64 60.429
48 75.33
32 104.02
16 196.08
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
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
$data9 << EOD
132 63.067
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
# "nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN (2 kernels)": x, y
$data10 << EOD
16 25.258
32 24.311
48 21.146
64 22.183
80 18.764
96 17.587
112 16.844
128 19.608
132 15.575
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
# "nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data11 << EOD
16 33.945
32 33.143
48 30.819
64 32.029
80 29.87
96 29.378
112 28.406
128 31.896
132 28.765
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
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (3 kernels)": x, y
$data12 << EOD
16 53.716
32 51.312
48 49.385
64 47.395
80 46.897
96 47.014
112 47.153
128 43.61
132 41.115
132 28.765
128 31.896
112 28.406
96 29.378
80 29.87
64 32.029
48 30.819
32 33.143
16 33.945
EOD
# "elementwise_kernel<MulFunctor> (18 kernels)": x, y
$data13 << EOD
16 60.784
32 58.713
48 56.872
64 55.058
80 54.352
96 54.061
112 54.066
128 51.206
132 49.086
132 41.115
128 43.61
112 47.153
96 47.014
80 46.897
64 47.395
48 49.385
32 51.312
16 53.716
EOD
# "nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT": x, y
$data14 << EOD
16 63.89
32 62.127
48 60.868
64 59.669
80 59.212
96 59.531
112 59.339
128 56.995
132 55.245
132 49.086
128 51.206
112 54.066
96 54.061
80 54.352
64 55.058
48 56.872
32 58.713
16 60.784
EOD
# "elementwise_kernel<direct_copy_kernel_cuda> (8 kernels)": x, y
$data15 << EOD
16 72.4
32 70.134
48 68.235
64 66.575
80 65.422
96 64.991
112 64.389
128 62.215
132 60.651
132 55.245
128 56.995
112 59.339
96 59.531
80 59.212
64 59.669
48 60.868
32 62.127
16 63.89
EOD
# "48 other names": x, y
$data16 << EOD
16 100
32 100
48 100
64 100
80 100
96 100
112 100
128 100
132 100
132 60.651
128 62.215
112 64.389
96 64.991
80 65.422
64 66.575
48 68.235
32 70.134
16 72.4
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
