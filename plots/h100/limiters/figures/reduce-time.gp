# Made by smscale. To draw it again, run `gnuplot reduce-time.gp` in this folder.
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
height = 513
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "reduce-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "reduce: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "queue" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "hold" at screen 0.2453, 0.0875 left font font.",12" textcolor rgb ink
set label "green" at screen 0.3965, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1747, 0.0875 to screen 0.2335, 0.0875 nohead linestyle 2
set label at screen 0.2041, 0.0875 front point linestyle 2 linewidth 1
set arrow from screen 0.3259, 0.0875 to screen 0.3847, 0.0875 nohead linestyle 3
set label at screen 0.3553, 0.0875 front point linestyle 3 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1653750441:10.83404095]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10)
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 6.9662 6.957 6.9674 0
2 3.5002 3.4908 3.505 0
3 2.3481 2.3446 2.3494 0
4 1.769 1.7681 1.7711 1
5 1.4261 1.4242 1.4267 0
6 1.1961 1.1953 1.197 0
7 1.0337 1.0318 1.0349 0
8 0.91331 0.91226 0.91507 0
10 0.74678 0.74522 0.74787 0
12 0.64106 0.63926 0.64278 1
14 0.56563 0.56451 0.56659 0
16 0.50112 0.50016 0.5032 0
18 0.4593 0.45811 0.4608 0
20 0.43638 0.43469 0.43667 0
22 0.41517 0.41459 0.41622 0
24 0.39789 0.39754 0.3991 1
26 0.37923 0.37869 0.38058 0
28 0.36522 0.36496 0.36602 0
30 0.35645 0.35552 0.35709 0
32 0.34998 0.34941 0.35104 0
34 0.35331 0.35299 0.35485 0
36 0.3487 0.34797 0.34954 1
38 0.34512 0.34422 0.34582 0
40 0.3424 0.34134 0.34323 0
42 0.34029 0.34013 0.34144 0
44 0.34013 0.33955 0.3409 0
46 0.33933 0.33869 0.34061 0
48 0.33872 0.33827 0.34042 1
50 0.33882 0.33856 0.34032 0
52 0.33866 0.33808 0.33984 0
54 0.3385 0.33834 0.34013 0
56 0.3385 0.33818 0.34019 0
58 0.3384 0.33808 0.33997 0
60 0.3385 0.33814 0.34016 1
62 0.33882 0.33859 0.33946 0
64 0.33936 0.33824 0.34042 0
68 0.33862 0.33818 0.34016 0
72 0.33859 0.33798 0.34003 0
76 0.33821 0.33798 0.33859 0
80 0.33827 0.33811 0.33965 1
84 0.33818 0.33773 0.33965 0
88 0.3393 0.33821 0.33952 0
92 0.33837 0.33789 0.34006 0
96 0.33869 0.33846 0.33987 0
100 0.33901 0.33837 0.33984 0
104 0.3385 0.33843 0.33962 1
108 0.33888 0.33824 0.34058 0
112 0.33949 0.3383 0.34029 0
116 0.3401 0.33856 0.34029 0
120 0.33917 0.3383 0.34058 0
124 0.33882 0.33811 0.33981 0
128 0.33952 0.33888 0.34026 1
132 0.33878 0.33834 0.34042 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 8.957 8.9476 8.9584 1
2 4.4062 4.4014 4.4108 0
3 2.9617 2.9558 2.9668 0
4 2.2068 2.2053 2.2077 0
5 1.77 1.7677 1.7741 0
6 1.4762 1.4732 1.4803 0
7 1.2698 1.2691 1.2705 1
8 1.1102 1.1093 1.112 0
10 0.89587 0.89494 0.89651 0
12 0.7447 0.74429 0.74515 0
14 0.6399 0.6392 0.64074 0
16 0.5648 0.56269 0.5655 0
18 0.50534 0.50413 0.50678 1
20 0.46077 0.45981 0.46294 0
22 0.43749 0.43578 0.43946 0
24 0.40275 0.40205 0.4033 0
26 0.37914 0.37808 0.38083 0
28 0.36842 0.36656 0.37018 0
30 0.35216 0.35075 0.35277 1
32 0.34832 0.34662 0.34957 0
34 0.3441 0.34355 0.34493 0
36 0.33882 0.33712 0.33898 0
38 0.3367 0.33651 0.33709 0
40 0.33763 0.3368 0.33805 0
42 0.33725 0.3367 0.33802 1
44 0.3377 0.33728 0.33939 0
46 0.33827 0.3368 0.33875 0
48 0.33686 0.3367 0.33706 0
50 0.33805 0.33763 0.33837 0
52 0.33734 0.33651 0.33808 0
54 0.33853 0.3377 0.33962 1
56 0.33872 0.33779 0.33894 0
58 0.33747 0.33654 0.33782 0
60 0.33843 0.33674 0.33917 0
62 0.33731 0.33674 0.33862 0
64 0.33814 0.33776 0.33843 0
68 0.3385 0.33821 0.33923 1
72 0.33862 0.33734 0.33955 0
76 0.33856 0.33747 0.33885 0
80 0.33747 0.33718 0.33898 0
84 0.3376 0.33744 0.33888 0
88 0.33859 0.33773 0.33878 0
92 0.33744 0.33722 0.33795 1
96 0.33798 0.33789 0.33875 0
100 0.33907 0.3385 0.34022 0
104 0.33878 0.3385 0.3393 0
108 0.3401 0.33901 0.34058 0
112 0.3399 0.33933 0.34048 0
116 0.33949 0.33923 0.33974 1
120 0.33962 0.3393 0.34035 0
124 0.33984 0.33952 0.34038 0
128 0.33946 0.33926 0.33965 0
132 0.34051 0.3393 0.3407 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 1.121 1.1188 1.1226 1
16 0.57411 0.57222 0.57539 1
24 0.41283 0.4112 0.41315 1
32 0.3672 0.36678 0.36768 1
40 0.33786 0.33658 0.33936 1
48 0.33718 0.3369 0.33872 1
56 0.33728 0.3368 0.33866 1
64 0.33853 0.33725 0.33872 1
72 0.33792 0.33757 0.3384 1
80 0.33859 0.33786 0.33926 1
88 0.33894 0.33878 0.3399 1
96 0.3393 0.3383 0.34 1
104 0.33891 0.33869 0.34035 1
112 0.33965 0.33875 0.34102 1
120 0.34019 0.33923 0.34083 1
128 0.3401 0.33968 0.3407 1
132 0.33958 0.33933 0.34067 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
