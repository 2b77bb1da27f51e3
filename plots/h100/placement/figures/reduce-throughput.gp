# Made by smscale. To draw it again, run `gnuplot reduce-throughput.gp` in this folder.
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
set output "reduce-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75

# Titles, legend and notes
set label "reduce: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0235, 0.9045 left font font.",13" textcolor rgb faint_ink
set label "Throughput (TB/s)" at screen 0.0346, 0.5392 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.5397, 0.1493 center font font.",12" textcolor rgb ink
set label "spread" at screen 0.0941, 0.0875 left font font.",12" textcolor rgb ink
set label "packed" at screen 0.2564, 0.0875 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0235, 0.0375 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0875 to screen 0.0824, 0.0875 nohead linestyle 1
set label at screen 0.0529, 0.0875 front point linestyle 1 linewidth 1
set arrow from screen 0.1858, 0.0875 to screen 0.2446, 0.0875 nohead linestyle 2
set label at screen 0.2152, 0.0875 front point linestyle 2 linewidth 1

set multiplot

set margins at screen 0.1147, at screen 0.9647, at screen 0.2273, at screen 0.8511
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:3.365603512]
set ytics autofreq
# "spread": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.17236 0.17204 0.17241 0
2 0.34148 0.34103 0.34152 0
4 0.67291 0.67243 0.67469 0
6 0.98585 0.98397 0.9864 0
8 1.2871 1.2855 1.2901 0
10 1.5584 1.5554 1.5643 1
12 1.8152 1.813 1.8193 0
14 2.0543 2.0499 2.0578 0
16 2.2664 2.2628 2.2726 0
18 2.4546 2.4501 2.4633 0
20 2.6001 2.5967 2.6027 0
22 2.7209 2.7181 2.7225 0
24 2.7834 2.7825 2.7869 0
26 2.862 2.8584 2.864 1
28 2.9218 2.9188 2.9298 0
30 3.0205 3.0104 3.0226 0
32 3.0504 3.0443 3.0529 0
34 3.1106 3.106 3.1167 0
36 3.1321 3.1266 3.1383 0
38 3.1468 3.1412 3.1521 0
40 3.1548 3.1456 3.1566 0
42 3.1581 3.1462 3.1634 1
44 3.1637 3.1539 3.1694 0
46 3.1697 3.1598 3.1721 0
48 3.1703 3.1596 3.1751 0
50 3.1691 3.1533 3.1721 0
52 3.1694 3.1622 3.1715 0
54 3.1661 3.1536 3.1688 0
56 3.1622 3.1518 3.1691 0
58 3.152 3.138 3.1616 1
60 3.1625 3.1507 3.1655 0
62 3.1551 3.1504 3.1619 0
64 3.1619 3.153 3.1637 0
66 3.159 3.1507 3.1631 0
68 3.153 3.1442 3.1655 0
70 3.1539 3.1445 3.1557 0
72 3.1512 3.1386 3.1575 0
74 3.1424 3.1353 3.156 1
76 3.1498 3.1421 3.1557 0
78 3.1524 3.14 3.156 0
80 3.148 3.1447 3.1509 0
82 3.1424 3.1406 3.1548 0
84 3.1462 3.1345 3.1548 0
86 3.1368 3.1336 3.1524 0
88 3.1409 3.1359 3.1495 0
90 3.143 3.1339 3.1468 1
92 3.14 3.1321 3.1495 0
94 3.1415 3.1312 3.148 0
96 3.1424 3.1353 3.1433 0
98 3.1433 3.1397 3.1471 0
100 3.138 3.1275 3.1445 0
102 3.1415 3.1292 3.1439 0
104 3.1383 3.1269 3.1439 0
106 3.1403 3.1283 3.1412 1
108 3.1403 3.1362 3.1433 0
110 3.1342 3.1298 3.1397 0
112 3.1277 3.1213 3.14 0
114 3.1362 3.1269 3.1406 0
116 3.1292 3.1222 3.1409 0
118 3.1353 3.1222 3.1392 0
120 3.1269 3.1228 3.1353 0
122 3.1315 3.124 3.1368 1
124 3.1295 3.1187 3.1377 0
126 3.1333 3.1228 3.1362 0
128 3.1324 3.1242 3.1389 0
130 3.1304 3.1254 3.1348 0
132 3.1242 3.1211 3.1327 0
EOD
# "packed": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.17203 0.17175 0.17234 0
2 0.34162 0.34126 0.34189 0
4 0.66921 0.66877 0.67153 1
6 0.94789 0.94757 0.9495 0
8 1.0747 1.0741 1.0756 0
10 1.0799 1.0794 1.0803 0
12 1.0815 1.0807 1.0818 0
14 1.0819 1.0816 1.082 0
16 1.0814 1.081 1.0817 0
18 1.0819 1.0816 1.0824 0
20 1.2618 1.2572 1.2682 1
22 1.4201 1.4137 1.426 0
24 1.5716 1.5639 1.5741 0
26 1.7214 1.7151 1.7264 0
28 1.8632 1.8619 1.869 0
30 2.0018 1.9925 2.0102 0
32 2.1129 2.1097 2.1134 0
34 2.1394 2.1386 2.1412 0
36 2.1441 2.1383 2.1453 1
38 2.2772 2.2706 2.2777 0
40 2.4091 2.4046 2.4152 0
42 2.542 2.5395 2.5455 0
44 2.6494 2.6437 2.6614 0
46 2.7049 2.693 2.7095 0
48 2.7194 2.711 2.7291 0
50 2.7369 2.7242 2.7497 0
52 2.744 2.7302 2.7497 1
54 2.7464 2.7369 2.7594 0
56 2.751 2.7385 2.7587 0
58 2.7692 2.7562 2.7758 0
60 2.7689 2.7549 2.7802 0
62 2.7749 2.7619 2.7855 0
64 2.7731 2.7592 2.7862 0
66 2.7934 2.783 2.8056 0
68 2.7889 2.78 2.7985 1
70 2.8049 2.7913 2.819 0
72 2.8059 2.7948 2.8164 0
74 2.818 2.8077 2.828 0
76 2.8175 2.8065 2.8316 0
78 2.815 2.8018 2.8292 0
80 2.826 2.8138 2.8381 0
82 2.8299 2.8223 2.8438 0
84 2.8441 2.8299 2.8564 1
86 3.0016 2.989 3.015 0
88 3.1023 3.0889 3.1124 0
90 3.1242 3.1158 3.1269 0
92 3.1353 3.1245 3.1383 0
94 3.1389 3.1321 3.1442 0
96 3.1383 3.1286 3.1453 0
98 3.1406 3.1283 3.1433 0
100 3.133 3.1266 3.1392 1
102 3.1427 3.1403 3.1439 0
104 3.1386 3.1315 3.1415 0
106 3.1392 3.1304 3.1433 0
108 3.131 3.1269 3.1433 0
110 3.1356 3.1234 3.1392 0
112 3.1336 3.1269 3.1394 0
114 3.1312 3.1237 3.1348 0
116 3.1318 3.1257 3.1392 1
118 3.1353 3.1234 3.1394 0
120 3.1248 3.119 3.1348 0
122 3.1312 3.126 3.1333 0
124 3.1345 3.126 3.1362 0
126 3.1336 3.1248 3.1365 0
128 3.1318 3.1234 3.1368 0
130 3.1251 3.1179 3.131 0
132 3.1315 3.1234 3.1356 1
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
