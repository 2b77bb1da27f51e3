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
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 4 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 9 pointsize 0.75
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Upload, kernel and download, in chunks" at screen 0.0167, 0.9575 font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9193 font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0823, 0.8706 font font.",14" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5740, 0.8706 font font.",14" textcolor rgb ink
set label "serial: 51.7 GB/s, 90% on between 32 and 132 SMs" at screen 0.0667, 0.2003 font font.",12" textcolor rgb ink
set label "uploads overlap: 81.1 GB/s, 90% on between 32 and 132 SMs" at screen 0.0667, 0.1684 font font.",12" textcolor rgb ink
set label "double-buffered, chunks 4: 81.1 GB/s, 90% on between 16 and 32 SMs" at screen 0.0667, 0.1364 font font.",12" textcolor rgb ink
set label "double-buffered, chunks 32: 92.5 GB/s, 90% on between 12 and 16 SMs" at screen 0.0667, 0.1044 font font.",12" textcolor rgb ink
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

set margins at screen 0.0823, at screen 0.4833, at screen 0.3135, at screen 0.8407
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:98.54185715]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.2476 center textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0271, 0.5771 center rotate by 90 textcolor rgb ink
# "serial": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
4 17.945 17.937 17.946 1
8 27.034 26.987 27.052 1
12 32.579 32.567 32.6 1
16 36.306 36.285 36.322 1
32 43.844 43.812 43.886 1
132 51.701 51.449 51.956 1
EOD
# "uploads overlap": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
4 21.021 20.957 21.061 1
8 33.903 33.828 34.051 1
12 42.849 42.772 42.916 1
16 49.394 49.301 49.58 1
32 63.417 63.19 63.452 1
132 81.107 80.95 81.422 1
EOD
# "double-buffered, chunks 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
4 23.682 23.676 23.684 1
8 42.627 42.609 42.649 1
12 58.163 58.118 58.232 1
16 70.029 69.96 70.174 1
32 76.321 75.947 76.398 1
132 81.054 80.649 81.461 1
EOD
# "double-buffered, chunks 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
4 26.884 26.872 26.896 1
8 52.193 52.171 52.219 1
12 76.777 76.743 76.818 1
16 91.853 91.578 92.027 1
32 91.518 91.397 91.68 1
132 92.511 92.391 92.964 1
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
set yrange [0:104.5223885]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.2476 center textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5188, 0.5771 center rotate by 90 textcolor rgb ink
set label "132" at 132, 100 offset 0.7, -0.9 front textcolor rgb ink
set label "32" at 32, 94.1608 offset 0.7, -0.9 front textcolor rgb ink
set label "16" at 16, 99.2883 offset 0.7, -0.9 front textcolor rgb ink
# "budget": x, y
$data5 << EOD
0 90
135.96 90
EOD
# "serial": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
4 34.709 34.694 34.711 1
8 52.288 52.198 52.323 1
12 63.015 62.991 63.055 1
16 70.222 70.182 70.254 1
32 84.803 84.741 84.883 1
132 100 99.513 100.49 1
EOD
# "uploads overlap": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
4 25.917 25.839 25.966 1
8 41.8 41.708 41.983 1
12 52.83 52.735 52.913 1
16 60.9 60.785 61.129 1
32 78.189 77.909 78.232 1
132 100 99.807 100.39 1
EOD
# "double-buffered, chunks 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
4 29.217 29.21 29.22 1
8 52.591 52.568 52.618 1
12 71.759 71.703 71.843 1
16 86.399 86.314 86.577 1
32 94.161 93.699 94.256 1
132 100 99.5 100.5 1
EOD
# "double-buffered, chunks 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
4 29.061 29.048 29.073 1
8 56.418 56.394 56.446 1
12 82.991 82.955 83.036 1
16 99.288 98.991 99.477 1
32 98.926 98.795 99.102 1
132 100 99.87 100.49 1
EOD
# "fewest for the budget": x, y
$data10 << EOD
132 100
132 100
32 94.161
16 99.288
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
