# Made by smscale. To draw it again, run `gnuplot scratchpad-throughput.gp` in this folder.
reset session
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
height = 545
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "scratchpad-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "scratchpad: throughput by block size" at screen 0.0235, 0.9527 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9101 font font.",13" textcolor rgb faint_ink
set label "threads 4096, 68 SMs (cached)" at screen 0.0941, 0.1466 font font.",12" textcolor rgb ink
set label "threads 4096, 132 SMs (cached)" at screen 0.0941, 0.1110 font font.",12" textcolor rgb ink
set label "threads 1048576, 68 SMs (cached)" at screen 0.5209, 0.1466 font font.",12" textcolor rgb ink
set label "threads 1048576, 132 SMs (cached)" at screen 0.5209, 0.1110 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0657 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0365 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1466 to screen 0.0824, 0.1466 nohead linestyle 1
set label at screen 0.0529, 0.1466 front point linestyle 1
set arrow from screen 0.0235, 0.1110 to screen 0.0824, 0.1110 nohead linestyle 2
set label at screen 0.0529, 0.1110 front point linestyle 2
set arrow from screen 0.4504, 0.1466 to screen 0.5092, 0.1466 nohead linestyle 3
set label at screen 0.4798, 0.1466 front point linestyle 3
set arrow from screen 0.4504, 0.1110 to screen 0.5092, 0.1110 nohead linestyle 4
set label at screen 0.4798, 0.1110 front point linestyle 4

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.2727, at screen 0.8598
set xrange [6.276672783:1305.150082]
set logscale x
set xtics ("8" 8, "16" 16, "32/33" 32, "64/65" 64, "96" 96, "128" 128, "256" 256, "512" 512, "1024" 1024)
set yrange [0:7389.155068]
set ytics autofreq
set label "Block size (threads), log scale" at screen 0.5428, 0.1993 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5662 center rotate by 90 textcolor rgb ink
# "threads 4096, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 555.98 555.39 558.35 1
16 657 655.36 659.48 1
24 664.08 661.15 667.03 1
32 663.66 661.15 665.34 1
33 661.15 657 661.15 1
48 661.15 660.31 661.98 1
64 664.92 662.82 667.88 1
65 658.24 655.36 661.15 1
96 665.76 662.82 668.73 1
100 661.15 657 661.15 1
128 661.15 657 664.5 1
200 564.36 562.54 566.8 1
256 565.27 563.15 567.41 1
512 381.86 380.75 383.53 1
1024 208.3 207.64 208.63 1
EOD
# "threads 4096, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 663.24 661.15 665.34 1
16 669.59 668.73 669.59 1
24 671.73 668.73 674.76 1
32 671.73 669.59 674.76 1
33 671.73 669.59 673.89 1
48 672.16 669.59 674.76 1
64 672.16 669.59 674.76 1
65 669.59 669.59 670.45 1
96 673.89 673.03 673.89 1
100 669.16 666.19 669.59 1
128 669.59 669.59 669.59 1
200 574.25 573.62 576.77 1
256 571.12 569.88 573.62 1
512 384.94 383.53 385.51 1
1024 208.96 208.88 209.38 1
EOD
# "threads 1048576, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 921.2 920.92 921.4 1
16 1838.3 1837.9 1838.8 1
24 2748.2 2746.8 2748.5 1
32 3647.2 3643.7 3650.1 1
33 1896.2 1895.3 1896.4 1
48 2750.4 2750.4 2750.6 1
64 3649.9 3648.8 3653.3 1
65 2475.8 2473.2 2477.3 1
96 3640.8 3637.5 3643.8 1
100 2855.1 2853.3 2855.4 1
128 3647.3 3644 3647.7 1
200 3233.8 3233.7 3234.1 1
256 3627.6 3625.1 3628.7 1
512 3581.8 3578.9 3582.3 1
1024 3466.5 3463.6 3466.8 1
EOD
# "threads 1048576, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1781.1 1780.7 1781.2 1
16 3534.5 3533.9 3534.7 1
24 5301.3 5298.6 5301.7 1
32 6960.4 6958.3 6961.5 1
33 3653.9 3653.5 3654.1 1
48 5305.9 5305.9 5307.6 1
64 6969.1 6967.6 6970.9 1
65 4743.8 4743.5 4744.4 1
96 6963.7 6959.3 6965.5 1
100 5502.1 5501.4 5502.5 1
128 6966.2 6965.1 6968.7 1
200 6259 6256.7 6260.4 1
256 6879.8 6874.9 6881.2 1
512 6908.1 6905.6 6911 1
1024 6894.6 6891.1 6907 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale
unset multiplot
unset output
