#include "doctor/doctor.hpp"

#include <iostream>

#include "cli/planning.hpp"

namespace smscale {
namespace {

ExitStatus check_machine(const Arguments& arguments) {
  const DeviceChoice device = device_of(arguments);
  if (device.is_cpu) throw InputError{"--device takes a CUDA device's number here"};
  const doctor::Report report = doctor::examine(device.ordinal);
  std::cout << (arguments.has("json") ? report.json() : report.text());
  if (!report.gpu) return ExitStatus::machine_lacks;
  return report.verdict() == doctor::Verdict::failed ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace

Command doctor_command() {
  return {.name = "doctor",
          .usage = "[options]",
          .summary = "Check whether this machine and its GPU give numbers that can be trusted",
          .example = "--device 1",
          .options = {{"device", "N", "a CUDA device's number (0 by default)"},
                      {"json", "", "for a bug report"}},
          .action = check_machine};
}

}  // namespace smscale
