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

width = 680
height = 672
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
set label "32-layer Llama, generate: the SMs that each launch needs" at screen 0.0235, 0.9616 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9271 left font font.",13" textcolor rgb faint_ink
set label "24.3% of the SM time is spare" at screen 0.1084, 0.8831 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.0346, 0.6180 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of a pass, sorted by name (ms)" at screen 0.5365, 0.3204 center font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN (2 kernels)" at screen 0.0941, 0.2732 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT (2 kernels)" at screen 0.0941, 0.2429 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (3 kernels)" at screen 0.0941, 0.2125 left font font.",12" textcolor rgb ink
set label "elementwise_kernel<MulFunctor> (18 kernels)" at screen 0.0941, 0.1821 left font font.",12" textcolor rgb ink
set label "nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT" at screen 0.0941, 0.1518 left font font.",12" textcolor rgb ink
set label "elementwise_kernel<direct_copy_kernel_cuda> (8 kernels)" at screen 0.0941, 0.1214 left font font.",12" textcolor rgb ink
set label "48 other names" at screen 0.0941, 0.0911 left font font.",12" textcolor rgb ink
set label "Each kernel runs on its budget, or on all SMs if it has none. The space above it is spare." at screen 0.0235, 0.0529 left font font.",11" textcolor rgb faint_ink
set label "The exact order of over 4000 launches is not stored, so no repeat is drawn." at screen 0.0235, 0.0291 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.2732 to screen 0.0824, 0.2732 nohead linestyle 1
set arrow from screen 0.0235, 0.2429 to screen 0.0824, 0.2429 nohead linestyle 2
set arrow from screen 0.0235, 0.2125 to screen 0.0824, 0.2125 nohead linestyle 3
set arrow from screen 0.0235, 0.1821 to screen 0.0824, 0.1821 nohead linestyle 4
set arrow from screen 0.0235, 0.1518 to screen 0.0824, 0.1518 nohead linestyle 5
set arrow from screen 0.0235, 0.1214 to screen 0.0824, 0.1214 nohead linestyle 6
set arrow from screen 0.0235, 0.0911 to screen 0.0824, 0.0911 nohead linestyle 7

set multiplot

