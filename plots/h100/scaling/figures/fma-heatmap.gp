# Made by smscale. To draw it again, run `gnuplot fma-heatmap.gp` in this folder.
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
set output "fma-heatmap.svg"


# Titles, legend and notes
set label "fma: throughput by SMs and block size" at screen 0.0235, 0.9341 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.8747 left font font.",13" textcolor rgb faint_ink
set label "Block size" at screen 0.0346, 0.4977 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs (a column for each one measured)" at screen 0.5118, 0.0885 center font font.",12" textcolor rgb ink

set multiplot

set margins at screen 0.1941, at screen 0.8294, at screen 0.1908, at screen 0.8046
set xrange [-0.5:131.5]
set xtics ("1" 0, "16" 15, "32" 31, "48" 47, "64" 63, "80" 79, "96" 95, "112" 111, "132" 131)
set yrange [-0.5:5.5]
set ytics ("32 threads" 0, "64 threads" 1, "128 threads" 2, "256 threads" 3, "512 threads" 4, "1024 threads" 5)
set cbrange [0:64.70370593]
set cbtics autofreq
unset grid
set style fill solid 1 noborder
set palette maxcolors 20
set colorbox user origin screen 0.8471, 0.1908 size screen 0.0206, 0.6138 noborder
set label "Throughput (TFLOP/s)" at screen 0.9647, 0.4977 center rotate by 90 textcolor rgb ink
# row, first column, last column, the middle of their shade
$data1 << EOD
0 0 5 1.6176
0 6 12 4.8528
0 13 18 8.088
0 19 25 11.323
0 26 31 14.558
0 32 38 17.794
0 39 44 21.029
0 45 51 24.264
0 52 58 27.499
0 59 64 30.734
0 65 71 33.969
0 72 77 37.205
0 78 84 40.44
0 85 91 43.675
0 92 97 46.91
0 98 104 50.145
0 105 111 53.381
0 112 117 56.616
0 118 124 59.851
0 125 131 63.086
1 0 5 1.6176
1 6 12 4.8528
1 13 18 8.088
1 19 25 11.323
1 26 31 14.558
1 32 38 17.794
1 39 44 21.029
1 45 51 24.264
1 52 58 27.499
1 59 64 30.734
1 65 71 33.969
1 72 78 37.205
1 79 84 40.44
1 85 91 43.675
1 92 97 46.91
1 98 104 50.145
1 105 111 53.381
1 112 117 56.616
1 118 124 59.851
1 125 131 63.086
2 0 5 1.6176
2 6 12 4.8528
2 13 18 8.088
2 19 25 11.323
2 26 31 14.558
2 32 38 17.794
2 39 44 21.029
2 45 51 24.264
2 52 57 27.499
2 58 64 30.734
2 65 71 33.969
2 72 77 37.205
2 78 84 40.44
2 85 91 43.675
2 92 97 46.91
2 98 104 50.145
2 105 110 53.381
2 111 117 56.616
2 118 124 59.851
2 125 131 63.086
3 0 5 1.6176
3 6 12 4.8528
3 13 18 8.088
3 19 25 11.323
3 26 31 14.558
3 32 38 17.794
3 39 44 21.029
3 45 51 24.264
3 52 57 27.499
3 58 64 30.734
3 65 71 33.969
3 72 77 37.205
3 78 84 40.44
3 85 90 43.675
3 91 97 46.91
3 98 104 50.145
3 105 111 53.381
3 112 117 56.616
3 118 124 59.851
3 125 131 63.086
4 0 5 1.6176
4 6 12 4.8528
4 13 18 8.088
4 19 25 11.323
4 26 31 14.558
4 32 38 17.794
4 39 44 21.029
4 45 51 24.264
4 52 58 27.499
4 59 64 30.734
4 65 71 33.969
4 72 77 37.205
4 78 84 40.44
4 85 91 43.675
4 92 97 46.91
4 98 104 50.145
4 105 111 53.381
4 112 117 56.616
4 118 124 59.851
4 125 131 63.086
5 0 5 1.6176
5 6 12 4.8528
5 13 18 8.088
5 19 25 11.323
5 26 31 14.558
5 32 38 17.794
5 39 44 21.029
5 45 51 24.264
5 52 58 27.499
5 59 64 30.734
5 65 71 33.969
5 72 78 37.205
5 79 84 40.44
5 85 91 43.675
5 92 98 46.91
5 99 104 50.145
5 105 111 53.381
5 112 118 56.616
5 119 125 59.851
5 126 131 63.086
EOD
plot $data1 using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror fillcolor palette
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
