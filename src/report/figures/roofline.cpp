#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_roofs = 5;

/// The fastest point at each number of operations per byte.
using Points = std::map<double, const CurvePoint*>;

/// The curves that differ only in intensity and block size.
struct Setting {
  Curve rest;  ///< their setup without those two
  Curves curves{};
  std::map<int, Points> by_count{};  ///< only counts with two or more
};

void add_points(Setting& setting, const Curve& curve) {
  for (const CurvePoint& point : curve.points) {
    const Measurement& result = point.record->result;
    if (result.bytes == 0 || result.flops == 0) continue;
    const double intensity = static_cast<double>(result.flops) / static_cast<double>(result.bytes);
    const CurvePoint*& fastest = setting.by_count[point.sms][intensity];
    if (fastest == nullptr || point.rate > fastest->rate) fastest = &point;
  }
}

std::vector<Setting> settings_of(const Curves& curves) {
  std::map<std::pair<const DeviceInfo*, Setup>, Setting> by_rest;
  const Axis intensity{std::string{intensity_axis}};
  for (const Curve* curve : curves) {
    if (!intensity.value_in(curve->setup)) continue;
    Curve rest = curve->outline(intensity.removed_from(curve->setup));
    rest.setup.block_size = 0;
    Setting& setting = by_rest.try_emplace({rest.device, rest.setup}, Setting{rest}).first->second;
    setting.curves.push_back(curve);
    add_points(setting, *curve);
  }
  std::vector<Setting> settings;
  for (auto& [identity, setting] : by_rest) {
    std::erase_if(setting.by_count, [](const auto& entry) { return entry.second.size() < 2; });
    if (!setting.by_count.empty()) settings.push_back(std::move(setting));
  }
  return settings;
}

/// Descending: all of a few; of more, the most, and those nearest to its half, its quarter, ...
std::vector<int> counts_for_roofs(const std::map<int, Points>& by_count) {
  std::vector<int> left;
  left.reserve(by_count.size());
  for (const auto& [sms, points] : by_count) left.push_back(sms);
  std::vector<int> counts;
  for (double aim = left.back(); !left.empty() && counts.size() < most_roofs; aim /= 2) {
    const auto nearest =
        std::ranges::min_element(left, {}, [&](int sms) { return std::abs(std::log(sms / aim)); });
    counts.push_back(*nearest);
    left.erase(nearest);
  }
  std::ranges::sort(counts, std::greater{});
  return counts;
}

Dot flops_dot(double intensity, const CurvePoint& point) {
  const double gflop = static_cast<double>(point.record->result.flops) / 1e9;
  const Estimate& time = point.time_s;
  return {intensity, gflop / time.median, gflop / time.high, gflop / time.low,
          false,     point.throttled};
}

Figure figure_of(const Setting& setting) {
  const std::vector<int> counts = counts_for_roofs(setting.by_count);
  std::set<double> intensities;
  for (const int sms : counts) {
    for (const auto& [intensity, point] : setting.by_count.at(sms)) intensities.insert(intensity);
  }
  Figure figure{.subtitle = devices_text(setting.curves), .prominence = Prominence::lead};
  Panel panel{.x = log_axis("Arithmetic intensity (FLOP/byte)", *intensities.begin(),
                            *intensities.rbegin())};
  Curve shown{};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const std::string name = count_text(counts[i], setting.rest);
    Series measured{.name = name, .look = Look::nth(i)};
    double gb_per_s = 0;
    double gflop_per_s = 0;
    bool cached = false;
    for (const auto& [intensity, point] : setting.by_count.at(counts[i])) {
      const Dot& dot = measured.dots.emplace_back(flops_dot(intensity, *point));
      gb_per_s = std::max(gb_per_s, dot.y / intensity);
      gflop_per_s = std::max(gflop_per_s, dot.y);
      cached |= point->cached;
      shown.points.push_back(*point);
    }
    figure.legend.push_back(
        {measured.look,
         fmt::format("{}: {}, {}{}", name, scale_for(RateUnit::gb_per_s, gb_per_s).text(gb_per_s),
                     scale_for(RateUnit::gflop_per_s, gflop_per_s).text(gflop_per_s),
                     cached ? " (cached)" : "")});
    panel.add({.name = "roof of " + name,
               .look = Look::nth(i, Look::Kind::level),
               .dots = {{panel.x.low, panel.x.low * gb_per_s},
                        {gflop_per_s / gb_per_s, gflop_per_s},
                        {panel.x.high, gflop_per_s}}});
    panel.add(std::move(measured));
  }
  fit_rate_axis(panel, RateUnit::gflop_per_s, 1);
  figure.panels.push_back(std::move(panel));

  figure.notes.push_back(
      fmt::format("Markers are medians. A roof joins the highest bandwidth and the highest "
                  "arithmetic rate measured on that many {}; the hardware's peaks may be higher.",
                  units_of(setting.curves)));
  for (const Curve* curve : setting.curves) {
    std::ranges::copy(curve->records, std::back_inserter(shown.records));
  }
  add_caveats(figure, {&shown});
  return figure;
}

}  // namespace

std::vector<Figure> roofline_figures(const Curves& curves, const std::string& stem,
                                     std::size_t most_sheets) {
  const std::vector<Setting> settings = settings_of(curves);
  Curves rests;
  for (const Setting& setting : settings) rests.push_back(&setting.rest);
  const std::vector<std::string> names = captions(rests);
  const std::size_t sheets = std::min(settings.size(), most_sheets);

  std::vector<Figure> figures;
  for (std::size_t i = 0; i < sheets; ++i) {
    Figure& figure = figures.emplace_back(figure_of(settings[i]));
    figure.name = stem + "-roofline";
    figure.title = names[i] + ": roofline";
    number_sheet(figure, i, sheets);
    if (sheets < settings.size()) {
      figure.notes.push_back(
          fmt::format("The first {} of {} settings have a roofline.", sheets, settings.size()));
    }
  }
  return figures;
}

}  // namespace smscale
