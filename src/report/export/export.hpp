#pragma once

#include <ostream>
#include <string>

#include "analysis/comparison.hpp"
#include "analysis/findings.hpp"
#include "plan/plan.hpp"

namespace smscale {

/// What `analyze --json` prints.
std::string findings_json(const Analysis& analysis);

/// What `compare --json` prints.
std::string comparison_json(const Comparison& comparison);

/// results.csv: a row for each point of each curve, whatever its status.
std::string to_csv(const Results& results);

/// Its columns that hold a user's text, even where that looks like a number.
std::vector<std::string> csv_text_columns(const Results& results);

/// What `plan --json` prints, point by point.
void write_plan_json(const CurveSequence& curves, std::ostream& out);

}  // namespace smscale
