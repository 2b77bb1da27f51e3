#pragma once

// A profile in words and tables, for the terminal and the report alike.

#include <span>
#include <string>
#include <vector>

#include "analysis/program.hpp"
#include "report/text/table.hpp"

namespace smscale {

/// A sentence, for a program that has none.
std::string why_no_budget(const Part& whole);

/// Its time, its budget, its spare share, and what the sum leaves out. Each is a sentence.
std::vector<std::string> sentences_of(const Program& program);

/// The program's time at each count.
Table counts_table(const Part& whole);

/// A row for each of the first `most` parts, and one for all the others. `noun` is what they are.
Table parts_table(std::span<const Part> parts, const std::string& noun, std::size_t most);

/// For the terminal: the tables of the `most` longest kernels and ranges, then the sentences.
std::string program_text(const Program& program, std::size_t most);

/// What was left unconfined and why, and all else that a reader must know: a sentence each.
std::vector<std::string> caveats_of(const Program& program, const RunInfo& info);

}  // namespace smscale
