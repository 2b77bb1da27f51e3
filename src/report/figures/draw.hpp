#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "report/figures/figure.hpp"
#include "support/names.hpp"

namespace smscale {

enum class ImageFormat : std::uint8_t { svg, png, pdf };
template <>
inline constexpr std::array<std::string_view, 3> enum_names<ImageFormat>{"svg", "png", "pdf"};

/// The program that GNUPLOT names; or that of the conda environment which built smscale; or the
/// one on the PATH.
std::string find_gnuplot();

/// Draws into `folder`, each beside the .gp script that makes it, and returns the images in order.
/// Throws MachineError, after the scripts are written, if gnuplot is missing or fails.
std::vector<std::filesystem::path> draw_figures(const std::vector<Figure>& figures,
                                                const std::filesystem::path& folder,
                                                ImageFormat format);

}  // namespace smscale
