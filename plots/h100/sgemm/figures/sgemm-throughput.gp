# Made by smscale. To draw it again, run `gnuplot sgemm-throughput.gp` in this folder.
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
height = 509
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "sgemm-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "sgemm: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "double_buffer false" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "double_buffer true" at screen 0.3676, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.2970, 0.0862 to screen 0.3558, 0.0862 nohead linestyle 2
set label at screen 0.3264, 0.0862 front point linestyle 2

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:45073.66302]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "double_buffer false": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
16 5419.9 5418 5421.4 1
24 8113.3 8112.3 8116.3 1
32 10853 10826 10861 1
40 13172 13161 13203 1
48 15584 15551 15605 1
56 18213 18169 18224 1
64 21400 21357 21415 1
80 26339 26327 26348 1
96 30842 30767 30859 1
112 33782 33626 33790 1
128 42499 42463 42522 1
132 42316 42275 42335 1
EOD
# "double_buffer true": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
16 5510.7 5508.6 5511.6 1
24 8167.9 8162.6 8186.5 1
32 10971 10963 10998 1
40 13472 13470 13499 1
48 15957 15928 15985 1
56 18449 18440 18462 1
64 21807 21799 21820 1
80 25027 25019 25039 1
96 31557 31552 31566 1
112 34982 34951 35029 1
128 38641 38597 38653 1
132 38622 38609 38688 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2
unset label
unset arrow
unset logscale
unset multiplot
unset output
