#pragma once

#include <string>
#include <vector>

#include "analysis/findings.hpp"

namespace smscale {

/// What a table has no room for: the evidence, what the budgets hold for, the deadline, the block
/// sizes, the energy, the model, and the notes. Each is a sentence.
std::vector<std::string> sentences_of(const Findings& found, std::optional<Seconds> deadline);

/// For the terminal: a table and sentences for each workload, then a table of each block size.
std::string findings_text(const Analysis& analysis);

}  // namespace smscale
