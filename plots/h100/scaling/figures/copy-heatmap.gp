# Made by smscale. To draw it again, run `gnuplot copy-heatmap.gp` in this folder.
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
set output "copy-heatmap.svg"


# Titles, legend and notes
set label "copy: throughput by SMs and block size" at screen 0.0235, 0.9336 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.8738 font font.",13" textcolor rgb faint_ink

set multiplot

set margins at screen 0.1956, at screen 0.8294, at screen 0.1845, at screen 0.8031
set xrange [-0.5:131.5]
set xtics ("1" 0, "16" 15, "32" 31, "48" 47, "64" 63, "80" 79, "96" 95, "112" 111, "132" 131)
set yrange [-0.5:5.5]
set ytics ("32 threads" 0, "64 threads" 1, "128 threads" 2, "256 threads" 3, "512 threads" 4, "1024 threads" 5)
set label "Number of SMs (a column for each one measured)" at screen 0.5125, 0.0814 center textcolor rgb ink
set label "Block size" at screen 0.0382, 0.4938 center rotate by 90 textcolor rgb ink
set cbrange [0:3058.048029]
set cbtics autofreq
unset grid
set style fill solid 1 noborder
set palette maxcolors 20
set colorbox user origin screen 0.8471, 0.1845 size screen 0.0206, 0.6186 noborder
set label "Throughput (GB/s)" at screen 0.9647, 0.4938 center rotate by 90 textcolor rgb ink
# row, first column, last column, the middle of their shade
$data1 << EOD
0 0 0 76.451
0 1 2 229.35
0 3 3 382.26
0 4 5 535.16
0 6 6 688.06
0 7 8 840.96
0 9 10 993.87
0 11 11 1146.8
0 12 13 1299.7
0 14 14 1452.6
0 15 16 1605.5
0 17 17 1758.4
0 18 19 1911.3
0 20 21 2064.2
0 22 22 2217.1
0 23 25 2370
0 26 29 2522.9
0 30 34 2675.8
0 35 40 2828.7
0 41 131 2981.6
1 0 0 76.451
1 1 2 229.35
1 3 3 382.26
1 4 5 535.16
1 6 6 688.06
1 7 8 840.96
1 9 10 993.87
1 11 11 1146.8
1 12 13 1299.7
1 14 14 1452.6
1 15 16 1605.5
1 17 17 1758.4
1 18 19 1911.3
1 20 21 2064.2
1 22 22 2217.1
1 23 24 2370
1 25 26 2522.9
1 27 27 2675.8
1 28 29 2828.7
1 30 131 2981.6
2 0 0 76.451
2 1 2 229.35
2 3 3 382.26
2 4 5 535.16
2 6 6 688.06
2 7 8 840.96
2 9 9 993.87
2 10 11 1146.8
2 12 13 1299.7
2 14 14 1452.6
2 15 16 1605.5
2 17 17 1758.4
2 18 19 1911.3
2 20 21 2064.2
2 22 22 2217.1
2 23 24 2370
2 25 25 2522.9
2 26 27 2675.8
2 28 29 2828.7
2 30 131 2981.6
3 0 0 76.451
3 1 2 229.35
3 3 3 382.26
3 4 5 535.16
3 6 6 688.06
3 7 8 840.96
3 9 9 993.87
3 10 11 1146.8
3 12 13 1299.7
3 14 14 1452.6
3 15 16 1605.5
3 17 17 1758.4
3 18 19 1911.3
3 20 20 2064.2
3 21 22 2217.1
3 23 24 2370
3 25 26 2522.9
3 27 29 2675.8
3 30 34 2828.7
3 35 131 2981.6
4 0 0 76.451
4 1 2 229.35
4 3 3 382.26
4 4 5 535.16
4 6 6 688.06
4 7 8 840.96
4 9 9 993.87
4 10 11 1146.8
4 12 13 1299.7
4 14 14 1452.6
4 15 16 1605.5
4 17 17 1758.4
4 18 19 1911.3
4 20 21 2064.2
4 22 23 2217.1
4 24 25 2370
4 26 27 2522.9
4 28 31 2675.8
4 32 35 2828.7
4 36 131 2981.6
5 0 0 76.451
5 1 2 229.35
5 3 3 382.26
5 4 5 535.16
5 6 7 688.06
5 8 8 840.96
5 9 10 993.87
5 11 12 1146.8
5 13 14 1299.7
5 15 15 1452.6
5 16 17 1605.5
5 18 19 1758.4
5 20 20 1911.3
5 21 22 2064.2
5 23 24 2217.1
5 25 26 2370
5 27 28 2522.9
5 29 32 2675.8
5 33 37 2828.7
5 38 131 2981.6
EOD
plot $data1 using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror fillcolor palette
unset label
unset arrow
unset logscale
unset multiplot
unset output
