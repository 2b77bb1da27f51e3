# Made by smscale. To draw it again, run `gnuplot fma-throughput.gp` in this folder.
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
set output "fma-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "fma: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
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

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:69.49785269]
set ytics autofreq
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.49743 0.49738 0.49744 0
2 0.99188 0.99185 0.99192 0
3 1.4879 1.4879 1.488 0
4 1.9835 1.9833 1.9837 1
5 2.4793 2.4789 2.4794 0
6 2.9749 2.9743 2.975 0
7 3.4708 3.4698 3.471 0
8 3.9658 3.9655 3.9659 0
10 4.9566 4.9561 4.9575 0
12 5.9468 5.9433 5.9483 1
14 6.9371 6.9353 6.9383 0
16 7.9259 7.9248 7.9283 0
18 8.9114 8.8986 8.9134 0
20 9.9049 9.8997 9.9069 0
22 10.891 10.887 10.896 0
24 11.883 11.876 11.885 1
26 12.87 12.86 12.871 0
28 13.859 13.848 13.86 0
30 14.845 14.821 14.846 0
32 15.829 15.817 15.83 0
34 16.817 16.813 16.829 0
36 17.806 17.789 17.807 1
38 18.795 18.793 18.798 0
40 19.778 19.754 19.78 0
42 20.764 20.737 20.766 0
44 21.738 21.712 21.741 0
46 22.636 22.622 22.655 0
48 23.705 23.701 23.736 1
50 24.678 24.677 24.712 0
52 25.65 25.646 25.686 0
54 26.66 26.656 26.665 0
56 27.617 27.611 27.655 0
58 28.585 28.584 28.627 0
60 29.617 29.568 29.624 1
62 30.569 30.517 30.624 0
64 31.58 31.518 31.637 0
68 33.533 33.47 33.54 0
72 35.441 35.434 35.514 0
76 37.478 37.385 37.48 0
80 39.39 39.295 39.396 1
84 41.387 41.295 41.4 0
88 43.266 43.262 43.376 0
92 45.197 45.182 45.204 0
96 47.154 47.149 47.16 0
100 49.157 49.151 49.163 0
104 51.021 50.999 51.17 1
108 52.999 52.844 53.013 0
112 54.97 54.802 54.981 0
116 56.902 56.886 56.928 0
120 58.772 58.74 58.959 0
124 60.723 60.717 60.945 0
128 62.605 62.581 62.839 1
132 64.474 64.315 64.596 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.4995 0.49949 0.4995 1
2 0.99858 0.99854 0.9986 0
3 1.498 1.498 1.498 0
4 1.997 1.997 1.997 0
5 2.4964 2.4956 2.4964 0
6 2.9952 2.9951 2.9952 0
7 3.4947 3.4943 3.4948 1
8 3.9932 3.9931 3.9933 0
10 4.9911 4.991 4.9914 0
12 5.9886 5.9874 5.9889 0
14 6.9854 6.9848 6.9857 0
16 7.9845 7.9842 7.9848 0
18 8.9787 8.978 8.9802 1
20 9.9804 9.9776 9.9811 0
22 10.971 10.97 10.973 0
24 11.971 11.971 11.975 0
26 12.971 12.968 12.972 0
28 13.968 13.968 13.968 0
30 14.958 14.956 14.959 1
32 15.958 15.957 15.959 0
34 16.959 16.958 16.96 0
36 17.953 17.947 17.953 0
38 18.945 18.943 18.95 0
40 19.944 19.937 19.945 0
42 20.939 20.937 20.94 1
44 21.941 21.941 21.942 0
46 22.927 22.926 22.934 0
48 23.931 23.93 23.932 0
50 24.917 24.915 24.925 0
52 25.905 25.899 25.908 0
54 26.891 26.89 26.912 1
56 27.901 27.899 27.903 0
58 28.888 28.886 28.925 0
60 29.877 29.874 29.881 0
62 30.892 30.89 30.893 0
64 31.862 31.856 31.869 0
68 33.896 33.85 33.899 1
72 35.845 35.834 35.848 0
76 37.815 37.81 37.823 0
80 39.846 39.843 39.846 0
84 41.797 41.788 41.801 0
88 43.793 43.79 43.797 0
92 45.737 45.725 45.738 1
96 47.696 47.673 47.735 0
100 49.786 49.779 49.794 0
104 51.696 51.693 51.705 0
108 53.617 53.605 53.639 0
112 55.725 55.719 55.734 0
116 57.689 57.68 57.692 1
120 59.527 59.516 59.555 0
124 61.602 61.593 61.612 0
128 63.548 63.512 63.55 0
132 65.548 65.542 65.564 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 3.9935 3.9933 3.9937 1
16 7.9752 7.9743 7.9777 1
24 11.972 11.971 11.975 1
32 15.958 15.957 15.958 1
40 19.944 19.939 19.946 1
48 23.932 23.932 23.934 1
56 27.903 27.898 27.905 1
64 31.872 31.87 31.874 1
72 35.848 35.844 35.851 1
80 39.847 39.845 39.848 1
88 43.792 43.787 43.798 1
96 47.763 47.756 47.765 1
104 51.706 51.692 51.708 1
112 55.727 55.722 55.734 1
120 59.613 59.604 59.619 1
128 63.56 63.555 63.568 1
132 65.548 65.535 65.559 1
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
