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
height = 615
zoom = 1.00000
sharpness = 2
# On a screen it fills the room that it is given.
sizing = zoom == 1 ? "dynamic" : "fixed"
set terminal svg size zoom * width, zoom * height @sizing noenhanced font font.",12" \
    background "white" rounded fontscale zoom linewidth zoom
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype solid pointtype 5 pointsize 0.75
set style line 3 linecolor rgb "#009e73" linewidth 1.8 dashtype (8,5) pointtype 9 pointsize 0.75
set style line 4 linecolor rgb "#009e73" linewidth 1.8 dashtype (2,4) pointtype 13 pointsize 0.75
set style line 5 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 6 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "Upload, kernel and download, in chunks" at screen 0.0167, 0.9581 left font font.",19" textcolor rgb ink
set label "NVIDIA H100 80GB HBM3, 132 SMs" at screen 0.0167, 0.9204 left font font.",13" textcolor rgb faint_ink
set label "How it scales" at screen 0.0813, 0.8723 left font font.",14" textcolor rgb ink
set label "Throughput (GB/s)" at screen 0.0245, 0.5826 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.2823, 0.2574 center font font.",12" textcolor rgb ink
set label "How many SMs it needs" at screen 0.5729, 0.8723 left font font.",14" textcolor rgb ink
set label "Share of its best rate (%)" at screen 0.5161, 0.5826 center rotate by 90 font font.",12" textcolor rgb ink
set label "Number of SMs" at screen 0.7740, 0.2574 center font font.",12" textcolor rgb ink
set label "serial: 45.4 GB/s, 95% on 132 SMs (32 is too few)" at screen 0.0667, 0.2059 left font font.",12" textcolor rgb ink
set label "uploads overlap: 56.0 GB/s, 95% on 132 SMs (32 is too few)" at screen 0.0667, 0.1727 left font font.",12" textcolor rgb ink
set label "double-buffered, chunks 4: 54.3 GB/s, 95% on 132 SMs (32 is too few)" at screen 0.0667, 0.1395 left font font.",12" textcolor rgb ink
set label "double-buffered, chunks 32: 56.9 GB/s, 95% on 12 SMs (8 is too few)" at screen 0.0667, 0.1063 left font font.",12" textcolor rgb ink
set label "fewest SMs measured to reach 95% of the best rate" at screen 0.0667, 0.0732 left font font.",12" textcolor rgb ink
set label "Points are medians. Bands and bars show their confidence intervals, where wider than the line." at screen 0.0167, 0.0314 left font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.2059 to screen 0.0583, 0.2059 nohead linestyle 1
set label at screen 0.0375, 0.2059 front point linestyle 1 linewidth 1
set arrow from screen 0.0167, 0.1727 to screen 0.0583, 0.1727 nohead linestyle 2
set label at screen 0.0375, 0.1727 front point linestyle 2 linewidth 1
set arrow from screen 0.0167, 0.1395 to screen 0.0583, 0.1395 nohead linestyle 3
set label at screen 0.0375, 0.1395 front point linestyle 3 linewidth 1
set arrow from screen 0.0167, 0.1063 to screen 0.0583, 0.1063 nohead linestyle 4
set label at screen 0.0375, 0.1063 front point linestyle 4 linewidth 1
set label at screen 0.0375, 0.0732 front point linestyle 5

set multiplot

set margins at screen 0.0813, at screen 0.4833, at screen 0.3224, at screen 0.8428
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:60.79449536]
set ytics autofreq
# "serial": x, y, low, high, 1 for a marker or 2 for a lone point
$data1 << EOD
4 17.094 17.055 17.15 1
8 25.241 25.118 25.348 1
12 29.927 29.491 30.18 1
16 32.838 32.571 33.231 1
32 38.885 38.361 39.347 1
132 45.425 44.79 46.268 1
EOD
# "uploads overlap": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
4 18.938 18.856 18.999 1
8 29.044 28.9 29.187 1
12 35.17 35.049 35.21 1
16 39.678 39.299 39.926 1
32 48.335 47.859 48.7 1
132 55.962 55.175 56.729 1
EOD
# "double-buffered, chunks 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
4 23.327 23.226 23.361 1
8 41.265 41.14 41.395 1
12 47.373 46.796 48.292 1
16 51.113 50.53 51.31 1
32 50.889 50.508 51.609 1
132 54.342 53.63 54.869 1
EOD
# "double-buffered, chunks 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data4 << EOD
4 26.866 26.854 26.891 1
8 51.335 51.122 51.494 1
12 56.038 54.991 56.348 1
16 56.179 55.346 57.275 1
32 55.925 55.137 56.34 1
132 56.865 55.758 57.353 1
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
     $data4 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5729, at screen 0.9750, at screen 0.3224, at screen 0.8428
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:112]
set ytics autofreq
set label "132" at screen 0.9434, 0.8050 center front textcolor rgb ink
set label "12" at screen 0.5912, 0.7803 center front textcolor rgb ink
# "budget": x, y
$data5 << EOD
0 95
135.96 95
EOD
# "serial": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
4 37.632 37.545 37.755 1
8 55.567 55.296 55.803 1
12 65.882 64.922 66.439 1
16 72.291 71.705 73.157 1
32 85.604 84.449 86.62 1
132 100 98.604 101.86 1
EOD
# "uploads overlap": x, y, low, high, 1 for a marker or 2 for a lone point
$data7 << EOD
4 33.84 33.694 33.95 1
8 51.9 51.642 52.155 1
12 62.846 62.629 62.917 1
16 70.902 70.224 71.344 1
32 86.371 85.519 87.023 1
132 100 98.593 101.37 1
EOD
# "double-buffered, chunks 4": x, y, low, high, 1 for a marker or 2 for a lone point
$data8 << EOD
4 42.926 42.741 42.988 1
8 75.937 75.706 76.177 1
12 87.177 86.114 88.868 1
16 94.058 92.986 94.421 1
32 93.647 92.945 94.972 1
132 100 98.691 100.97 1
EOD
# "double-buffered, chunks 32": x, y, low, high, 1 for a marker or 2 for a lone point
$data9 << EOD
4 47.245 47.225 47.29 1
8 90.275 89.901 90.555 1
12 98.546 96.706 99.091 1
16 98.793 97.329 100.72 1
32 98.347 96.961 99.077 1
132 100 98.054 100.86 1
EOD
# "fewest for the budget": x, y
$data10 << EOD
132 100
132 100
132 100
12 98.546
EOD
plot $data5 using 1:2 with lines linestyle 6, \
     $data6 using 1:3:4 with filledcurves linestyle 1, \
     $data6 using 1:2 with lines linestyle 1, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data7 using 1:3:4 with filledcurves linestyle 2, \
     $data7 using 1:2 with lines linestyle 2, \
     $data7 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data8 using 1:3:4 with filledcurves linestyle 3, \
     $data8 using 1:2 with lines linestyle 3, \
     $data8 using 1:($5 > 0 ? $2 : NaN) with points linestyle 3 linewidth 1, \
     $data9 using 1:3:4 with filledcurves linestyle 4, \
     $data9 using 1:2 with lines linestyle 4, \
     $data9 using 1:($5 > 0 ? $2 : NaN) with points linestyle 4 linewidth 1, \
     $data10 using 1:2 with points linestyle 5
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
