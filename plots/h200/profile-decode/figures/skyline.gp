# Made by smscale. To draw it again, run `gnuplot skyline.gp` in this folder.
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
height = 656
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "skyline.svg"

set style line 1 linecolor rgb "#0a7cc0" linewidth 7
set style line 2 linecolor rgb "#f5bd50" linewidth 7
set style line 3 linecolor rgb "#80204f" linewidth 7
set style line 4 linecolor rgb "#55cfa0" linewidth 7
set style line 5 linecolor rgb "#14213d" linewidth 7
set style line 6 linecolor rgb "#dc6800" linewidth 7
set style line 7 linecolor rgb "#e0e0e0" linewidth 7
set style line 8 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "32-layer Llama, decode: the SMs that each launch needs" at screen 0.0167, 0.9607 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9253 left font font.",13" textcolor rgb faint_ink
set label "28.8% of the SM time is spare" at screen 0.0768, 0.8803 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.0245, 0.6087 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of a pass, sorted by name (ms)" at screen 0.2800, 0.3038 center font font.",12" textcolor rgb ink
set label "One repeat of a sequence, in order" at screen 0.5684, 0.8803 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.5161, 0.6087 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of one of 32 repeats, which take 100% of the pass (µs)" at screen 0.7717, 0.3038 center font font.",12" textcolor rgb ink
set label "elementwise_kernel<direct_copy_kernel_cuda>" at screen 0.0667, 0.2555 left font font.",12" textcolor rgb ink
set label "CatArrayBatchedCopy<OpaqueType>" at screen 0.0667, 0.2244 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT (2 kernels)" at screen 0.0667, 0.1933 left font font.",12" textcolor rgb ink
set label "cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_35_16x128x128_1x4x1_cga1x1…" at screen 0.0667, 0.1622 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT" at screen 0.0667, 0.1311 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT (2 kernels)" at screen 0.0667, 0.1000 left font font.",12" textcolor rgb ink
set label "21 other names" at screen 0.0667, 0.0689 left font font.",12" textcolor rgb ink
set label "Each kernel runs on its budget, or on all SMs if it has none. The space above it is spare." at screen 0.0167, 0.0298 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2555 to screen 0.0583, 0.2555 nohead linestyle 1
set arrow from screen 0.0167, 0.2244 to screen 0.0583, 0.2244 nohead linestyle 2
set arrow from screen 0.0167, 0.1933 to screen 0.0583, 0.1933 nohead linestyle 3
set arrow from screen 0.0167, 0.1622 to screen 0.0583, 0.1622 nohead linestyle 4
set arrow from screen 0.0167, 0.1311 to screen 0.0583, 0.1311 nohead linestyle 5
set arrow from screen 0.0167, 0.1000 to screen 0.0583, 0.1000 nohead linestyle 6
set arrow from screen 0.0167, 0.0689 to screen 0.0583, 0.0689 nohead linestyle 7

set multiplot

