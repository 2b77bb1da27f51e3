# Made by smscale. To draw it again, run `gnuplot copy-heatmap.gp` in this folder.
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
height = 391
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "copy-heatmap.svg"


# Titles, legend and notes
set label "copy: throughput by SMs and block size" at screen 0.0235, 0.9341 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.8747 left font font.",13" textcolor rgb faint_ink
set label "Block size" at screen 0.0346, 0.4977 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs (a column for each one measured)" at screen 0.5118, 0.0885 center font font.",12" textcolor rgb ink

set multiplot

set margins at screen 0.1941, at screen 0.8294, at screen 0.1908, at screen 0.8046
set xrange [-0.5:131.5]
set xtics ("1" 0, "16" 15, "32" 31, "48" 47, "64" 63, "80" 79, "96" 95, "112" 111, "132" 131)
set yrange [-0.5:5.5]
set ytics ("32 threads" 0, "64 threads" 1, "128 threads" 2, "256 threads" 3, "512 threads" 4, "1024 threads" 5)
set cbrange [0:3.058048029]
set cbtics autofreq
unset grid
set style fill solid 1 noborder
set palette maxcolors 20
set colorbox user origin screen 0.8471, 0.1908 size screen 0.0206, 0.6138 noborder
set label "Throughput (TB/s)" at screen 0.9647, 0.4977 center rotate by 90 textcolor rgb ink
# row, first column, last column, the middle of their shade
$data1 << EOD
0 0 0 0.076451
0 1 2 0.22935
0 3 3 0.38226
0 4 5 0.53516
0 6 6 0.68806
0 7 8 0.84096
0 9 10 0.99387
0 11 11 1.1468
0 12 13 1.2997
0 14 14 1.4526
0 15 16 1.6055
0 17 17 1.7584
0 18 19 1.9113
0 20 21 2.0642
0 22 22 2.2171
0 23 25 2.37
0 26 29 2.5229
0 30 34 2.6758
0 35 40 2.8287
0 41 131 2.9816
1 0 0 0.076451
1 1 2 0.22935
1 3 3 0.38226
1 4 5 0.53516
1 6 6 0.68806
1 7 8 0.84096
1 9 10 0.99387
1 11 11 1.1468
1 12 13 1.2997
1 14 14 1.4526
1 15 16 1.6055
1 17 17 1.7584
1 18 19 1.9113
1 20 21 2.0642
1 22 22 2.2171
1 23 24 2.37
1 25 26 2.5229
1 27 27 2.6758
1 28 29 2.8287
1 30 131 2.9816
2 0 0 0.076451
2 1 2 0.22935
2 3 3 0.38226
2 4 5 0.53516
2 6 6 0.68806
2 7 8 0.84096
2 9 9 0.99387
2 10 11 1.1468
2 12 13 1.2997
2 14 14 1.4526
2 15 16 1.6055
2 17 17 1.7584
2 18 19 1.9113
2 20 21 2.0642
2 22 22 2.2171
2 23 24 2.37
2 25 25 2.5229
2 26 27 2.6758
2 28 29 2.8287
2 30 131 2.9816
3 0 0 0.076451
3 1 2 0.22935
3 3 3 0.38226
3 4 5 0.53516
3 6 6 0.68806
3 7 8 0.84096
3 9 9 0.99387
3 10 11 1.1468
3 12 13 1.2997
3 14 14 1.4526
3 15 16 1.6055
3 17 17 1.7584
3 18 19 1.9113
3 20 20 2.0642
3 21 22 2.2171
3 23 24 2.37
3 25 26 2.5229
3 27 29 2.6758
3 30 34 2.8287
3 35 131 2.9816
4 0 0 0.076451
4 1 2 0.22935
4 3 3 0.38226
4 4 5 0.53516
4 6 6 0.68806
4 7 8 0.84096
4 9 9 0.99387
4 10 11 1.1468
4 12 13 1.2997
4 14 14 1.4526
4 15 16 1.6055
4 17 17 1.7584
4 18 19 1.9113
4 20 21 2.0642
4 22 23 2.2171
4 24 25 2.37
4 26 27 2.5229
4 28 31 2.6758
4 32 35 2.8287
4 36 131 2.9816
5 0 0 0.076451
5 1 2 0.22935
5 3 3 0.38226
5 4 5 0.53516
5 6 7 0.68806
5 8 8 0.84096
5 9 10 0.99387
5 11 12 1.1468
5 13 14 1.2997
5 15 15 1.4526
5 16 17 1.6055
5 18 19 1.7584
5 20 20 1.9113
5 21 22 2.0642
5 23 24 2.2171
5 25 26 2.37
5 27 28 2.5229
5 29 32 2.6758
5 33 37 2.8287
5 38 131 2.9816
EOD
plot $data1 using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror fillcolor palette
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
