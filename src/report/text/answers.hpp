#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/findings.hpp"
#include "report/text/table.hpp"

namespace smscale {

/// What the summary and the report say of a run: for each point, the answer that suits its figure.
struct Answers {
  /// Of the curves that are drawn over SMs.
  std::vector<Findings> envelopes{};
  /// The best and the worst x of each line that is drawn over another axis. It may have no rows.
  Table extremes{};
  std::string extremes_note{};  ///< on the rows left out, if any were
  std::vector<CorunFindings> coruns{};
  std::optional<Program> program{};  ///< for a profile; the envelopes are then its kernels
};

/// It refers to `results`, which must outlive it.
Answers answers_of(const Results& results);

}  // namespace smscale
