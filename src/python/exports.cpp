#include "python/exports.hpp"

#include <bit>
#include <functional>
#include <memory>
#include <utility>

#include <nlohmann/json.hpp>

#include "analysis/selection.hpp"
#include "measure/device.hpp"
#include "report/export/answers_json.hpp"
#include "report/export/csv.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/html/page.hpp"
#include "report/text/summary.hpp"
#include "run/callable_run.hpp"
#include "store/json.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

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

Callable callable_of(const Json& request, SmscaleStep step, const char* fault) {
  const auto passes = [step](int part) {
    const int outcome = step(part);
    if (outcome != 1 && outcome != 2) throw Interrupted{};
    return outcome == 1;
  };
  Callable callable{.launch = [=] { passes(1); },
                    .reset = [=] { passes(0); },
                    .bytes = request.at("bytes"),
                    .flops = request.at("flops")};
  if (request.at("checks")) callable.check = [=] { return passes(2) ? Fault{} : fault; };
  return callable;
}

Results sweep(const Json& request, const char* folder, SmscaleStep step, const char* fault) {
  auto* const stream = std::bit_cast<cudaStream_t>(request.at("stream").get<std::uintptr_t>());
  Results results = run_callable(
      {.callable = callable_of(request, step, fault),
       .experiment = request.at("experiment"),
       .folder = folder,
       .earlier = parse_enum<Earlier>(request.at("earlier").get<std::string>(), "choice"),
       .progress = request.at("progress") ? Progress::shown : Progress::hidden,
       .command = request.at("command"),
       .open_device = std::bind_front(open_callers_gpu, stream)});
  const std::string& label = results.info.labels.back();
  std::erase_if(results.records,
                [&](const Record& record) { return record.point.setup.label != label; });
  return results;
}

Json hand_over(Results results, Results** handle) {
  *handle = std::make_unique<Results>(std::move(results)).release();
  return {};
}

}  // namespace
}  // namespace smscale

using namespace smscale;

const char* smscale_sweep(const char* request, const char* folder, SmscaleStep step,
                          const char* fault, Results** results) {
  return answer(
      [&] { return hand_over(sweep(Json::parse(request), folder, step, fault), results); });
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

const char* smscale_csv(const Results* results) {
  return answer([&] { return to_csv(*results); });
}

const char* smscale_overview(const Results* results, const char* scratch) {
  return answer([&]() -> Json {
    std::vector<Figure> figures = figures_of(*results);
    if (figures.empty()) return {};
    figures.erase(figures.begin() + 1, figures.end());
    return read_file(draw_figures(figures, scratch, ImageFormat::svg).front());
  });
}

const char* smscale_report(const char* folder) {
  return answer([&] {
    const auto complaint = write_report(read_results(folder), folder).complaint;
    return complaint ? Json(*complaint) : Json{};
  });
}
