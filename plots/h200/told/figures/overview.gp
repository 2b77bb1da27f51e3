# Made by smscale. To draw it again, run `gnuplot overview.gp` in this folder.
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

width = 960
height = 607
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#cc79a7" linewidth 1.8 dashtype (10,4,2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Told its count, or not" at screen 0.0167, 0.9575 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9193 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.1014, 0.8706 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8706 font font.",14" textcolor rgb ink
set label "product: 820455 GFLOP/s, 90% on between 126 and 130 SMs" at screen 0.0667, 0.2003 font font.",12" textcolor rgb ink
set label "product, told: 819829 GFLOP/s, 90% on between 118 and 122 SMs" at screen 0.0667, 0.1684 font font.",12" textcolor rgb ink
set label "persistent kernel: 61378 GFLOP/s, 90% on between 130 and 132 SMs" at screen 0.0667, 0.1364 font font.",12" textcolor rgb ink
set label "persistent kernel, told: 61294 GFLOP/s, 90% on between 114 and 118 SMs" at screen 0.0667, 0.1044 font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 90% of the best rate" at screen 0.0667, 0.0725 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0167, 0.0318 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2003 to screen 0.0583, 0.2003 nohead linestyle 1
set label at screen 0.0375, 0.2003 front point linestyle 1
set arrow from screen 0.0167, 0.1684 to screen 0.0583, 0.1684 nohead linestyle 2
set label at screen 0.0375, 0.1684 front point linestyle 2
set arrow from screen 0.0167, 0.1364 to screen 0.0583, 0.1364 nohead linestyle 3
set label at screen 0.0375, 0.1364 front point linestyle 3
set arrow from screen 0.0167, 0.1044 to screen 0.0583, 0.1044 nohead linestyle 4
set label at screen 0.0375, 0.1044 front point linestyle 4
set label at screen 0.0375, 0.0725 front point linestyle 5

set multiplot

