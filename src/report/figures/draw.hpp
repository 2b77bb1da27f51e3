#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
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

struct Drawing {
  /// One for each figure; an empty path for one that failed.
  std::vector<std::filesystem::path> images{};
  std::optional<std::string> failure{};  ///< which figures failed, and why
};

/// Draws into `folder`, each beside the .gp script that makes it. A figure that fails stops no
/// other, and its old image stays. Throws MachineError, after the scripts are written, if none can
/// be drawn; WriteError, with nothing changed, if one is cut short.
Drawing draw_figures(const std::vector<Figure>& figures, const std::filesystem::path& folder,
                     ImageFormat format);

}  // namespace smscale
