#pragma once

#include <string>
#include <string_view>

#include "report/figures/draw.hpp"
#include "report/figures/figure.hpp"

namespace smscale {

/// A script for gnuplot 5.4 or later that holds its own data, and draws the figure into the current
/// folder as `figure.name` with the format's extension.
std::string gnuplot_script(const Figure& figure, ImageFormat format);

/// A file of plots/templates, which are compiled into the program.
std::string_view gnuplot_template(std::string_view file_name);

}  // namespace smscale
