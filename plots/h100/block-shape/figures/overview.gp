# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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
height = 583
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "The same threads in blocks of many sizes" at screen 0.0235, 0.9558 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9160 font font.",13" textcolor rgb faint_ink
set label "scratchpad, threads 4096, 68 SMs (cached)" at screen 0.0941, 0.2022 font font.",12" textcolor rgb ink
set label "scratchpad, threads 4096, 132 SMs (cached)" at screen 0.0941, 0.1690 font font.",12" textcolor rgb ink
set label "scratchpad, threads 1048576, 68 SMs (cached)" at screen 0.0941, 0.1357 font font.",12" textcolor rgb ink
set label "scratchpad, threads 1048576, 132 SMs (cached)" at screen 0.0941, 0.1024 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0601 font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits the last cache, so the rate may not be that of memory." at screen 0.0235, 0.0327 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.2022 to screen 0.0824, 0.2022 nohead linestyle 1
set label at screen 0.0529, 0.2022 front point linestyle 1
set arrow from screen 0.0235, 0.1690 to screen 0.0824, 0.1690 nohead linestyle 2
set label at screen 0.0529, 0.1690 front point linestyle 2
set arrow from screen 0.0235, 0.1357 to screen 0.0824, 0.1357 nohead linestyle 3
set label at screen 0.0529, 0.1357 front point linestyle 3
set arrow from screen 0.0235, 0.1024 to screen 0.0824, 0.1024 nohead linestyle 4
set label at screen 0.0529, 0.1024 front point linestyle 4

set multiplot

set margins at screen 0.1209, at screen 0.9647, at screen 0.3201, at screen 0.8690
set xrange [6.276672783:1305.150082]
set logscale x
set xtics ("8" 8, "16" 16, "32/33" 32, "64/65" 64, "96" 96, "128" 128, "256" 256, "512" 512, "1024" 1024)
set yrange [0:7386.469637]
set ytics autofreq
set label "Block size (threads), log scale" at screen 0.5428, 0.2515 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5945 center rotate by 90 textcolor rgb ink
# "scratchpad, threads 4096, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 568.03 567.41 568.64 1
16 665.34 663.66 666.19 1
24 671.3 667.88 673.89 1
32 671.3 667.88 674.76 1
33 665.34 664.5 669.59 1
48 667.03 664.5 670.45 1
64 672.6 668.73 674.76 1
65 671.3 667.88 673.89 1
96 671.3 667.88 674.76 1
100 668.73 667.03 669.59 1
128 668.73 667.88 670.45 1
200 571.43 570.5 574.88 1
256 571.12 570.5 574.25 1
512 383.81 382.97 385.51 1
1024 208.71 208.22 209.3 1
EOD
# "scratchpad, threads 4096, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 663.66 661.98 665.34 1
16 670.45 667.88 677.37 1
24 673.03 671.3 677.37 1
32 674.33 671.3 677.37 1
33 672.16 671.3 673.89 1
48 673.03 672.16 677.37 1
64 674.33 671.3 678.25 1
65 673.03 672.16 677.37 1
96 673.03 672.16 676.5 1
100 668.73 667.88 669.59 1
128 670.87 667.03 673.89 1
200 575.51 572.99 578.05 1
256 573.31 569.88 574.88 1
512 386.07 384.66 386.64 1
1024 208.8 208.63 209.3 1
EOD
# "scratchpad, threads 1048576, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 918.8 918.67 919.07 1
16 1838.5 1838 1838.6 1
24 2747.8 2747.2 2748.7 1
32 3649.7 3648.6 3650.2 1
33 1896.6 1896.4 1896.9 1
48 2751.3 2750.7 2751.4 1
64 3653.3 3653.1 3654.4 1
65 2476.8 2476.4 2477.2 1
96 3653.7 3652.8 3654.8 1
100 2857.7 2857.2 2858.3 1
128 3653.5 3652.9 3654 1
200 3234.6 3234.2 3235.7 1
256 3630.8 3630.3 3631.4 1
512 3583.4 3583 3584.1 1
1024 3464.8 3462.9 3465.1 1
EOD
# "scratchpad, threads 1048576, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1780.4 1780.2 1780.7 1
16 3533 3532.6 3533.8 1
24 5299.6 5298.1 5300.6 1
32 6958.6 6947.1 6961.5 1
33 3653.3 3652.9 3653.7 1
48 5305 5303.8 5306.5 1
64 6967.3 6964 6968 1
65 4743 4742.2 4744.5 1
96 6963.7 6959.7 6965.5 1
100 5503.4 5501.4 5504.1 1
128 6967.6 6965.1 6968.4 1
200 6273.6 6270.7 6275.4 1
256 6879.8 6878 6882.6 1
512 6911.3 6909.2 6913.1 1
1024 6886.5 6883 6887.2 1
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
