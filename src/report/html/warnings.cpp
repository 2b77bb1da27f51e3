#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "report/html/parts.hpp"
#include "report/text/corun.hpp"
#include "report/text/program.hpp"
#include "report/text/summary.hpp"

namespace smscale {
namespace {

constexpr std::string_view in_red = R"(class="warning")";
constexpr std::string_view in_grey = R"(class="note")";

/// From here on, a drift is as large as the margin of a 95% budget.
constexpr double least_drift_in_red = 0.05;

bool may_have_shared_the_gpu(const std::string& caveat) {
  return caveat.find(times_too_long_words) != std::string::npos;
}

}  // namespace

std::string warnings_section(const Results& results, const Answers& answers) {
  std::string red;
  std::string grey;
  const auto add = [&](bool is_red, std::string_view text) {
    (is_red ? red : grey) += element("p", text, is_red ? in_red : in_grey);
  };
  const auto has_failed = [](const Record& record) { return failed(record.result.status); };
  if (const std::size_t points = std::ranges::count_if(results.records, has_failed); points > 0) {
    red += fmt::format(
        "<p {}><b>{} failed.</b> The answers rest on the others; <a href=\"#points\">see "
        "why</a>.</p>\n",
        in_red, counted(points, "point"));
  }
  if (const auto unfinished = unfinished_warning(results)) add(true, *unfinished);
  for (const CorunFindings& corun : answers.coruns) {
    if (const auto overlap = overlap_warning(corun)) add(true, *overlap);
  }
  if (const auto display = display_warning(results)) add(true, *display);
  if (const auto drift = drift_of(results)) {
    add(std::abs(*drift) >= least_drift_in_red, drift_sentence(*drift));
  }
  if (answers.program) {
    for (const std::string& caveat : caveats_of(*answers.program, results.info)) {
      add(may_have_shared_the_gpu(caveat), caveat);
    }
  }
  return red + grey;
}

}  // namespace smscale
