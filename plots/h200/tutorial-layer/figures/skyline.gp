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
height = 549
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "skyline.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 7
set style line 2 linecolor rgb "#d55e00" linewidth 7
set style line 3 linecolor rgb "#009e73" linewidth 7
set style line 4 linecolor rgb "#cc79a7" linewidth 7
set style line 5 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "decode: the SMs that each launch needs" at screen 0.0235, 0.9531 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9108 font font.",13" textcolor rgb faint_ink
set label "28.0% of the SM time is spare" at screen 0.1098, 0.8569 font font.",14" textcolor rgb ink
set label "matvec [28672 of 256]" at screen 0.0941, 0.1158 font font.",12" textcolor rgb ink
set label "matvec [8192 of 256]" at screen 0.0941, 0.0805 font font.",12" textcolor rgb ink
set label "normalize" at screen 0.4050, 0.1158 font font.",12" textcolor rgb ink
set label "silu" at screen 0.4050, 0.0805 font font.",12" textcolor rgb ink
set label "The launches of one pass, in order. The space above them is spare. A kernel without a budget takes all SMs." at screen 0.0235, 0.0356 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1158 to screen 0.0824, 0.1158 nohead linestyle 1
set arrow from screen 0.0235, 0.0805 to screen 0.0824, 0.0805 nohead linestyle 2
set arrow from screen 0.3344, 0.1158 to screen 0.3932, 0.1158 nohead linestyle 3
set arrow from screen 0.3344, 0.0805 to screen 0.3932, 0.0805 nohead linestyle 4

set multiplot

set margins at screen 0.1098, at screen 0.9647, at screen 0.2410, at screen 0.8239
set xrange [0:445.426]
set xtics autofreq
set yrange [0:135.96]
set ytics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set label "Time, with each kernel on its budget (µs)" at screen 0.5373, 0.1681 center textcolor rgb ink
set label "SMs for 95% of the best rate" at screen 0.0382, 0.5324 center rotate by 90 textcolor rgb ink
# "matvec [28672 of 256]": x, y
$data1 << EOD
3.52 0
3.52 96
225.168 96
225.168 0
EOD
# "matvec [8192 of 256]": x, y
$data2 << EOD
226.416 0
226.416 96
445.426 96
445.426 0
EOD
# "normalize": x, y
$data3 << EOD
0 0
0 8
3.52 8
3.52 0
EOD
# "silu": x, y
$data4 << EOD
225.168 0
225.168 16
226.416 16
226.416 0
EOD
# "the whole GPU": x, y
$data5 << EOD
0 132
445.426 132
EOD
plot $data1 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 1, \
     $data2 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 2, \
     $data3 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 3, \
     $data4 using 1:2 with filledcurves closed fillstyle solid 1 noborder linestyle 4, \
     $data5 using 1:2 with lines linestyle 5
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
