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
set yrange [0:69514.83133]
set ytics autofreq
set label "Number of SMs" at screen 0.5484, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 497.86 497.86 497.87 0
2 994.32 994.22 994.35 0
3 1488.2 1488 1488.2 0
4 1983.8 1983.8 1984.1 1
5 2479.7 2479.4 2480.1 0
6 2975.5 2975.4 2975.6 0
7 3471.3 3470.7 3471.5 0
8 3966.8 3966.2 3967.3 0
10 4958.2 4956.8 4959.2 0
12 5948.3 5948 5948.7 1
14 6935.6 6935.5 6938.7 0
16 7930.2 7927.5 7931.1 0
18 8917.8 8912.8 8919.3 0
20 9907.8 9907.3 9913.2 0
22 10892 10890 10897 0
24 11886 11885 11887 1
26 12873 12863 12875 0
28 13862 13850 13865 0
30 14850 14849 14862 0
32 15833 15818 15849 0
34 16818 16815 16832 0
36 17812 17806 17813 1
38 18799 18778 18801 0
40 19783 19783 19784 0
42 20770 20746 20772 0
44 21744 21741 21768 0
46 22714 22713 22744 0
48 23710 23677 23742 1
50 24683 24682 24685 0
52 25658 25654 25697 0
54 26665 26663 26708 0
56 27619 27615 27664 0
58 28637 28587 28680 0
60 29628 29571 29633 1
62 30578 30575 30636 0
64 31585 31533 31590 0
68 33542 33478 33550 0
72 35517 35450 35521 0
76 37486 37399 37490 0
80 39397 39395 39483 1
84 41401 41314 41403 0
88 43285 43278 43384 0
92 45208 45064 45329 0
96 47175 47035 47300 0
100 49170 49025 49179 0
104 51032 50858 51191 1
108 53023 52842 53191 0
112 54990 54807 55170 0
116 56917 56916 56925 0
120 58977 58756 58981 0
124 60951 60738 60964 0
128 62631 62613 62849 1
132 64599 64580 64855 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 499.49 499.49 499.5 1
2 998.58 998.55 998.58 0
3 1498 1497.9 1498 0
4 1997 1997 1997 0
5 2496.3 2496.2 2496.4 0
6 2995.2 2995.1 2995.3 0
7 3494.7 3494.2 3494.7 1
8 3993.3 3993.1 3993.6 0
10 4991.2 4990.9 4991.4 0
12 5988.6 5988.6 5988.7 0
14 6986.1 6985.8 6986.5 0
16 7984.3 7984 7984.5 0
18 8980.8 8980 8983.7 1
20 9977.5 9977.4 9980.2 0
22 10976 10975 10978 0
24 11974 11971 11974 0
26 12970 12967 12971 0
28 13967 13965 13968 0
30 14961 14958 14965 1
32 15955 15955 15959 0
34 16958 16951 16959 0
36 17949 17945 17952 0
38 18945 18944 18950 0
40 19943 19940 19943 0
42 20936 20936 20940 1
44 21940 21936 21942 0
46 22927 22925 22932 0
48 23929 23928 23934 0
50 24915 24914 24919 0
52 25911 25909 25913 0
54 26924 26919 26925 1
56 27899 27894 27903 0
58 28888 28883 28920 0
60 29888 29881 29889 0
62 30892 30887 30893 0
64 31867 31866 31870 0
68 33896 33894 33898 1
72 35843 35832 35851 0
76 37833 37828 37834 0
80 39842 39836 39844 0
84 41794 41789 41801 0
88 43792 43785 43796 0
92 45762 45746 45765 1
96 47748 47745 47761 0
100 49784 49766 49787 0
104 51689 51686 51692 0
108 53708 53685 53710 0
112 55713 55689 55718 0
116 57680 57678 57684 1
120 59594 59574 59603 0
124 61598 61566 61602 0
128 63537 63528 63546 0
132 65565 65558 65566 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 3993.4 3993.3 3993.7 1
16 7984.8 7984.6 7984.9 1
24 11971 11971 11976 1
32 15958 15957 15959 1
40 19945 19943 19945 1
48 23932 23932 23933 1
56 27901 27895 27901 1
64 31872 31869 31874 1
72 35848 35837 35849 1
80 39849 39848 39852 1
88 43800 43798 43802 1
96 47763 47761 47765 1
104 51706 51700 51715 1
112 55732 55731 55737 1
120 59615 59607 59619 1
128 63563 63558 63572 1
132 65570 65568 65580 1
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
