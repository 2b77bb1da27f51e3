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
height = 530
set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded
set output "overview.svg"

set style line 1 linecolor rgb "#0072b2" linewidth 1.8 dashtype solid pointtype 7 pointsize 0.75
set style line 2 linecolor rgb "#d55e00" linewidth 1.8 dashtype (8,5) pointtype 5 pointsize 0.75
set style line 3 linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4
set style line 4 linecolor rgb faint_ink linewidth 1 dashtype (2,4)

# Titles, legend and notes
set label "python3 examples/pytorch/generate.py: its budget" at screen 0.0167, 0.9514 font font.",19" textcolor rgb ink
set label "NVIDIA H200, 132 SMs" at screen 0.0167, 0.9076 font font.",13" textcolor rgb faint_ink
set label "How many SMs it needs" at screen 0.0823, 0.8518 font font.",14" textcolor rgb ink
set label "The time of a range" at screen 0.5740, 0.8518 font font.",14" textcolor rgb ink
set label "held while it runs" at screen 0.0667, 0.0842 font font.",12" textcolor rgb ink
set label "started with an MPS percentage" at screen 0.3438, 0.0842 font font.",12" textcolor rgb ink
set label "95% of the speed on 8 SMs" at screen 0.6208, 0.0842 font font.",12" textcolor rgb ink
set label "Each share is against samples on the whole device nearby, so that the host's drift cancels. Bands and bars show confidence intervals." at screen 0.0167, 0.0376 font font.",11" textcolor rgb faint_ink
set arrow from screen 0.0167, 0.0842 to screen 0.0583, 0.0842 nohead linestyle 1
set label at screen 0.0375, 0.0842 front point linestyle 1 linewidth 1
set arrow from screen 0.2938, 0.0842 to screen 0.3354, 0.0842 nohead linestyle 2
set label at screen 0.3146, 0.0842 front point linestyle 2 linewidth 1
set label at screen 0.5917, 0.0842 front point linestyle 3

set multiplot

set margins at screen 0.0823, at screen 0.4833, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:193.5070735]
set ytics autofreq
set label "Number of SMs" at screen 0.2828, 0.1383 center textcolor rgb ink
set label "Share of the speed on all SMs (%)" at screen 0.0271, 0.5157 center rotate by 90 textcolor rgb ink
set label "8" at screen 0.0929, 0.5310 center front textcolor rgb ink
# "budget": x, y
$data1 << EOD
0 95
135.96 95
EOD
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data2 << EOD
8 103.68 93.571 107.79 1
16 100.62 95.72 108.01 1
24 102.76 64.679 163.25 1
32 97.72 68.997 138.4 1
40 97.943 69.154 138.72 1
48 102.67 72.494 145.42 1
56 94.153 66.479 133.35 1
64 100.96 86.064 109.55 1
72 97.144 68.59 137.58 1
80 80.539 56.866 114.07 1
88 109.69 69.044 174.27 1
96 91.794 64.813 130.01 1
104 95.318 67.301 135 1
112 112.07 79.13 158.73 1
120 93.194 58.659 148.06 1
128 86.998 61.427 123.21 1
132 100 100 100 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data3 << EOD
8 117.12 73.716 186.06 2
EOD
# "fewest for the budget": x, y
$data4 << EOD
8 103.68
EOD
plot $data1 using 1:2 with lines linestyle 4, \
     $data2 using 1:3:4 with filledcurves linestyle 1, \
     $data2 using 1:2 with lines linestyle 1, \
     $data2 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data3 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data3 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1, \
     $data4 using 1:2 with points linestyle 3
unset label
unset arrow
unset object
unset logscale

set margins at screen 0.5740, at screen 0.9750, at screen 0.2138, at screen 0.8175
set xrange [0:135.96]
set xtics ("1" 1, "16" 16, "32" 32, "48" 48, "64" 64, "80" 80, "96" 96, "112" 112, "132" 132)
set yrange [0:240.08917]
set ytics autofreq
set label "Number of SMs" at screen 0.7745, 0.1383 center textcolor rgb ink
set label "Time (ms)" at screen 0.5188, 0.5157 center rotate by 90 textcolor rgb ink
# "held while it runs": x, y, low, high, 1 for a marker or 2 for a lone point
$data5 << EOD
8 168.84 162.59 179.47 1
16 161.84 138.27 198.95 1
24 213.67 213.67 213.67 1
32 154.31 134.64 173.98 1
40 179.87 166.31 193.44 1
48 206.58 189.84 223.32 1
56 176.02 136.86 215.18 1
64 166.36 135.04 192.4 1
72 167.3 136.53 198.06 1
80 200 195.97 204.03 1
88 168.6 168.6 168.6 1
96 177.88 134.08 221.68 1
104 182.72 171.73 193.7 1
112 190.48 189.78 191.17 1
120 205.43 205.43 205.43 1
128 181.63 136.76 226.5 1
132 172.44 157.99 181.39 1
EOD
# "started with an MPS percentage": x, y, low, high, 1 for a marker or 2 for a lone point
$data6 << EOD
8 140.46 128.93 187.11 2
EOD
plot $data5 using 1:3:4 with filledcurves linestyle 1, \
     $data5 using 1:2 with lines linestyle 1, \
     $data5 using 1:($5 > 0 ? $2 : NaN) with points linestyle 1 linewidth 1, \
     $data6 using 1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars linestyle 2 dashtype solid pointtype 0, \
     $data6 using 1:($5 > 0 ? $2 : NaN) with points linestyle 2 linewidth 1
unset label
unset arrow
unset object
unset logscale
unset multiplot
unset output
