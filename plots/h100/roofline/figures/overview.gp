# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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

width = 960
height = 697
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb "#e69f00" linewidth 1.8 dashtype (16,6) pointtype 11 pointsize 0.75
set style line 6 linecolor rgb "#56b4e9" linewidth 1.8 dashtype solid pointtype 6 pointsize 0.75
set style line 7 linecolor rgb "#882255" linewidth 1.8 dashtype (8,5) pointtype 4 pointsize 0.75
set style line 8 linecolor rgb "#333333" linewidth 1.8 dashtype (2,4) pointtype 8 pointsize 0.75
set style line 9 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 10 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "From memory-bound to compute-bound" at screen 0.0167, 0.9630 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs; blocks of 128 threads" at screen 0.0167, 0.9297 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8873 left font font.",14" textcolor rgb ink
set label "Throughput (TFLOP/s)" at screen 0.0245, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.3448 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8873 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.6317 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.3448 center font font.",12" textcolor rgb ink
set label "intensity, intensity 0.5: 1.49 TFLOP/s, 95% on 48 SMs (40 is too few)" at screen 0.0667, 0.2993 left font font.",12" textcolor rgb ink
set label "intensity, intensity 1: 2.98 TFLOP/s, 95% on 48 SMs (40 is too few)" at screen 0.0667, 0.2700 left font font.",12" textcolor rgb ink
set label "intensity, intensity 2: 5.94 TFLOP/s, 95% on 48 SMs (40 is too few)" at screen 0.0667, 0.2407 left font font.",12" textcolor rgb ink
set label "intensity, intensity 4: 11.9 TFLOP/s, 95% on 64 SMs (56 is too few)" at screen 0.0667, 0.2115 left font font.",12" textcolor rgb ink
set label "intensity, intensity 8: 23.9 TFLOP/s, 95% on 80 SMs (72 is too few)" at screen 0.0667, 0.1822 left font font.",12" textcolor rgb ink
set label "intensity, intensity 16: 47.0 TFLOP/s, 95% on 128 SMs (120 is too few)" at screen 0.0667, 0.1529 left font font.",12" textcolor rgb ink
set label "intensity, intensity 32: 56.3 TFLOP/s, 95% on 128 SMs (120 is too few)" at screen 0.0667, 0.1237 left font font.",12" textcolor rgb ink
set label "intensity, intensity 64: 60.1 TFLOP/s, 95% on 128 SMs (120 is too few)" at screen 0.0667, 0.0944 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.0651 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0283 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2993 to screen 0.0583, 0.2993 nohead linestyle 1
set label at screen 0.0375, 0.2993 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.2700 to screen 0.0583, 0.2700 nohead linestyle 2
set label at screen 0.0375, 0.2700 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.2407 to screen 0.0583, 0.2407 nohead linestyle 3
set label at screen 0.0375, 0.2407 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.2115 to screen 0.0583, 0.2115 nohead linestyle 4
set label at screen 0.0375, 0.2115 front point linestyle 4 linewidth 1
set arrow from screen 0.0167, 0.1822 to screen 0.0583, 0.1822 nohead linestyle 5
set label at screen 0.0375, 0.1822 front point linestyle 5 linewidth 1
set arrow from screen 0.0167, 0.1529 to screen 0.0583, 0.1529 nohead linestyle 6
set label at screen 0.0375, 0.1529 front point linestyle 6 linewidth 1
set arrow from screen 0.0167, 0.1237 to screen 0.0583, 0.1237 nohead linestyle 7
set label at screen 0.0375, 0.1237 front point linestyle 7 linewidth 1
set arrow from screen 0.0167, 0.0944 to screen 0.0583, 0.0944 nohead linestyle 8
set label at screen 0.0375, 0.0944 front point linestyle 8 linewidth 1
set label at screen 0.0375, 0.0651 front point linestyle 9

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.4022, at screen 0.8613
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:63.79498534]
set ytics autofreq
# "intensity, intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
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
# "intensity, intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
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

