# Made by smscale. To draw it again, run `gnuplot intensity-throughput.gp` in this folder.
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
height = 534
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "intensity-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75

# Titles, legend and notes
set label "intensity: throughput" at screen 0.0235, 0.9517 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9083 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TFLOP/s)" at screen 0.0346, 0.5573 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1828 center font font.",12" textcolor rgb ink
set label "intensity 0.5" at screen 0.0941, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 1" at screen 0.0941, 0.0852 left font font.",12" textcolor rgb ink
set label "intensity 2" at screen 0.3056, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 4" at screen 0.3056, 0.0852 left font font.",12" textcolor rgb ink
set label "intensity 8" at screen 0.5172, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 16" at screen 0.5172, 0.0852 left font font.",12" textcolor rgb ink
set label "intensity 32" at screen 0.7287, 0.1234 left font font.",12" textcolor rgb ink
set label "intensity 64" at screen 0.7287, 0.0852 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0371 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.1234 to screen 0.0824, 0.1234 nohead linestyle 1
set label at screen 0.0529, 0.1234 front point linestyle 1 linewidth 1
set arrow from screen 0.0235, 0.0852 to screen 0.0824, 0.0852 nohead linestyle 2
set label at screen 0.0529, 0.0852 front point linestyle 2 linewidth 1
set arrow from screen 0.2351, 0.1234 to screen 0.2939, 0.1234 nohead linestyle 3
set label at screen 0.2645, 0.1234 front point linestyle 3 linewidth 1
set arrow from screen 0.2351, 0.0852 to screen 0.2939, 0.0852 nohead linestyle 4
set label at screen 0.2645, 0.0852 front point linestyle 4 linewidth 1
set arrow from screen 0.4466, 0.1234 to screen 0.5054, 0.1234 nohead linestyle 5
set label at screen 0.4760, 0.1234 front point linestyle 5 linewidth 1
set arrow from screen 0.4466, 0.0852 to screen 0.5054, 0.0852 nohead linestyle 6
set label at screen 0.4760, 0.0852 front point linestyle 6 linewidth 1
set arrow from screen 0.6581, 0.1234 to screen 0.7169, 0.1234 nohead linestyle 7
set label at screen 0.6875, 0.1234 front point linestyle 7 linewidth 1
set arrow from screen 0.6581, 0.0852 to screen 0.7169, 0.0852 nohead linestyle 8
set label at screen 0.6875, 0.0852 front point linestyle 8 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2577, at screen 0.8569
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:63.79498534]
set ytics autofreq
# "intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.048744 0.048691 0.048828 1
2 0.097459 0.097421 0.097548 1
4 0.1943 0.19421 0.19438 1
8 0.38732 0.38697 0.38788 1
16 0.75638 0.75495 0.75833 1
24 1.0938 1.0918 1.0954 1
32 1.2826 1.2812 1.2844 1
40 1.3754 1.3738 1.3769 1
48 1.4618 1.4599 1.4641 1
56 1.4908 1.4871 1.4932 1
64 1.4862 1.4854 1.4918 1
72 1.4803 1.4779 1.483 1
80 1.4788 1.4767 1.4799 1
88 1.4797 1.4749 1.482 1
96 1.4754 1.4741 1.4803 1
104 1.4771 1.4757 1.4787 1
112 1.4708 1.4644 1.4719 1
120 1.4663 1.4646 1.4721 1
128 1.4655 1.4642 1.4678 1
132 1.4799 1.4767 1.4805 1
EOD
# "intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.097211 0.097187 0.097297 1
2 0.19444 0.19404 0.19456 1
4 0.38742 0.3872 0.38792 1
8 0.76692 0.76375 0.76748 1
16 1.4881 1.4862 1.4906 1
24 2.1181 2.1165 2.1236 1
32 2.5303 2.5252 2.5332 1
40 2.7187 2.7165 2.7258 1
48 2.9117 2.9041 2.916 1
56 2.9755 2.9744 2.9837 1
64 2.9694 2.9631 2.9829 1
72 2.9726 2.9634 2.9779 1
80 2.9621 2.9595 2.9728 1
88 2.9527 2.9514 2.9676 1
96 2.9556 2.9465 2.9652 1
104 2.9475 2.9444 2.9506 1
112 2.9465 2.939 2.9478 1
120 2.9385 2.9356 2.9416 1
128 2.9413 2.9364 2.9465 1
132 2.9608 2.9579 2.9681 1
EOD
# "intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
1 0.17888 0.17877 0.17899 1
2 0.35649 0.35606 0.35657 1
4 0.70621 0.7055 0.70714 1
8 1.3963 1.3933 1.3975 1
16 2.6911 2.6855 2.6977 1
24 3.8892 3.882 3.8904 1
32 4.8131 4.8083 4.8158 1
40 5.2618 5.2581 5.2634 1
48 5.693 5.6752 5.7002 1
56 5.9388 5.92 5.9452 1
64 5.9402 5.9174 5.9546 1
72 5.9174 5.9132 5.9273 1
80 5.9252 5.9101 5.9388 1
88 5.8997 5.8909 5.9122 1
96 5.9163 5.8904 5.9184 1
104 5.8929 5.8811 5.9096 1
112 5.8981 5.8867 5.9054 1
120 5.8682 5.8559 5.8764 1
128 5.8636 5.8544 5.8692 1
132 5.9278 5.921 5.9383 1
EOD
# "intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
1 0.24191 0.24175 0.24229 1
2 0.48142 0.48095 0.48214 1
4 0.95572 0.95347 0.95838 1
8 1.8829 1.8806 1.8864 1
16 3.5907 3.5862 3.5975 1
24 5.1846 5.176 5.1922 1
32 6.6965 6.6855 6.7189 1
40 8.3225 8.3086 8.3339 1
48 9.7013 9.6901 9.7104 1
56 11.004 10.992 11.026 1
64 11.776 11.761 11.793 1
72 11.849 11.823 11.883 1
80 11.84 11.809 11.872 1
88 11.85 11.827 11.864 1
96 11.824 11.811 11.853 1
104 11.821 11.817 11.838 1
112 11.758 11.745 11.778 1
120 11.772 11.735 11.804 1
128 11.737 11.715 11.782 1
132 11.819 11.802 11.862 1
EOD
# "intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
1 0.35937 0.35927 0.35962 1
2 0.71693 0.71621 0.71788 1
4 1.4316 1.431 1.4323 1
8 2.8377 2.837 2.8391 1
16 5.6142 5.6085 5.6166 1
24 8.285 8.2804 8.2955 1
32 10.879 10.85 10.9 1
40 13.105 13.092 13.124 1
48 15.629 15.621 15.635 1
56 18.04 18.025 18.069 1
64 20.186 20.159 20.22 1
72 21.806 21.799 21.847 1
80 23.209 23.189 23.263 1
88 23.897 23.852 23.916 1
96 23.942 23.878 23.961 1
104 23.876 23.785 23.972 1
112 23.869 23.81 23.944 1
120 23.785 23.76 23.876 1
128 23.789 23.77 23.84 1
132 23.81 23.728 23.827 1
EOD
# "intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
1 0.41603 0.41572 0.41612 1
2 0.83075 0.82949 0.83112 1
4 1.6569 1.6542 1.6579 1
8 3.2906 3.2888 3.2923 1
16 6.5256 6.5195 6.5277 1
24 9.701 9.6733 9.7045 1
32 12.777 12.768 12.781 1
40 15.401 15.377 15.403 1
48 18.409 18.407 18.416 1
56 21.47 21.466 21.48 1
64 24.422 24.352 24.45 1
72 27.46 27.449 27.498 1
80 30.43 30.411 30.443 1
88 33.35 33.282 33.396 1
96 36.263 36.233 36.356 1
104 38.963 38.915 38.991 1
112 41.547 41.473 41.708 1
120 43.826 43.716 43.941 1
128 45.989 45.789 46.091 1
132 47.049 46.925 47.131 1
EOD
# "intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
1 0.45002 0.44958 0.45004 1
2 0.89887 0.89886 0.89891 1
4 1.791 1.788 1.7925 1
8 3.5589 3.5587 3.5605 1
16 7.0611 7.0603 7.0622 1
24 10.387 10.38 10.389 1
32 13.84 13.831 13.845 1
40 17.26 17.254 17.263 1
48 20.695 20.687 20.707 1
56 24.139 24.092 24.142 1
64 27.548 27.493 27.556 1
72 30.97 30.899 30.987 1
80 34.365 34.304 34.372 1
88 37.739 37.67 37.767 1
96 41.051 40.894 41.146 1
104 44.528 44.472 44.567 1
112 47.933 47.884 47.939 1
120 51.257 51.135 51.299 1
128 54.616 54.607 54.702 1
132 56.332 56.291 56.397 1
EOD
# "intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
1 0.46893 0.46891 0.46911 1
2 0.93682 0.93571 0.93693 1
4 1.8672 1.8643 1.8687 1
8 3.7171 3.7167 3.7175 1
16 7.3572 7.3555 7.3583 1
24 11.031 11.03 11.033 1
32 14.7 14.697 14.702 1
40 18.312 18.305 18.317 1
48 22.006 22.004 22.017 1
56 25.613 25.594 25.621 1
64 29.26 29.242 29.267 1
72 32.969 32.956 32.979 1
80 36.542 36.464 36.617 1
88 40.214 40.187 40.253 1
96 43.862 43.823 43.874 1
104 47.479 47.445 47.49 1
112 50.957 50.918 50.972 1
120 54.641 54.579 54.696 1
128 58.383 58.289 58.408 1
132 60.106 60.075 60.184 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data5 using 1:3:4 with filledcurves linestyle 5, \
     $data5 using 1:2 with lines linestyle 5, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data6 using 1:3:4 with filledcurves linestyle 6, \
     $data6 using 1:2 with lines linestyle 6, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 7, \
     $data7 using 1:2 with lines linestyle 7, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 8, \
     $data8 using 1:2 with lines linestyle 8, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
