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
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75

# Titles, legend and notes
set label "reduce: throughput" at screen 0.0235, 0.9498 left font font.",19" textcolor rgb ink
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
set yrange [0:3.382245903]
set ytics autofreq
# "queue": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
1 0.15414 0.15411 0.15434 0
2 0.30677 0.30634 0.30759 0
3 0.45728 0.45702 0.45797 0
4 0.60697 0.60627 0.60729 1
5 0.7529 0.75263 0.75395 0
6 0.89773 0.89703 0.89828 0
7 1.0387 1.0375 1.0406 0
8 1.1757 1.1734 1.177 0
10 1.4378 1.4357 1.4408 0
12 1.675 1.6705 1.6797 1
14 1.8983 1.8951 1.9021 0
16 2.1427 2.1338 2.1468 0
18 2.3378 2.3302 2.3438 0
20 2.4605 2.4589 2.4701 0
22 2.5863 2.5797 2.5899 0
24 2.6986 2.6904 2.701 1
26 2.8314 2.8214 2.8354 0
28 2.94 2.9336 2.9421 0
30 3.0123 3.0069 3.0202 0
32 3.068 3.0587 3.073 0
34 3.0391 3.0259 3.0418 0
36 3.0792 3.0719 3.0857 1
38 3.1112 3.1049 3.1193 0
40 3.1359 3.1283 3.1456 0
42 3.1554 3.1447 3.1569 0
44 3.1569 3.1498 3.1622 0
46 3.1643 3.1524 3.1703 0
48 3.17 3.1542 3.1742 1
50 3.1691 3.1551 3.1715 0
52 3.1706 3.1596 3.176 0
54 3.1721 3.1569 3.1736 0
56 3.1721 3.1563 3.1751 0
58 3.173 3.1584 3.176 0
60 3.1721 3.1566 3.1754 1
62 3.1691 3.1631 3.1712 0
64 3.164 3.1542 3.1745 0
68 3.1709 3.1566 3.1751 0
72 3.1712 3.1578 3.1769 0
76 3.1748 3.1712 3.1769 0
80 3.1742 3.1613 3.1757 1
84 3.1751 3.1613 3.1793 0
88 3.1646 3.1625 3.1748 0
92 3.1733 3.1575 3.1778 0
96 3.1703 3.1593 3.1724 0
100 3.1673 3.1596 3.1733 0
104 3.1721 3.1616 3.1727 1
108 3.1685 3.1527 3.1745 0
112 3.1628 3.1554 3.1739 0
116 3.1572 3.1554 3.1715 0
120 3.1658 3.1527 3.1739 0
124 3.1691 3.1598 3.1757 0
128 3.1625 3.1557 3.1685 1
132 3.1694 3.1542 3.1736 0
EOD
# "hold": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
1 0.11988 0.11986 0.12 1
2 0.24369 0.24343 0.24396 0
3 0.36255 0.36193 0.36327 0
4 0.48656 0.48635 0.48688 0
5 0.60665 0.60522 0.60741 0
6 0.72739 0.72536 0.72886 0
7 0.84558 0.84514 0.84605 1
8 0.96718 0.9656 0.96791 0
10 1.1985 1.1977 1.1998 0
12 1.4418 1.441 1.4426 0
14 1.678 1.6758 1.6798 0
16 1.9011 1.8987 1.9082 0
18 2.1248 2.1187 2.1299 1
20 2.3303 2.3194 2.3352 0
22 2.4543 2.4433 2.464 0
24 2.666 2.6624 2.6707 0
26 2.8321 2.8195 2.84 0
28 2.9145 2.9006 2.9292 0
30 3.049 3.0438 3.0613 1
32 3.0826 3.0716 3.0977 0
34 3.1205 3.1129 3.1254 0
36 3.1691 3.1676 3.185 0
38 3.189 3.1853 3.1908 0
40 3.1802 3.1763 3.1881 0
42 3.1838 3.1766 3.189 1
44 3.1796 3.1637 3.1835 0
46 3.1742 3.1697 3.1881 0
48 3.1875 3.1856 3.189 0
50 3.1763 3.1733 3.1802 0
52 3.1829 3.176 3.1908 0
54 3.1718 3.1616 3.1796 1
56 3.17 3.1679 3.1787 0
58 3.1817 3.1784 3.1905 0
60 3.1727 3.1658 3.1887 0
62 3.1832 3.1709 3.1887 0
64 3.1754 3.1727 3.179 0
68 3.1721 3.1652 3.1748 1
72 3.1709 3.1622 3.1829 0
76 3.1715 3.1688 3.1817 0
80 3.1817 3.1676 3.1844 0
84 3.1805 3.1685 3.182 0
88 3.1712 3.1694 3.1793 0
92 3.182 3.1772 3.1841 1
96 3.1769 3.1697 3.1778 0
100 3.1667 3.156 3.1721 0
104 3.1694 3.1646 3.1721 0
108 3.1572 3.1527 3.1673 0
112 3.159 3.1536 3.1643 0
116 3.1628 3.1604 3.1652 1
120 3.1616 3.1548 3.1646 0
124 3.1596 3.1545 3.1625 0
128 3.1631 3.1613 3.1649 0
132 3.1533 3.1515 3.1646 0
EOD
# "green": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 0.95788 0.95648 0.95971 1
16 1.8703 1.8661 1.8764 1
24 2.6009 2.5989 2.6112 1
32 2.9241 2.9203 2.9275 1
40 3.1781 3.164 3.1902 1
48 3.1844 3.17 3.1872 1
56 3.1835 3.1706 3.1881 1
64 3.1718 3.17 3.1838 1
72 3.1775 3.173 3.1808 1
80 3.1712 3.1649 3.1781 1
88 3.1679 3.159 3.1694 1
96 3.1646 3.1581 3.1739 1
104 3.1682 3.1548 3.1703 1
112 3.1613 3.1486 3.1697 1
120 3.1563 3.1504 3.1652 1
128 3.1572 3.1515 3.161 1
132 3.1619 3.1518 3.1643 1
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
