#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "doctor/checks.hpp"
#include "run/settings.hpp"
#include "support/names.hpp"
#include "support/process.hpp"

namespace smscale::doctor {

Finding check_mps(Executor& commands) {
  const std::string check = "budget of a command";
  const int half = (commands.info().sms + 1) / 2;
  const Json workload{{"command", {std::filesystem::read_symlink(this_program), "device"}},
                      {"limiter", {"mps", "hold"}}};
  const Json settings{{"measure", {{"timeout", "10s"}}}, {"workload", Json::array({workload})}};

  std::vector<std::string> found;
  try {
    const Plan plan = make_plan(experiment_from(settings, "doctor"), commands.info());
    commands.warm_up(plan);
    for (const PlannedCurve& curve : plan.curves) {
      Request request{{curve.point(half), plan.settings, curve.work_id}};
      request.command = curve.command;
      const Measurement result = commands.measure(request);
      const std::string_view limiter = name_of(curve.setup.limiter);
      if (result.status != Status::ok) {
        return {check, Verdict::warning,
                fmt::format("{}: {}", limiter, on_one_line(result.reason())),
                "name the other with --limiter; if nothing else uses the GPU, report this"};
      }
      found.push_back(fmt::format("{} gave {} SMs", limiter, result.sms));
    }
  } catch (const MachineError& error) {
    return {check, Verdict::warning, "no private MPS daemon", on_one_line(error.what())};
  }
  return {check, Verdict::ok,
          fmt::format("under a private MPS daemon, {}", fmt::join(found, " and "))};
}

}  // namespace smscale::doctor