set margins at screen 0.1084, at screen 0.9647, at screen 0.3799, at screen 0.8561
set xrange [0:63.945462]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "nvjet_sm90_tst_176x128_64x5_1x2_h_bz_TNN (2 kernels)": x, y
$data1 << EOD
0 0
0 132
4.917535 132
4.917535 132
9.82296 132
9.82296 0
EOD
# "nvjet_sm90_tst_64x8_64x16_2x1_v_bz_TNT (2 kernels)": x, y
$data2 << EOD
9.82296 0
9.82296 128
14.14424 128
14.14424 128
18.039536 128
18.039536 0
EOD
# "nvjet_sm90_tst_256x128_64x4_1x2_h_bz_coopA_TNT (3 kernels)": x, y
$data3 << EOD
18.039536 0
18.039536 128
22.981255 128
22.981255 128
24.423015 128
24.423015 128
25.872793 128
25.872793 0
EOD
# "elementwise_kernel<MulFunctor> (18 kernels)": x, y
$data4 << EOD
25.872793 0
25.872793 128
26.724761 128
26.724761 128
27.110809 128
27.110809 128
27.491705 128
27.491705 128
27.856249 128
27.856249 128
28.219769 128
28.219769 128
28.527001 128
28.527001 128
28.538329 128
28.538329 112
28.550617 112
28.550617 16
29.177177 16
29.177177 16
29.730265 16
29.730265 16
30.115289 16
30.115289 16
30.496217 16
30.496217 16
30.709209 16
30.709209 16
30.918105 16
30.918105 16
30.929625 16
30.929625 16
30.936665 16
30.936665 16
30.942585 16
30.942585 16
30.947705 16
30.947705 0
EOD
# "nvjet_sm90_tst_128x8_64x12_2x1_v_bz_splitK_TNT": x, y
$data5 << EOD
30.947705 0
30.947705 80
34.986361 80
34.986361 0
EOD
# "elementwise_kernel<direct_copy_kernel_cuda> (8 kernels)": x, y
$data6 << EOD
34.986361 0
34.986361 128
35.689849 128
35.689849 128
36.389241 128
36.389241 128
37.082457 128
37.082457 128
37.770585 128
37.770585 128
38.456665 128
38.456665 16
38.467417 16
38.467417 16
38.475865 16
38.475865 16
38.478201 16
38.478201 0
EOD
# "48 other names": x, y
$data7 << EOD
38.478201 0
38.478201 132
40.364611 132
40.364611 128
42.019523 128
42.019523 128
43.531529 128
43.531529 128
44.948745 128
44.948745 128
45.477129 128
45.477129 128
45.992201 128
45.992201 128
46.501129 128
46.501129 128
46.989577 128
46.989577 128
47.491337 128
47.491337 128
47.907017 128
47.907017 128
48.257225 128
48.257225 128
48.604361 128
48.604361 128
48.765129 128
48.765129 128
48.786729 128
48.786729 128
48.797513 128
48.797513 112
49.001257 112
49.001257 112
49.044777 112
49.044777 112
49.050089 112
49.050089 96
49.693161 96
49.693161 80
49.789417 80
49.789417 80
49.792617 80
49.792617 64
50.016841 64
50.016841 64
50.240073 64
50.240073 64
50.419273 64
50.419273 64
50.598409 64
50.598409 64
50.780649 64
50.780649 64
50.957801 64
50.957801 64
51.119593 64
51.119593 64
51.278313 64
51.278313 64
51.305033 64
51.305033 64
51.311977 64
51.311977 64
51.316969 64
51.316969 48
54.336595 48
54.336595 48
55.012435 48
55.012435 48
55.69431 48
55.69431 48
55.728998 48
55.728998 48
55.751878 48
55.751878 48
55.75447 48
55.75447 32
56.065766 32
56.065766 32
56.391398 32
56.391398 32
56.657638 32
56.657638 32
56.919782 32
56.919782 32
57.169638 32
57.169638 32
57.193318 32
57.193318 32
57.195686 32
57.195686 32
57.197863 32
57.197863 16
57.922855 16
57.922855 16
58.614951 16
58.614951 16
58.970027 16
58.970027 16
59.309995 16
59.309995 16
59.637675 16
59.637675 16
60.018731 16
60.018731 16
60.313515 16
60.313515 16
60.587947 16
60.587947 16
60.844971 16
60.844971 16
61.066155 16
61.066155 16
61.262635 16
61.262635 16
61.467435 16
61.467435 16
61.672235 16
61.672235 16
61.833003 16
61.833003 16
61.997995 16
61.997995 16
62.153611 16
62.153611 16
62.334891 16
62.334891 16
62.470059 16
62.470059 16
62.605227 16
62.605227 16
62.736299 16
62.736299 16
62.867371 16
62.867371 16
62.998443 16
62.998443 16
63.131083 16
63.131083 16
63.264203 16
63.264203 16
63.379915 16
63.379915 16
63.405515 16
63.405515 16
63.430091 16
63.430091 16
63.454667 16
63.454667 16
63.480011 16
63.480011 16
63.504171 16
63.504171 16
63.526955 16
63.526955 16
63.543851 16
63.543851 16
63.562539 16
63.562539 16
63.577419 16
63.577419 16
63.591691 16
63.591691 16
63.602059 16
63.602059 16
63.616459 16
63.616459 16
63.626859 16
63.626859 16
63.637259 16
63.637259 16
63.647915 16
63.647915 16
63.658155 16
63.658155 16
63.668075 16
63.668075 16
63.678603 16
63.678603 16
63.688715 16
63.688715 16
63.697803 16
63.697803 16
63.705931 16
63.705931 16
63.713323 16
63.713323 16
63.720043 16
63.720043 16
63.727979 16
63.727979 16
63.735535 16
63.735535 16
63.742707 16
63.742707 16
63.750067 16
63.750067 16
63.756947 16
63.756947 16
63.764819 16
63.764819 16
63.771219 16
63.771219 16
63.777299 16
63.777299 16
63.783475 16
63.783475 16
63.789235 16
63.789235 16
63.795383 16
63.795383 16
63.801527 16
63.801527 16
63.807543 16
63.807543 16
63.812791 16
63.812791 16
63.818327 16
63.818327 16
63.823447 16
63.823447 16
63.83068 16
63.83068 16
63.835955 16
63.835955 16
63.840915 16
63.840915 16
63.846163 16
63.846163 16
63.850808 16
63.850808 16
63.857208 16
63.857208 16
63.861881 16
63.861881 16
63.866873 16
63.866873 16
63.871221 16
63.871221 16
63.875573 16
63.875573 16
63.880533 16
63.880533 16
63.885078 16
63.885078 16
63.889367 16
63.889367 16
63.893527 16
63.893527 16
63.897687 16
63.897687 16
63.901207 16
63.901207 16
63.904279 16
63.904279 16
63.907159 16
63.907159 16
63.910231 16
63.910231 16
63.912503 16
63.912503 16
63.914871 16
63.914871 16
63.917783 16
63.917783 16
63.920824 16
63.920824 16
63.92284 16
63.92284 16
63.92492 16
63.92492 16
63.92716 16
63.92716 16
63.929369 16
63.929369 16
63.931512 16
63.931512 16
63.933624 16
63.933624 16
63.935512 16
63.935512 16
63.937752 16
63.937752 16
63.939607 16
63.939607 16
63.941079 16
63.941079 16
63.942262 16
63.942262 16
63.94335 16
63.94335 16
63.944406 16
63.944406 16
63.945462 16
63.945462 0
EOD
# "the whole GPU": x, y
$data8 << EOD
0 132
63.945462 132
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
unset multiplot
unset output
