#pragma once

// The parts of the answers. A section has at most `most` rows or details, and is empty where the
// run does not ask its question.

#include "report/answers/answers.hpp"

namespace smscale {

// Of sweeps.
Section extremes_section(const Analysis& analysis, std::size_t most);
Section budgets_section(const Analysis& analysis, std::size_t most);
Section bounds_section(const Analysis& analysis, std::size_t most);
Section block_sizes_section(const Analysis& analysis, std::size_t most);
/// On the line where x matters most; empty for a run over SMs.
std::string extremes_headline(const Analysis& analysis);

// Of programs, by the wall clock.
Section program_budgets_section(const Analysis& analysis, std::size_t most);
Section wall_clock_section(const Analysis& analysis, std::size_t most);
/// The count first, then its cost and its setting.
std::vector<std::string> budget_sentences(const ProgramBudget& found, const std::string& subject);

// Of co-runs.
Section coruns_section(const Analysis& analysis, std::size_t most);
/// Of the first co-run.
Section arrangements_section(const Analysis& analysis, std::size_t most);
Section other_verdicts_section(const Analysis& analysis, std::size_t most);
/// What to do, or why that cannot be said.
std::string verdict_sentence(const CorunFindings& corun);
/// That of the first co-run, and what to set.
std::vector<std::string> verdict_sentences(std::span<const CorunFindings> coruns);

// Of a profile.
Section kernels_sum_section(const Analysis& analysis, std::size_t most);
Section sum_caveats_section(const Program& program, std::size_t most);
Section kernels_section(const Program& program, std::size_t most);
/// Kernels, or names.
Section longest_section(const Program& program, std::size_t most);
Section names_section(const Program& program, std::size_t most);
Section ranges_section(const Program& program, std::size_t most);
Section counts_section(const Program& program, std::size_t most);
std::vector<std::string> program_answer(const Analysis& analysis, const Program& program);
/// With a row for each of the first `most` parts, and one for all others. `noun` is what they are.
Table parts_table(std::span<const Part> parts, const std::string& noun, std::size_t most);
/// What was left unconfined and why.
std::vector<Note> program_notes(const Program& program, const RunInfo& info);

/// Each label gets one before any gets a second.
std::vector<const Findings*> choose(const std::vector<const Findings*>& all, std::size_t most);

}  // namespace smscale