set margins at screen 0.1014, at screen 0.4833, at screen 0.3135, at screen 0.8407
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:871394.9835]
set ytics autofreq
set label "Number of SMs" at screen 0.2924, 0.2476 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0271, 0.5771 center rotate by 90 textcolor rgb ink
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
6 43415 43412 43426 0
10 71734 71717 71749 1
14 98102 98010 98120 0
18 1.2419e+05 1.241e+05 1.242e+05 0
22 1.5513e+05 1.551e+05 1.5515e+05 0
26 1.8583e+05 1.8564e+05 1.8588e+05 1
30 1.8597e+05 1.8587e+05 1.8601e+05 0
34 2.3232e+05 2.3203e+05 2.3237e+05 0
38 2.324e+05 2.3221e+05 2.3242e+05 0
42 2.6468e+05 2.6466e+05 2.6494e+05 1
46 3.0874e+05 3.0823e+05 3.0905e+05 0
50 3.0819e+05 3.0809e+05 3.0827e+05 0
54 3.0831e+05 3.0822e+05 3.0851e+05 0
58 3.0784e+05 3.0759e+05 3.0799e+05 1
62 3.0734e+05 3.0651e+05 3.079e+05 0
66 4.5514e+05 4.5382e+05 4.5636e+05 0
70 4.5691e+05 4.5566e+05 4.5797e+05 0
74 4.5316e+05 4.5102e+05 4.5429e+05 1
78 4.5578e+05 4.5484e+05 4.5674e+05 0
82 4.5316e+05 4.5256e+05 4.536e+05 0
86 4.5289e+05 4.5088e+05 4.5514e+05 0
90 4.5352e+05 4.5221e+05 4.5421e+05 1
94 4.5349e+05 4.5325e+05 4.5368e+05 0
98 4.5083e+05 4.494e+05 4.5197e+05 0
102 4.4753e+05 4.4652e+05 4.4857e+05 0
106 4.4908e+05 4.4779e+05 4.4994e+05 1
110 4.4702e+05 4.4665e+05 4.4795e+05 0
114 4.4572e+05 4.4506e+05 4.4697e+05 0
118 4.453e+05 4.4509e+05 4.4596e+05 0
122 4.4349e+05 4.4281e+05 4.4467e+05 1
126 5.6896e+05 5.6782e+05 5.7101e+05 0
130 8.2046e+05 8.1716e+05 8.2207e+05 0
132 8.1831e+05 8.176e+05 8.2162e+05 0
EOD
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
6 43500 43480 43517 0
10 70683 70647 70724 0
14 98329 98264 98405 1
18 1.2346e+05 1.234e+05 1.2351e+05 0
22 1.5579e+05 1.5577e+05 1.558e+05 0
26 1.8458e+05 1.8366e+05 1.8478e+05 0
30 2.1089e+05 2.1071e+05 2.1096e+05 1
34 2.3298e+05 2.3273e+05 2.3305e+05 0
38 2.6622e+05 2.6604e+05 2.6632e+05 0
42 2.9406e+05 2.9361e+05 2.9444e+05 0
46 3.0968e+05 3.093e+05 3.0988e+05 1
50 3.5519e+05 3.5424e+05 3.5527e+05 0
54 3.6393e+05 3.6244e+05 3.6493e+05 0
58 4.0991e+05 4.0816e+05 4.1198e+05 0
62 4.0831e+05 4.0657e+05 4.0969e+05 1
66 4.5822e+05 4.5597e+05 4.5914e+05 0
70 4.8042e+05 4.7843e+05 4.811e+05 0
74 4.7932e+05 4.7795e+05 4.8101e+05 0
78 5.2875e+05 5.2701e+05 5.3028e+05 1
82 5.3374e+05 5.3295e+05 5.3481e+05 0
86 5.9127e+05 5.89e+05 5.9281e+05 0
90 5.9267e+05 5.9052e+05 5.9534e+05 0
94 5.9145e+05 5.908e+05 5.9327e+05 1
98 6.4279e+05 6.4082e+05 6.4517e+05 0
102 6.6918e+05 6.6692e+05 6.7127e+05 0
106 6.9235e+05 6.9076e+05 6.9312e+05 0
110 6.9089e+05 6.907e+05 6.9382e+05 1
114 6.9197e+05 6.8918e+05 6.9421e+05 0
118 7.2627e+05 7.2466e+05 7.2782e+05 0
122 7.4795e+05 7.4455e+05 7.4892e+05 0
126 7.4729e+05 7.4543e+05 7.5004e+05 1
130 8.1983e+05 8.1787e+05 8.218e+05 0
132 8.1858e+05 8.1538e+05 8.1929e+05 0
EOD
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
6 2947 2945.6 2948.8 0
10 4804.1 4802.3 4809.6 0
14 6810.3 6808.3 6816.9 0
18 8623.2 8620.8 8625.5 1
22 10731 10720 10745 0
26 11806 11799 11811 0
30 14311 14305 14320 0
34 16147 16132 16149 1
38 18338 18321 18352 0
42 18446 18365 18537 0
46 21473 21463 21486 0
50 21495 21458 21500 1
54 25548 25535 25562 0
58 25618 25607 25642 0
62 25876 25861 25915 0
66 31584 31536 31607 1
70 32016 31972 32041 0
74 32029 32000 32060 0
78 32071 32062 32102 0
82 32579 32520 32601 1
86 32601 32571 32637 0
90 42084 42045 42094 0
94 42022 41999 42075 0
98 42032 41986 42117 1
102 42094 42055 42147 0
106 42127 42055 42147 0
110 42098 42081 42144 0
114 42157 42098 42170 1
118 42141 42045 42174 0
122 42187 42117 42357 0
126 42237 42177 42303 0
130 42998 42898 43060 1
132 61378 61154 61518 0
EOD
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
6 2930 2929.3 2930.3 1
10 4874 4872.4 4874.8 0
14 6817.8 6814.8 6821.6 0
18 8753.1 8747.1 8754.8 0
22 10674 10670 10685 1
26 12619 12606 12622 0
30 14549 14539 14554 0
34 16452 16434 16464 0
38 18407 18398 18428 1
42 20291 20282 20301 0
46 22128 22101 22146 0
50 24205 24181 24219 0
54 26088 26074 26120 1
58 27947 27918 27963 0
62 29632 29552 29673 0
66 31462 31451 31547 0
70 33540 33473 33550 1
74 35353 35295 35379 0
78 37285 37275 37335 0
82 39485 39389 39516 0
86 41102 41051 41117 1
90 42878 42813 42926 0
94 44825 44784 44840 0
98 46929 46766 46937 0
102 48081 47935 48107 1
106 50425 50278 50524 0
110 51772 51717 51827 0
114 54543 54477 54621 0
118 56170 56006 56187 1
122 57740 57617 57846 0
126 59434 59369 59487 0
130 61126 61077 61266 0
132 61294 61203 61455 1
EOD
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data2 using 1:3:4 with filledcurves linestyle 2, \
     $data2 using 1:2 with lines linestyle 2, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data3 using 1:3:4 with filledcurves linestyle 3, \
     $data3 using 1:2 with lines linestyle 3, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data4 using 1:3:4 with filledcurves linestyle 4, \
     $data4 using 1:2 with lines linestyle 4, \
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4
unset label
unset arrow
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.3135, at screen 0.8407
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:104.2738095]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.2476 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5771 center rotate by 90 textcolor rgb ink
# "budget": x, y
$data5 << EOD
0 90
135.96 90
EOD
# "product": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
6 5.2916 5.2912 5.2929 0
10 8.7432 8.7412 8.745 1
14 11.957 11.946 11.959 0
18 15.137 15.126 15.138 0
22 18.908 18.905 18.91 0
26 22.65 22.626 22.656 1
30 22.667 22.654 22.671 0
34 28.316 28.281 28.322 0
38 28.326 28.303 28.328 0
42 32.26 32.258 32.292 1
46 37.63 37.568 37.669 0
50 37.564 37.551 37.573 0
54 37.577 37.567 37.602 0
58 37.52 37.49 37.539 1
62 37.459 37.358 37.528 0
66 55.474 55.313 55.622 0
70 55.69 55.538 55.819 0
74 55.233 54.971 55.37 1
78 55.552 55.437 55.67 0
82 55.233 55.16 55.287 0
86 55.2 54.955 55.474 0
90 55.277 55.117 55.36 1
94 55.273 55.243 55.297 0
98 54.948 54.774 55.087 0
102 54.546 54.423 54.673 0
106 54.735 54.578 54.84 1
110 54.484 54.439 54.598 0
114 54.326 54.246 54.478 0
118 54.275 54.249 54.355 0
122 54.054 53.971 54.197 1
126 69.346 69.208 69.597 0
130 100 99.598 100.2 0
132 99.739 99.652 100.14 0
EOD
# "product, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
6 5.306 5.3035 5.3081 0
10 8.6217 8.6173 8.6267 0
14 11.994 11.986 12.003 1
18 15.059 15.051 15.065 0
22 19.003 19 19.004 0
26 22.515 22.403 22.539 0
30 25.724 25.702 25.732 1
34 28.418 28.387 28.427 0
38 32.473 32.451 32.485 0
42 35.869 35.814 35.915 0
46 37.773 37.727 37.798 1
50 43.325 43.209 43.335 0
54 44.391 44.209 44.513 0
58 50 49.786 50.252 0
62 49.804 49.592 49.973 1
66 55.892 55.618 56.005 0
70 58.6 58.358 58.683 0
74 58.466 58.298 58.671 0
78 64.495 64.283 64.682 1
82 65.104 65.007 65.234 0
86 72.121 71.844 72.309 0
90 72.291 72.03 72.618 0
94 72.144 72.064 72.366 1
98 78.406 78.165 78.695 0
102 81.624 81.349 81.879 0
106 84.451 84.257 84.544 0
110 84.272 84.249 84.63 1
114 84.404 84.064 84.677 0
118 88.588 88.392 88.777 0
122 91.233 90.817 91.351 0
126 91.151 90.925 91.488 1
130 100 99.761 100.24 0
132 99.848 99.458 99.935 0
EOD
# "persistent kernel": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
6 4.8014 4.7992 4.8044 0
10 7.8271 7.8241 7.8361 0
14 11.096 11.093 11.106 0
18 14.049 14.046 14.053 1
22 17.483 17.466 17.506 0
26 19.235 19.223 19.242 0
30 23.316 23.306 23.332 0
34 26.308 26.283 26.311 1
38 29.878 29.85 29.9 0
42 30.053 29.921 30.202 0
46 34.985 34.968 35.006 0
50 35.022 34.96 35.029 1
54 41.625 41.603 41.646 0
58 41.738 41.72 41.778 0
62 42.158 42.134 42.221 0
66 51.459 51.38 51.495 1
70 52.162 52.09 52.202 0
74 52.184 52.137 52.233 0
78 52.252 52.236 52.302 0
82 53.08 52.983 53.115 1
86 53.115 53.067 53.173 0
90 68.566 68.502 68.582 0
94 68.464 68.427 68.55 0
98 68.48 68.405 68.62 1
102 68.582 68.518 68.669 0
106 68.636 68.518 68.669 0
110 68.588 68.561 68.663 0
114 68.685 68.588 68.706 1
118 68.658 68.502 68.712 0
122 68.733 68.62 69.01 0
126 68.814 68.717 68.923 0
130 70.054 69.892 70.156 1
132 100 99.635 100.23 0
EOD
# "persistent kernel, told": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
6 4.7803 4.7791 4.7807 1
10 7.9518 7.9493 7.9531 0
14 11.123 11.118 11.129 0
18 14.281 14.271 14.283 0
22 17.415 17.408 17.432 1
26 20.589 20.566 20.593 0
30 23.736 23.721 23.744 0
34 26.841 26.811 26.862 0
38 30.032 30.016 30.066 1
42 33.105 33.09 33.12 0
46 36.102 36.057 36.132 0
50 39.491 39.451 39.514 0
54 42.563 42.54 42.615 1
58 45.596 45.549 45.622 0
62 48.344 48.214 48.411 0
66 51.33 51.312 51.469 0
70 54.72 54.611 54.737 1
74 57.678 57.583 57.72 0
78 60.831 60.814 60.911 0
82 64.419 64.263 64.471 0
86 67.057 66.975 67.083 1
90 69.954 69.848 70.033 0
94 73.132 73.065 73.156 0
98 76.565 76.298 76.578 0
102 78.443 78.205 78.486 1
106 82.267 82.028 82.43 0
110 84.465 84.375 84.554 0
114 88.987 88.879 89.114 0
118 91.641 91.373 91.669 1
122 94.203 94.001 94.376 0
126 96.967 96.859 97.053 0
130 99.727 99.647 99.954 0
132 100 99.852 100.26 1
EOD
# "fewest for the budget": x, y
$data10 << EOD
130 100
122 91.233
132 100
118 91.641
EOD
plot $data5 using 1:2 with lines linestyle 6, \
     $data6 using 1:3:4 with filledcurves linestyle 1, \
     $data6 using 1:2 with lines linestyle 1, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1, \
     $data7 using 1:3:4 with filledcurves linestyle 2, \
     $data7 using 1:2 with lines linestyle 2, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2, \
     $data8 using 1:3:4 with filledcurves linestyle 3, \
     $data8 using 1:2 with lines linestyle 3, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3, \
     $data9 using 1:3:4 with filledcurves linestyle 4, \
     $data9 using 1:2 with lines linestyle 4, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4, \
     $data10 using 1:2 with points linestyle 5
unset label
unset arrow
unset logscale
unset multiplot
unset output
