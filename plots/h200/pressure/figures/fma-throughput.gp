# Made by smscale. To draw it again, run `gnuplot fma-throughput.gp` in this folder.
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
height = 541
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "fma-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "fma: throughput" at screen 0.0235, 0.9524 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9095 font font.",13" textcolor rgb faint_ink
set label "pressure none" at screen 0.0941, 0.1403 font font.",12" textcolor rgb ink
set label "pressure memory" at screen 0.3487, 0.1403 font font.",12" textcolor rgb ink
set label "pressure cache" at screen 0.6033, 0.1403 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0947 font font.",11" textcolor rgb faint_ink
set label "Under pressure, all other SMs read DRAM (memory) or within L2 (cache). The whole device leaves none to do" at screen 0.0235, 0.0652 font font.",11" textcolor rgb faint_ink
set label "so." at screen 0.0235, 0.0357 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1403 to screen 0.0824, 0.1403 nohead linestyle 1
set label at screen 0.0529, 0.1403 front point linestyle 1
set arrow from screen 0.2781, 0.1403 to screen 0.3369, 0.1403 nohead linestyle 2
set label at screen 0.3075, 0.1403 front point linestyle 2
set arrow from screen 0.5327, 0.1403 to screen 0.5915, 0.1403 nohead linestyle 3
set label at screen 0.5621, 0.1403 front point linestyle 3

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2673, at screen 0.8588
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69509.52462]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1933 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5630 center rotate by 90 textcolor rgb ink
# "pressure none": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
8 3993.2 3992 3993.6 1
16 7984.5 7984 7984.8 1
32 15957 15956 15958 1
48 23932 23928 23933 1
66 32869 32863 32873 1
80 39824 39798 39828 1
96 47760 47737 47765 1
112 55703 55696 55717 1
120 59608 59605 59615 1
128 63554 63548 63558 1
132 65564 65553 65571 1
EOD
# "pressure memory": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 3992.3 3992.2 3993 1
16 7981.2 7980.7 7982.2 1
32 15921 15913 15932 1
48 23910 23899 23917 1
66 32835 32798 32850 1
80 39780 39749 39795 1
96 47581 47464 47673 1
112 55462 55415 55516 1
120 59563 59544 59594 1
128 63528 63526 63549 1
132 65546 65527 65560 1
EOD
# "pressure cache": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 3992.7 3988.6 3993.5 1
16 7983.6 7980.4 7983.9 1
32 15926 15907 15928 1
48 23914 23904 23921 1
66 32861 32842 32863 1
80 39793 39787 39810 1
96 47617 47606 47715 1
112 55680 55636 55699 1
120 59582 59579 59587 1
128 63537 63509 63543 1
132 65565 65556 65575 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3
unset label
unset arrow
unset logscale
unset multiplot
unset output
