#pragma once

// Which figures a run gets.

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "analysis/comparison.hpp"
#include "analysis/corun.hpp"
#include "analysis/program.hpp"
#include "analysis/wall_clock.hpp"
#include "report/figures/figure.hpp"
#include "report/figures/parts.hpp"
#include "store/folder.hpp"

namespace smscale {

/// That of the answer first. None if no point is ok.
std::vector<Figure> figures_of(const Results& results);

/// The program's time over SMs, stacked by name; the skyline; and the longest kernels' curves.
std::vector<Figure> program_figures(const Program& program, const std::string& title);

/// Each family at its best block size. There must be one.
Figure overview_figure(std::span<const Curves> families, const std::string& title);

/// Throughput, time, speed-up and efficiency of one label's families, on at most `most_sheets`
/// figures each. Their names start with `stem`.
std::vector<Figure> label_figures(std::span<const Curves> families, const std::string& stem,
                                  std::size_t most_sheets);

/// A row for each curve of one label, and a column for each SM count that any of them has.
Figure heat_map_figure(Curves curves, const std::string& stem);

/// All of `x_axis_curves_of`, in a panel for each of up to three units. It names those of
/// `all_labels` that it lacks.
Figure axis_overview_figure(Curves all, std::set<std::string> all_labels, const std::string& title);

/// One label's part of `x_axis_curves_of`, on at most `most_sheets` figures. None if it lacks the
/// axis.
std::vector<Figure> axis_figures(Curves all, const std::string& stem, std::size_t most_sheets);

/// For one label: one for each setting in which `intensity` is swept, up to `most_sheets`.
std::vector<Figure> roofline_figures(const Curves& curves, const std::string& stem,
                                     std::size_t most_sheets);

/// Joules per run over SMs. `legend` has an entry for each curve. It has no series if none has
/// energy.
Panel energy_panel(const Curves& curves, std::span<const LegendEntry> legend);

/// Energy and power over SMs, for one label. Nothing if none of its curves has energy.
std::optional<Figure> energy_figure(Curves curves, const std::string& stem);

/// The rate and the clock over SMs, for one label. Nothing unless a curve is of a sustained load,
/// and has clocks.
std::optional<Figure> load_figure(Curves curves, const std::string& stem);

/// The rate with the band that pressure costs, and the slowdown, for one label. Nothing unless a
/// count was measured both with pressure and without.
std::optional<Figure> pressure_figure(Curves curves, const std::string& stem);

/// The SMs that worked over those asked for, for one label. Nothing unless a curve
/// had only its blocks limited.
std::optional<Figure> worked_figure(Curves curves, const std::string& stem);

/// The first side's rate against the second's latency, with a point for each arrangement. Each
/// co-run must have one, and the first three have a panel.
Figure corun_figure(std::span<const CorunFindings> all, std::string name, std::string title = {});

/// Each side's slowdown over the split. Nothing unless the sides ran alone on their parts too.
std::optional<Figure> slowdown_figure(const CorunFindings& corun, const std::string& stem);

/// A program's share of its speed over SMs, with its budget; and its time, with its deadline.
Figure budget_figure(const ProgramBudget& found, std::string name);

/// For a run that has several programs, and nothing else.
Figure budgets_overview_figure(std::span<const ProgramBudget> all, const std::string& title);

/// For each label a different start of a file name, of a-z, 0-9, `-` and `_`.
std::vector<std::string> file_stems(std::span<const std::string> labels);

/// For each label, the old and the new rate of the curves that have both, and the change. Where
/// there is no room for all, regressions come first.
std::vector<Figure> comparison_figures(const Comparison& comparison);

}  // namespace smscale
