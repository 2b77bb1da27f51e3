#pragma once

// Co-runs in words and tables, for the terminal and the report alike.

#include <optional>
#include <string>
#include <vector>

#include "analysis/corun.hpp"
#include "report/text/table.hpp"

namespace smscale {

/// "40 + 92 SMs".
std::string split_text(const Split& split, const CorunFindings& corun);

/// Says which splits shared SMs, if any did.
std::optional<std::string> overlap_warning(const CorunFindings& corun);

/// A row for each co-run, at its best split.
Table best_splits_table(const std::vector<CorunFindings>& coruns);

/// A row for each split.
Table splits_table(const CorunFindings& corun);

/// The sides, the proof, the best split, the deadline and the notes. Each is a sentence.
std::vector<std::string> sentences_of(const CorunFindings& corun);

}  // namespace smscale
