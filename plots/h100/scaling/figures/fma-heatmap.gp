# Made by smscale. To draw it again, run `gnuplot fma-heatmap.gp` in this folder.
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
height = 388
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "fma-heatmap.svg"


# Titles, legend and notes
set label "fma: throughput by SMs and block size" at screen 0.0235, 0.9336 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.8738 font font.",13" textcolor rgb faint_ink

set multiplot

set margins at screen 0.1956, at screen 0.8294, at screen 0.1845, at screen 0.8031
set xrange [-0.5:131.5]
set xtics ("1" 0, "16" 15, "32" 31, "48" 47, "64" 63, "80" 79, "96" 95, "112" 111, "132" 131)
set yrange [-0.5:5.5]
set ytics ("32 threads" 0, "64 threads" 1, "128 threads" 2, "256 threads" 3, "512 threads" 4, "1024 threads" 5)
set label "Number of SMs (a column for each one measured)" at screen 0.5125, 0.0814 center textcolor rgb ink
set label "Block size" at screen 0.0382, 0.4938 center rotate by 90 textcolor rgb ink
set cbrange [0:64720.28112]
set cbtics autofreq
unset grid
set style fill solid 1 noborder
set palette maxcolors 20
set colorbox user origin screen 0.8471, 0.1845 size screen 0.0206, 0.6186 noborder
set label "Throughput (GFLOP/s)" at screen 0.9647, 0.4938 center rotate by 90 textcolor rgb ink
# row, first column, last column, the middle of their shade
$data1 << EOD
0 0 5 1618
0 6 12 4854
0 13 18 8090
0 19 25 11326
0 26 31 14562
0 32 38 17798
0 39 44 21034
0 45 51 24270
0 52 58 27506
0 59 64 30742
0 65 71 33978
0 72 78 37214
0 79 84 40450
0 85 91 43686
0 92 98 46922
0 99 104 50158
0 105 111 53394
0 112 118 56630
0 119 124 59866
0 125 131 63102
1 0 5 1618
1 6 12 4854
1 13 18 8090
1 19 25 11326
1 26 31 14562
1 32 38 17798
1 39 44 21034
1 45 51 24270
1 52 58 27506
1 59 64 30742
1 65 71 33978
1 72 78 37214
1 79 84 40450
1 85 91 43686
1 92 98 46922
1 99 104 50158
1 105 111 53394
1 112 118 56630
1 119 124 59866
1 125 131 63102
2 0 5 1618
2 6 12 4854
2 13 18 8090
2 19 25 11326
2 26 31 14562
2 32 38 17798
2 39 44 21034
2 45 51 24270
2 52 57 27506
2 58 64 30742
2 65 71 33978
2 72 77 37214
2 78 84 40450
2 85 90 43686
2 91 97 46922
2 98 104 50158
2 105 110 53394
2 111 117 56630
2 118 124 59866
2 125 131 63102
3 0 5 1618
3 6 12 4854
3 13 18 8090
3 19 25 11326
3 26 31 14562
3 32 38 17798
3 39 44 21034
3 45 51 24270
3 52 58 27506
3 59 64 30742
3 65 71 33978
3 72 77 37214
3 78 84 40450
3 85 90 43686
3 91 97 46922
3 98 104 50158
3 105 111 53394
3 112 117 56630
3 118 124 59866
3 125 131 63102
4 0 5 1618
4 6 12 4854
4 13 18 8090
4 19 25 11326
4 26 31 14562
4 32 38 17798
4 39 44 21034
4 45 51 24270
4 52 58 27506
4 59 64 30742
4 65 71 33978
4 72 77 37214
4 78 84 40450
4 85 91 43686
4 92 97 46922
4 98 104 50158
4 105 111 53394
4 112 117 56630
4 118 125 59866
4 126 131 63102
5 0 5 1618
5 6 12 4854
5 13 18 8090
5 19 25 11326
5 26 31 14562
5 32 38 17798
5 39 44 21034
5 45 51 24270
5 52 58 27506
5 59 64 30742
5 65 71 33978
5 72 77 37214
5 78 84 40450
5 85 91 43686
5 92 98 46922
5 99 104 50158
5 105 112 53394
5 113 118 56630
5 119 125 59866
5 126 131 63102
EOD
plot $data1 using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror fillcolor palette
unset label
unset arrow
unset logscale
unset multiplot
unset output
