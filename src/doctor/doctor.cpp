#include "doctor/doctor.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <sys/utsname.h>

#include "command/supervisor.hpp"
#include "doctor/checks.hpp"
#include "kernels/catalog.hpp"
#include "measure/gpu/nvml.hpp"
#include "measure/worker/worker.hpp"
#include "report/text/screen.hpp"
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
  std::string text;
  std::vector<std::string> worst;
  for (const Finding& finding : findings) {
    const std::string start = fmt::format("{:<9}{:<21}", name_of(finding.verdict), finding.check);
    const std::string indent(start.size(), ' ');
    text += paragraph(finding.found, start, indent);
    if (!finding.advice.empty()) text += paragraph("-> " + finding.advice, indent, indent);
    if (finding.verdict == verdict()) worst.push_back(finding.check);
  }
  std::string answer = "Every check passed, so this machine's numbers can be trusted.";
  if (verdict() != Verdict::ok) {
    answer = fmt::format("{}: {}.",
                         verdict() == Verdict::failed ? "Mend this before you measure"
                                                      : "You can measure, but mind this",
                         fmt::join(worst, ", "));
  }
  return paragraph(answer) + '\n' + text;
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
