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
height = 509
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "fma-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "fma: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "queue" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.0862 font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1
set arrow from screen 0.1747, 0.0862 to screen 0.2335, 0.0862 nohead linestyle 2
set label at screen 0.2041, 0.0862 front point linestyle 2
set arrow from screen 0.3259, 0.0862 to screen 0.3847, 0.0862 nohead linestyle 3
set label at screen 0.3553, 0.0862 front point linestyle 3

set multiplot

set margins at screen 0.1321, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69497.85269]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 497.43 497.38 497.44 0
2 991.88 991.85 991.92 0
3 1487.9 1487.9 1488 0
4 1983.5 1983.3 1983.7 1
5 2479.3 2478.9 2479.4 0
6 2974.9 2974.3 2975 0
7 3470.8 3469.8 3471 0
8 3965.8 3965.5 3965.9 0
10 4956.6 4956.1 4957.5 0
12 5946.8 5943.3 5948.3 1
14 6937.1 6935.3 6938.3 0
16 7925.9 7924.8 7928.3 0
18 8911.4 8898.6 8913.4 0
20 9904.9 9899.7 9906.9 0
22 10891 10887 10896 0
24 11883 11876 11885 1
26 12870 12860 12871 0
28 13859 13848 13860 0
30 14845 14821 14846 0
32 15829 15817 15830 0
34 16817 16813 16829 0
36 17806 17789 17807 1
38 18795 18793 18798 0
40 19778 19754 19780 0
42 20764 20737 20766 0
44 21738 21712 21741 0
46 22636 22622 22655 0
48 23705 23701 23736 1
50 24678 24677 24712 0
52 25650 25646 25686 0
54 26660 26656 26665 0
56 27617 27611 27655 0
58 28585 28584 28627 0
60 29617 29568 29624 1
62 30569 30517 30624 0
64 31580 31518 31637 0
68 33533 33470 33540 0
72 35441 35434 35514 0
76 37478 37385 37480 0
80 39390 39295 39396 1
84 41387 41295 41400 0
88 43266 43262 43376 0
92 45197 45182 45204 0
96 47154 47149 47160 0
100 49157 49151 49163 0
104 51021 50999 51170 1
108 52999 52844 53013 0
112 54970 54802 54981 0
116 56902 56886 56928 0
120 58772 58740 58959 0
124 60723 60717 60945 0
128 62605 62581 62839 1
132 64474 64315 64596 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 499.5 499.49 499.5 1
2 998.58 998.54 998.6 0
3 1498 1498 1498 0
4 1997 1997 1997 0
5 2496.4 2495.6 2496.4 0
6 2995.2 2995.1 2995.2 0
7 3494.7 3494.3 3494.8 1
8 3993.2 3993.1 3993.3 0
10 4991.1 4991 4991.4 0
12 5988.6 5987.4 5988.9 0
14 6985.4 6984.8 6985.7 0
16 7984.5 7984.2 7984.8 0
18 8978.7 8978 8980.2 1
20 9980.4 9977.6 9981.1 0
22 10971 10970 10973 0
24 11971 11971 11975 0
26 12971 12968 12972 0
28 13968 13968 13968 0
30 14958 14956 14959 1
32 15958 15957 15959 0
34 16959 16958 16960 0
36 17953 17947 17953 0
38 18945 18943 18950 0
40 19944 19937 19945 0
42 20939 20937 20940 1
44 21941 21941 21942 0
46 22927 22926 22934 0
48 23931 23930 23932 0
50 24917 24915 24925 0
52 25905 25899 25908 0
54 26891 26890 26912 1
56 27901 27899 27903 0
58 28888 28886 28925 0
60 29877 29874 29881 0
62 30892 30890 30893 0
64 31862 31856 31869 0
68 33896 33850 33899 1
72 35845 35834 35848 0
76 37815 37810 37823 0
80 39846 39843 39846 0
84 41797 41788 41801 0
88 43793 43790 43797 0
92 45737 45725 45738 1
96 47696 47673 47735 0
100 49786 49779 49794 0
104 51696 51693 51705 0
108 53617 53605 53639 0
112 55725 55719 55734 0
116 57689 57680 57692 1
120 59527 59516 59555 0
124 61602 61593 61612 0
128 63548 63512 63550 0
132 65548 65542 65564 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 3993.5 3993.3 3993.7 1
16 7975.2 7974.3 7977.7 1
24 11972 11971 11975 1
32 15958 15957 15958 1
40 19944 19939 19946 1
48 23932 23932 23934 1
56 27903 27898 27905 1
64 31872 31870 31874 1
72 35848 35844 35851 1
80 39847 39845 39848 1
88 43792 43787 43798 1
96 47763 47756 47765 1
104 51706 51692 51708 1
112 55727 55722 55734 1
120 59613 59604 59619 1
128 63560 63555 63568 1
132 65548 65535 65559 1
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
