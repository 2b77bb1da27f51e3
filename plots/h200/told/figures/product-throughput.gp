# Made by smscale. To draw it again, run `gnuplot product-throughput.gp` in this folder.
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

width = 680
height = 509
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "product-throughput.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75

# Titles, legend and notes
set label "product: throughput" at screen 0.0235, 0.9494 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0235, 0.9038 font font.",13" textcolor rgb faint_ink
set label "product" at screen 0.0941, 0.0862 font font.",12" textcolor rgb ink
set label "Medians. Bands and bars show their uncertainty, where it is wider than the line." at screen 0.0235, 0.0378 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0235, 0.0862 to screen 0.0824, 0.0862 nohead linestyle 1
set label at screen 0.0529, 0.0862 front point linestyle 1

set multiplot

set margins at screen 0.1432, at screen 0.9647, at screen 0.2212, at screen 0.8499
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:871394.9835]
set ytics autofreq
set label "Number of SMs" at screen 0.5539, 0.1426 center textcolor rgb ink
set label "Throughput (GFLOP/s)" at screen 0.0382, 0.5356 center rotate by 90 textcolor rgb ink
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
plot $data1 using 1:3:4 with filledcurves linestyle 1, \
     $data1 using 1:2 with lines linestyle 1, \
     $data1 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1
unset label
unset arrow
unset logscale
unset multiplot
unset output
