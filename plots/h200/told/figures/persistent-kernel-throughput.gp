# Made by smscale. To draw it again, run `gnuplot persistent-kernel-throughput.gp` in this folder.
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
set output "persistent-kernel-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "persistent kernel: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "persistent kernel" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:65209.48398]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 2947 2945.6 2948.8 0
10 4804.1 4802.3 4809.6 1
14 6810.3 6808.3 6816.9 0
18 8623.2 8620.8 8625.5 0
22 10731 10720 10745 0
26 11806 11799 11811 1
30 14311 14305 14320 0
34 16147 16132 16149 0
38 18338 18321 18352 0
42 18446 18365 18537 1
46 21473 21463 21486 0
50 21495 21458 21500 0
54 25548 25535 25562 0
58 25618 25607 25642 1
62 25876 25861 25915 0
66 31584 31536 31607 0
70 32016 31972 32041 0
74 32029 32000 32060 1
78 32071 32062 32102 0
82 32579 32520 32601 0
86 32601 32571 32637 0
90 42084 42045 42094 1
94 42022 41999 42075 0
98 42032 41986 42117 0
102 42094 42055 42147 0
106 42127 42055 42147 1
110 42098 42081 42144 0
114 42157 42098 42170 0
118 42141 42045 42174 0
122 42187 42117 42357 1
126 42237 42177 42303 0
130 42998 42898 43060 0
132 61378 61154 61518 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
