set terminal pdfcairo size width / 96.0, height / 96.0 noenhanced font font.",12" \
    background "white" rounded fontscale 0.5625 linewidth 0.75 pointscale 0.6
