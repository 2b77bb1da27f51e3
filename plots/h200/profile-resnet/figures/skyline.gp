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
set label "ResNet-50 training step: the SMs that each launch needs" at screen 0.0167, 0.9607 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9253 left font font.",13" textcolor rgb faint_ink
set label "21.4% of the SM time is spare" at screen 0.0768, 0.8803 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.0245, 0.6087 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of a pass, sorted by name (ms)" at screen 0.2800, 0.3038 center font font.",12" textcolor rgb ink
set label "One repeat of a sequence, in order" at screen 0.5684, 0.8803 left font font.",14" textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.5161, 0.6087 center rotate by 90 font font.",12" textcolor rgb ink
set label "Time of one of 5 repeats, which take 10% of the pass (µs)" at screen 0.7717, 0.3038 center font font.",12" textcolor rgb ink
set label "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16, float, 4> (11 kernels)" at screen 0.0667, 0.2555 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_reduce_channels_last_kernel<…> (11 kernels)" at screen 0.0667, 0.2244 left font font.",12" textcolor rgb ink
set label "batch_norm_backward_elemt_channels_last_kernel<…> (11 kernels)" at screen 0.0667, 0.1933 left font font.",12" textcolor rgb ink
set label "batch_norm_transform_input_channels_last_kernel<…> (11 kernels)" at screen 0.0667, 0.1622 left font font.",12" textcolor rgb ink
set label "vectorized_elementwise_kernel<CUDAFunctor_add> (4 kernels)" at screen 0.0667, 0.1311 left font font.",12" textcolor rgb ink
set label "vectorized_elementwise_kernel<threshold_kernel_impl> (6 kernels)" at screen 0.0667, 0.1000 left font font.",12" textcolor rgb ink
set label "67 other names" at screen 0.0667, 0.0689 left font font.",12" textcolor rgb ink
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
set xrange [0:8.8888445]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "batch_norm_collect_statistics_channels_last_kernel<Var, BFloat16, float, 4> (11 kernels)": x, y
$data1 << EOD
0 0
0 132
0.175059 132
0.175059 132
0.259522 132
0.259522 132
0.279041 132
0.279041 128
0.434049 128
0.434049 128
0.475681 128
0.475681 120
0.78281 120
0.78281 120
1.019359 120
1.019359 120
1.034847 120
1.034847 104
1.137642 104
1.137642 32
1.262738 32
1.262738 16
1.396498 16
1.396498 0
EOD
# "batch_norm_backward_reduce_channels_last_kernel<…> (11 kernels)": x, y
$data2 << EOD
1.396498 0
1.396498 132
1.555549 132
1.555549 132
1.621292 132
1.621292 132
1.637868 132
1.637868 128
1.785094 128
1.785094 120
1.988245 120
1.988245 120
2.126421 120
2.126421 104
2.139253 104
2.139253 88
2.172499 88
2.172499 72
2.255219 72
2.255219 32
2.338306 32
2.338306 16
2.431266 16
2.431266 0
EOD
# "batch_norm_backward_elemt_channels_last_kernel<…> (11 kernels)": x, y
$data3 << EOD
2.431266 0
2.431266 132
2.563016 132
2.563016 132
2.604826 132
2.604826 128
2.801035 128
2.801035 128
2.928737 128
2.928737 128
2.952257 128
2.952257 128
2.959841 128
2.959841 120
3.051681 120
3.051681 112
3.082017 112
3.082017 112
3.095009 112
3.095009 104
3.148353 104
3.148353 56
3.171264 56
3.171264 0
EOD
# "batch_norm_transform_input_channels_last_kernel<…> (11 kernels)": x, y
$data4 << EOD
3.171264 0
3.171264 132
3.269962 132
3.269962 132
3.302922 132
3.302922 128
3.45729 128
3.45729 128
3.563882 128
3.563882 128
3.583274 128
3.583274 120
3.644643 120
3.644643 112
3.667683 112
3.667683 112
3.676707 112
3.676707 104
3.717891 104
3.717891 104
3.723779 104
3.723779 56
3.742344 56
3.742344 0
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> (4 kernels)": x, y
$data5 << EOD
3.742344 0
3.742344 104
3.884104 104
3.884104 96
4.102827 96
4.102827 80
4.219563 80
4.219563 80
4.244299 80
4.244299 0
EOD
# "vectorized_elementwise_kernel<threshold_kernel_impl> (6 kernels)": x, y
$data6 << EOD
4.244299 0
4.244299 88
4.335819 88
4.335819 72
4.440968 72
4.440968 72
4.482564 72
4.482564 64
4.640612 64
4.640612 64
4.668484 64
4.668484 48
4.678627 48
4.678627 0
EOD
# "67 other names": x, y
$data7 << EOD
4.678627 0
4.678627 132
4.875426 132
4.875426 132
4.954417 132
4.954417 132
5.031103 132
5.031103 132
5.098239 132
5.098239 132
5.159806 132
5.159806 132
5.219582 132
5.219582 132
5.269798 132
5.269798 132
5.317895 132
5.317895 132
5.360931 132
5.360931 132
5.403171 132
5.403171 132
5.444291 132
5.444291 132
5.483047 132
5.483047 132
5.515559 132
5.515559 132
5.547271 132
5.547271 132
5.573672 132
5.573672 132
5.597032 132
5.597032 132
5.617448 132
5.617448 132
5.636615 132
5.636615 132
5.653351 132
5.653351 128
5.896518 128
5.896518 128
6.112805 128
6.112805 128
6.226532 128
6.226532 128
6.308708 128
6.308708 128
6.371972 128
6.371972 128
6.421017 128
6.421017 128
6.46236 128
6.46236 128
6.482616 128
6.482616 128
6.501433 128
6.501433 128
6.519353 128
6.519353 128
6.534553 128
6.534553 128
6.549337 128
6.549337 128
6.564441 128
6.564441 128
6.577081 128
6.577081 128
6.585817 128
6.585817 128
6.593113 128
6.593113 128
6.599417 128
6.599417 128
6.605593 128
6.605593 128
6.609657 128
6.609657 120
6.73303 120
6.73303 120
6.804742 120
6.804742 120
6.874726 120
6.874726 120
6.940102 120
6.940102 120
6.99511 120
6.99511 120
7.049155 120
7.049155 120
7.073379 120
7.073379 120
7.091939 120
7.091939 120
7.109411 120
7.109411 112
7.163363 112
7.163363 112
7.188128 112
7.188128 112
7.212224 112
7.212224 112
7.234976 112
7.234976 112
7.252 112
7.252 112
7.265472 112
7.265472 104
7.370304 104
7.370304 104
7.4746815 104
7.4746815 104
7.5599615 104
7.5599615 104
7.6124735 104
7.6124735 104
7.6649845 104
7.6649845 104
7.6987765 104
7.6987765 104
7.7172725 104
7.7172725 96
7.7942705 96
7.7942705 96
7.8340475 96
7.8340475 88
7.8367035 88
7.8367035 80
7.9576635 80
7.9576635 80
8.0559675 80
8.0559675 80
8.0839995 80
8.0839995 80
8.0911035 80
8.0911035 72
8.1429755 72
8.1429755 72
8.1637175 72
8.1637175 72
8.1722615 72
8.1722615 72
8.1747585 72
8.1747585 72
8.1772225 72
8.1772225 64
8.2072635 64
8.2072635 64
8.2276475 64
8.2276475 64
8.2348155 64
8.2348155 64
8.2400955 64
8.2400955 64
8.2444795 64
8.2444795 64
8.2481595 64
8.2481595 56
8.2748145 56
8.2748145 56
8.2920305 56
8.2920305 56
8.3067815 56
8.3067815 56
8.3166365 56
8.3166365 56
8.3212445 56
8.3212445 48
8.3361895 48
8.3361895 48
8.3446375 48
8.3446375 48
8.3505895 48
8.3505895 40
8.3853795 40
8.3853795 40
8.4026915 40
8.4026915 32
8.4167075 32
8.4167075 32
8.4312995 32
8.4312995 32
8.4391075 32
8.4391075 32
8.4433955 32
8.4433955 24
8.4550435 24
8.4550435 24
8.4642595 24
8.4642595 24
8.4709135 24
8.4709135 16
8.4925135 16
8.4925135 16
8.5151955 16
8.5151955 16
8.5222675 16
8.5222675 16
8.5274525 16
8.5274525 16
8.5310365 16
8.5310365 16
8.5324445 16
8.5324445 8
8.6085925 8
8.6085925 8
8.6822565 8
8.6822565 8
8.7487205 8
8.7487205 8
8.7700335 8
8.7700335 8
8.7874075 8
8.7874075 8
8.8025765 8
8.8025765 8
8.8141285 8
8.8141285 8
8.8225765 8
8.8225765 8
8.8305445 8
8.8305445 8
8.8383525 8
8.8383525 8
8.8445285 8
8.8445285 8
8.8486235 8
8.8486235 8
8.8528445 8
8.8528445 8
8.8566845 8
8.8566845 8
8.8604605 8
8.8604605 8
8.8639795 8
8.8639795 8
8.8666035 8
8.8666035 8
8.8691955 8
8.8691955 8
8.8723325 8
8.8723325 8
8.8750205 8
8.8750205 8
8.8774205 8
8.8774205 8
8.8795005 8
8.8795005 8
8.8807485 8
8.8807485 8
8.8823165 8
8.8823165 8
8.8837245 8
8.8837245 8
8.8849085 8
8.8849085 8
8.8858685 8
8.8858685 8
8.8870525 8
8.8870525 8
8.8880445 8
8.8880445 8
8.8888445 8
8.8888445 0
EOD
# "the whole GPU": x, y
$data8 << EOD
0 132
8.8888445 132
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
set xrange [0:175.3348309]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
# "batch_norm_backward_reduce_channels_last_kernel<…> (11 kernels)": x, y
$data9 << EOD
8.925475524 0
8.925475524 120
28.6649041 120
28.6649041 0
70.53540011 0
70.53540011 72
78.05540011 72
78.05540011 0
126.9487637 0
126.9487637 72
134.4687637 72
134.4687637 0
EOD
# "batch_norm_backward_elemt_channels_last_kernel<…> (11 kernels)": x, y
$data10 << EOD
28.6649041 0
28.6649041 120
41.7849041 120
41.7849041 0
78.05540011 0
78.05540011 104
82.90485465 104
82.90485465 0
134.4687637 0
134.4687637 104
139.3182183 104
139.3182183 0
EOD
# "vectorized_elementwise_kernel<CUDAFunctor_add> (4 kernels)": x, y
$data11 << EOD
163.1924113 0
163.1924113 80
172.1721036 80
172.1721036 0
EOD
# "vectorized_elementwise_kernel<threshold_kernel_impl> (6 kernels)": x, y
$data12 << EOD
0 0
0 72
8.088384615 72
8.088384615 0
67.16449102 0
67.16449102 64
69.6983092 64
69.6983092 0
123.5778547 0
123.5778547 64
126.1116728 64
126.1116728 0
EOD
# "67 other names": x, y
$data13 << EOD
8.088384615 0
8.088384615 8
8.925475524 8
8.925475524 0
41.7849041 0
41.7849041 132
50.15423743 132
50.15423743 128
61.53776375 128
61.53776375 128
64.00176375 128
64.00176375 40
67.16449102 40
67.16449102 0
69.6983092 0
69.6983092 8
70.53540011 8
70.53540011 0
82.90485465 0
82.90485465 104
99.96085465 104
99.96085465 80
120.1208547 80
120.1208547 72
123.5778547 72
123.5778547 0
126.1116728 0
126.1116728 8
126.9487637 8
126.9487637 0
139.3182183 0
139.3182183 132
149.280885 132
149.280885 128
160.6644113 128
160.6644113 128
163.1924113 128
163.1924113 0
172.1721036 0
172.1721036 40
175.3348309 40
175.3348309 0
EOD
# "the whole GPU": x, y
$data14 << EOD
0 132
175.3348309 132
EOD
plot $data9 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data10 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data11 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 5, \
     $data12 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 6, \
     $data13 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 7, \
     $data14 using 1:2 with lines linestyle 8
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
