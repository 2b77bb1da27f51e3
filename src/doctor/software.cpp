#include <sstream>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <smscale/context.hpp>

#include "doctor/checks.hpp"
#include "kernels/driver.hpp"
#include "kernels/toolkit.hpp"
#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/nvml.hpp"
#include "report/figures/draw.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "trace/gpu/cupti.hpp"

namespace smscale::doctor {
namespace {

Finding check_build() {
  return {"smscale", Verdict::ok,
          fmt::format("{}, built with CUDA {} for {}", SMSCALE_VERSION,
                      version_text(CUDART_VERSION), fmt::join(built_architectures(), ", "))};
}

Finding check_driver() {
  const int version = driver_version();
  if (version == 0) return {"driver", Verdict::failed, "none", "install NVIDIA's driver"};
  std::string found = "for CUDA " + version_text(version);
  try {
    found = driver_release() + ", " + found;
  } catch (const Unsupported&) {  // NOLINT(bugprone-empty-catch): Jetson has no NVML
  }
  if (version / 1000 < CUDART_VERSION / 1000) {
    return {"driver", Verdict::failed, found,
            "update it, or build smscale with a toolkit no newer than it"};
  }
  if (version < 12050) {
    return {"driver", Verdict::warning, found,
            "green contexts and profiles need a driver for CUDA 12.5 or later; update it"};
  }
  return {"driver", Verdict::ok, found};
}

/// The line of a compiler's output that most likely has the cause.
std::string first_error_of(const std::string& output) {
  std::istringstream lines{output};
  for (std::string line; std::getline(lines, line);) {
    if (line.find("error") != std::string::npos) return line;
  }
  return output.substr(0, output.find('\n'));
}

Finding check_toolkit() try {
  const Nvcc nvcc = find_nvcc();
  const std::string found =
      fmt::format("CUDA {}.{}, at {}", nvcc.major, nvcc.minor, nvcc.path.string());
  if (!nvcc.suits_driver(driver_major_version())) {
    return {"toolkit", Verdict::warning, found,
            "the driver cannot run your own kernels from it; name an older nvcc in CUDACXX"};
  }
  const TemporaryFolder folder;
  write_file(folder.path() / "trial.cu", "static_assert(__cplusplus > 201703L);\n");
  std::vector<std::string> command{nvcc.path,  "-std=c++20", "-shared", "-Xcompiler=-fPIC",
                                   "trial.cu", "-o",         "trial.so"};
  std::ranges::copy(nvcc.host_compiler_option(), std::back_inserter(command));
  if (const Finished trial = run_program(command, folder.path()); !trial.exit.ok()) {
    return {"toolkit", Verdict::warning, found + "; " + first_error_of(trial.output),
            "for your own kernels, install a g++ that it accepts, and name it in NVCC_CCBIN"};
  }
  return {"toolkit", Verdict::ok, found};
} catch (const MachineError& error) {
  return {"toolkit", Verdict::warning, "none", error.what()};
}

Finding check_cupti() try {
  return {"CUPTI", Verdict::ok, find_cupti()};
} catch (const MachineError& error) {
  return {"CUPTI", Verdict::warning, "none outside a program that brings its own, as PyTorch does",
          error.what()};
}

Finding check_gnuplot() {
  const std::string advice = "for figures, install gnuplot 5.4 or later; conda-forge has it too";
  try {
    const std::string found = boost::trim_copy(run_program({find_gnuplot(), "--version"}).output);
    std::string name;
    double version = 0;
    std::istringstream{found} >> name >> version;
    if (version < 5.4) return {"gnuplot", Verdict::warning, on_one_line(found), advice};
    return {"gnuplot", Verdict::ok, on_one_line(found)};
  } catch (const MachineError&) {
    return {"gnuplot", Verdict::warning, "none", advice};
  }
}

}  // namespace

Checkup check_software() {
  return {check_build(), check_driver(), check_toolkit(), check_cupti(), check_gnuplot()};
}

}  // namespace smscale::doctor
