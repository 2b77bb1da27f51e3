# Made by smscale. To draw it again, run `gnuplot copy-efficiency.gp` in this folder.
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
set output "copy-efficiency.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#c4c4c4" linewidth 5

# Titles, legend and notes
set label "copy: efficiency" at screen 0.0235, 0.9553 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9151 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1939 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.0941, 0.1603 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.3487, 0.1939 font font.",12" textcolor rgb ink
set label "ideal" at screen 0.3487, 0.1603 font font.",12" textcolor rgb ink
set label "Baseline: 781 GB/s on 8 SMs (pressure none: the fastest there)." at screen 0.0235, 0.1175 font font.",11" textcolor rgb faint_ink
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
set yrange [0:106.0135665]
set ytics autofreq
set label "Number of SMs" at screen 0.5404, 0.2437 center textcolor rgb ink
set label "Efficiency (% of the ideal speed-up)" at screen 0.0382, 0.5903 center rotate by 90 textcolor rgb ink
# "ideal": x, y
$data1 << EOD
0 100
135.96 100
EOD
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 100 99.98 100.01 1
16 99.724 99.47 99.745 1
32 98.585 98.431 98.839 1
48 87.489 87.228 87.628 1
66 64.399 64.328 64.467 1
80 52.878 52.67 52.92 1
96 43.986 43.868 44.067 1
112 37.47 37.308 37.55 1
120 34.796 34.747 34.912 1
128 32.714 32.609 32.746 1
132 31.694 31.612 31.758 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 70.631 70.135 71.146 1
16 72.742 72.243 73.176 1
32 61.454 61.093 61.826 1
48 51.011 50.794 51.133 1
66 42.442 42.267 42.647 1
80 35.347 35.201 35.457 1
96 29.921 29.776 29.955 1
112 29.342 29.25 29.476 1
120 30.485 30.401 30.522 1
128 31.144 31.124 31.251 1
132 31.688 31.612 31.777 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
8 99.431 98.941 99.77 1
16 99.062 98.616 99.302 1
32 98.206 97.857 98.346 1
48 84.626 84.233 84.872 1
66 64.059 64.008 64.189 1
80 52.587 52.506 52.667 1
96 43.447 43.324 43.511 1
112 37.236 37.207 37.272 1
120 34.821 34.758 34.919 1
128 32.649 32.544 32.703 1
132 31.702 31.575 31.737 1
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
