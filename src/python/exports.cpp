// What the Python package calls, through ctypes: a C interface works with every version of Python.
// It is private to the package, whose _native.py repeats these signatures.
//
// A function answers in JSON, with {"value": ...} or {"error": KIND, "message": ...}. The text is
// valid until the thread's next call.

#include <bit>
#include <functional>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "analysis/findings.hpp"
#include "measure/worker/in_process.hpp"
#include "report/export/export.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/text/summary.hpp"
#include "run/profile.hpp"
#include "run/run.hpp"
#include "store/json.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "trace/function.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

/// Runs one part of the callable: 0 resets, 1 launches, 2 checks. Returns 1 when that is done, 2
/// when the check failed, and anything else to end the sweep.
using SmscaleStep = int (*)(int part);

const char* answer(const std::function<Json()>& work) {
  thread_local std::string text;
  const auto failure = [](const char* kind, const std::exception& error) {
    return dump({{"error", kind}, {"message", error.what()}});
  };
  try {
    text = dump({{"value", work()}});
  } catch (const InputError& error) {
    text = failure("input", error);
  } catch (const std::exception& error) {
    text = failure("machine", error);
  }
  return text.c_str();
}

bool take_step(SmscaleStep step, int part) {
  const int outcome = step(part);
  if (outcome != 1 && outcome != 2) throw Interrupted{};
  return outcome == 1;
}

Callable callable_of(const Json& request, SmscaleStep step, const char* fault) {
  const auto passes = std::bind_front(take_step, step);
  Callable callable{.launch = [=](cudaStream_t, int) { passes(1); },
                    .reset = [=](cudaStream_t) { passes(0); },
                    .bytes = request.at("bytes"),
                    .flops = request.at("flops")};
  if (request.at("checks")) callable.check = [=] { return passes(2) ? Fault{} : fault; };
  return callable;
}

// NOLINTBEGIN(misc-no-recursion): as deep as Python's own recursion went.
Field field_of(const std::string& key, const Json& json) {
  std::vector<Field> parts;
  if (json.is_structured()) {
    for (const auto& [name, part] : json.items()) parts.push_back(field_of(name, part));
  }
  if (json.is_object()) return {key, Field::Table{std::move(parts)}};
  if (json.is_array()) return {key, Field::List{std::move(parts)}};
  return {key, read_value(json)};
}

/// For run.json and the report, in the form of an experiment file.
std::string text_of(const Json& settings) {
  if (!settings.is_structured()) return dump(settings);
  std::vector<std::string> parts;
  for (const auto& [key, part] : settings.items()) {
    parts.push_back(settings.is_array() ? text_of(part)
                                        : fmt::format("{} = {}\n", key, text_of(part)));
  }
  return settings.is_array() ? fmt::format("[{}]", fmt::join(parts, ", "))
                             : fmt::format("{}", fmt::join(parts, ""));
}
// NOLINTEND(misc-no-recursion)

Results sweep(const Json& request, const char* folder, SmscaleStep step, const char* fault) {
  const Callable callable = callable_of(request, step, fault);
  const Json& settings = request.at("settings");
  const Experiment experiment = make_experiment(
      field_of("", settings),
      fmt::format(
          "# The settings of the latest sweep into this folder.\n[measure]\n{}\n[[workload]]\n{}",
          text_of(settings.at("measure")), text_of(settings.at("workload"))),
      {}, {registration_of(callable).description});

  auto* const stream = std::bit_cast<cudaStream_t>(request.at("stream").get<std::uintptr_t>());
  const Seconds timeout = experiment.settings.timeout;
  InProcess executor{open_callers_gpu(stream, timeout), stream, callable, timeout};
  const RunOptions options{
      .folder = folder,
      .stored_points = parse_enum<Earlier>(request.at("earlier").get<std::string>(), "choice"),
      .command = request.at("command"),
      .progress = request.at("progress") ? Progress::shown : Progress::hidden};
  Results results = run_experiment(experiment, executor, options).results;
  executor.wait_until_idle();  // or the caller's next synchronize would hang

  const std::string& label = experiment.entries.front().label;
  std::erase_if(results.records,
                [&](const Record& record) { return record.point.setup.label != label; });
  return results;
}

