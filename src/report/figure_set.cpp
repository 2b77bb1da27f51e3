#include "report/figure_set.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include <fmt/core.h>

#include "support/hash.hpp"

namespace smscale {
namespace {

// These bound the time to draw, and the room on disk, however large the experiment.
constexpr std::size_t most_sheets_in_all = 32;
constexpr std::size_t most_sheets_of_a_label = 8;

constexpr std::size_t longest_slug = 48;

std::string slug_of(std::string_view label) {
  std::string slug;
  for (const char byte : label) {
    if (slug.size() == longest_slug) break;
    if (byte >= 'A' && byte <= 'Z') {
      slug += static_cast<char>(byte - 'A' + 'a');
    } else if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      slug += byte;
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  if (slug.ends_with('-')) slug.pop_back();
  return slug;
}

/// A label of which every point was skipped or failed must not vanish without a word.
void note_empty_curves(Figure& figure, const std::vector<Curve>& curves, const std::string* label) {
  const auto empty = std::ranges::count_if(curves, [&](const Curve& curve) {
    return curve.points.empty() && (label == nullptr || curve.setup.label == *label);
  });
  if (empty == 0) return;
  figure.notes.push_back(
      fmt::format("Not shown: {} curve{} whose points were all skipped or failed.", empty,
                  empty == 1 ? "" : "s"));
}

}  // namespace

std::vector<std::string> file_stems(std::span<const std::string> labels) {
  std::map<std::string, int> uses;
  for (const std::string& label : labels) ++uses[slug_of(label)];
  std::vector<std::string> stems;
  for (const std::string& label : labels) {
    const std::string slug = slug_of(label);
    const bool is_own = !slug.empty() && (uses[slug] == 1 || slug == label);
    stems.push_back(is_own ? slug
                           : fmt::format("{}_{}", slug.empty() ? "workload" : slug,
                                         Hash{}.add(label).hex().substr(8)));
  }
  return stems;
}

std::vector<Figure> figures_of(const Results& results) {
  const std::vector<Curve> curves = curves_of(results);
  const std::vector<Curves> families = families_of(curves);
  if (families.empty()) return {};

  std::vector<std::string> labels;
  std::vector<std::vector<Curves>> families_by_label;
  for (const Curves& family : families) {
    const std::string& label = family.front()->setup.label;
    if (labels.empty() || labels.back() != label) {
      labels.push_back(label);
      families_by_label.emplace_back();
    }
    families_by_label.back().push_back(family);
  }

  std::vector<Figure> figures{overview_figure(families, results.info.title)};
  note_empty_curves(figures.front(), curves, nullptr);
  if (labels.size() > most_sheets_in_all) {
    figures.front().notes.push_back(
        fmt::format("The first {} of {} workloads have figures of their own.", most_sheets_in_all,
                    labels.size()));
    labels.resize(most_sheets_in_all);
  }

  const std::size_t most_sheets =
      std::min(most_sheets_in_all / labels.size(), most_sheets_of_a_label);
  const std::vector<std::string> stems = file_stems(labels);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    std::vector<Figure> of_label = label_figures(families_by_label[i], stems[i], most_sheets);
    Curves all;
    std::set<int> block_sizes;
    for (const Curves& family : families_by_label[i])
      std::ranges::copy(family, std::back_inserter(all));
    for (const Curve* curve : all) block_sizes.insert(curve->setup.block_size);
    if (block_sizes.size() > 1) of_label.push_back(heat_map_figure(all, stems[i]));
    for (Figure& figure : of_label) {
      note_empty_curves(figure, curves, &labels[i]);
      figures.push_back(std::move(figure));
    }
  }
  return figures;
}

}  // namespace smscale