set margins at screen 0.5729, at screen 0.9750, at screen 0.4022, at screen 0.8613
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "48" at screen 0.6979, 0.8104 center front textcolor rgb ink
set label "64" at screen 0.7487, 0.8281 center front textcolor rgb ink
set label "80" at screen 0.8138, 0.7776 center front textcolor rgb ink
set label "128" at screen 0.9428, 0.8235 center front textcolor rgb ink
# "budget": x, y
$data9 << EOD
0 95
135.96 95
EOD
# "intensity, intensity 0.5": x, y, low, high, 1 for a marker or 2 for a lone point
$data10 << EOD
1 3.2697 3.2661 3.2753 1
2 6.5374 6.5349 6.5434 1
4 13.033 13.027 13.039 1
8 25.981 25.958 26.018 1
16 50.737 50.641 50.868 1
24 73.373 73.24 73.479 1
32 86.033 85.941 86.158 1
40 92.261 92.155 92.359 1
48 98.057 97.929 98.211 1
56 100 99.752 100.16 1
64 99.69 99.637 100.07 1
72 99.294 99.137 99.478 1
80 99.198 99.058 99.268 1
88 99.259 98.936 99.408 1
96 98.971 98.884 99.294 1
104 99.084 98.988 99.189 1
112 98.659 98.228 98.737 1
120 98.357 98.245 98.745 1
128 98.305 98.22 98.46 1
132 99.268 99.058 99.312 1
EOD
# "intensity, intensity 1": x, y, low, high, 1 for a marker or 2 for a lone point
$data11 << EOD
1 3.2671 3.2663 3.27 1
2 6.5348 6.5213 6.5387 1
4 13.021 13.013 13.037 1
8 25.775 25.668 25.794 1
16 50.011 49.949 50.098 1
24 71.184 71.13 71.369 1
32 85.039 84.866 85.135 1
40 91.371 91.297 91.608 1
48 97.857 97.603 98.001 1
56 100 99.965 100.28 1
64 99.796 99.585 100.25 1
72 99.903 99.594 100.08 1
80 99.55 99.462 99.911 1
88 99.234 99.191 99.735 1
96 99.331 99.025 99.655 1
104 99.06 98.956 99.165 1
112 99.025 98.774 99.069 1
120 98.756 98.661 98.86 1
128 98.852 98.687 99.025 1
132 99.506 99.409 99.752 1
EOD
# "intensity, intensity 2": x, y, low, high, 1 for a marker or 2 for a lone point
$data12 << EOD
1 3.0114 3.0096 3.0132 1
2 6.0014 5.9941 6.0027 1
4 11.889 11.877 11.904 1
8 23.506 23.456 23.526 1
16 45.304 45.21 45.415 1
24 65.474 65.353 65.493 1
32 81.026 80.945 81.073 1
40 88.58 88.518 88.608 1
48 95.839 95.539 95.961 1
56 99.978 99.66 100.08 1
64 100 99.616 100.24 1
72 99.616 99.546 99.784 1
80 99.748 99.494 99.978 1
88 99.319 99.17 99.529 1
96 99.599 99.162 99.634 1
104 99.205 99.005 99.485 1
112 99.292 99.101 99.415 1
120 98.789 98.582 98.927 1
128 98.711 98.556 98.806 1
132 99.792 99.678 99.969 1
EOD
# "intensity, intensity 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data13 << EOD
1 2.0414 2.04 2.0445 1
2 4.0625 4.0585 4.0686 1
4 8.0649 8.0459 8.0873 1
8 15.889 15.87 15.918 1
16 30.3 30.262 30.357 1
24 43.75 43.677 43.814 1
32 56.509 56.416 56.698 1
40 70.23 70.113 70.326 1
48 81.865 81.77 81.942 1
56 92.859 92.752 93.042 1
64 99.368 99.246 99.517 1
72 99.991 99.771 100.27 1
80 99.912 99.648 100.19 1
88 100 99.806 100.11 1
96 99.78 99.666 100.02 1
104 99.753 99.718 99.894 1
112 99.22 99.107 99.386 1
120 99.342 99.029 99.604 1
128 99.047 98.857 99.421 1
132 99.736 99.595 100.1 1
EOD
# "intensity, intensity 8": x, y, low, high, 1 for a marker or 2 for a lone point
$data14 << EOD
1 1.501 1.5006 1.502 1
2 2.9945 2.9915 2.9985 1
4 5.9797 5.977 5.9826 1
8 11.853 11.85 11.859 1
16 23.449 23.426 23.46 1
24 34.605 34.586 34.649 1
32 45.441 45.317 45.525 1
40 54.735 54.685 54.816 1
48 65.281 65.247 65.304 1
56 75.349 75.289 75.471 1
64 84.313 84.199 84.453 1
72 91.08 91.051 91.251 1
80 96.939 96.856 97.166 1
88 99.813 99.627 99.893 1
96 100 99.733 100.08 1
104 99.724 99.344 100.13 1
112 99.698 99.45 100.01 1
120 99.344 99.239 99.724 1
128 99.362 99.283 99.574 1
132 99.45 99.107 99.521 1
EOD
# "intensity, intensity 16": x, y, low, high, 1 for a marker or 2 for a lone point
$data15 << EOD
1 0.88426 0.88359 0.88445 1
2 1.7657 1.7631 1.7665 1
4 3.5216 3.516 3.5239 1
8 6.994 6.9903 6.9976 1
16 13.87 13.857 13.874 1
24 20.619 20.56 20.627 1
32 27.156 27.139 27.166 1
40 32.735 32.682 32.739 1
48 39.127 39.123 39.143 1
56 45.633 45.626 45.655 1
64 51.908 51.76 51.967 1
72 58.365 58.341 58.446 1
80 64.677 64.637 64.707 1
88 70.885 70.74 70.982 1
96 77.075 77.013 77.274 1
104 82.814 82.712 82.875 1
112 88.307 88.15 88.65 1
120 93.151 92.916 93.395 1
128 97.747 97.322 97.965 1
132 100 99.738 100.18 1
EOD
# "intensity, intensity 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data16 << EOD
1 0.79887 0.79808 0.79891 1
2 1.5957 1.5957 1.5957 1
4 3.1794 3.1741 3.1821 1
8 6.3177 6.3173 6.3206 1
16 12.535 12.533 12.537 1
24 18.439 18.427 18.442 1
32 24.568 24.553 24.578 1
40 30.639 30.629 30.646 1
48 36.738 36.724 36.76 1
56 42.852 42.768 42.857 1
64 48.903 48.806 48.917 1
72 54.978 54.852 55.009 1
80 61.005 60.896 61.017 1
88 66.994 66.871 67.043 1
96 72.874 72.594 73.042 1
104 79.045 78.947 79.114 1
112 85.09 85.003 85.101 1
120 90.992 90.775 91.066 1
128 96.953 96.938 97.106 1
132 100 99.927 100.12 1
EOD
# "intensity, intensity 64": x, y, low, high, 1 for a marker or 2 for a lone point
$data17 << EOD
1 0.78017 0.78013 0.78046 1
2 1.5586 1.5567 1.5588 1
4 3.1064 3.1016 3.1089 1
8 6.1842 6.1835 6.1848 1
16 12.24 12.237 12.242 1
24 18.352 18.351 18.356 1
32 24.456 24.451 24.46 1
40 30.466 30.454 30.473 1
48 36.612 36.608 36.63 1
56 42.612 42.581 42.627 1
64 48.681 48.65 48.692 1
72 54.851 54.83 54.867 1
80 60.795 60.665 60.92 1
88 66.904 66.86 66.969 1
96 72.974 72.908 72.993 1
104 78.992 78.934 79.009 1
112 84.778 84.714 84.802 1
120 90.906 90.805 90.999 1
128 97.132 96.976 97.174 1
132 100 99.947 100.13 1
EOD
# "fewest for the budget": x, y
$data18 << EOD
48 98.057
48 97.857
48 95.839
64 99.368
80 96.939
128 97.747
128 96.953
128 97.132
EOD
plot $data9 using 1:2 with lines linestyle 10, \
     $data10 using 1:3:4 with filledcurves linestyle 1, \
     $data10 using 1:2 with lines linestyle 1, \
     $data10 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data11 using 1:3:4 with filledcurves linestyle 2, \
     $data11 using 1:2 with lines linestyle 2, \
     $data11 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data12 using 1:3:4 with filledcurves linestyle 3, \
     $data12 using 1:2 with lines linestyle 3, \
     $data12 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data13 using 1:3:4 with filledcurves linestyle 4, \
     $data13 using 1:2 with lines linestyle 4, \
     $data13 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data14 using 1:3:4 with filledcurves linestyle 5, \
     $data14 using 1:2 with lines linestyle 5, \
     $data14 using 1:($5 > 0 ? $2 : NaN) with points linestyle 5 linewidth 1, \
     $data15 using 1:3:4 with filledcurves linestyle 6, \
     $data15 using 1:2 with lines linestyle 6, \
     $data15 using 1:($5 > 0 ? $2 : NaN) with points linestyle 6 linewidth 1, \
     $data16 using 1:3:4 with filledcurves linestyle 7, \
     $data16 using 1:2 with lines linestyle 7, \
     $data16 using 1:($5 > 0 ? $2 : NaN) with points linestyle 7 linewidth 1, \
     $data17 using 1:3:4 with filledcurves linestyle 8, \
     $data17 using 1:2 with lines linestyle 8, \
     $data17 using 1:($5 > 0 ? $2 : NaN) with points linestyle 8 linewidth 1, \
     $data18 using 1:2 with points linestyle 9
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
