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
set label "32-layer Llama, decode: its longest kernels" at screen 0.0167, 0.9675 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9383 left font font.",13" textcolor rgb faint_ink
set label "How many SMs each needs" at screen 0.0813, 0.9011 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.0245, 0.6767 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5281, 0.4248 center font font.",12" textcolor rgb ink
set label "layers.*.self_attn: elementwise_kernel<direct_copy_kernel_cuda>: 27.4% of the time" at screen 0.0865, 0.3849 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>: 22.3% of the time" at screen 0.0865, 0.3592 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…: 9.8% of the time" at screen 0.0865, 0.3335 left font font.",12" textcolor rgb ink
set label "layers.*.mlp.gate_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT: 6.3% of the time" at screen 0.0865, 0.3078 left font font.",12" textcolor rgb ink
set label "layers.*.mlp.up_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT: 6.2% of the time" at screen 0.0865, 0.2821 left font font.",12" textcolor rgb ink
set label "layers.*.mlp.down_proj: nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT: 6.2% of the time" at screen 0.0865, 0.2564 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn.q_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT: 2.2% of the time" at screen 0.0865, 0.2307 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn.o_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT: 2.1% of the time" at screen 0.0865, 0.2050 left font font.",12" textcolor rgb ink
set label "layers.*.input_layernorm: reduce_kernel<MeanOps>: 1.8% of the time" at screen 0.0865, 0.1793 left font font.",12" textcolor rgb ink
set label "layers.*.post_attention_layernorm: reduce_kernel<MeanOps>: 1.8% of the time" at screen 0.0865, 0.1537 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn.k_proj: nvjet_sm90_tst_64x16_64x16_4x1_v_bz_splitK_TNT: 1.1% of the time" at screen 0.0865, 0.1280 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn.v_proj: nvjet_sm90_tst_64x16_64x16_4x1_v_bz_splitK_TNT: 1.0% of the time" at screen 0.0865, 0.1023 left font font.",12" textcolor rgb ink
set label "95% of the best rate" at screen 0.0865, 0.0766 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0442 left font font.",11" textcolor rgb faint_ink
set label "Left out for lack of room: 48 of 60 curves. They are all in results.csv." at screen 0.0167, 0.0241 left font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0205141]
set ytics autofreq
set object rectangle from screen 0.7489, 0.7629 to screen 0.7634, 0.7806 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.7561, 0.7718 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5998, 0.7730 to screen 0.6144, 0.7906 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.6071, 0.7818 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.6357, 0.7656 to screen 0.6503, 0.7833 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.6430, 0.7744 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4421, 0.7714 to screen 0.4567, 0.7890 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.4494, 0.7802 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4227, 0.7727 to screen 0.4373, 0.7903 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.4300, 0.7815 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4304, 0.7953 to screen 0.4450, 0.8129 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.4377, 0.8041 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8102, 0.7762 to screen 0.8248, 0.7938 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.8175, 0.7850 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.5782, 0.7918 to screen 0.5928, 0.8094 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.5855, 0.8006 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.3369, 0.8210 to screen 0.3515, 0.8386 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.3442, 0.8298 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.2522, 0.8100 to screen 0.2668, 0.8276 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.2595, 0.8188 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4596, 0.8427 to screen 0.4742, 0.8604 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.4669, 0.8515 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.4947, 0.8465 to screen 0.5093, 0.8641 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.5020, 0.8553 center front font font.",11" textcolor rgb ink
# "layers.*.self_attn: elementwise_kernel<direct_copy_kernel_cuda>": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 6.4334 6.4204 6.4383 1
16 12.94 12.927 12.947 1
24 19.329 19.164 19.348 1
32 25.706 25.664 25.741 1
40 31.811 31.804 31.834 1
48 37.937 37.931 37.987 1
56 44.14 44.011 44.154 1
64 50.341 50.312 50.557 1
72 56.47 56.44 56.543 1
80 62.303 62.258 62.624 1
88 68.363 68.192 68.502 1
96 74.201 74.188 74.29 1
104 78.78 78.554 78.852 1
112 85.788 85.502 86.109 1
120 91.449 91.182 91.469 1
128 97.258 96.849 97.302 1
132 100 99.948 100.12 1
EOD
# "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 11.616 11.569 11.621 1
16 21.972 21.907 22.018 1
24 33.075 33.047 33.143 1
32 40.1 40.086 40.132 1
40 50.057 49.957 50.142 1
48 57.298 57.258 57.379 1
56 66.492 65.997 66.831 1
64 67.02 66.981 67.211 1
72 80.172 80.027 80.246 1
80 80.664 80.208 80.684 1
88 98.857 98.118 99.191 1
96 99.55 99.272 99.915 1
104 99.664 98.664 99.664 1
112 99.329 98.746 99.873 1
120 99.329 98.611 99.384 1
128 100 99.41 100.17 1
132 99.389 99.228 99.625 1
EOD
# "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_…": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 10.318 10.314 10.339 1
16 18.93 18.926 18.987 1
24 27.808 27.615 27.848 1
32 36.877 36.782 37.008 1
40 43.083 42.73 43.221 1
48 49.448 49.158 49.952 1
56 57.406 56.05 57.741 1
64 67.944 66.814 68.169 1
72 69.146 68.197 70.603 1
80 69.744 69.14 71.891 1
88 82.91 82.619 85.439 1
96 84.883 84.227 85.439 1
104 83.975 83.571 85.36 1
112 85.577 85.207 86.334 1
120 86.15 85.904 86.38 1
128 99.398 96.82 100.42 1
132 100 99.306 100.74 1
EOD
# "layers.*.mlp.gate_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 17.432 17.404 17.523 1
16 33.527 33.468 33.632 1
24 49.441 49.141 49.593 1
32 60.849 59.776 60.862 1
40 72.761 72.272 73.608 1
48 75.696 75.404 76.708 1
56 80.244 79.05 81.66 1
64 92.305 92.062 92.945 1
72 92.854 89.921 93.088 1
80 89.118 88.986 91.036 1
88 88.076 87.833 88.878 1
96 87.139 86.278 88.117 1
104 92.678 89.611 93.24 1
112 92.587 91.201 93.599 1
120 92.678 90.777 94.546 1
128 100 99.18 100.4 1
132 96.989 96.487 97.739 1
EOD
# "layers.*.mlp.up_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 17.709 17.663 17.739 1
16 34.218 33.935 34.266 1
24 50.001 49.975 50.592 1
32 61.452 61.185 62.148 1
40 74.194 74.139 75.791 1
48 75.849 75.613 78.067 1
56 83.336 81.882 83.691 1
64 94.772 92.636 94.866 1
72 92.813 92.29 94.866 1
80 91.438 89.857 91.695 1
88 88.57 87.856 91.356 1
96 88.567 87.856 89.293 1
104 96.157 95.139 96.162 1
112 93.693 93.072 94.684 1
120 96.344 95.411 96.819 1
128 100 99.949 101.18 1
132 99.965 98.51 100.09 1
EOD
# "layers.*.mlp.down_proj: nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 24.273 24.094 24.29 1
16 45.938 45.682 46.076 1
24 58.364 58.302 60.266 1
32 77.054 75.632 77.489 1
40 76.576 75.703 77.693 1
48 88.889 87.948 89.636 1
56 85.852 85.747 86.849 1
64 95.264 93.099 96.761 1
72 97.137 96.072 97.332 1
80 97.845 97.038 98.305 1
88 86.47 83.411 88.567 1
96 89.863 87.154 90.03 1
104 97.137 92.179 97.761 1
112 97.716 96.468 97.722 1
120 94.343 93.003 96.003 1
128 100 99.52 101.55 1
132 99.703 99.505 99.877 1
EOD
# "layers.*.self_attn.q_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 14.897 14.84 15.147 1
16 29.146 28.807 29.578 1
24 37.447 36.098 39.191 1
32 54.72 54.628 56.065 1
40 53.624 53.536 56.185 1
48 69.323 67.307 71.086 1
56 67.969 67.96 68.106 1
64 85.294 83.447 87.571 1
72 85.504 84.665 88.557 1
80 87 86.346 89.01 1
88 81.499 80.364 85.175 1
96 84.466 84.052 84.891 1
104 81.69 78.912 83.459 1
112 81.499 81.493 83.66 1
120 82.857 80.93 85.504 1
128 100 98.855 101.7 1
132 99.769 98.333 100.17 1
EOD
# "layers.*.self_attn.o_proj: nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 14.722 14.703 14.762 1
16 28.548 28.405 28.935 1
24 36.735 36.498 37.175 1
32 54.633 52.939 55.075 1
40 55.25 53.519 55.613 1
48 67.723 64.403 69.095 1
56 67.857 67.719 68.268 1
64 85.5 83.612 85.936 1
72 86.364 85.923 87.03 1
80 85.081 85.068 86.153 1
88 82.014 78.796 82.021 1
96 83.169 81.812 84.036 1
104 82.809 82.205 83.83 1
112 83.212 82.802 83.467 1
120 83.403 81.229 84.66 1
128 100 99.121 101.92 1
132 99.819 98.906 99.937 1
EOD
# "layers.*.input_layernorm: reduce_kernel<MeanOps>": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 100 98.865 101.94 1
16 90.722 88.581 92.642 1
24 94.975 93.607 95.318 1
32 93.617 93.276 94.296 1
40 93.286 91.025 96.011 1
48 92.632 90.401 94.296 1
56 94.624 93.94 94.975 1
64 91.986 89.482 94.634 1
72 92.958 91.025 94.624 1
80 92.308 91.657 92.318 1
88 93.95 92.958 94.296 1
96 91.657 90.102 94.634 1
104 92.308 91.976 94.634 1
112 92.958 90.083 94.296 1
120 93.95 90.401 94.634 1
128 94.624 93.94 94.634 1
132 93.7 93.482 93.939 1
EOD
# "layers.*.post_attention_layernorm: reduce_kernel<MeanOps>": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 100 98.839 100.01 1
16 91.489 88.65 91.825 1
24 89.273 88.956 91.176 1
32 92.143 91.479 94.171 1
40 89.574 89.264 92.153 1
48 91.166 90.2 91.825 1
56 90.845 89.574 91.5 1
64 88.975 88.956 91.825 1
72 91.815 88.65 92.153 1
80 91.489 89.886 92.816 1
88 90.526 89.264 90.855 1
96 91.479 91.156 91.489 1
104 91.166 91.156 91.825 1
112 91.489 89.886 92.153 1
120 91.166 87.746 92.163 1
128 92.143 90.845 92.494 1
132 92.31 91.825 92.339 1
EOD
# "layers.*.self_attn.k_proj: nvjet_sm90_tst_64x16_64x16_4x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 21.499 20.719 21.555 1
16 40.779 40.675 40.983 1
24 58.446 57.422 59.07 1
32 58.446 58.025 58.861 1
40 57.429 57.422 60.801 1
48 98.206 97.04 98.225 1
56 99.981 99.364 101.22 1
64 97.058 92.704 97.647 1
72 100 99.382 101.82 1
80 97.629 95.918 98.206 1
88 96.493 95.936 98.809 1
96 98.791 97.611 100.02 1
104 98.791 98.188 99.401 1
112 99.401 98.773 101.22 1
120 97.058 95.918 101.22 1
128 97.629 96.476 98.828 1
132 98.533 98.119 98.7 1
EOD
# "layers.*.self_attn.v_proj: nvjet_sm90_tst_64x16_64x16_4x1_v_bz_splitK_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
8 21.373 21.317 21.598 1
16 41.353 40.143 41.881 1
24 58.099 57.686 58.511 1
32 59.789 59.353 61.118 1
40 59.14 59.127 59.574 1
48 98.214 96.474 99.416 1
56 99.398 98.196 100.02 1
64 100 95.358 101.87 1
72 98.802 98.784 100.02 1
80 98.214 97.059 100.02 1
88 98.214 97.615 101.25 1
96 98.802 97.041 101.25 1
104 98.214 94.269 98.251 1
112 100 99.981 101.87 1
120 100 98.196 100.02 1
128 97.059 95.913 97.651 1
132 99.436 99.081 99.757 1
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
