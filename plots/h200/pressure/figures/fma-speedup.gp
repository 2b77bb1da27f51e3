# Made by smscale. To draw it again, run `gnuplot fma-speedup.gp` in this folder.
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
height = 577
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "fma-speedup.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "fma: speed-up" at screen 0.0235, 0.9553 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9151 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1939 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1603 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1939 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3487, 0.1603 font font.",12" textcolor rgb ink
set label "Baseline: 3993 GFLOP/s on 8 SMs (pressure none: the fastest there)." at screen 0.0235, 0.1175 font font.",11" textcolor rgb faint_ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0899 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do" at screen 0.0235, 0.0623 font font.",11" textcolor rgb faint_ink
set label "so." at screen 0.0235, 0.0346 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1939 to screen 0.0824, 0.1939 nohead linestyle 1
set label at screen 0.0529, 0.1939 front point linestyle 1
set arrow from screen 0.0235, 0.1603 to screen 0.0824, 0.1603 nohead linestyle 2
set label at screen 0.0529, 0.1603 front point linestyle 2
set arrow from screen 0.2781, 0.1939 to screen 0.3369, 0.1939 nohead linestyle 3
set label at screen 0.3075, 0.1939 front point linestyle 3
set arrow from screen 0.2781, 0.1603 to screen 0.3369, 0.1603 nohead linestyle 4

set multiplot

set margins at screen 0.1162, at screen 0.9647, at screen 0.3130, at screen 0.8676
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:17.07866143]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2437 center textcolor rgb ink
set label "Speed-up" at screen 0.0382, 0.5903 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 0
135.96 16.995
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 1 0.99971 1.0001 1
16 1.9995 1.9994 1.9996 1
32 3.9962 3.9959 3.9963 1
48 5.9933 5.9921 5.9935 1
66 8.2313 8.2297 8.2323 1
80 9.973 9.9665 9.9741 1
96 11.96 11.955 11.962 1
112 13.95 13.948 13.953 1
120 14.928 14.927 14.929 1
128 15.916 15.914 15.917 1
132 16.419 16.416 16.421 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.99979 0.99975 0.99995 1
16 1.9987 1.9986 1.999 1
32 3.9872 3.9852 3.9899 1
48 5.9877 5.985 5.9896 1
66 8.2228 8.2135 8.2265 1
80 9.962 9.9543 9.9658 1
96 11.916 11.886 11.939 1
112 13.889 13.878 13.903 1
120 14.916 14.911 14.924 1
128 15.909 15.909 15.914 1
132 16.415 16.41 16.418 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 0.99987 0.99885 1.0001 1
16 1.9993 1.9985 1.9994 1
32 3.9882 3.9834 3.9887 1
48 5.9887 5.9861 5.9905 1
66 8.2294 8.2245 8.2299 1
80 9.9651 9.9639 9.9696 1
96 11.924 11.922 11.949 1
112 13.944 13.933 13.948 1
120 14.921 14.92 14.922 1
128 15.911 15.904 15.913 1
132 16.419 16.417 16.422 1
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data3 using 1:3:4 with filledcurves linestyle 2, \
     $data3 using 1:2 with lines linestyle 2, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data4 using 1:3:4 with filledcurves linestyle 3, \
     $data4 using 1:2 with lines linestyle 3, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
