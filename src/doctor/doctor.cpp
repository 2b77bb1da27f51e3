#include "doctor/doctor.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <sys/utsname.h>

#include "command/supervisor.hpp"
#include "doctor/checks.hpp"
#include "kernels/catalog.hpp"
#include "measure/gpu/nvml.hpp"
#include "measure/worker/worker.hpp"
#include "report/text/table.hpp"
#include "store/json.hpp"

namespace smscale::doctor {
namespace {

/// Leaves the last point its timeout within half a minute.
constexpr Seconds time_for_trials{22};

std::optional<unsigned> processes_on(const DeviceInfo& gpu) try {
  return NvmlGpu{gpu.uuid}.compute_processes();
} catch (const Unsupported&) {
  return {};
}

}  // namespace

Report examine(int ordinal) {
  const Clock::time_point deadline = from_now(time_for_trials);
  Report report{check_software()};
  const auto add = [&](const Checkup& more) {
    report.findings.insert(report.findings.end(), more.begin(), more.end());
  };
  try {
    Worker worker{{.ordinal = ordinal}};
    const DeviceInfo& gpu = report.gpu.emplace(worker.info());
    const Checkup limiters = check_limiters(worker, builtin_catalog(), deadline);
    // Process ids differ inside a container, so ours can be left out only by ending it.
    worker.release_device();
    add(check_card(gpu, processes_on(gpu)));
    add(limiters);
    Supervisor commands{{.ordinal = ordinal}, worker};
    add({check_mps(commands)});
  } catch (const MachineError& error) {
    add({{"GPU", Verdict::failed, "cannot be opened", error.what()}});
  }
  return report;
}

Verdict Report::verdict() const {
  return std::ranges::max(findings, {}, &Finding::verdict).verdict;
}

std::string Report::text() const {
  Table table{{{}, {}, {}}};
  for (const Finding& finding : findings) {
    table.rows.push_back({std::string{name_of(finding.verdict)}, finding.check, finding.found});
    if (!finding.advice.empty()) table.rows.push_back({"", "", "-> " + finding.advice});
  }
  return table.text();
}

std::string Report::json() const {
  utsname system{};
  uname(&system);
  Json json{{"smscale", SMSCALE_VERSION},
            {"system", fmt::format("{} {} {}", system.sysname, system.release, system.machine)},
            {"status", name_of(verdict())}};
  for (const Finding& finding : findings) {
    json["checks"].push_back({{"check", finding.check},
                              {"status", name_of(finding.verdict)},
                              {"found", finding.found},
                              {"advice", finding.advice}});
  }
  json["device"] = gpu ? Json(*gpu) : Json{};
  return dump(json, 2) + '\n';
}

}  // namespace smscale::doctor
