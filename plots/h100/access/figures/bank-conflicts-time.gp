# Made by smscale. To draw it again, run `gnuplot bank-conflicts-time.gp` in this folder.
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
height = 529
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "bank-conflicts-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "bank-conflicts: time of a run" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1750 center font font.",12" textcolor rgb ink
set label "ways 1 (cached)" at screen 0.0941, 0.1151 left font font.",12" textcolor rgb ink
set label "ways 2 (cached)" at screen 0.3542, 0.1151 left font font.",12" textcolor rgb ink
set label "ways 32 (cached)" at screen 0.6142, 0.1151 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0666 left font font.",11" textcolor rgb faint_ink
set label "Cached: the working set fits in the last-level cache, so the rate may not be DRAM bandwidth." at screen 0.0235, 0.0364 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1151 to screen 0.0824, 0.1151 nohead linestyle 1
set label at screen 0.0529, 0.1151 front point linestyle 1 linewidth 1
set arrow from screen 0.2836, 0.1151 to screen 0.3424, 0.1151 nohead linestyle 2
set label at screen 0.3130, 0.1151 front point linestyle 2 linewidth 1
set arrow from screen 0.5436, 0.1151 to screen 0.6025, 0.1151 nohead linestyle 3
set label at screen 0.5731, 0.1151 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2507, at screen 0.8556
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.03607336891:47.47001047]
set logscale y
set ytics ("0.05" 0.05, "0.1" 0.1, "0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
# "ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 1.1554 1.1497 1.1563 1
16 0.58198 0.5817 0.5824 1
32 0.29568 0.29517 0.29654 1
48 0.20112 0.20067 0.20131 1
64 0.1525 0.15206 0.15328 1
96 0.10474 0.10422 0.10502 1
132 0.078784 0.078624 0.078912 1
EOD
# "ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 2.1966 2.1961 2.1968 1
16 1.103 1.1029 1.1034 1
32 0.55747 0.55632 0.55814 1
48 0.37331 0.37318 0.37363 1
64 0.28253 0.28234 0.28288 1
96 0.19251 0.19238 0.19261 1
132 0.14122 0.14093 0.1416 1
EOD
# "ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 34.239 34.235 34.248 1
16 17.124 17.123 17.135 1
32 8.5681 8.5656 8.5724 1
48 5.7165 5.7139 5.7171 1
64 4.289 4.287 4.2895 1
96 2.8932 2.893 2.8943 1
132 2.0985 2.0982 2.0988 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
