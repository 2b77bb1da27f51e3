# Made by smscale. To draw it again, run `gnuplot bank-conflicts-throughput.gp` in this folder.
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
set output "bank-conflicts-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "bank-conflicts: throughput" at screen 0.0235, 0.9513 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9074 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5531 center rotate by 90 font font.",12" textcolor rgb ink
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
set yrange [0:14.47606753]
set ytics autofreq
# "ways 1 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 0.92933 0.92861 0.93396 1
16 1.845 1.8437 1.8459 1
32 3.6314 3.6209 3.6377 1
48 5.3388 5.3337 5.3507 1
64 7.0411 7.0051 7.0611 1
96 10.252 10.224 10.302 1
132 13.629 13.607 13.657 1
EOD
# "ways 2 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 0.48883 0.48877 0.48894 1
16 0.97347 0.97313 0.97358 1
32 1.9261 1.9238 1.9301 1
48 2.8763 2.8738 2.8772 1
64 3.8005 3.7958 3.8031 1
96 5.5775 5.5748 5.5812 1
132 7.6035 7.5829 7.6191 1
EOD
# "ways 32 (cached)": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.03136 0.031352 0.031364 1
16 0.062706 0.062664 0.062706 1
32 0.12532 0.12525 0.12535 1
48 0.18783 0.18781 0.18792 1
64 0.25035 0.25032 0.25047 1
96 0.37112 0.37098 0.37115 1
132 0.51168 0.5116 0.51173 1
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
