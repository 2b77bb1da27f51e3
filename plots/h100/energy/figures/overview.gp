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
height = 570
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#c4c4c4" linewidth 5
set style line 4 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 5 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Energy of a run" at screen 0.0167, 0.9548 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 128 threads" at screen 0.0167, 0.9141 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8622 left font font.",14" textcolor rgb ink
set label "Speed-up over 8 SMs" at screen 0.0245, 0.5496 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2003, 0.1988 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.4090, 0.8622 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.3523, 0.5496 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5281, 0.1988 center font font.",12" textcolor rgb ink
set label "Energy of a run" at screen 0.7289, 0.8622 left font font.",14" textcolor rgb ink
set label "Energy (J), log scale" at screen 0.6800, 0.5496 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.8520, 0.1988 center font font.",12" textcolor rgb ink
set label "copy: 3.02 TB/s, 95% on 32 SMs (24 is too few)" at screen 0.0667, 0.1432 left font font.",12" textcolor rgb ink
set label "fma: 64.8 TFLOP/s, 95% on 132 SMs (96 is too few)" at screen 0.0667, 0.1074 left font font.",12" textcolor rgb ink
set label "ideal speed-up" at screen 0.4755, 0.1432 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.4755, 0.1074 left font font.",12" textcolor rgb ink
set label "Baseline: each workload on 8 SMs." at screen 0.0167, 0.0623 left font font.",11" textcolor rgb faint_ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0343 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.1432 to screen 0.0583, 0.1432 nohead linestyle 1
set label at screen 0.0375, 0.1432 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.1074 to screen 0.0583, 0.1074 nohead linestyle 2
set label at screen 0.0375, 0.1074 front point linestyle 2 linewidth 1
set arrow from screen 0.4255, 0.1432 to screen 0.4672, 0.1432 nohead linestyle 3
set label at screen 0.4463, 0.1074 front point linestyle 4

set multiplot

set margins at screen 0.0813, at screen 0.3194, at screen 0.2689, at screen 0.8304
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:17.0044212]
set ytics autofreq
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.998 1.0006 1
16 1.9949 1.9935 1.9958 1
24 2.9823 2.9813 2.984 1
32 3.8247 3.8172 3.8289 1
40 3.8656 3.8582 3.8705 1
48 3.8485 3.8473 3.8528 1
64 3.825 3.8213 3.826 1
80 3.7995 3.7966 3.8045 1
96 3.7876 3.7857 3.7884 1
132 3.7711 3.7635 3.7728 1
EOD
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1 0.99982 1.0001 1
16 1.9982 1.9967 1.9986 1
24 2.9965 2.9954 2.9968 1
32 3.993 3.9882 3.9943 1
40 4.9868 4.9838 4.989 1
48 5.9825 5.9742 5.9864 1
64 7.9635 7.9618 7.9717 1
80 9.9444 9.9294 9.9561 1
96 11.893 11.878 11.907 1
132 16.347 16.317 16.35 1
EOD
plot $data1 using 1:2 with lines linestyle 3, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.4090, at screen 0.6472, at screen 0.2689, at screen 0.8304
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "32" at screen 0.4478, 0.7649 center front textcolor rgb ink
set label "132" at screen 0.6194, 0.7796 center front textcolor rgb ink
# "budget": x, y
$data4 << EOD
0 95
135.96 95
EOD
# "copy": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 25.869 25.817 25.884 1
16 51.606 51.57 51.63 1
24 77.15 77.123 77.193 1
32 98.94 98.747 99.051 1
40 100 99.807 100.13 1
48 99.556 99.525 99.668 1
64 98.949 98.852 98.976 1
80 98.288 98.215 98.419 1
96 97.981 97.933 98.002 1
132 97.555 97.358 97.598 1
EOD
# "fma": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 6.1172 6.116 6.1177 1
16 12.223 12.214 12.226 1
24 18.33 18.324 18.332 1
32 24.426 24.396 24.434 1
40 30.505 30.487 30.519 1
48 36.596 36.545 36.62 1
64 48.714 48.704 48.764 1
80 60.832 60.74 60.903 1
96 72.751 72.661 72.835 1
132 100 99.816 100.02 1
EOD
# "fewest for the budget": x, y
$data7 << EOD
32 98.94
132 100
EOD
plot $data4 using 1:2 with lines linestyle 5, \
     $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 2, \
     $data6 using 1:2 with lines linestyle 2, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data7 using 1:2 with points linestyle 4
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.7289, at screen 0.9750, at screen 0.2689, at screen 0.8304
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1704894866:5.714921147]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5)
# "copy: 3.02 TB/s, 95% on 32 SMs (24 is too few)": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
8 0.65263 0.65263 0.65263 1
16 0.44966 0.44966 0.44966 1
24 0.37935 0.37935 0.37935 1
32 0.34924 0.34924 0.34924 1
40 0.34958 0.34958 0.34958 1
48 0.35186 0.35186 0.35186 1
64 0.35562 0.35562 0.35562 1
80 0.35821 0.35821 0.35821 1
96 0.35959 0.35959 0.35959 1
132 0.36085 0.36085 0.36085 1
EOD
# "fma: 64.8 TFLOP/s, 95% on 132 SMs (96 is too few)": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
8 4.8717 4.8717 4.8717 1
16 2.7443 2.7443 2.7443 1
24 2.0176 2.0176 2.0176 1
32 1.6372 1.6372 1.6372 1
40 1.4372 1.4372 1.4372 1
48 1.2846 1.2846 1.2846 1
64 1.1054 1.1054 1.1054 1
80 1.0042 1.0042 1.0042 1
96 0.94902 0.94902 0.94902 1
132 0.8578 0.8578 0.8578 1
EOD
plot $data8 using 1:3:4 with filledcurves linestyle 1, \
     $data8 using 1:2 with lines linestyle 1, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data9 using 1:3:4 with filledcurves linestyle 2, \
     $data9 using 1:2 with lines linestyle 2, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
