set terminal pdfcairo size zoom * width / 96.0, zoom * height / 96.0 noenhanced font font.",12" \
    background "white" rounded fontscale 0.5625 * zoom linewidth 1.5 * zoom dashlength 1.5 * zoom \
    pointscale 1.1 * zoom
