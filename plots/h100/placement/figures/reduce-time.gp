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

# Titles, legend and notes
set label "reduce: time of a run" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Time (ms), log scale" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5341, 0.1493 center font font.",12" textcolor rgb ink
set label "spread" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1858, 0.0875 to screen 0.2446, 0.0875 nohead linestyle 2
set label at screen 0.2152, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1036, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0.1683764408:7.425951007]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5)
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 6.2297 6.2278 6.2412 0
2 3.1444 3.144 3.1485 0
4 1.5957 1.5915 1.5968 0
6 1.0892 1.0885 1.0912 0
8 0.83424 0.83229 0.8353 0
10 0.68899 0.6864 0.69034 1
12 0.59152 0.59021 0.59226 0
14 0.52269 0.52179 0.52381 0
16 0.47376 0.47248 0.47453 0
18 0.43744 0.4359 0.43824 0
20 0.41296 0.41254 0.4135 0
22 0.39462 0.3944 0.39504 0
24 0.38576 0.38528 0.38589 0
26 0.37517 0.37491 0.37565 1
28 0.36749 0.3665 0.36787 0
30 0.35549 0.35523 0.35667 0
32 0.352 0.35171 0.3527 0
34 0.34518 0.34451 0.3457 0
36 0.34282 0.34214 0.34342 0
38 0.34122 0.34064 0.34182 0
40 0.34035 0.34016 0.34134 0
42 0.34 0.33942 0.34128 1
44 0.33939 0.33878 0.34045 0
46 0.33875 0.3385 0.33981 0
48 0.33869 0.33818 0.33984 0
50 0.33882 0.3385 0.34051 0
52 0.33878 0.33856 0.33955 0
54 0.33914 0.33885 0.34048 0
56 0.33955 0.33882 0.34067 0
58 0.34066 0.33962 0.34218 1
60 0.33952 0.3392 0.3408 0
62 0.34032 0.33958 0.34083 0
64 0.33958 0.33939 0.34054 0
66 0.3399 0.33946 0.3408 0
68 0.34054 0.3392 0.3415 0
70 0.34045 0.34026 0.34147 0
72 0.34074 0.34006 0.34211 0
74 0.3417 0.34022 0.34246 1
76 0.3409 0.34026 0.34173 0
78 0.34061 0.34022 0.34195 0
80 0.34109 0.34077 0.34144 0
82 0.3417 0.34035 0.34189 0
84 0.34128 0.34035 0.34256 0
86 0.3423 0.34061 0.34266 0
88 0.34186 0.34093 0.3424 0
90 0.34163 0.34122 0.34262 1
92 0.34195 0.34093 0.34282 0
94 0.34179 0.34109 0.34291 0
96 0.3417 0.3416 0.34246 0
98 0.3416 0.34118 0.34198 0
100 0.34218 0.34147 0.34333 0
102 0.34179 0.34154 0.34314 0
104 0.34214 0.34154 0.34339 0
106 0.34192 0.34182 0.34323 1
108 0.34192 0.3416 0.34237 0
110 0.34259 0.34198 0.34307 0
112 0.3433 0.34195 0.344 0
114 0.34237 0.34189 0.34339 0
116 0.34314 0.34186 0.3439 0
118 0.34246 0.34205 0.3439 0
120 0.34339 0.34246 0.34384 0
122 0.34288 0.3423 0.34371 1
124 0.3431 0.34221 0.34429 0
126 0.34269 0.34237 0.34384 0
128 0.34278 0.34208 0.34368 0
130 0.34301 0.34253 0.34355 0
132 0.34368 0.34275 0.34403 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 6.2418 6.2305 6.2518 0
2 3.1431 3.1406 3.1464 0
4 1.6045 1.5989 1.6055 1
6 1.1328 1.1308 1.1332 0
8 0.99907 0.9983 0.99971 0
10 0.99434 0.99395 0.99475 0
12 0.9928 0.99251 0.9936 0
14 0.99248 0.99235 0.99274 0
16 0.9929 0.99264 0.99325 0
18 0.99245 0.992 0.99274 0
20 0.85093 0.84669 0.85408 1
22 0.7561 0.75299 0.75952 0
24 0.68323 0.68214 0.68659 0
26 0.62378 0.62195 0.62605 0
28 0.57629 0.5745 0.5767 0
30 0.5364 0.53414 0.53888 0
32 0.50819 0.50806 0.50896 0
34 0.50189 0.50147 0.50208 0
36 0.5008 0.50051 0.50214 1
38 0.47152 0.47142 0.4729 0
40 0.4457 0.44458 0.44653 0
42 0.4224 0.42182 0.42282 0
44 0.40528 0.40346 0.40614 0
46 0.39696 0.39629 0.39872 0
48 0.39485 0.39344 0.39606 0
50 0.39232 0.3905 0.39414 0
52 0.39131 0.3905 0.39328 1
54 0.39096 0.38912 0.39232 0
56 0.3903 0.38922 0.3921 0
58 0.38774 0.38682 0.38957 0
60 0.38779 0.38621 0.38976 0
62 0.38694 0.38547 0.38877 0
64 0.3872 0.38538 0.38915 0
66 0.38438 0.38272 0.38582 0
68 0.38501 0.38368 0.38624 1
70 0.38282 0.3809 0.38467 0
72 0.38267 0.38125 0.38419 0
74 0.38102 0.37968 0.38243 0
76 0.3811 0.3792 0.38259 0
78 0.38144 0.37952 0.38323 0
80 0.37995 0.37834 0.3816 0
82 0.37942 0.37757 0.38045 0
84 0.37754 0.3759 0.37942 1
86 0.35773 0.35613 0.35923 0
88 0.34611 0.34499 0.34762 0
90 0.34368 0.34339 0.34461 0
92 0.34246 0.34214 0.34365 0
94 0.34208 0.3415 0.34282 0
96 0.34214 0.34138 0.3432 0
98 0.34189 0.3416 0.34323 0
100 0.34272 0.34205 0.34342 1
102 0.34166 0.34154 0.34192 0
104 0.34211 0.34179 0.34288 0
106 0.34205 0.3416 0.34301 0
108 0.34294 0.3416 0.34339 0
110 0.34243 0.34205 0.34378 0
112 0.34266 0.34202 0.34339 0
114 0.34291 0.34253 0.34374 0
116 0.34285 0.34205 0.34352 1
118 0.34246 0.34202 0.34378 0
120 0.34362 0.34253 0.34426 0
122 0.34291 0.34269 0.34349 0
124 0.34256 0.34237 0.34349 0
126 0.34266 0.34234 0.34362 0
128 0.34285 0.3423 0.34378 0
130 0.34358 0.34294 0.34438 0
132 0.34288 0.34243 0.34378 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