Results profile(const Json& request, const char* folder, SmscaleStep step) {
  const Json& settings = request.at("settings");
  const auto text_of_value = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : dump(value);
  };
  std::optional<std::string> sms;
  if (settings.contains("sms")) {
    std::vector<std::string> items;
    for (const Json& item : settings["sms"]) items.push_back(text_of_value(item));
    sms = fmt::format("{}", fmt::join(items, ","));
  }
  std::optional<std::int64_t> passes;
  if (settings.contains("passes")) {
    passes = in_context("passes", [&] { return parse_integer(text_of_value(settings["passes"])); });
  }
  const ProfileOptions options{
      .folder = folder,
      .settings = profile_settings(sms, passes),
      .title = request.at("label"),
      .command = request.at("command"),
      .replaces = request.at("replace"),
      .way_to_replace = "pass replace=True",
      .progress = request.at("progress") ? Progress::shown : Progress::hidden};
  auto [run, failure] = run_profile(*trace_function([=] { take_step(step, 1); }), options);
  if (failure) std::rethrow_exception(failure);
  return std::move(run.results);
}

/// A list for each column.
Json columns_of(const Results& results, std::string_view kind) {
  const std::optional<Program> program = program_of(results);
  if (!program) throw InputError{"only a profile has {}; these are the results of a sweep", kind};
  const bool are_kernels = kind == "kernels";
  Json table;
  const auto add = [&](const std::string& heading, auto cell_of) {
    Json& column = table[heading] = Json::array();
    for (const Part& part : are_kernels ? program->kernels : program->ranges) {
      column.push_back(cell_of(part));
    }
  };
  add("label", [](const Part& part) { return part.info.label; });
  add("calls", [](const Part& part) { return part.info.mean_calls; });
  add("time_ms", [](const Part& part) { return 1e3 * part.time_s(); });
  add("share", [](const Part& part) { return part.share; });
  for (std::size_t i = 0; i < budget_percents.size(); ++i) {
    add(fmt::format("sms_for_{}", budget_percents.at(i)), [&](const Part& part) {
      return part.budgets.empty() ? Json{} : Json(part.budgets[i].sms);
    });
  }
  add("bound", [](const Part& part) { return name_of(part.diagnosis.bound); });
  if (!are_kernels) return table;
  add("range", [](const Part& part) { return part.info.range; });
  add("name", [](const Part& part) { return part.info.name; });
  return table;
}

Json hand_over(Results results, Results** handle) {
  *handle = std::make_unique<Results>(std::move(results)).release();
  return {};
}

}  // namespace
}  // namespace smscale

using namespace smscale;

extern "C" {

/// `fault` is where a failed check leaves its reason. `results` gets the points of this label.
const char* smscale_sweep(const char* request, const char* folder, SmscaleStep step,
                          const char* fault, Results** results) {
  return answer(
      [&] { return hand_over(sweep(Json::parse(request), folder, step, fault), results); });
}

const char* smscale_profile(const char* request, const char* folder, SmscaleStep step,
                            const char* /*fault*/, Results** results) {
  return answer([&] { return hand_over(profile(Json::parse(request), folder, step), results); });
}

const char* smscale_push_range(const char* name) {
  return answer([&] { return process_ranges().push(name); });
}

const char* smscale_pop_range() {
  return answer([] { return process_ranges().pop(); });
}

const char* smscale_load(const char* folder, Results** results) {
  return answer([&] { return hand_over(read_results(folder), results); });
}

const char* smscale_free(Results* results) {
  const std::unique_ptr<Results> owner{results};
  return answer([] { return Json{}; });
}

const char* smscale_summary(const Results* results) {
  return answer(
      [&] { return Json{{"table", summary_table(*results)}, {"caveats", caveats(*results)}}; });
}

const char* smscale_analyze(const Results* results, const char* deadline) {
  return answer([&] {
    std::optional<Seconds> limit;
    if (deadline != nullptr) limit = parse_duration(deadline);
    return Json::parse(findings_json(analyze(*results, limit)));
  });
}

const char* smscale_sms_for(const Results* results, double share, const char* label) {
  return answer([&] {
    const auto name = label != nullptr ? std::optional<std::string>{label} : std::nullopt;
    return sms_for(*results, share, name);
  });
}

/// `kind` is "kernels" or "ranges".
const char* smscale_parts(const Results* results, const char* kind) {
  return answer([&] { return columns_of(*results, kind); });
}

const char* smscale_csv(const Results* results) {
  return answer([&] { return to_csv(*results); });
}

/// The first figure as SVG, drawn in `scratch`; null if there is none.
const char* smscale_overview(const Results* results, const char* scratch) {
  return answer([&]() -> Json {
    std::vector<Figure> figures = figures_of(*results);
    if (figures.empty()) return {};
    figures.erase(figures.begin() + 1, figures.end());
    return read_file(draw_figures(figures, scratch, ImageFormat::svg).front());
  });
}

/// Why the report has no figures, or null.
const char* smscale_report(const char* folder) {
  return answer([&] {
    const auto complaint = write_report(read_results(folder), folder).complaint;
    return complaint ? Json(*complaint) : Json{};
  });
}

}  // extern "C"
