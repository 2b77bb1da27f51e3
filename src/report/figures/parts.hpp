#pragma once

// What the figures of curves over SMs have in common.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "analysis/ranking.hpp"
#include "report/figures/axes.hpp"
#include "report/figures/figure.hpp"

namespace smscale {

inline constexpr std::size_t most_curves_on_a_figure = 12;
inline constexpr std::size_t most_overview_curves = 16;

Curves curves_in(std::span<const Curves> families);

/// Whether two curves time the same work on the same device, so that one baseline suits both.
bool same_work(const Curve& a, const Curve& b);

/// As `distinctions`, but without the block size.
std::vector<std::string> variants_of(const Curves& curves);

/// The indices of at most `most` curves, ascending. Each label gets one before any gets another.
std::vector<std::size_t> taking_turns(const Curves& curves, std::size_t most);

/// A colour for each distinct text of `by_colour`, and a dash for each of `by_dash`. Where one of
/// the two is the same throughout, the other picks both. No two of up to 60 have the same dash and
/// marker, so that colour is never the only clue.
std::vector<Look> looks_for(std::span<const std::string> by_colour,
                            std::span<const std::string> by_dash);

/// Whether point `i` is a reference that lies too far beyond the sweep to be joined to it.
bool is_far_reference(const Curve& curve, std::size_t i);

Dot dot_of(double x, const Estimate& y, const CurvePoint& point);

/// What is drawn of a point; 0 if it lacks that.
using PointValue = std::function<Estimate(const CurvePoint&)>;
PointValue rate_times(double factor);
PointValue metric_value(double Metrics::* metric);

/// Over SMs.
Series series_of(const Curve& curve, const LegendEntry& entry, const PointValue& value_of);

/// Rings these points of a panel over SMs, and names each count once.
void add_rings(Panel& panel, std::string name, std::vector<Dot> dots);

/// One point's time over another's, at x = `sms`.
Dot slowdown_dot(int sms, const CurvePoint& slowed, const CurvePoint& alone);

/// From 0 to the most SMs of any point.
PlotAxis sm_axis(const Curves& curves);

/// Starts a leading figure of one label, with a legend entry for each curve. It drops the `curves`
/// for which there is no room.
Figure label_figure(Curves& curves, std::string name, std::string_view title);

/// For such a figure: each curve's rates, in front of `behind`. It tags the legend's entries of
/// those that are cached.
Panel rate_panel(const Curves& curves, std::span<LegendEntry> legend,
                 std::vector<Series> behind = {});

}  // namespace smscale
