# Made by smscale. To draw it again, run `gnuplot copy-throughput.gp` in this folder.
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
set output "copy-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "copy: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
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
set yrange [0:3.236958311]
set ytics autofreq
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.098338 0.098117 0.098348 0
2 0.1964 0.19603 0.19665 0
3 0.29469 0.29456 0.29472 0
4 0.39261 0.39219 0.39272 1
5 0.49025 0.49019 0.49061 0
6 0.58848 0.58783 0.5891 0
7 0.68438 0.68416 0.68472 0
8 0.78231 0.7802 0.78471 0
10 0.97938 0.97822 0.97998 0
12 1.1742 1.174 1.1751 1
14 1.365 1.3643 1.3654 0
16 1.558 1.5578 1.559 0
18 1.7561 1.7551 1.7575 0
20 1.9498 1.949 1.9502 0
22 2.1377 2.1359 2.1384 0
24 2.3268 2.322 2.3281 1
26 2.5002 2.4979 2.501 0
28 2.6279 2.6268 2.6288 0
30 2.714 2.7126 2.7161 0
32 2.8031 2.8025 2.8094 0
34 2.8341 2.828 2.837 0
36 2.9217 2.9147 2.9246 1
38 2.9871 2.9841 2.9909 0
40 3.0418 3.0378 3.0436 0
42 3.0402 3.0374 3.041 0
44 3.0403 3.0385 3.0486 0
46 3.0406 3.0369 3.0457 0
48 3.0382 3.0359 3.0392 1
50 3.0361 3.0311 3.0384 0
52 3.0351 3.031 3.0435 0
54 3.0343 3.0288 3.0398 0
56 3.0373 3.0344 3.0384 0
58 3.0318 3.0235 3.0389 0
60 3.0288 3.0262 3.0314 1
62 3.0274 3.0261 3.031 0
64 3.0326 3.0188 3.0351 0
68 3.0288 3.0244 3.031 0
72 3.027 3.0191 3.0333 0
76 3.0237 3.0217 3.0259 0
80 3.0224 3.0169 3.0255 1
84 3.0226 3.0165 3.0282 0
88 3.0203 3.0186 3.0239 0
92 3.0241 3.0197 3.0256 0
96 3.0209 3.0129 3.0231 0
100 3.0165 3.0144 3.0203 0
104 3.0145 3.0129 3.0179 1
108 3.0141 3.0106 3.0173 0
112 3.0126 3.0079 3.013 0
116 3.0095 3.0065 3.011 0
120 3.0065 3.0006 3.0082 0
124 3.003 2.9998 3.0063 0
128 3.0086 3.0044 3.0115 1
132 2.9974 2.9935 3.0055 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.09761 0.097581 0.097818 1
2 0.19568 0.1951 0.19569 0
3 0.29257 0.29253 0.29312 0
4 0.39123 0.39106 0.39125 0
5 0.48745 0.48739 0.4875 0
6 0.58476 0.58462 0.58486 0
7 0.68234 0.68224 0.68249 1
8 0.78186 0.7798 0.78194 0
10 0.9764 0.97607 0.97664 0
12 1.1663 1.1653 1.1669 0
14 1.3626 1.3625 1.3632 0
16 1.5575 1.5569 1.5584 0
18 1.749 1.7488 1.7495 1
20 1.9406 1.9404 1.9412 0
22 2.1403 2.1394 2.1406 0
24 2.3298 2.3286 2.3355 0
26 2.5091 2.5048 2.5109 0
28 2.6517 2.6499 2.6527 0
30 2.7307 2.7284 2.7339 1
32 2.7885 2.7837 2.79 0
34 2.8533 2.8507 2.8578 0
36 2.9354 2.9312 2.9403 0
38 2.9937 2.9863 2.9991 0
40 3.0487 3.0469 3.0497 0
42 3.0464 3.0359 3.048 1
44 3.0485 3.0418 3.0537 0
46 3.0449 3.0429 3.0475 0
48 3.0486 3.0425 3.0503 0
50 3.0405 3.0371 3.0451 0
52 3.0411 3.0409 3.0461 0
54 3.0389 3.0369 3.0403 1
56 3.0352 3.0344 3.0385 0
58 3.0332 3.0306 3.0388 0
60 3.0315 3.0265 3.0409 0
62 3.0307 3.0296 3.033 0
64 3.0303 3.028 3.0365 0
68 3.0293 3.024 3.0308 1
72 3.0259 3.0247 3.0276 0
76 3.024 3.0216 3.0288 0
80 3.0218 3.0191 3.027 0
84 3.0248 3.0226 3.0297 0
88 3.0217 3.0179 3.0267 0
92 3.0235 3.0194 3.0285 1
96 3.0188 3.0178 3.024 0
100 3.016 3.0131 3.0209 0
104 3.0175 3.014 3.0213 0
108 3.0126 3.0063 3.015 0
112 3.008 3.0076 3.0133 0
116 3.0068 3.003 3.0072 1
120 2.9999 2.9969 3.0059 0
124 3.0036 3.0017 3.0063 0
128 3.0069 3.0055 3.0103 0
132 3.0056 3.0038 3.0067 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.78155 0.77882 0.78187 1
16 1.5568 1.5559 1.5571 1
24 2.3265 2.3255 2.3273 1
32 2.7906 2.7875 2.795 1
40 3.0474 3.0467 3.0501 1
48 3.0442 3.0414 3.0478 1
56 3.0308 3.0259 3.0351 1
64 3.0293 3.0252 3.0336 1
72 3.0239 3.0201 3.0258 1
80 3.0173 3.0144 3.0212 1
88 3.0094 3.0056 3.0121 1
96 3.0051 3.0033 3.0092 1
104 3.0022 2.9987 3.0057 1
112 3.0044 3.0034 3.0056 1
120 3.0038 2.9967 3.0041 1
128 3.0037 3.0018 3.0111 1
132 3.0047 3.0008 3.01 1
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
