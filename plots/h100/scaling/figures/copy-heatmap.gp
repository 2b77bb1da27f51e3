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
set cbrange [0:3071.906253]
set cbtics autofreq
unset grid
set style fill solid 1 noborder
set palette maxcolors 20
set colorbox user origin screen 0.8471, 0.1845 size screen 0.0206, 0.6186 noborder
set label "Throughput (GB/s)" at screen 0.9647, 0.4938 center rotate by 90 textcolor rgb ink
# row, first column, last column, the middle of their shade
$data1 << EOD
0 0 0 76.798
0 1 2 230.39
0 3 3 383.99
0 4 5 537.58
0 6 6 691.18
0 7 8 844.77
0 9 10 998.37
0 11 11 1152
0 12 13 1305.6
0 14 14 1459.2
0 15 16 1612.8
0 17 18 1766.3
0 19 19 1919.9
0 20 21 2073.5
0 22 23 2227.1
0 24 25 2380.7
0 26 29 2534.3
0 30 34 2687.9
0 35 40 2841.5
0 41 131 2995.1
1 0 0 76.798
1 1 2 230.39
1 3 3 383.99
1 4 5 537.58
1 6 6 691.18
1 7 8 844.77
1 9 10 998.37
1 11 11 1152
1 12 13 1305.6
1 14 14 1459.2
1 15 16 1612.8
1 17 18 1766.3
1 19 19 1919.9
1 20 21 2073.5
1 22 22 2227.1
1 23 24 2380.7
1 25 26 2534.3
1 27 28 2687.9
1 29 31 2841.5
1 32 131 2995.1
2 0 0 76.798
2 1 2 230.39
2 3 3 383.99
2 4 5 537.58
2 6 6 691.18
2 7 8 844.77
2 9 10 998.37
2 11 11 1152
2 12 13 1305.6
2 14 14 1459.2
2 15 16 1612.8
2 17 17 1766.3
2 18 19 1919.9
2 20 21 2073.5
2 22 22 2227.1
2 23 24 2380.7
2 25 26 2534.3
2 27 28 2687.9
2 29 32 2841.5
2 33 131 2995.1
3 0 0 76.798
3 1 2 230.39
3 3 3 383.99
3 4 5 537.58
3 6 6 691.18
3 7 8 844.77
3 9 10 998.37
3 11 11 1152
3 12 13 1305.6
3 14 14 1459.2
3 15 16 1612.8
3 17 17 1766.3
3 18 19 1919.9
3 20 21 2073.5
3 22 22 2227.1
3 23 24 2380.7
3 25 27 2534.3
3 28 31 2687.9
3 32 35 2841.5
3 36 131 2995.1
4 0 0 76.798
4 1 2 230.39
4 3 3 383.99
4 4 5 537.58
4 6 6 691.18
4 7 8 844.77
4 9 10 998.37
4 11 11 1152
4 12 13 1305.6
4 14 14 1459.2
4 15 16 1612.8
4 17 18 1766.3
4 19 20 1919.9
4 21 21 2073.5
4 22 23 2227.1
4 24 26 2380.7
4 27 29 2534.3
4 30 34 2687.9
4 35 38 2841.5
4 39 131 2995.1
5 0 0 76.798
5 1 2 230.39
5 3 4 383.99
5 5 6 537.58
5 7 8 691.18
5 9 10 844.77
5 11 12 998.37
5 13 15 1152
5 16 17 1305.6
5 18 19 1459.2
5 20 22 1612.8
5 23 24 1766.3
5 25 27 1919.9
5 28 29 2073.5
5 30 32 2227.1
5 33 35 2380.7
5 36 39 2534.3
5 40 48 2687.9
5 49 61 2841.5
5 62 131 2995.1
EOD
plot $data1 using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror fillcolor palette
unset label
unset arrow
unset logscale
unset multiplot
unset output
