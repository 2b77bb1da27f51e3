#include "python/measuring.hpp"

#include <bit>
#include <future>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "measure/worker/in_process.hpp"
#include "model/per_run.hpp"
#include "run/profile.hpp"
#include "run/run.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "trace/function.hpp"

namespace smscale {
namespace {

/// False if a check failed.
bool take_step(Caller& caller, Caller::Step step) {
  const Caller::Outcome outcome = caller.take(step);
  if (outcome != Caller::done && outcome != Caller::wrong) throw Interrupted{};
  return outcome == Caller::done;
}

/// `thread` can be null.
Callable callable_of(const Json& side, Caller& caller, LentThread* thread) {
  const auto take = [&caller, thread](Caller::Step step, cudaStream_t stream, int sms) {
    bool passes = false;
    const auto job = [&] {
      caller.stream = stream;
      caller.sms = sms;
      passes = take_step(caller, step);
    };
    thread != nullptr ? thread->call(job) : job();
    return passes;
  };
  Callable callable{.launch = std::bind_front(take, Caller::launch),
                    .reset = [=](cudaStream_t stream) { take(Caller::reset, stream, 0); },
                    .bytes = side.at("bytes"),
                    .flops = side.at("flops"),
                    .thread = thread,
                    .libraries = side.at("libraries"),
                    .returned_bytes = [&caller] { return caller.returned_bytes; }};
  for (const auto& [things, count] : side.at("per_run").items()) {
    callable.per_run = {things, count.get<double>()};
    checked_per_run(things, callable.per_run.count);
  }
  if (side.at("prepares")) callable.prepare = std::bind_front(take, Caller::prepare);
  if (side.at("checks")) {
    callable.poison = [take, &caller] { take(Caller::poison, caller.stream, 0); };
    callable.check = [take, &caller] {
      return take(Caller::check, caller.stream, 0) ? Fault{} : caller.fault.data();
    };
  }
  return callable;
}

// NOLINTBEGIN(misc-no-recursion): as deep as Python's own recursion went.
Field field_of(const std::string& key, const Json& json) {
  std::vector<Field> parts;
  if (json.is_structured()) {
    for (const auto& [name, part] : json.items()) {
      parts.push_back(field_of(json.is_array() ? key : name, part));
    }
  }
  if (json.is_object()) return {key, Field::Table{std::move(parts)}};
  if (json.is_array()) return {key, Field::List{std::move(parts)}};
  return {key, read_value(json)};
}

/// For run.json and the report, in the form of an experiment file.
std::string text_of(const Json& value) {
  if (!value.is_structured()) return dump(value);
  std::vector<std::string> parts;
  for (const auto& [key, part] : value.items()) {
    if (value.is_array()) {
      parts.push_back(text_of(part));
    } else if (part.is_object()) {
      if (!part.empty()) parts.push_back(fmt::format("[{}]\n{}", key, text_of(part)));
    } else if (part.is_array() && !part.empty() && part.front().is_object()) {
      for (const Json& table : part)
        parts.push_back(fmt::format("\n[[{}]]\n{}", key, text_of(table)));
    } else {
      parts.push_back(fmt::format("{} = {}\n", key, text_of(part)));
    }
  }
  return value.is_array() ? fmt::format("[{}]", fmt::join(parts, ", "))
                          : fmt::format("{}", fmt::join(parts, ""));
}
// NOLINTEND(misc-no-recursion)

Progress progress_of(const Json& request) {
  return request.at("progress") ? Progress::shown : Progress::hidden;
}

/// There is a callable for each workload of the request's settings.
Results run_callables(const Json& request, const char* folder,
                      const std::vector<Callable>& callables) {
  const Json& settings = request.at("settings");
  const auto description_of = [&](std::size_t i) {
    return registration_of(callables[i]).description;
  };
  Experiment experiment = make_experiment(
      field_of("", settings),
      fmt::format("# smscale.{}\n{}", settings.contains("corun") ? "corun" : "sweep",
                  text_of(settings)),
      {}, {description_of(0)});
  experiment.entries.back().description = description_of(callables.size() - 1);

  auto* const stream = std::bit_cast<cudaStream_t>(request.at("stream").get<std::uintptr_t>());
  const Seconds timeout = experiment.settings.timeout;
  InProcess executor{open_callers_gpu(stream, timeout), stream, callables, timeout};
  const RunOptions options{.folder = folder,
                           .stored_points = parse_enum<SameLabelPolicy>(
                               request.at("earlier").get<std::string>(), "choice"),
                           .command = request.at("command"),
                           .progress = progress_of(request)};
  Results results = run_experiment(experiment, executor, options).results;
  executor.wait_until_idle();  // or the caller's next synchronize would hang

  const std::string& label = results.info.calls.back().label;
  std::erase_if(results.records,
                [&](const Record& record) { return record.point.setup.outer_label() != label; });
  return results;
}

}  // namespace

Results sweep(const Json& request, const char* folder, Caller& caller) {
  return run_callables(request, folder, {callable_of(request.at("sides").at(0), caller, nullptr)});
}

Results corun(const Json& request, const char* folder, Caller& first, Caller& second) {
  LentThread this_thread;
  const Json& sides = request.at("sides");
  const std::vector callables{callable_of(sides.at(0), first, &this_thread),
                              callable_of(sides.at(1), second, &second_sides_thread())};
  // Without a GPU these fail, and opening it then says why.
  int device = 0;
  cudaGetDevice(&device);
  const auto take_device = [device] { cudaSetDevice(device); };

  std::packaged_task<Results()> run{[&] {
    take_device();
    second_sides_thread().call(take_device);
    return run_callables(request, folder, callables);
  }};
  std::future<Results> results = run.get_future();
  const std::jthread runner{[&] {
    run();
    this_thread.dismiss();
  }};
  this_thread.serve();
  return results.get();
}

LentThread& second_sides_thread() {
  static LentThread thread;
  return thread;
}

Results profile(const Json& request, const char* folder, Caller& caller) {
  const Json& settings = request.at("settings");
  const auto text_of_value = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : dump(value);
  };
  std::optional<std::string> sms;
  if (settings.contains("sms")) {
    std::vector<std::string> items;
    for (const Json& item : settings["sms"]) items.push_back(text_of_value(item));
    sms = fmt::format("{}", fmt::join(items, ", "));
  }
  std::optional<std::int64_t> passes;
  if (settings.contains("passes")) {
    passes = in_context("passes", [&] { return parse_integer(text_of_value(settings["passes"])); });
  }
  const ProfileOptions options{.folder = folder,
                               .settings = profile_settings(sms, passes),
                               .title = request.at("label"),
                               .command = request.at("command"),
                               .replaces = request.at("replace"),
                               .way_to_replace = "pass replace=True",
                               .progress = progress_of(request)};
  auto [run, failure] =
      run_profile(*trace_function([&] { take_step(caller, Caller::launch); }), options);
  if (failure) std::rethrow_exception(failure);
  return std::move(run.results);
}

}  // namespace smscale
