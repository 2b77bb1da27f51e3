#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/planning.hpp"
#include "run/settings.hpp"

namespace smscale {
namespace {

/// Its options are the keys of a command's [[workload]].
Experiment experiment_of(const Arguments& arguments) {
  Json workload{{"command", arguments.operands}};
  for (const char* key : {"label", "server", "ready", "range", "rate", "latency", "deadline"}) {
    if (const auto text = arguments.value(key)) workload[key] = *text;
  }
  Json settings;
  if (const auto timeout = arguments.value("timeout")) settings["measure"]["timeout"] = *timeout;
  settings["workload"].push_back(workload);
  return experiment_from(settings, "smscale budget", {},
                         {.sms = arguments.value("sms"), .limiter = arguments.value("limiter")});
}

ExitStatus find_budget(const Arguments& arguments) {
  warn_of_unread_input();
  return run_into_folder(arguments, [&] { return Planning{arguments, experiment_of(arguments)}; });
}

}  // namespace

Command budget_command() {
  return {.name = "budget",
          .usage = "-o DIR [options] -- COMMAND...",
          .summary = "Find how few SMs an unmodified program or server needs, by the wall clock",
          .example = "-o out/generate --range generate -- python3 examples/pytorch/generate.py",
          .least_operands = 1,
          .most_operands = SIZE_MAX,
          .options = {output_option("the results folder"),
                      {"range", "NAME",
                       "time this NVTX range, with * for any text, and not whole runs"},
                      {"server", "TEXT", "a shell command for the server that COMMAND loads"},
                      {"ready", "TEXT", "a shell command that succeeds once that server is up"},
                      {"rate", "UNIT=REGEX",
                       R"(go by a printed rate, as in 'tokens/s=speed: ([\d.]+)')"},
                      {"latency", "REGEX", "a printed time, in ms unless it has a unit"},
                      {"deadline", "TIME", "find the fewest SMs that meet it, as in 50ms"},
                      {"sms", "COUNTS", "as in 16,32,64; by default, a search in steps of 8"},
                      device_option(),
                      {"limiter", "NAME", "mps or hold alone; on the CPU, taskset or hold"},
                      {"timeout", "TIME", "for a run, a range, or the server's start"},
                      {"label", "TEXT", "its name in the results"},
                      {"replace", "", "measure afresh, and replace what DIR holds"}},
          .action = find_budget};
}

}  // namespace smscale
