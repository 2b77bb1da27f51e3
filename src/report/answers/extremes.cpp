// The answer of a run that is drawn over another axis than the SM count.

#include <algorithm>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "analysis/ranking.hpp"
#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// A curve along x, with its points ranked by their rates.
struct RankedLine {
  const Curve* curve;
  std::string caption;
  Ranking ranking;
  /// If its samples cannot rank it, or not yet, `ranking` has the highest and the lowest rate
  /// alone.
  bool is_unsure = false;

  [[nodiscard]] const CurvePoint& best() const { return curve->points[ranking.best.front()]; }
  [[nodiscard]] const CurvePoint& worst() const { return curve->points[ranking.worst.front()]; }
  /// Whether it has several settings, which differ only by noise.
  [[nodiscard]] bool is_flat() const { return curve->points.size() > 1 && !ranking.differs(); }
  [[nodiscard]] bool has_winner() const { return ranking.differs() && !is_unsure; }
  [[nodiscard]] double gain() const { return has_winner() ? best().rate / worst().rate : 1; }
};

RankedLine ranked(const Curve& curve, std::string caption) {
  std::vector<Estimate> rates;
  rates.reserve(curve.points.size());
  for (const CurvePoint& point : curve.points) rates.push_back(rate_of(point));
  if (!curve.is_unfinished && largest_difference(curve.points) != Difference::unsure) {
    return {&curve, std::move(caption), ranking_of(rates)};
  }
  const auto [lowest, highest] = std::ranges::minmax_element(rates, {}, &Estimate::median);
  const auto index = [&](auto place) { return static_cast<std::size_t>(place - rates.begin()); };
  return {&curve, std::move(caption), {{index(highest)}, {index(lowest)}}, true};
}

/// "256", "256 or 128", "256 (5 more tie)".
std::string settings_text(const Curve& curve, const std::vector<std::size_t>& tied, const Axis& x) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> texts;
  for (const std::size_t i : tied) {
    const std::optional<Value> value = x.value_in(curve.points[i].record->point.setup);
    texts.push_back(value ? x.text(*value) : "-");
  }
  return texts.size() <= most_named
             ? listed(texts, "or")
             : fmt::format("{} ({} more tie)", texts.front(), texts.size() - 1);
}

/// False where x is a size, whose settings share a rate but no time.
bool does_the_same_work(const Curve& curve) {
  const auto work_of = [](const CurvePoint& point) { return point.rate * point.time_s.median; };
  const auto [least, most] = std::ranges::minmax(curve.points, {}, work_of);
  return work_of(most) <= (1 + least_real_difference) * work_of(least);
}

std::vector<std::string> extremes_row(const RankedLine& line, const Axis& x) {
  const Curve& curve = *line.curve;
  std::vector<std::string> row{line.caption, std::to_string(curve.most_sms())};
  const auto add = [&](std::string settings, const CurvePoint& point) {
    const bool has_time = !line.is_flat() || does_the_same_work(curve);
    row.push_back(std::move(settings));
    row.push_back(rate_cell(point, curve, line.best().rate));
    row.push_back(has_time ? time_text(point.time_s.median) : "-");
  };
  if (line.is_unsure) {
    add(curve.is_unfinished ? "unfinished" : "too noisy to rank", line.best());
    add("-", line.worst());
    return row;
  }
  add(line.is_flat() ? "no difference" : settings_text(curve, line.ranking.best, x), line.best());
  if (line.ranking.differs()) {
    add(settings_text(curve, line.ranking.worst, x), line.worst());
  } else {
    row.insert(row.end(), 3, "-");
  }
  return row;
}

std::vector<RankedLine> lines_of(const Analysis& analysis) {
  std::vector<std::string> names = captions(pointers_to(analysis.along_x));
  std::vector<RankedLine> lines;
  lines.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    lines.push_back(ranked(analysis.along_x[i], std::move(names[i])));
  }
  return lines;
}

}  // namespace

std::string extremes_headline(const Analysis& analysis) {
  if (analysis.along_x.empty()) return {};
  const std::vector<RankedLine> lines = lines_of(analysis);
  const Axis x = analysis.results->info.axes.x_axis();
  const RankedLine& line = *std::ranges::max_element(lines, {}, &RankedLine::gain);
  const Curve& curve = *line.curve;
  const std::string where =
      fmt::format("\"{}\" on {}", line.caption, count_text(curve.most_sms(), curve));
  if (curve.is_unfinished) return fmt::format("The run of {} has not finished.", where);
  if (!line.has_winner()) {
    if (std::ranges::any_of(lines, &RankedLine::is_unsure)) {
      return fmt::format(
          "The samples are too few or too noisy to rank the settings of {}; take more with "
          "[measure] samples.",
          x.name);
    }
    return std::ranges::any_of(lines, &RankedLine::is_flat)
               ? fmt::format("The settings of {} differ only by noise.", x.name)
               : fmt::format("{} reaches {}.", where, speed_text(line.best(), curve));
  }
  return fmt::format(
      "{} is fastest with {} = {}, at {}, which is {} times its rate with {}.",
      lines.size() > 1 ? fmt::format("The choice of {} matters most for {}: it", x.name, where)
                       : where,
      x.name, settings_text(curve, line.ranking.best, x), speed_text(line.best(), curve),
      format_number(line.gain()), settings_text(curve, {line.ranking.worst.front()}, x));
}

Section extremes_section(const Analysis& analysis, std::size_t most) {
  if (analysis.along_x.empty()) return {};
  const std::vector<RankedLine> lines = lines_of(analysis);
  const Axis x = analysis.results->info.axes.x_axis();
  Section section{.legend = "The best and the worst setting on each line of the figures.",
                  .table = {{{"workload"},
                             {units_of(pointers_to(analysis.along_x)), Align::right},
                             {"best " + x.name, Align::right},
                             {"rate", Align::right},
                             {"time", Align::right},
                             {"worst " + x.name, Align::right},
                             {"rate", Align::right},
                             Table::detail("time")}},
                  .in_all = lines.size()};
  bool has_ties = false;
  for (const RankedLine& line : std::span{lines}.first(std::min(lines.size(), most))) {
    section.table.rows.push_back(extremes_row(line, x));
    has_ties |= line.ranking.best.size() > 1 || line.ranking.worst.size() > 1;
  }
  if (has_ties) {
    section.sentences.push_back(fmt::format(
        "Settings tie if their rates are within {:g}% or within the noise of each other.",
        100 * least_real_difference));
  }
  return section;
}

}  // namespace smscale
