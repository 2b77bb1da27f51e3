#include "report/text/listings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/text/table.hpp"

namespace smscale {
namespace {

std::string counts_text(const PlannedCurve& curve, const DeviceInfo& device) {
  if (curve.setup.block_size > most_threads) {
    return fmt::format("all skipped: a block has {} threads at most", most_threads);
  }
  if (curve.is_auto && curve.setup.is_by_wall_clock()) return "auto";
  if (curve.is_auto) return fmt::format("auto, {} points at most", curve.points());
  std::vector<int> run;
  std::vector<int> skipped;
  for (const int count : curve.counts) {
    if (count != curve.reference) (count <= device.sms ? run : skipped).push_back(count);
  }
  std::vector<std::string> parts;
  if (!run.empty()) parts.push_back(format_id_ranges(run));
  if (curve.reference != 0) parts.push_back(fmt::format("{} as reference", curve.reference));
  if (!skipped.empty()) parts.push_back(format_id_ranges(skipped) + " skipped");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string limiters_text(const PlannedCurve& curve) {
  const std::string first{name_of(curve.setup.limiter)};
  return curve.settled_by ? fmt::format("{}, then {}", first, name_of(*curve.settled_by)) : first;
}

std::string default_text(const Parameter& parameter) {
  if (parameter.kind == Parameter::Kind::choice) {
    return fmt::format("{}", fmt::join(parameter.choices, " | "));
  }
  return parameter.fallback ? Axis::of(parameter).text(*parameter.fallback) : "(fits the device)";
}

}  // namespace

void write_plan_table(const CurveSequence& curves, const Axes& axes, const DeviceInfo& device,
                      std::ostream& out) {
  constexpr std::size_t most_rows = 10'000;
  Table table{{{"label"},
               {"parameters"},
               {"limiter"},
               {"placement"},
               {"block", Align::right},
               {device.unit() + 's'}}};
  std::size_t count = 0;
  std::size_t points = 0;
  curves([&](const PlannedCurve& curve) {
    if (table.rows.size() == most_rows) {
      out << table.text();
      table.rows.clear();
    }
    ++count;
    points += curve.points();
    const Setup& setup = curve.setup;
    std::vector<std::string> params;
    for (const auto& [name, value] : setup.flat_params()) {
      params.push_back(fmt::format("{} {}", name, axes.named(name).text(value)));
    }
    table.rows.push_back({setup.label, fmt::format("{}", fmt::join(params, ", ")),
                          limiters_text(curve), setup.placement.text(),
                          setup.block_size == 0 ? "-" : std::to_string(setup.block_size),
                          counts_text(curve, device)});
  });
  out << table.text() << fmt::format("curves: {}, points: {}\n", count, points);
}

std::string device_table(const DeviceInfo& device) {
  Table table{{{}, {}}, {{"name", device.name}, {device.unit() + 's', std::to_string(device.sms)}}};
  const auto add = [&](std::string name, std::string value) {
    table.rows.push_back({std::move(name), std::move(value)});
  };
  add("last cache", format_bytes(device.cache_bytes));
  add("memory", fmt::format("{:.1f} GiB", static_cast<double>(device.memory_bytes) / (1 << 30)));
  if (device.is_cpu) {
    add("ids", format_id_ranges(device.gpcs.front()));
    return table.text();
  }
  add("compute capability", device.compute_capability);
  add("clock", fmt::format("{} MHz at most", device.max_clock_mhz));
  if (device.memory_bytes_per_s > 0) {
    add("memory rate", format_number(device.memory_bytes_per_s / 1e9) + " GB/s, nominal");
  }
  if (device.timer_tick_s > 0) add("timer tick", format_duration(Seconds{device.timer_tick_s}));
  if (!device.built_for.empty()) add("built for", device.built_for);
  add("threads per SM", std::to_string(device.threads_per_sm));
  for (const LimiterTraits& limiter : limiter_traits) {
    if (limiter.grants == nullptr) continue;
    const std::vector<int>& counts = device.*limiter.grants;
    if (counts.size() < 2) continue;
    add(fmt::format("limiter {}", limiter.name),
        fmt::format("{}, {}, ... {} SMs, or all", counts[0], counts[1], counts[counts.size() - 2]));
  }
  add("copy engines",
      fmt::format(
          "{} (asyncEngineCount): with one, a copy to or from pinned memory can overlap a kernel; "
          "with two or more, one each way can. They take no SMs.",
          device.copy_engines));
  add("display watchdog", device.has_watchdog ? "yes" : "no");
  add("CUDA", fmt::format("driver {}, toolkit {}", device.driver_version, device.toolkit_version));
  add("UUID", device.uuid);
  for (const auto& [name, value] : device.environment) add(name, value);
  for (const std::vector<int>& gpc : device.gpcs) {
    add(device.gpcs.size() == 1 ? "SM ids" : fmt::format("group of {} SMs", gpc.size()),
        format_id_ranges(gpc));
  }
  return table.text();
}

std::string catalog_text(const Catalog& catalog) {
  std::string text;
  for (const Description& workload : catalog) {
    text += fmt::format("{} ({}{}): {}\n", workload.name,
                        workload.shape == Shape::tile ? "tile" : "launch",
                        workload.runs_on_host ? ", also on the CPU" : "", workload.summary);
    Table table{{{}, {}, {}}};
    for (const Parameter& parameter : workload.parameters) {
      table.rows.push_back(
          {"", fmt::format("{} = {}", parameter.name, default_text(parameter)), parameter.help});
    }
    text += table.text();
  }
  return text;
}

}  // namespace smscale
