#include "report/answers/answers.hpp"

#include <fmt/format.h>

#include "report/answers/sections.hpp"

namespace smscale {
namespace {

template <class Subject>
struct SectionKind {
  Section (*make)(const Subject& subject, std::size_t most);
  std::array<std::size_t, 3> most;  ///< in each `View`; 0 leaves the section out
};

constexpr std::size_t unlimited = PTRDIFF_MAX;

constexpr auto experiment_sections = std::to_array<SectionKind<Analysis>>({
    {extremes_section, {200, 200, 200}},
    {budgets_section, {unlimited, unlimited, 200}},
    {bounds_section, {0, unlimited, 48}},
    {block_sizes_section, {0, unlimited, 0}},
    {best_splits_section, {unlimited, unlimited, 200}},
    {splits_section, {0, unlimited, 48}},
});

constexpr auto profile_sections = std::to_array<SectionKind<Program>>({
    {program_section, {unlimited, unlimited, unlimited}},
    {kernels_section, {12, 100, 48}},
    {ranges_section, {12, 100, 48}},
    {counts_section, {0, unlimited, unlimited}},
    {kernel_bounds_section, {0, 0, 48}},
});

std::vector<Section> make_sections(const auto& kinds, const auto& subject, View view) {
  std::vector<Section> sections;
  for (const auto& kind : kinds) {
    const std::size_t most = kind.most.at(static_cast<std::size_t>(view));
    if (most > 0) sections.push_back(kind.make(subject, most));
  }
  std::erase_if(sections, [](const Section& section) {
    return section.table.rows.empty() && section.details.empty() && section.sentences.empty();
  });
  return sections;
}

}  // namespace

std::vector<Section> sections_of(const Analysis& analysis, View view) {
  return analysis.program ? make_sections(profile_sections, *analysis.program, view)
                          : make_sections(experiment_sections, analysis, view);
}

void tell_what_is_left_out(Section& section, std::size_t shown, std::size_t all) {
  if (shown == all) return;
  section.sentences.push_back(fmt::format(
      "Left out for lack of room: {} of {}. The command smscale analyze --json lists them all.",
      all - shown, all));
}

}  // namespace smscale
