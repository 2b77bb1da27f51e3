#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "store/folder.hpp"

namespace smscale {

struct ReportOutcome {
  std::size_t figures = 0;                 ///< drawn
  std::optional<std::string> complaint{};  ///< why others could not be, as for lack of gnuplot
};

/// Draws the figures of a results folder as SVG, and writes its report: one page that depends on
/// nothing else. Throws MachineError if the page, or a figure, cannot be written whole.
ReportOutcome write_report(const Results& results, const std::filesystem::path& folder);

/// A file of plots/templates, which are compiled into the program.
std::string_view page_template(std::string_view file_name);

}  // namespace smscale
