#include "report/answers/answers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/answers/sections.hpp"

namespace smscale {
namespace {

struct SectionKind {
  Section (*make)(const Analysis& analysis, std::size_t most);
  std::array<std::size_t, 3> most;  ///< in each `View`; 0 leaves the section out
};

template <Section (*Make)(const Program&, std::size_t)>
Section of_kernels(const Analysis& analysis, std::size_t most) {
  return analysis.program ? Make(*analysis.program, most) : Section{};
}

constexpr std::size_t unlimited = PTRDIFF_MAX;

constexpr auto experiment_sections = std::to_array<SectionKind>({
    {program_budgets_section, {unlimited, unlimited, 200}},
    {arrangements_section, {unlimited, 0, 0}},
    {other_verdicts_section, {unlimited, 0, 0}},
    {coruns_section, {0, unlimited, 48}},
    {wall_clock_section, {0, unlimited, 48}},
    {extremes_section, {unlimited, unlimited, 200}},
    {budgets_section, {unlimited, unlimited, 200}},
    {bounds_section, {0, unlimited, 48}},
    {block_sizes_section, {0, unlimited, 0}},
});

/// The report has a table of its own for kernels, names and ranges.
constexpr auto profile_sections = std::to_array<SectionKind>({
    {kernels_sum_section, {unlimited, unlimited, unlimited}},
    {of_kernels<sum_caveats_section>, {0, unlimited, unlimited}},
    {of_kernels<longest_section>, {12, 0, 0}},
    {of_kernels<kernels_section>, {0, unlimited, 0}},
    {of_kernels<names_section>, {0, unlimited, 0}},
    {of_kernels<ranges_section>, {0, unlimited, 0}},
    {of_kernels<counts_section>, {0, unlimited, unlimited}},
    {wall_clock_section, {0, 1, 1}},
});

}  // namespace

std::vector<Section> sections_of(const Analysis& analysis, View view, std::size_t most) {
  using Kinds = std::span<const SectionKind>;
  std::vector<Section> sections;
  for (const auto& kind : analysis.program ? Kinds{profile_sections} : Kinds{experiment_sections}) {
    const std::size_t rows = std::min(most, kind.most.at(static_cast<std::size_t>(view)));
    Section section = rows > 0 ? kind.make(analysis, rows) : Section{};
    const std::size_t shown = section.table.rows.size() + section.details.size();
    if (shown < section.in_all) {
      section.sentences.push_back(fmt::format(
          "Left out for lack of room: {} of {}. The command smscale analyze --all lists them all.",
          section.in_all - shown, section.in_all));
    }
    if (shown > 0 || !section.sentences.empty()) sections.push_back(std::move(section));
  }
  return sections;
}

}  // namespace smscale
