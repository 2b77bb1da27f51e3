# Made by smscale. To draw it again, run `gnuplot persistent-kernel-time.gp` in this folder.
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
set output "persistent-kernel-time.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "persistent kernel: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "persistent kernel" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1689621504:6.903700013]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5)
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 5.8296 5.826 5.8323 0
10 3.5761 3.572 3.5774 1
14 2.5226 2.5202 2.5234 0
18 1.9923 1.9917 1.9928 0
22 1.601 1.5989 1.6026 0
26 1.4552 1.4546 1.4561 1
30 1.2005 1.1997 1.201 0
34 1.064 1.0638 1.065 0
38 0.93683 0.93613 0.9377 0
42 0.93136 0.92678 0.93549 1
46 0.80006 0.79958 0.80045 0
50 0.79923 0.79907 0.80064 0
54 0.67245 0.6721 0.6728 0
58 0.67062 0.66998 0.67091 1
62 0.66394 0.66294 0.66432 0
66 0.54394 0.54355 0.54477 0
70 0.53661 0.53619 0.53734 0
74 0.53638 0.53587 0.53686 1
78 0.53568 0.53517 0.53584 0
82 0.52733 0.52698 0.52829 0
86 0.52698 0.5264 0.52746 0
90 0.40822 0.40813 0.40861 1
94 0.40883 0.40832 0.40906 0
98 0.40874 0.4079 0.40918 0
102 0.40813 0.40762 0.40851 0
106 0.40781 0.40762 0.40851 1
110 0.4081 0.40765 0.40826 0
114 0.40752 0.40739 0.4081 0
118 0.40768 0.40736 0.40861 0
122 0.40723 0.4056 0.4079 1
126 0.40675 0.40611 0.40733 0
130 0.39955 0.39898 0.40048 0
132 0.2799 0.27926 0.28093 0
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
