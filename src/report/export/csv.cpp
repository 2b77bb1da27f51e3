#include <algorithm>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include "analysis/curves.hpp"
#include "model/per_run.hpp"
#include "report/export/export.hpp"

namespace smscale {
namespace {

struct Row {
  const Curve& curve;
  const Params& params;
  const Record& record;
  std::optional<CurvePoint> point;  // if it is ok
};

struct Column {
  std::string name;
  std::function<std::string(const Row&)> cell;
  bool is_text = false;  ///< a user's own, even where it looks like a number
};

/// A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe stops that.
std::string text_cell(std::string_view typed) {
  std::string text{typed};
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
  if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
  return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

template <class Text>
Column text_column(std::string name, const Text& text_of) {
  return {std::move(name), [text_of](const Row& row) { return text_cell(text_of(row)); }, true};
}

template <class Number>
std::string unless_zero(Number value) {
  return value == 0 ? "" : fmt::format("{}", value);
}

/// A column that is empty unless the point is ok and `value(curve, point)` is known.
template <class Value>
Column measured(std::string name, Value value) {
  return {std::move(name), [value](const Row& row) {
            const double number = row.point ? value(row.curve, *row.point) : 0;
            return number == 0 ? "" : fmt::format("{:.7g}", number);
          }};
}

Column metric(const MetricField& field) {
  const auto column = [&]<class T>(T Metrics::* member) -> Column {
    if constexpr (std::is_arithmetic_v<T>) {
      return measured(field.column, [=](const Curve&, const CurvePoint& point) {
        return field.column_factor * point.record->result.metrics.*member;
      });
    } else {
      return {field.column, [=](const Row& row) {
                return text_cell(fmt::format("{}", row.record.result.metrics.*member));
              }};
    }
  };
  return std::visit(column, field.member);
}

Column flag(std::string name, bool CurvePoint::* member) {
  return {std::move(name), [member](const Row& row) {
            return row.point ? fmt::format("{}", (*row.point).*member) : "";
          }};
}

double giga_per_second(std::uint64_t amount, const CurvePoint& point) {
  return static_cast<double>(amount) / 1e9 / point.time_s.median;
}

std::vector<Column> fixed_columns() {
  using P = const CurvePoint&;
  std::vector<Column> columns{
      text_column("label", [](const Row& row) { return row.curve.setup.label; }),
      text_column("workload", [](const Row& row) { return row.curve.setup.workload; }),
      {"role", [](const Row& row) { return std::string{name_of(row.record.point.role)}; }},
      {"device", [](const Row& row) { return std::to_string(row.record.device); }},
      {"unit", [](const Row& row) { return row.curve.device->unit() + 's'; }},
      {"limiter", [](const Row& row) { return std::string{name_of(row.curve.setup.limiter)}; }},
      {"placement", [](const Row& row) { return row.curve.setup.placement.text(); }},
      {"block_size", [](const Row& row) { return unless_zero(row.curve.setup.block_size); }},
      {"sms_requested", [](const Row& row) { return unless_zero(row.record.point.sms_requested); }},
      {"sms", [](const Row& row) { return unless_zero(row.record.result.sms); }},
      {"status", [](const Row& row) { return std::string{name_of(row.record.result.status)}; }},
      measured("time_ms", [](const Curve&, P p) { return 1e3 * p.time_s.median; }),
      measured("time_low_ms", [](const Curve&, P p) { return 1e3 * p.time_s.low; }),
      measured("time_high_ms", [](const Curve&, P p) { return 1e3 * p.time_s.high; }),
      measured("speedup", [](const Curve& curve, P p) { return curve.speedup(p); }),
      measured("efficiency", [](const Curve& curve, P p) { return curve.efficiency(p); }),
      measured("gb_per_s",
               [](const Curve&, P p) { return giga_per_second(p.record->result.bytes, p); }),
      measured("gflop_per_s",
               [](const Curve&, P p) { return giga_per_second(p.record->result.flops, p); }),
      {"samples", [](const Row& row) { return unless_zero(row.record.result.samples_s.size()); }},
      flag("throttled", &CurvePoint::throttled),
      flag("cached", &CurvePoint::cached),
      {"check",
       [](const Row& row) {
         return row.point ? std::string{name_of(row.record.result.check)} : "";
       }},
  };
  for (const MetricField& field : metric_fields) {
    if (field.column != nullptr) columns.push_back(metric(field));
  }
  columns.push_back(
      text_column("reason", [](const Row& row) { return row.record.result.reason(); }));
  return columns;
}

/// Only where a workload counts things of its own, so that other runs keep their columns.
void add_things_columns(std::vector<Column>& columns, const std::vector<Curve>& curves) {
  const auto name_in = [](const Record* record) { return things_of(record->result.metrics); };
  const auto counts_things = [&](const Curve& curve) {
    return !std::ranges::all_of(curve.records, &std::string_view::empty, name_in);
  };
  if (std::ranges::none_of(curves, counts_things)) return;
  const auto count_in = [=](const CurvePoint& point) {
    return name_in(point.record).empty() ? 0 : point.record->result.metrics.per_run.begin()->second;
  };
  columns.insert(
      std::ranges::find(columns, "samples", &Column::name),
      {text_column("things", [=](const Row& row) { return name_in(&row.record); }),
       {"things_per_run",
        [=](const Row& row) { return unless_zero(row.point ? count_in(*row.point) : 0); }},
       measured("things_per_s", [=](const Curve&, const CurvePoint& point) {
         return count_in(point) / point.time_s.median;
       })});
}

/// Likewise, only where something is measured by the wall clock.
void add_wall_clock_columns(std::vector<Column>& columns, const std::vector<Curve>& curves) {
  if (std::ranges::none_of(curves, &Setup::is_by_wall_clock, &Curve::setup)) return;
  const auto median_of = [](std::string name, std::vector<double> Metrics::* member,
                            double factor) {
    return measured(std::move(name), [=](const Curve&, const CurvePoint& point) {
      const std::vector<double>& values = point.record->result.metrics.*member;
      return values.empty() ? 0 : factor * median(values);
    });
  };
  columns.insert(std::ranges::find(columns, "samples", &Column::name),
                 {median_of("latency_ms", &Metrics::latencies_s, 1e3),
                  median_of("share", &Metrics::shares, 1)});
}

/// Puts `prefix` before a name that another column has.
std::string heading_for(std::string name, std::string_view prefix,
                        const std::vector<Column>& columns) {
  while (std::ranges::count(columns, text_cell(name), &Column::name) != 0) name.insert(0, prefix);
  return text_cell(name);
}

/// One for each of the workloads' own metrics, before the reason. A zero is written out.
void add_own_metrics(std::vector<Column>& columns, const std::vector<Curve>& curves) {
  std::set<std::string> names;
  for (const Curve& curve : curves) {
    for (const Record* record : curve.records) {
      for (const auto& [name, value] : record->result.metrics.own) names.insert(name);
    }
  }
  for (const std::string& name : names) {
    const auto cell = [name](const Row& row) {
      const auto& own = row.record.result.metrics.own;
      return row.point && own.contains(name) ? fmt::format("{}", own.at(name)) : "";
    };
    columns.insert(columns.end() - 1, {heading_for(name, "metric_", columns), cell});
  }
}

void add_kernel_columns(std::vector<Column>& columns, const KernelsByLabel& kernels) {
  columns.push_back(
      {"calls", [](const Row& row) { return fmt::format("{:.10g}", row.curve.calls); }});
  for (const auto& [name, member] :
       {std::pair{"range", &KernelInfo::range}, {"grid", &KernelInfo::grid}}) {
    columns.push_back(text_column(name, [kernels, text = member](const Row& row) {
      const auto kernel = kernels.find(row.curve.setup.label);
      return kernel != kernels.end() ? kernel->second->*text : "";
    }));
  }
}

/// The fixed columns, with one for each parameter before the SM counts, and the own metrics.
std::vector<Column> columns_for(const std::vector<Curve>& curves, const RunInfo& info) {
  std::set<std::string> names;
  for (const Curve& curve : curves) {
    for (const auto& [name, value] : curve.setup.flat_params()) names.insert(name);
  }
  std::vector<Column> columns = fixed_columns();
  add_things_columns(columns, curves);
  add_wall_clock_columns(columns, curves);
  for (const std::string& name : names) {
    const auto cell = [name](const Row& row) {
      const auto found = row.params.find(name);
      if (found == row.params.end()) return std::string{};
      const std::string text = to_text(found->second);
      return std::holds_alternative<std::string>(found->second) ? text_cell(text) : text;
    };
    columns.insert(std::ranges::find(columns, "sms_requested", &Column::name),
                   {heading_for(name, "param_", columns), cell});
  }
  add_own_metrics(columns, curves);
  if (info.kind == RunKind::profile) add_kernel_columns(columns, info.kernels_by_label());
  return columns;
}

}  // namespace

std::vector<std::string> csv_text_columns(const Results& results) {
  std::vector<std::string> names;
  for (const Column& column : columns_for(curves_of(results), results.info)) {
    if (column.is_text) names.push_back(column.name);
  }
  return names;
}

std::string to_csv(const Results& results) {
  const std::vector<Curve> curves = curves_of(results);
  const std::vector<Column> columns = columns_for(curves, results.info);
  std::string csv;
  const auto add_line = [&](auto cell_of) {
    for (const Column& column : columns) csv += cell_of(column) + ',';
    csv.back() = '\n';
  };
  add_line([](const Column& column) { return column.name; });
  for (const Curve& curve : curves) {
    const Params params = curve.setup.flat_params();
    for (const Record* record : curve.records) {
      const Row row{curve, params, *record, curve.point_of(*record)};
      add_line([&](const Column& column) { return column.cell(row); });
    }
  }
  return csv;
}

}  // namespace smscale
