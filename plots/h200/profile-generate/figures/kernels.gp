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
set label "32-layer Llama, generate: its longest kernels" at screen 0.0167, 0.9675 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9383 left font font.",13" textcolor rgb faint_ink
set label "How many SMs each needs" at screen 0.0813, 0.9011 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.0245, 0.6767 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5281, 0.4248 center font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN: 7.8% of the time" at screen 0.0865, 0.3849 left font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.up_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN: 7.8% of the time" at screen 0.0865, 0.3592 left font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 7.8% of the time" at screen 0.0865, 0.3335 left font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT: 7.0% of the time" at screen 0.0865, 0.3078 left font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.down_proj: nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT: 6.2% of the time" at screen 0.0865, 0.2821 left font font.",12" textcolor rgb ink
set label "model.layers.*.mlp.up_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT: 6.2% of the time" at screen 0.0865, 0.2564 left font font.",12" textcolor rgb ink
set label "lm_head: nvjet_sm90_tst_256x8_64x6_2x1_v_bz_TNT: 4.6% of the time" at screen 0.0865, 0.2307 left font font.",12" textcolor rgb ink
set label "model.layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>: 3.0% of the time" at screen 0.0865, 0.2050 left font font.",12" textcolor rgb ink
set label "model.layers.*.self_attn.o_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_splitK_TNT: 2.7% of the time" at screen 0.0865, 0.1793 left font font.",12" textcolor rgb ink
set label "model.layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 2.3% of the time" at screen 0.0865, 0.1537 left font font.",12" textcolor rgb ink
set label "model.layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 2.3% of the time" at screen 0.0865, 0.1280 left font font.",12" textcolor rgb ink
set label "model.layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…: 2.3% of the time" at screen 0.0865, 0.1023 left font font.",12" textcolor rgb ink
set label "95% of the best rate" at screen 0.0865, 0.0766 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0442 left font font.",11" textcolor rgb faint_ink
set label "Left out for lack of room: 169 of 181 curves. They are all in results.csv." at screen 0.0167, 0.0241 left font font.",11" textcolor rgb faint_ink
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
set yrange [0:105.0337083]
set ytics autofreq
set object rectangle from screen 0.9271, 0.7969 to screen 0.9417, 0.8145 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.9344, 0.8057 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9212, 0.7749 to screen 0.9358, 0.7925 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.9285, 0.7837 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5998, 0.6827 to screen 0.6144, 0.7003 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.6071, 0.6915 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3983, 0.7742 to screen 0.4128, 0.7918 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.4055, 0.7830 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6600, 0.8158 to screen 0.6745, 0.8335 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.6672, 0.8247 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4192, 0.7706 to screen 0.4337, 0.7882 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.4264, 0.7794 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8040, 0.8461 to screen 0.8186, 0.8638 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.8113, 0.8550 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8690, 0.8056 to screen 0.8836, 0.8232 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.8763, 0.8144 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5627, 0.7956 to screen 0.5773, 0.8132 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.5700, 0.8044 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6215, 0.6693 to screen 0.6361, 0.6870 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.6288, 0.6781 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6432, 0.6691 to screen 0.6577, 0.6867 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.6504, 0.6779 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8266, 0.7393 to screen 0.8411, 0.7570 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.8339, 0.7482 center front font font.",11" textcolor rgb ink
# "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 14.374 14.334 14.379 1
32 27.275 27.185 27.354 1
48 42.145 41.861 42.367 1
64 48.918 48.685 48.96 1
80 63.055 62.958 63.238 1
96 69.199 68.88 69.418 1
112 75.914 75.351 75.974 1
128 75.036 75 75.072 1
132 100 99.977 100.01 1
EOD
# "model.layers.*.mlp.up_proj: nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 14.346 14.307 14.347 1
32 27.211 27.158 27.24 1
48 42.011 41.933 42.059 1
64 48.654 48.609 48.699 1
80 62.917 62.602 62.942 1
96 68.928 68.69 69.027 1
112 75.464 75.464 75.835 1
128 74.804 74.722 75.216 1
132 100 99.985 100.04 1
EOD
# "model.layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
16 14.707 14.696 14.736 1
32 29.292 29.212 29.364 1
48 38.716 38.391 38.779 1
64 56.895 56.69 57.082 1
80 56.37 56.059 56.427 1
96 55.693 55.192 55.942 1
112 54.9 54.858 55.134 1
128 99.215 99.213 99.978 1
132 100 99.963 100 1
EOD
# "model.layers.*.mlp.gate_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
16 36.53 36.333 36.782 1
32 64.354 63.808 64.607 1
48 79.19 78.588 79.443 1
64 91.58 90.019 93.948 1
80 88.761 87.622 90.871 1
96 85.982 85.702 86.149 1
112 92.544 91.014 92.707 1
128 100 95.679 100.96 1
132 97.372 97.285 97.667 1
EOD
# "model.layers.*.mlp.down_proj: nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
16 46.008 45.896 46.392 1
32 76.456 74.94 77.716 1
48 87.744 83.776 87.826 1
64 92.466 92.015 92.739 1
80 95.842 94.311 97.524 1
96 87.5 87.016 88.567 1
112 95.262 94.217 95.552 1
128 100 99.683 100.11 1
132 99.643 99.618 99.844 1
EOD
# "model.layers.*.mlp.up_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
16 33.171 32.986 33.24 1
32 60.768 60.571 60.806 1
48 74.304 73.955 75.546 1
64 91.975 91.202 92.335 1
80 88.953 86.832 89.455 1
96 86.044 85.216 86.201 1
112 91.531 90.348 92.428 1
128 99.616 99.615 100.99 1
132 100 99.801 100.08 1
EOD
# "lm_head: nvjet_sm90_tst_256x8_64x6_2x1_v_bz_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
16 53.888 53.888 53.888 1
32 82.928 82.927 82.929 1
48 95.888 95.886 95.889 1
64 99.109 99.108 99.111 1
80 100 99.999 100 1
96 98.619 98.618 98.62 1
112 98.996 98.995 98.997 1
128 98.598 98.597 98.599 1
132 98.992 98.967 99.017 1
EOD
# "model.layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
16 21.361 21.344 21.369 1
32 39.575 38.865 39.626 1
48 55.373 55.223 55.403 1
64 64.981 64.706 65.234 1
80 76.854 76.534 77.6 1
96 82.278 82.277 82.426 1
112 88.738 88.694 89.215 1
128 88.143 87.856 89.089 1
132 100 99.981 100.06 1
EOD
# "model.layers.*.self_attn.o_proj: nvjet_sm90_tst_64x8_64x16_2x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
16 32.849 32.768 32.902 1
32 57.636 55.195 58.051 1
48 71.764 71.636 72.601 1
64 83.478 81.621 87.265 1
80 87.076 86.402 89.001 1
96 84.52 83.654 87.077 1
112 87.264 85.417 88.8 1
128 100 98.542 100.51 1
132 98.996 98.823 99.064 1
EOD
# "model.layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
16 14.29 14.259 14.293 1
32 28.267 28.21 28.278 1
48 36.723 36.704 36.907 1
64 54.112 53.071 54.154 1
80 52.872 52.536 53.051 1
96 52.971 52.772 53.052 1
112 52.536 52.204 52.557 1
128 100 99.501 100.07 1
132 99.921 99.893 99.94 1
EOD
# "model.layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
16 14.254 14.249 14.311 1
32 28.24 28.195 28.331 1
48 36.94 36.709 37.018 1
64 54.126 53.146 54.189 1
80 52.906 52.609 53.837 1
96 52.709 52.57 53.027 1
112 52.104 52.027 52.318 1
128 99.513 99.356 99.571 1
132 100 99.918 100.02 1
EOD
# "model.layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
16 17.519 17.432 17.538 1
32 34.202 33.769 34.232 1
48 45.178 45.053 45.243 1
64 61.361 60.507 61.657 1
80 63.159 61.683 63.679 1
96 62.853 61.983 62.907 1
112 66.737 66.186 69.23 1
128 95.033 94.589 96.158 1
132 100 99.196 100.15 1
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
