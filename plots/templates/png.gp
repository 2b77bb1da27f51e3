# Cairo's fonts are in points, of which 0.75 make a pixel.
set terminal pngcairo size sharpness * width, sharpness * height noenhanced font font.",12" \
    background "white" rounded fontscale 0.75 * sharpness linewidth sharpness \
    dashlength sharpness pointscale 1.35 * sharpness
