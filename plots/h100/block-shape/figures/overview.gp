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
set xrange [6.498019171:630.3459396]
set logscale x
set xtics ("8" 8, "16" 16, "24" 24, "32/33" 32, "48" 48, "64/65" 64, "96" 96, "128" 128, "200" 200, "256" 256, "512" 512)
set yrange [0:7382.253616]
set ytics autofreq
set label "Block size (threads), log scale" at screen 0.5428, 0.2515 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5945 center rotate by 90 textcolor rgb ink
# "scratchpad, threads 4096, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 562.54 560.14 565.57 1
16 658.65 655.36 661.98 1
24 667.03 666.19 667.88 1
32 667.03 666.19 667.88 1
33 661.15 660.31 662.82 1
48 661.15 660.31 662.82 1
64 667.03 666.19 668.73 1
65 667.03 665.34 667.88 1
96 667.03 665.34 667.88 1
100 661.15 660.31 662.82 1
128 661.15 660.31 662.82 1
200 568.64 568.03 569.88 1
256 568.03 564.97 569.88 1
512 381.58 381.3 383.53 1
EOD
# "scratchpad, threads 4096, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 661.15 659.48 661.98 1
16 667.03 665.34 667.88 1
24 667.03 666.19 668.73 1
32 667.88 666.19 673.03 1
33 667.03 665.34 667.88 1
48 667.03 666.19 667.88 1
64 669.59 666.19 673.03 1
65 667.03 666.19 668.73 1
96 667.03 666.19 668.73 1
100 667.03 666.19 667.88 1
128 667.03 666.19 667.88 1
200 571.12 568.03 574.25 1
256 569.26 568.03 569.88 1
512 383.67 383.25 385.79 1
EOD
# "scratchpad, threads 1048576, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 921.69 921.55 921.73 1
16 1837.5 1836.9 1837.9 1
24 2747.7 2742.3 2748.4 1
32 3646.3 3645.3 3647.4 1
33 1892.4 1891.9 1892.8 1
48 2743.9 2743.1 2745.1 1
64 3650.1 3648.1 3651.2 1
65 2476.1 2475.1 2476.3 1
96 3650.9 3644.2 3653.2 1
100 2857.3 2856.7 2857.7 1
128 3653.3 3653.1 3653.6 1
200 3234.4 3233.9 3234.6 1
256 3629.9 3629.5 3630.3 1
512 3583.3 3583 3584.4 1
EOD
# "scratchpad, threads 1048576, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1780.8 1780.6 1780.9 1
16 3533.4 3532.9 3533.5 1
24 5297.3 5295.6 5299 1
32 6954.3 6951.8 6955.7 1
33 3652.1 3651.4 3652.5 1
48 5293.1 5292.7 5294.8 1
64 6962.2 6961.5 6964.4 1
65 4740.3 4739.7 4742 1
96 6956.4 6954.6 6959.7 1
100 5501 5500.1 5501.9 1
128 6961.9 6959.7 6964 1
200 6270.1 6266.9 6271 1
256 6877.7 6875.9 6880.1 1
512 6908.5 6907.4 6911.3 1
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