set margins at screen 0.0768, at screen 0.4833, at screen 0.3648, at screen 0.8526
set xrange [0:16.68817]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "elementwise_kernel<direct_copy_kernel_cuda>": x, y
$data1 << EOD
0 0
0 128
4.610304 128
4.610304 0
EOD
# "CatArrayBatchedCopy<OpaqueType>": x, y
$data2 << EOD
4.610304 0
4.610304 88
8.283392 88
8.283392 0
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data3 << EOD
8.283392 0
8.283392 128
9.28176 128
9.28176 104
10.333408 104
10.333408 0
EOD
# "cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_35_16x128x128_1x4x1_cga1x1…": x, y
$data4 << EOD
10.333408 0
10.333408 128
11.950304 128
11.950304 0
EOD
# "nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y
$data5 << EOD
11.950304 0
11.950304 64
13.008011 64
13.008011 0
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT (2 kernels)": x, y
$data6 << EOD
13.008011 0
13.008011 128
13.364363 128
13.364363 128
13.714571 128
13.714571 0
EOD
# "21 other names": x, y
$data7 << EOD
13.714571 0
13.714571 48
13.887627 48
13.887627 48
14.059659 48
14.059659 32
14.133387 32
14.133387 32
14.207115 32
14.207115 32
14.280811 32
14.280811 32
14.351467 32
14.351467 32
14.354475 32
14.354475 32
14.356267 32
14.356267 32
14.357355 32
14.357355 24
14.416715 24
14.416715 24
14.484299 24
14.484299 24
14.537547 24
14.537547 16
14.695243 16
14.695243 16
14.795595 16
14.795595 16
14.887755 16
14.887755 16
14.982987 16
14.982987 16
15.071083 16
15.071083 16
15.124331 16
15.124331 16
15.178603 16
15.178603 8
15.448939 8
15.448939 8
15.713131 8
15.713131 8
15.852395 8
15.852395 8
15.945579 8
15.945579 8
16.045931 8
16.045931 8
16.122731 8
16.122731 8
16.190283 8
16.190283 8
16.244555 8
16.244555 8
16.290635 8
16.290635 8
16.337739 8
16.337739 8
16.385867 8
16.385867 8
16.434027 8
16.434027 8
16.477035 8
16.477035 8
16.510827 8
16.510827 8
16.544619 8
16.544619 8
16.578411 8
16.578411 8
16.609131 8
16.609131 8
16.639851 8
16.639851 8
16.657739 8
16.657739 8
16.666091 8
16.666091 8
16.669419 8
16.669419 8
16.672331 8
16.672331 8
16.674283 8
16.674283 8
16.676523 8
16.676523 8
16.678507 8
16.678507 8
16.680235 8
16.680235 8
16.681642 8
16.681642 8
16.682762 8
16.682762 8
16.684298 8
16.684298 8
16.685354 8
16.685354 8
16.686314 8
16.686314 8
16.687402 8
16.687402 8
16.68817 8
16.68817 0
EOD
# "the whole GPU": x, y
$data8 << EOD
0 132
16.68817 132
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data3 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data4 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data5 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data6 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data7 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7, \
     $data8 using 1:2 with lines linestyle 8
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5684, at screen 0.9750, at screen 0.3648, at screen 0.8526
set xrange [0:519.8113437]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "elementwise_kernel<direct_copy_kernel_cuda>": x, y
$data9 << EOD
179.934 0
179.934 128
324.006 128
324.006 0
EOD
# "CatArrayBatchedCopy<OpaqueType>": x, y
$data10 << EOD
53.823 0
53.823 88
82.519 88
82.519 0
90.614 0
90.614 88
119.31 88
119.31 0
122.542 0
122.542 88
179.934 88
179.934 0
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data11 << EOD
414.951 0
414.951 128
446.15 128
446.15 0
448.454 0
448.454 104
481.318 104
481.318 0
EOD
# "cudnn_generated_fort_native_sdpa_sm80_flash_fprop_wmma_f16_knob_35_16x128x128_1x4x1_cga1x1…": x, y
$data12 << EOD
328.614 0
328.614 128
379.142 128
379.142 0
EOD
# "nvjet_sm90_tst_128x16_64x11_2x1_v_bz_splitK_TNT": x, y
$data13 << EOD
482.982 0
482.982 64
516.0353437 64
516.0353437 0
EOD
# "nvjet_sm90_tst_64x16_64x16_2x1_v_bz_splitK_TNT (2 kernels)": x, y
$data14 << EOD
21.376 0
21.376 128
32.512 128
32.512 0
379.142 0
379.142 128
390.086 128
390.086 0
EOD
# "21 other names": x, y
$data15 << EOD
0 0
0 16
2.976 16
2.976 8
4.48 8
4.48 8
12.928 8
12.928 8
13.888 8
13.888 8
14.944 8
14.944 24
17.056 24
17.056 8
18.496 8
18.496 16
21.376 16
21.376 0
32.512 0
32.512 32
34.815 32
34.815 48
40.223 48
40.223 16
41.887 16
41.887 48
47.263 48
47.263 16
48.959 16
48.959 16
51.423 16
51.423 8
53.823 8
53.823 0
82.519 0
82.519 16
84.983 16
84.983 8
86.327 8
86.327 8
88.503 8
88.503 8
90.614 8
90.614 0
119.31 0
119.31 8
121.486 8
121.486 8
122.542 8
122.542 0
324.006 0
324.006 8
325.702 8
325.702 8
328.614 8
328.614 0
390.086 0
390.086 32
392.39 32
392.39 8
393.958 8
393.958 16
396.711 16
396.711 8
398.216 8
398.216 8
406.472 8
406.472 8
407.432 8
407.432 8
408.488 8
408.488 24
410.343 24
410.343 8
411.815 8
411.815 16
414.951 16
414.951 0
446.15 0
446.15 32
448.454 32
448.454 0
481.318 0
481.318 24
482.982 24
482.982 0
516.0353437 0
516.0353437 32
518.2433437 32
518.2433437 8
519.8113437 8
519.8113437 0
EOD
# "the whole GPU": x, y
$data16 << EOD
0 132
519.8113437 132
EOD
plot $data9 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data10 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data11 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data12 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data13 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data14 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data15 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7, \
     $data16 using 1:2 with lines linestyle 8
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
