#include "report/figures/figure_set.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "analysis/envelope.hpp"
#include "support/group_by.hpp"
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
  figure.notes.push_back(fmt::format("Not shown: {} whose points were all skipped or failed.",
                                     counted(empty, "curve")));
}

/// Figures that a label gets if its curves have what they show.
constexpr std::array optional_figures{energy_figure, load_figure, pressure_figure, worked_figure};

/// `along_x` has the curves of every label, if the x axis is not the SM count.
std::vector<Figure> figures_of_label(std::span<const Curves> families, Curves along_x,
                                     const std::string& stem, std::size_t most_sheets) {
  const Curves all = curves_in(families);
  const bool is_over_sms = along_x.empty();
  std::erase_if(along_x,
                [&](const Curve* curve) { return curve->setup.label != all.front()->setup.label; });
  std::vector<Figure> figures = axis_figures(along_x, stem, most_sheets);
  const bool has_lines =
      std::ranges::any_of(all, [](const Curve* curve) { return curve->points.size() > 1; });
  if (figures.empty() && (has_lines || is_over_sms))
    figures = label_figures(families, stem, most_sheets);

  std::set<int> block_sizes;
  for (const Curve* curve : all) block_sizes.insert(curve->setup.block_size);
  if (!is_over_sms) {
    std::erase_if(figures,
                  [](const Figure& figure) { return figure.prominence == Prominence::detail; });
  } else if (block_sizes.size() > 1) {
    figures.push_back(heat_map_figure(all, stem));
  }
  std::ranges::move(roofline_figures(all, stem, most_sheets), std::back_inserter(figures));
  for (const auto make : optional_figures) {
    if (auto figure = make(all, stem)) figures.push_back(std::move(*figure));
  }
  return figures;
}

std::vector<Figure> sweep_figures(const Results& results) {
  const std::vector<Curve> along_x = x_axis_curves_of(results);
  // Over SMs, programs have figures of their own.
  std::vector<Curve> curves = along_x.empty() ? sweeps_of(results) : curves_of(results);
  std::erase_if(curves, [](const Curve& curve) { return curve.setup.corun.has_value(); });
  std::vector<Curves> families = families_of(curves);
  if (families.empty()) return {};
  std::map<std::string, std::size_t> rank_of_label;
  for (const Curve& curve : curves)
    rank_of_label.try_emplace(curve.setup.label, rank_of_label.size());
  const auto label_of = [](const Curves& family) { return family.front()->setup.label; };
  std::ranges::stable_sort(families, {}, [&](const Curves& family) {
    return std::pair{rank_of_label.at(label_of(family)), family.front()->device};
  });

  const auto families_by_label = group_by(families, label_of);
  std::vector<std::string> labels(families_by_label.size());
  for (std::size_t i = 0; i < labels.size(); ++i)
    labels[i] = label_of(families_by_label[i].front());

  const auto all_labels = std::views::keys(rank_of_label);
  const std::string& title = results.info.title;
  std::vector<Figure> figures{
      along_x.empty() ? overview_figure(families, title)
                      : axis_overview_figure(pointers_to(along_x),
                                             {all_labels.begin(), all_labels.end()}, title)};
  figures.front().prominence = Prominence::lead;
  if (along_x.empty()) note_empty_curves(figures.front(), curves, nullptr);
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
    for (Figure& figure :
         figures_of_label(families_by_label[i], pointers_to(along_x), stems[i], most_sheets)) {
      if (along_x.empty()) note_empty_curves(figure, curves, &labels[i]);
      figures.push_back(std::move(figure));
    }
  }
  return figures;
}

void add_budget_figures(const Results& results, std::vector<Figure>& figures) {
  std::vector<ProgramBudget> all = program_budgets_of(results);
  if (results.info.kind == RunKind::profile) {
    if (!all.empty() && !all[0].why_no_budget())
      figures.insert(figures.begin(), budget_figure(all[0], "budget"));
    return;
  }
  if (figures.empty() && all.size() == 1) {
    figures.push_back(budget_figure(all[0], "overview"));
    if (!results.info.title.empty()) figures[0].title = results.info.title;
    return;
  }
  if (figures.empty() && !all.empty())
    figures.push_back(budgets_overview_figure(all, results.info.title));
  std::vector<std::string> captions(std::min(all.size(), most_sheets_in_all));
  for (std::size_t i = 0; i < captions.size(); ++i) captions[i] = all[i].caption;
  for (std::size_t i = 0; const std::string& stem : file_stems(captions)) {
    figures.push_back(budget_figure(all[i++], stem + "-budget"));
  }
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
  const std::optional<Program> program = program_of(results);
  std::vector<Figure> figures =
      program ? program_figures(*program, results.info.title) : sweep_figures(results);
  add_budget_figures(results, figures);
  if (program) return figures;

  std::vector<CorunFindings> coruns = coruns_of(results);
  std::erase_if(coruns, [](const CorunFindings& corun) { return corun.arrangements.empty(); });
  if (coruns.empty()) return figures;
  const bool is_overview = figures.empty();
  if (is_overview) {
    figures.push_back(corun_figure(coruns, "overview", results.info.title));
  }
  std::vector<std::string> captions(std::min(coruns.size(), most_sheets_in_all));
  for (std::size_t i = 0; i < captions.size(); ++i) captions[i] = coruns[i].caption;
  if (captions.size() < coruns.size()) {
    figures.front().notes.push_back(fmt::format(
        "The first {} of {} co-runs have figures of their own.", captions.size(), coruns.size()));
  }
  for (std::size_t i = 0; const std::string& stem : file_stems(captions)) {
    const CorunFindings& corun = coruns[i++];
    figures.push_back(corun_figure({&corun, 1}, stem + "-corun"));
    if (is_overview && coruns.size() == 1) figures.back().prominence = Prominence::detail;
    if (auto figure = slowdown_figure(corun, stem)) figures.push_back(std::move(*figure));
  }
  return figures;
}

}  // namespace smscale
