// What the Python package calls, through ctypes: a C interface works with every version of Python.
// It is private to the package, whose _native.py repeats these signatures.
//
// A function answers in JSON, with {"value": ...} or {"error": KIND, "message": ...}. The text is
// valid until the thread's next call.

#include <bit>
#include <functional>
#include <memory>
#include <utility>

#include <nlohmann/json.hpp>

#include "analysis/findings.hpp"
#include "measure/gpu/partition.hpp"
#include "python/measuring.hpp"
#include "report/export/export.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/text/answers.hpp"
#include "run/run.hpp"
#include "store/completeness.hpp"
#include "store/json.hpp"
#include "store/ownership.hpp"
#include "support/errors.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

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

std::optional<std::string> optional_text(const char* text) {
  return text != nullptr ? std::optional<std::string>{text} : std::nullopt;
}

std::optional<Seconds> deadline_of(const char* text) {
  if (text == nullptr) return {};
  return in_context("deadline", [&] { return parse_duration(text); });
}

Json hand_over(Results results, Results** handle) {
  *handle = std::make_unique<Results>(std::move(results)).release();
  return {};
}

}  // namespace
}  // namespace smscale

using namespace smscale;

extern "C" {

// `results` gets the points of this call.

const char* smscale_sweep(const char* request, const char* folder, Results** results,
                          Caller* caller) {
  return answer([&] { return hand_over(sweep(Json::parse(request), folder, *caller), results); });
}

const char* smscale_budget(const char* request, const char* folder, Results** results,
                           Caller* caller) {
  return answer([&] { return hand_over(budget(Json::parse(request), folder, *caller), results); });
}

const char* smscale_profile(const char* request, const char* folder, Results** results,
                            Caller* caller) {
  return answer([&] { return hand_over(profile(Json::parse(request), folder, *caller), results); });
}

const char* smscale_corun(const char* request, const char* folder, Results** results, Caller* first,
                          Caller* second) {
  return answer(
      [&] { return hand_over(corun(Json::parse(request), folder, *first, *second), results); });
}

const char* smscale_serve_second_side() {
  return answer([] {
    second_sides_thread().serve();
    return Json{};
  });
}

const char* smscale_dismiss_second_side() {
  return answer([] {
    second_sides_thread().dismiss();
    return Json{};
  });
}

const char* smscale_partition(const char* sms, bool is_fine) {
  return answer([&] {
    const Counts count = in_context("sms", [&] { return Counts{sms}; });
    Json parts;
    for (const auto& part :
         partition_gpu(count, is_fine ? Granularity::fine : Granularity::standard)) {
      parts.push_back({{"handle", std::bit_cast<std::uintptr_t>(part.stream)},
                       {"device", part.device},
                       {"sm_ids", part.sms.ids()},
                       {"refusal", part.refusal}});
    }
    return parts;
  });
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
  return answer([&] {
    const Analysis analysis = analyze(*results);
    return Json{{"text", terminal_text(analysis, View::summary).answers},
                {"notes", notes_of(analysis)}};
  });
}

const char* smscale_analyze(const Results* results, const char* deadline) {
  return answer(
      [&] { return Json::parse(findings_json(analyze(*results, deadline_of(deadline)))); });
}

const char* smscale_sms_for(const Results* results, double share, const char* label) {
  return answer([&] {
    const std::optional<int> sms = sms_for(*results, share, optional_text(label));
    return sms ? Json(*sms) : Json{};
  });
}

const char* smscale_kernels_sms_for(const Results* results, double share) {
  return answer([&] { return kernels_sms_for(*results, share); });
}

const char* smscale_csv(const Results* results) {
  return answer([&] {
    return Json{{"text", to_csv(*results)}, {"text_columns", csv_text_columns(*results)}};
  });
}

/// The first figure as SVG, drawn in `scratch`; null if there is none.
const char* smscale_overview(const Results* results, const char* scratch) {
  return answer([&]() -> Json {
    std::vector<Figure> figures = figures_of(*results);
    if (figures.empty()) return {};
    figures.erase(figures.begin() + 1, figures.end());
    return read_file(draw_figures(figures, scratch, ImageFormat::svg).images.front());
  });
}

/// Why the report lacks figures, or null.
const char* smscale_report(const char* folder) {
  return answer([&] {
    refuse_foreign_exports(folder);
    const Results results = read_results(folder);
    refuse_to_export_fewer_points(results, folder);
    const auto complaint = write_report(results, folder).complaint;
    return complaint ? Json(*complaint) : Json{};
  });
}

}  // extern "C"
