# Made by smscale. To draw it again, run `gnuplot scratchpad-throughput.gp` in this folder.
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
height = 550
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "scratchpad-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75

# Titles, legend and notes
set label "scratchpad: throughput by block size" at screen 0.0235, 0.9531 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9110 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5702 center rotate by 90 font font.",12" textcolor rgb ink
set label "Block size (threads), log scale" at screen 0.5397, 0.2065 center font font.",12" textcolor rgb ink
set label "threads 4096, 68 SMs (cached)" at screen 0.0941, 0.1489 left font font.",12" textcolor rgb ink
set label "threads 4096, 132 SMs (cached)" at screen 0.0941, 0.1118 left font font.",12" textcolor rgb ink
set label "threads 1048576, 68 SMs (cached)" at screen 0.5209, 0.1489 left font font.",12" textcolor rgb ink
set label "threads 1048576, 132 SMs (cached)" at screen 0.5209, 0.1118 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0651 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0235, 0.0361 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1489 to screen 0.0824, 0.1489 nohead linestyle 1
set label at screen 0.0529, 0.1489 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.1118 to screen 0.0824, 0.1118 nohead linestyle 2
set label at screen 0.0529, 0.1118 front point linestyle 2 linewidth 1
set arrow from screen 0.4504, 0.1489 to screen 0.5092, 0.1489 nohead linestyle 3
set label at screen 0.4798, 0.1489 front point linestyle 3 linewidth 1
set arrow from screen 0.4504, 0.1118 to screen 0.5092, 0.1118 nohead linestyle 4
set label at screen 0.4798, 0.1118 front point linestyle 4 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2793, at screen 0.8611
set xrange [6.498019171:630.3459396]
set logscale x
set xtics ("8" 8, "16" 16, "24" 24, "32/33" 32, "48" 48, "64/65" 64, "96" 96, "128" 128, "200" 200, "256" 256, "512" 512)
set yrange [0:7.382253616]
set ytics autofreq
# "threads 4096, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 0.56254 0.56014 0.56557 1
16 0.65865 0.65536 0.66198 1
24 0.66703 0.66619 0.66788 1
32 0.66703 0.66619 0.66788 1
33 0.66115 0.66031 0.66282 1
48 0.66115 0.66031 0.66282 1
64 0.66703 0.66619 0.66873 1
65 0.66703 0.66534 0.66788 1
96 0.66703 0.66534 0.66788 1
100 0.66115 0.66031 0.66282 1
128 0.66115 0.66031 0.66282 1
200 0.56864 0.56803 0.56988 1
256 0.56803 0.56497 0.56988 1
512 0.38158 0.3813 0.38353 1
EOD
# "threads 4096, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 0.66115 0.65948 0.66198 1
16 0.66703 0.66534 0.66788 1
24 0.66703 0.66619 0.66873 1
32 0.66788 0.66619 0.67303 1
33 0.66703 0.66534 0.66788 1
48 0.66703 0.66619 0.66788 1
64 0.66959 0.66619 0.67303 1
65 0.66703 0.66619 0.66873 1
96 0.66703 0.66619 0.66873 1
100 0.66703 0.66619 0.66788 1
128 0.66703 0.66619 0.66788 1
200 0.57112 0.56803 0.57425 1
256 0.56926 0.56803 0.56988 1
512 0.38367 0.38325 0.38579 1
EOD
# "threads 1048576, 68 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.92169 0.92155 0.92173 1
16 1.8375 1.8369 1.8379 1
24 2.7477 2.7423 2.7484 1
32 3.6463 3.6453 3.6474 1
33 1.8924 1.8919 1.8928 1
48 2.7439 2.7431 2.7451 1
64 3.6501 3.6481 3.6512 1
65 2.4761 2.4751 2.4763 1
96 3.6509 3.6442 3.6532 1
100 2.8573 2.8567 2.8577 1
128 3.6533 3.6531 3.6536 1
200 3.2344 3.2339 3.2346 1
256 3.6299 3.6295 3.6303 1
512 3.5833 3.583 3.5844 1
EOD
# "threads 1048576, 132 SMs (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 1.7808 1.7806 1.7809 1
16 3.5334 3.5329 3.5335 1
24 5.2973 5.2956 5.299 1
32 6.9543 6.9518 6.9557 1
33 3.6521 3.6514 3.6525 1
48 5.2931 5.2927 5.2948 1
64 6.9622 6.9615 6.9644 1
65 4.7403 4.7397 4.742 1
96 6.9564 6.9546 6.9597 1
100 5.501 5.5001 5.5019 1
128 6.9619 6.9597 6.964 1
200 6.2701 6.2669 6.271 1
256 6.8777 6.8759 6.8801 1
512 6.9085 6.9074 6.9113 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
