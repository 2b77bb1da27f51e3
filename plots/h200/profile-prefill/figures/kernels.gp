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
set label "32-layer Llama, prefill: its longest kernels" at screen 0.0167, 0.9675 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9383 left font font.",13" textcolor rgb faint_ink
set label "How many SMs each needs" at screen 0.0813, 0.9011 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.0245, 0.6767 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5281, 0.4248 center font font.",12" textcolor rgb ink
set label "layers.*.mlp.up_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 17.8% of the time" at screen 0.0865, 0.3849 left font font.",12" textcolor rgb ink
set label "layers.*.mlp.gate_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 17.8% of the time" at screen 0.0865, 0.3592 left font font.",12" textcolor rgb ink
set label "layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 17.5% of the time" at screen 0.0865, 0.3335 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 5.3% of the time" at screen 0.0865, 0.3078 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT: 5.3% of the time" at screen 0.0865, 0.2821 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob…: 4.9% of the time" at screen 0.0865, 0.2564 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>: 2.8% of the time" at screen 0.0865, 0.2307 left font font.",12" textcolor rgb ink
set label "layers.*.self_attn: elementwise_kernel<MulFunctor> [16384 of 128]: 2.6% of the time" at screen 0.0865, 0.2050 left font font.",12" textcolor rgb ink
set label "layers.*.mlp: vectorized_elementwise_kernel<MulFunctor>: 2.4% of the time" at screen 0.0865, 0.1793 left font font.",12" textcolor rgb ink
set label "layers.*.mlp.act_fn: vectorized_elementwise_kernel<silu_kernel>: 1.9% of the time" at screen 0.0865, 0.1537 left font font.",12" textcolor rgb ink
set label "layers.*.input_layernorm: elementwise_kernel<MulFunctor> [32768 of 128]: 1.6% of the time" at screen 0.0865, 0.1280 left font font.",12" textcolor rgb ink
set label "layers.*.post_attention_layernorm: elementwise_kernel<MulFunctor> [32768 of 128]: 1.6% of the time" at screen 0.0865, 0.1023 left font font.",12" textcolor rgb ink
set label "95% of the best rate" at screen 0.0865, 0.0766 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0442 left font font.",11" textcolor rgb faint_ink
set label "Left out for lack of room: 52 of 64 curves. They are all in results.csv." at screen 0.0167, 0.0241 left font font.",11" textcolor rgb faint_ink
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
set yrange [0:104.9102059]
set ytics autofreq
set object rectangle from screen 0.8628, 0.7788 to screen 0.8774, 0.7965 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "A" at screen 0.8701, 0.7876 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9098, 0.8041 to screen 0.9244, 0.8217 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "B" at screen 0.9171, 0.8129 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.9108, 0.7296 to screen 0.9254, 0.7472 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "C" at screen 0.9181, 0.7384 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8971, 0.7088 to screen 0.9117, 0.7264 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "D" at screen 0.9044, 0.7176 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8628, 0.6730 to screen 0.8774, 0.6906 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#e69f00"
set label "E" at screen 0.8701, 0.6818 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8019, 0.8160 to screen 0.8165, 0.8336 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#56b4e9"
set label "F" at screen 0.8092, 0.8248 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8411, 0.7905 to screen 0.8557, 0.8081 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#882255"
set label "G" at screen 0.8484, 0.7993 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7401, 0.7720 to screen 0.7547, 0.7896 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#333333"
set label "H" at screen 0.7474, 0.7808 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8566, 0.8502 to screen 0.8712, 0.8678 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#0072b2"
set label "I" at screen 0.8639, 0.8590 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7810, 0.8057 to screen 0.7956, 0.8233 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#d55e00"
set label "J" at screen 0.7883, 0.8145 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.7751, 0.7866 to screen 0.7897, 0.8043 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#009e73"
set label "K" at screen 0.7824, 0.7955 center front font font.",11" textcolor rgb ink
set object rectangle from screen 0.8351, 0.8095 to screen 0.8497, 0.8271 front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "#cc79a7"
set label "L" at screen 0.8424, 0.8183 center front font font.",11" textcolor rgb ink
# "layers.*.mlp.up_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 7.1024 7.0512 7.1076 1
16 14.078 14.056 14.085 1
24 21.084 21.06 21.087 1
32 27.566 27.364 27.606 1
40 33.277 33.268 33.394 1
48 41.905 41.729 41.951 1
56 46.506 46.265 46.571 1
64 52.497 52.406 52.615 1
72 60.269 60.25 60.326 1
80 64.913 64.578 64.942 1
88 70.307 70.257 70.404 1
96 75.535 75.426 75.601 1
104 75.613 75.48 75.624 1
112 81.902 81.543 81.923 1
120 81.336 81.131 81.69 1
128 88.839 88.813 88.843 1
132 100 99.99 100.23 1
EOD
# "layers.*.mlp.gate_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 7.0965 7.0419 7.0993 1
16 14.061 14.06 14.066 1
24 21.065 21.052 21.078 1
32 27.549 27.332 27.55 1
40 33.275 33.245 33.279 1
48 41.865 41.775 41.96 1
56 46.465 46.088 46.465 1
64 52.545 52.428 52.77 1
72 60.026 59.842 60.291 1
80 64.767 64.554 65.16 1
88 70.363 70.339 70.47 1
96 75.606 75.368 75.661 1
104 75.546 75.418 75.674 1
112 81.901 81.42 81.91 1
120 81.455 81.421 81.502 1
128 88.673 88.646 88.773 1
132 100 99.846 100.18 1
EOD
# "layers.*.mlp.down_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 7.2221 7.164 7.2232 1
16 14.431 14.428 14.431 1
24 19.251 19.25 19.251 1
32 25.632 25.426 25.637 1
40 28.818 28.743 28.829 1
48 38.312 37.919 38.339 1
56 38.155 37.984 38.18 1
64 45.643 45.627 45.717 1
72 56.498 56.026 56.55 1
80 56.212 56.012 56.222 1
88 56.148 56.134 56.321 1
96 55.687 55.554 55.768 1
104 55.143 54.964 55.327 1
112 54.964 54.664 55.01 1
120 54.725 54.722 54.748 1
128 69.82 69.632 69.826 1
132 100 99.992 100.15 1
EOD
# "layers.*.self_attn.q_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 7.3011 7.2486 7.3026 1
16 14.563 14.56 14.57 1
24 19.447 19.444 19.463 1
32 25.856 25.645 25.87 1
40 29.019 28.918 29.026 1
48 38.204 38.115 38.476 1
56 37.946 37.777 37.951 1
64 45.094 45.065 45.378 1
72 55.553 55.319 55.561 1
80 55.484 55.428 55.537 1
88 55.418 55.276 55.528 1
96 54.561 54.515 54.632 1
104 54.367 54.325 54.41 1
112 53.95 53.939 54.011 1
120 53.559 53.325 53.563 1
128 68.193 68.077 68.404 1
132 100 99.53 100.12 1
EOD
# "layers.*.self_attn.o_proj: nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 7.2707 7.2515 7.272 1
16 14.514 14.458 14.546 1
24 19.388 19.362 19.396 1
32 25.711 25.646 25.726 1
40 28.901 28.874 28.972 1
48 38.168 38.012 38.293 1
56 37.838 37.705 37.884 1
64 44.884 44.875 44.942 1
72 55.384 54.996 55.384 1
80 55.198 55.165 55.22 1
88 55.231 55.139 55.435 1
96 54.447 54.331 54.681 1
104 54.236 54.225 54.394 1
112 54.017 53.86 54.059 1
120 53.788 53.623 53.892 1
128 68.95 68.061 69.053 1
132 100 99.81 100.29 1
EOD
# "layers.*.self_attn: cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob…": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 8.6028 8.5422 8.6358 1
16 16.873 16.804 16.899 1
24 24.973 24.811 25.069 1
32 32.558 32.542 32.64 1
40 40.031 39.767 40.173 1
48 47.119 46.494 47.334 1
56 53.65 52.81 53.793 1
64 59.706 59.149 59.968 1
72 65.273 64.783 66.093 1
80 70.786 69.741 71.279 1
88 76.637 75.741 77.714 1
96 82.034 80.361 82.352 1
104 85.235 84.846 85.943 1
112 92.087 89.398 92.193 1
120 93.534 91.546 96.542 1
128 96.801 96.124 99.291 1
132 100 99.987 100.88 1
EOD
# "layers.*.self_attn: CatArrayBatchedCopy<OpaqueType>": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
8 7.7042 7.6316 7.7047 1
16 15.163 15.146 15.188 1
24 22.487 22.442 22.501 1
32 28.786 28.601 28.843 1
40 34.313 34.185 34.418 1
48 42.864 42.688 43.116 1
56 46.732 46.671 46.762 1
64 52.097 52.023 52.099 1
72 57.606 57.178 57.948 1
80 64.361 63.8 64.39 1
88 72.839 72.405 72.948 1
96 72.729 72.441 73.166 1
104 73.791 73.642 74.166 1
112 84.419 84.272 84.761 1
120 84.322 84.319 84.371 1
128 85.354 85.052 85.855 1
132 100 99.467 100.42 1
EOD
# "layers.*.self_attn: elementwise_kernel<MulFunctor> [16384 of 128]": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 6.9707 6.9294 6.978 1
16 13.864 13.841 13.871 1
24 20.648 20.605 20.666 1
32 27.201 27.164 27.355 1
40 33.83 33.716 33.838 1
48 40.35 40.165 40.374 1
56 46.178 46.162 46.361 1
64 52.732 52.475 52.952 1
72 58.625 58.38 58.848 1
80 64.482 64.039 64.811 1
88 70.24 68.52 70.988 1
96 75.79 75.5 75.913 1
104 81.429 81.002 81.431 1
112 84.524 84.471 85.04 1
120 91.124 90.357 91.422 1
128 97.126 96.786 97.128 1
132 100 99.634 100.64 1
EOD
# "layers.*.mlp: vectorized_elementwise_kernel<MulFunctor>": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 15.665 15.643 15.732 1
16 30.074 30.038 30.155 1
24 43.273 43.092 43.569 1
32 55.688 55.612 55.889 1
40 65.615 65.614 65.909 1
48 74.75 73.734 74.932 1
56 82.103 80.89 82.125 1
64 85.11 85.05 86.901 1
72 87.45 87.264 88.136 1
80 92.608 91.513 92.68 1
88 94.442 93.373 95.315 1
96 94.514 94.44 96.803 1
104 97.256 95.78 98.338 1
112 99.2 98.489 99.601 1
120 100 98.881 100.24 1
128 98.648 96.123 98.965 1
132 97.976 97.468 98.24 1
EOD
# "layers.*.mlp.act_fn: vectorized_elementwise_kernel<silu_kernel>": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
8 7.3258 7.2781 7.3334 1
16 14.519 14.483 14.574 1
24 21.682 21.673 21.716 1
32 28.568 28.474 28.722 1
40 35.587 35.06 35.703 1
48 42.454 42.381 42.6 1
56 48.762 48.358 49.075 1
64 55.495 54.717 55.576 1
72 61.447 61.445 62.451 1
80 68.002 67.676 68.283 1
88 73.97 73.859 74.304 1
96 79.786 79.212 80.239 1
104 85.996 85.403 86.222 1
112 91.241 89.476 91.709 1
120 96.232 95.06 96.609 1
128 99.906 99.802 100.17 1
132 100 99.928 100.32 1
EOD
# "layers.*.input_layernorm: elementwise_kernel<MulFunctor> [32768 of 128]": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
8 8.3253 8.3046 8.3562 1
16 16.508 16.469 16.538 1
24 24.222 24.145 24.229 1
32 31.422 31.14 31.529 1
40 38.661 38.429 38.733 1
48 45.173 44.308 45.395 1
56 51.793 51.76 52.02 1
64 57.427 57.426 57.548 1
72 63.409 63.407 63.945 1
80 69.658 69.54 70.424 1
88 74.846 73.784 75.8 1
96 80.092 78.804 80.715 1
104 82.387 82.222 84.733 1
112 85.337 85.073 89.941 1
120 93.781 90.521 93.89 1
128 98.545 98.425 98.665 1
132 100 99.854 100.12 1
EOD
# "layers.*.post_attention_layernorm: elementwise_kernel<MulFunctor> [32768 of 128]": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
8 8.3214 8.2948 8.3397 1
16 16.468 16.435 16.53 1
24 24.205 24.191 24.248 1
32 31.347 31.346 31.717 1
40 38.558 38.54 38.72 1
48 45.018 44.56 45.411 1
56 50.936 50.904 51.825 1
64 58.196 57.117 58.238 1
72 62.614 62.425 64.307 1
80 67.924 67.922 69.513 1
88 74.417 73.821 75.635 1
96 79.837 79.002 79.916 1
104 84.195 83.266 84.282 1
112 85.491 85.138 88.963 1
120 93.556 90.701 94.622 1
128 97.842 97.838 97.96 1
132 100 99.63 100.6 1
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
