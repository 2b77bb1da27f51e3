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
set label "32-layer Llama, prefill: the SMs that each launch needs" at screen 0.0167, 0.9607 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9253 left font font.",13" textcolor rgb faint_ink
set label "5.3% of the SM time is spare" at screen 0.0768, 0.8803 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.0245, 0.6087 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of a pass, sorted by name (ms)" at screen 0.2800, 0.3038 center font font.",12" textcolor rgb ink
set label "One repeat of a sequence, in order" at screen 0.5684, 0.8803 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.5161, 0.6087 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of one of 32 repeats, which take 100% of the pass (ms)" at screen 0.7717, 0.3038 center font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (5 kernels)" at screen 0.0667, 0.2555 left font font.",12" textcolor rgb ink
set label "elementwise_kernel<MulFunctor> (8 kernels)" at screen 0.0667, 0.2244 left font font.",12" textcolor rgb ink
set label "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob_7_64x128x128_4x1x1_cga1x1…" at screen 0.0667, 0.1933 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_128x128_64x6_2x1_v_bz_TNT (2 kernels)" at screen 0.0667, 0.1622 left font font.",12" textcolor rgb ink
set label "CatArrayBatchedCopy<OpaqueType> (2 kernels)" at screen 0.0667, 0.1311 left font font.",12" textcolor rgb ink
set label "unrolled_elementwise_kernel<direct_copy_kernel_cuda> (5 kernels)" at screen 0.0667, 0.1000 left font font.",12" textcolor rgb ink
set label "23 other names" at screen 0.0667, 0.0689 left font font.",12" textcolor rgb ink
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
set xrange [0:54.871533]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (5 kernels)": x, y
$data1 << EOD
0 0
0 132
9.710932 132
9.710932 132
19.409382 132
19.409382 132
28.942586 132
28.942586 132
31.82027 132
31.82027 132
34.68823 132
34.68823 0
EOD
# "elementwise_kernel<MulFunctor> (8 kernels)": x, y
$data2 << EOD
34.68823 0
34.68823 132
34.715122 132
34.715122 132
34.735538 132
34.735538 128
36.212146 128
36.212146 128
37.078834 128
37.078834 128
37.950642 128
37.950642 128
38.60805 128
38.60805 128
39.256242 128
39.256242 128
39.73445 128
39.73445 0
EOD
# "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob_7_64x128x128_4x1x1_cga1x1…": x, y
$data3 << EOD
39.73445 0
39.73445 128
42.481842 128
42.481842 0
EOD
# "nvjet_sm90_tst_128x128_64x6_2x1_v_bz_TNT (2 kernels)": x, y
$data4 << EOD
42.481842 0
42.481842 128
43.26725 128
43.26725 128
44.03829 128
44.03829 0
EOD
# "CatArrayBatchedCopy<OpaqueType> (2 kernels)": x, y
$data5 << EOD
44.03829 0
44.03829 132
45.538956 132
45.538956 132
45.542379 132
45.542379 0
EOD
# "unrolled_elementwise_kernel<direct_copy_kernel_cuda> (5 kernels)": x, y
$data6 << EOD
45.542379 0
45.542379 132
45.564107 132
45.564107 128
46.278827 128
46.278827 128
46.980267 128
46.980267 8
46.982955 8
46.982955 8
46.985163 8
46.985163 0
EOD
# "23 other names": x, y
$data7 << EOD
46.985163 0
46.985163 132
47.000235 132
47.000235 132
47.012235 132
47.012235 132
47.02081 132
47.02081 128
47.887082 128
47.887082 128
48.194282 128
48.194282 128
48.43185 128
48.43185 120
49.490026 120
49.490026 112
49.618026 112
49.618026 104
50.92401 104
50.92401 88
51.677738 88
51.677738 80
52.073002 80
52.073002 80
52.465194 80
52.465194 72
52.969002 72
52.969002 72
53.476906 72
53.476906 32
54.047274 32
54.047274 32
54.612522 32
54.612522 32
54.630154 32
54.630154 32
54.632811 32
54.632811 32
54.63582 32
54.63582 32
54.6387 32
54.6387 32
54.640876 32
54.640876 32
54.643307 32
54.643307 8
54.684267 8
54.684267 8
54.718027 8
54.718027 8
54.748747 8
54.748747 8
54.784587 8
54.784587 8
54.809163 8
54.809163 8
54.833739 8
54.833739 8
54.857291 8
54.857291 8
54.859531 8
54.859531 8
54.861067 8
54.861067 8
54.862315 8
54.862315 8
54.863404 8
54.863404 8
54.864461 8
54.864461 8
54.865581 8
54.865581 8
54.866541 8
54.866541 8
54.867501 8
54.867501 8
54.868429 8
54.868429 8
54.869325 8
54.869325 8
54.870413 8
54.870413 8
54.871533 8
54.871533 0
EOD
# "the whole GPU": x, y
$data8 << EOD
0 132
54.871533 132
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
set xrange [0:1.709797]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (5 kernels)": x, y
$data9 << EOD
0.117259 0
0.117259 132
0.207186625 132
0.207186625 0
0.4984964375 0
0.4984964375 132
0.5881201875 132
0.5881201875 0
0.7189161875 0
0.7189161875 132
1.02199275 132
1.02199275 0
1.05582875 0
1.05582875 132
1.359295375 132
1.359295375 0
1.400107375 0
1.400107375 132
1.69802 132
1.69802 0
EOD
# "elementwise_kernel<MulFunctor> (8 kernels)": x, y
$data10 << EOD
0.057663 0
0.057663 128
0.084747 128
0.084747 0
0.097003 0
0.097003 128
0.117259 128
0.117259 0
0.255825625 0
0.255825625 128
0.278897625 128
0.278897625 0
0.3119455312 0
0.3119455312 128
0.3350175312 128
0.3350175312 0
0.3620885312 0
0.3620885312 128
0.3695605312 128
0.3695605312 0
0.3970084375 0
0.3970084375 128
0.4044804375 128
0.4044804375 0
0.6580081875 0
0.6580081875 128
0.6852521875 128
0.6852521875 0
0.6976041875 0
0.6976041875 128
0.7181481875 128
0.7181481875 0
EOD
# "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16_knob_7_64x128x128_4x1x1_cga1x1…": x, y
$data11 << EOD
0.4126404375 0
0.4126404375 128
0.4984964375 128
0.4984964375 0
EOD
# "nvjet_sm90_tst_128x128_64x6_2x1_v_bz_TNT (2 kernels)": x, y
$data12 << EOD
0.207186625 0
0.207186625 128
0.231730625 128
0.231730625 128
0.255825625 128
0.255825625 0
EOD
# "CatArrayBatchedCopy<OpaqueType> (2 kernels)": x, y
$data13 << EOD
0.288497625 0
0.288497625 132
0.3119455312 132
0.3119455312 0
0.3735605312 0
0.3735605312 132
0.3970084375 132
0.3970084375 0
EOD
# "unrolled_elementwise_kernel<direct_copy_kernel_cuda> (5 kernels)": x, y
$data14 << EOD
0 0
0 128
0.02192 128
0.02192 0
0.5998971875 0
0.5998971875 128
0.6222321875 128
0.6222321875 0
EOD
# "23 other names": x, y
$data15 << EOD
0.02192 0
0.02192 72
0.037664 72
0.037664 32
0.055488 32
0.055488 8
0.056543 8
0.056543 8
0.057663 8
0.057663 0
0.084747 0
0.084747 80
0.097003 80
0.097003 0
0.278897625 0
0.278897625 128
0.288497625 128
0.288497625 0
0.3350175312 0
0.3350175312 128
0.3620885312 128
0.3620885312 0
0.3695605312 0
0.3695605312 112
0.3735605312 112
0.3735605312 0
0.4044804375 0
0.4044804375 128
0.4119044375 128
0.4119044375 8
0.4126404375 8
0.4126404375 0
0.5881201875 0
0.5881201875 88
0.5998971875 88
0.5998971875 0
0.6222321875 0
0.6222321875 72
0.6381041875 72
0.6381041875 32
0.6557681875 32
0.6557681875 8
0.6570481875 8
0.6570481875 8
0.6580081875 8
0.6580081875 0
0.6852521875 0
0.6852521875 80
0.6976041875 80
0.6976041875 0
0.7181481875 0
0.7181481875 8
0.7189161875 8
0.7189161875 0
1.02199275 0
1.02199275 120
1.05506075 120
1.05506075 8
1.05582875 8
1.05582875 0
1.359295375 0
1.359295375 104
1.400107375 104
1.400107375 0
1.69802 0
1.69802 88
1.709797 88
1.709797 0
EOD
# "the whole GPU": x, y
$data16 << EOD
0 132
1.709797 132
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
