# Made by smscale. To draw it again, run `gnuplot persistent-kernel-told-throughput.gp` in this folder.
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
set output "persistent-kernel-told-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "persistent kernel, told: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "persistent kernel, told" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:65142.30388]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 2930 2929.3 2930.3 0
10 4874 4872.4 4874.8 1
14 6817.8 6814.8 6821.6 0
18 8753.1 8747.1 8754.8 0
22 10674 10670 10685 0
26 12619 12606 12622 1
30 14549 14539 14554 0
34 16452 16434 16464 0
38 18407 18398 18428 0
42 20291 20282 20301 1
46 22128 22101 22146 0
50 24205 24181 24219 0
54 26088 26074 26120 0
58 27947 27918 27963 1
62 29632 29552 29673 0
66 31462 31451 31547 0
70 33540 33473 33550 0
74 35353 35295 35379 1
78 37285 37275 37335 0
82 39485 39389 39516 0
86 41102 41051 41117 0
90 42878 42813 42926 1
94 44825 44784 44840 0
98 46929 46766 46937 0
102 48081 47935 48107 0
106 50425 50278 50524 1
110 51772 51717 51827 0
114 54543 54477 54621 0
118 56170 56006 56187 0
122 57740 57617 57846 1
126 59434 59369 59487 0
130 61126 61077 61266 0
132 61294 61203 61455 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
