# Made by smscale. To draw it again, run `gnuplot blas-axpy-float-heatmap.gp` in this folder.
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
height = 311
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "blas-axpy-float-heatmap.svg"


# Titles, legend and notes
set label "blas::axpy<float>: throughput by SMs and block size" at screen 0.0235, 0.9171 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.8425 left font font.",13" textcolor rgb faint_ink
set label "Block size" at screen 0.0346, 0.4971 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs (a column for each one measured)" at screen 0.5118, 0.1113 center font font.",12" textcolor rgb ink

set multiplot

set margins at screen 0.1941, at screen 0.8294, at screen 0.2399, at screen 0.7543
set xrange [-0.5:9.5]
set xtics ("1" 0, "2" 1, "4" 2, "8" 3, "16" 4, "32" 5, "64" 6, "99" 7, "128" 8, "132" 9)
set yrange [-0.5:2.5]
set ytics ("128 threads" 0, "256 threads" 1, "1024 threads" 2)
set cbrange [0:2.782518365]
set cbtics autofreq
unset grid
set style fill solid 1 noborder
set palette maxcolors 20
set colorbox user origin screen 0.8471, 0.2399 size screen 0.0206, 0.5145 noborder
set label "Throughput (TB/s)" at screen 0.9647, 0.4971 center rotate by 90 textcolor rgb ink
set label "0.039" at 0, 0 center front font font.",11" textcolor rgb "white"
set label "0.076" at 1, 0 center front font font.",11" textcolor rgb "white"
set label "0.149" at 2, 0 center front font font.",11" textcolor rgb "white"
set label "0.291" at 3, 0 center front font font.",11" textcolor rgb "white"
set label "0.573" at 4, 0 center front font font.",11" textcolor rgb "white"
set label "1.05" at 5, 0 center front font font.",11" textcolor rgb "white"
set label "1.93" at 6, 0 center front font font.",11" textcolor rgb "black"
set label "2.49" at 7, 0 center front font font.",11" textcolor rgb "black"
set label "2.52" at 8, 0 center front font font.",11" textcolor rgb "black"
set label "2.52" at 9, 0 center front font font.",11" textcolor rgb "black"
set label "0.038" at 0, 1 center front font font.",11" textcolor rgb "white"
set label "0.075" at 1, 1 center front font font.",11" textcolor rgb "white"
set label "0.146" at 2, 1 center front font font.",11" textcolor rgb "white"
set label "0.284" at 3, 1 center front font font.",11" textcolor rgb "white"
set label "0.555" at 4, 1 center front font font.",11" textcolor rgb "white"
set label "1.01" at 5, 1 center front font font.",11" textcolor rgb "white"
set label "1.85" at 6, 1 center front font font.",11" textcolor rgb "black"
set label "2.51" at 7, 1 center front font font.",11" textcolor rgb "black"
set label "2.76" at 8, 1 center front font font.",11" textcolor rgb "black"
set label "2.78" at 9, 1 center front font font.",11" textcolor rgb "black"
set label "0.031" at 0, 2 center front font font.",11" textcolor rgb "white"
set label "0.062" at 1, 2 center front font font.",11" textcolor rgb "white"
set label "0.121" at 2, 2 center front font font.",11" textcolor rgb "white"
set label "0.237" at 3, 2 center front font font.",11" textcolor rgb "white"
set label "0.464" at 4, 2 center front font font.",11" textcolor rgb "white"
set label "0.864" at 5, 2 center front font font.",11" textcolor rgb "white"
set label "1.57" at 6, 2 center front font font.",11" textcolor rgb "black"
set label "2.20" at 7, 2 center front font font.",11" textcolor rgb "black"
set label "2.54" at 8, 2 center front font font.",11" textcolor rgb "black"
set label "2.58" at 9, 2 center front font font.",11" textcolor rgb "black"
# row, first column, last column, the middle of their shade
$data1 << EOD
0 0 1 0.069563
0 2 2 0.20869
0 3 3 0.34781
0 4 4 0.62607
0 5 5 1.0434
0 6 6 1.8782
0 7 7 2.4347
0 8 9 2.5738
1 0 1 0.069563
1 2 2 0.20869
1 3 3 0.34781
1 4 4 0.48694
1 5 5 1.0434
1 6 6 1.8782
1 7 7 2.5738
1 8 9 2.713
2 0 2 0.069563
2 3 3 0.20869
2 4 4 0.48694
2 5 5 0.90432
2 6 6 1.5999
2 7 7 2.1565
2 8 9 2.5738
EOD
plot $data1 using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror fillcolor palette
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
