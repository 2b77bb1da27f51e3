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
height = 574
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
set style line 4 linecolor rgb "#333333" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4

# Titles, legend and notes
set label "decode: time over SMs" at screen 0.0167, 0.9551 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9147 left font font.",13" textcolor rgb faint_ink
set label "The time of a pass" at screen 0.0813, 0.8632 left font font.",14" textcolor rgb ink
set label "Time (ms)" at screen 0.0245, 0.5528 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2044 center font font.",12" textcolor rgb ink
set label "Where it goes" at screen 0.5729, 0.8632 left font font.",14" textcolor rgb ink
set label "Share of the time (%)" at screen 0.5161, 0.5528 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2044 center font font.",12" textcolor rgb ink
set label "matvec (2 kernels)" at screen 0.0667, 0.1491 left font font.",12" textcolor rgb ink
set label "normalize" at screen 0.0667, 0.1136 left font font.",12" textcolor rgb ink
set label "silu" at screen 0.0667, 0.0780 left font font.",12" textcolor rgb ink
set label "all kernels" at screen 0.4962, 0.1491 left font font.",12" textcolor rgb ink
set label "95% of the kernels' best rate on 96 SMs (88 is too few)" at screen 0.4962, 0.1136 left font font.",12" textcolor rgb ink
set label "The time is the sum of the kernels' medians. It leaves out overlap between streams and gaps caused by the host." at screen 0.0167, 0.0333 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1491 to screen 0.0583, 0.1491 nohead linestyle 1
set arrow from screen 0.0167, 0.1136 to screen 0.0583, 0.1136 nohead linestyle 2
set arrow from screen 0.0167, 0.0780 to screen 0.0583, 0.0780 nohead linestyle 3
set arrow from screen 0.4462, 0.1491 to screen 0.4879, 0.1491 nohead linestyle 4
set label at screen 0.4671, 0.1491 front point linestyle 4 linewidth 1
set label at screen 0.4671, 0.1136 front point linestyle 5

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.2740, at screen 0.8315
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.46109822]
set ytics autofreq
# "matvec (2 kernels)": x, y
$data1 << EOD
8 3.2588
16 1.6499
24 1.1325
32 0.87435
40 0.72626
48 0.6331
56 0.56873
64 0.51934
72 0.49265
80 0.46542
88 0.45239
96 0.44066
104 0.43434
112 0.43339
120 0.42894
128 0.42419
132 0.42124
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
# "normalize": x, y
$data2 << EOD
8 3.2623
16 1.6534
24 1.1359
32 0.87784
40 0.72972
48 0.63656
56 0.57219
64 0.52296
72 0.49614
80 0.4691
88 0.45588
96 0.44411
104 0.43779
112 0.43688
120 0.4324
128 0.42768
132 0.42469
132 0.42124
128 0.42419
120 0.42894
112 0.43339
104 0.43434
96 0.44066
88 0.45239
80 0.46542
72 0.49265
64 0.51934
56 0.56873
48 0.6331
40 0.72626
32 0.87435
24 1.1325
16 1.6499
8 3.2588
EOD
# "silu": x, y
$data3 << EOD
8 3.2642
16 1.6546
24 1.1371
32 0.87896
40 0.73081
48 0.63765
56 0.57327
64 0.52402
72 0.4972
80 0.47016
88 0.45693
96 0.44517
104 0.43882
112 0.43797
120 0.43345
128 0.42874
132 0.42576
132 0.42469
128 0.42768
120 0.4324
112 0.43688
104 0.43779
96 0.44411
88 0.45588
80 0.4691
72 0.49614
64 0.52296
56 0.57219
48 0.63656
40 0.72972
32 0.87784
24 1.1359
16 1.6534
8 3.2623
EOD
# "all kernels": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 3.2642 3.2313 3.2652 1
16 1.6546 1.647 1.6555 1
24 1.1371 1.1356 1.1377 1
32 0.87896 0.87246 0.87969 1
40 0.73081 0.73025 0.73262 1
48 0.63765 0.63631 0.63803 1
56 0.57327 0.57068 0.57438 1
64 0.52402 0.52303 0.52514 1
72 0.4972 0.49649 0.49826 1
80 0.47016 0.46956 0.47093 1
88 0.45693 0.45638 0.45819 1
96 0.44517 0.44446 0.4456 1
104 0.43882 0.43834 0.43989 1
112 0.43797 0.43681 0.43906 1
120 0.43345 0.43268 0.43413 1
128 0.42874 0.42808 0.42939 1
132 0.42576 0.42454 0.42766 1
EOD
# "budget": x, y
$data5 << EOD
96 0.44517
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data3 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data5 using 1:2 with points linestyle 5
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.2740, at screen 0.8315
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:100]
set ytics autofreq
# "matvec (2 kernels)": x, y
$data6 << EOD
8 99.835
16 99.716
24 99.592
32 99.476
40 99.378
48 99.287
56 99.207
64 99.108
72 99.086
80 98.993
88 99.006
96 98.986
104 98.979
112 98.955
120 98.959
128 98.94
132 98.938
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
# "normalize": x, y
$data7 << EOD
8 99.943
16 99.925
24 99.899
32 99.873
40 99.851
48 99.829
56 99.81
64 99.798
72 99.788
80 99.776
88 99.769
96 99.763
104 99.767
112 99.752
120 99.756
128 99.754
132 99.75
132 98.938
128 98.94
120 98.959
112 98.955
104 98.979
96 98.986
88 99.006
80 98.993
72 99.086
64 99.108
56 99.207
48 99.287
40 99.378
32 99.476
24 99.592
16 99.716
8 99.835
EOD
# "silu": x, y
$data8 << EOD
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
132 99.75
128 99.754
120 99.756
112 99.752
104 99.767
96 99.763
88 99.769
80 99.776
72 99.788
64 99.798
56 99.81
48 99.829
40 99.851
32 99.873
24 99.899
16 99.925
8 99.943
EOD
plot $data6 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data7 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data8 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
