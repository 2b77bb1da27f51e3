#include "cli/planning.hpp"

#include <algorithm>
#include <iostream>

#include "kernels/catalog.hpp"
#include "measure/gpu/occupancy.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

/// Says what to write where a workload was named in place of an experiment file.
void refuse_workload_as_file(const std::filesystem::path& file) {
  if (file.extension() == ".cu") {
    throw InputError{
        "{0} is no experiment; write a .toml file that has [[workload]] and, under it, "
        "source = \"{0}\"",
        file.string()};
  }
  if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) return;
  if (std::ranges::count(builtin_catalog(), file.string(), &Description::name) != 0) {
    throw InputError{"there is no file {0}; for the built-in workload, write --workload {0}",
                     file.string()};
  }
}

/// The user's toolkit can be newer than smscale.
bool is_known_to_nvcc(const std::string& arch) try {
  return std::ranges::any_of(find_nvcc().architectures(), [&](int number) {
    const std::string name = fmt::format("sm_{}", number);
    return arch == name || arch == name + 'a' || arch == name + 'f';
  });
} catch (const MachineError&) {
  return false;
}

}  // namespace

Option device_option() {
  return {"device", "N|cpu", "a CUDA device's number (0 by default), or the CPU's cores"};
}

DeviceChoice device_of(const Arguments& arguments) {
  return DeviceChoice::parse(arguments.value("device").value_or("0"));
}

std::optional<Shard> shard_of(const Arguments& arguments) {
  const auto text = arguments.value("shard");
  if (!text) return {};
  return in_context("--shard", [&] { return Shard::parse(*text); });
}

std::vector<Option> with_experiment_options(std::vector<Option> own) {
  own.insert(
      own.end(),
      {{"shard", "I/N", "only the curves of part I of N, as in 2/8; `merge` joins the parts"},
       device_option(),
       {"workload", "NAME", "a built-in workload, in place of FILE; can be repeated", true},
       {"set", "KEY=VALUE", "a parameter of that workload, as in size=1GiB; can be repeated", true},
       {"sms", "COUNTS", "in place of the file's, as in 1..max:x2 or 1,8,50% or auto"},
       {"block-sizes", "COUNTS", "in place of the file's, as in 128,256"},
       {"limiter", "NAMES", "in place of the file's, as in queue,hold"}});
  return own;
}

Experiment Planning::read() {
  const Overrides overrides{arguments_.value("sms"), arguments_.value("block-sizes"),
                            arguments_.value("limiter")};
  const std::vector<std::string> workloads = arguments_.values("workload");
  if (workloads.empty() == arguments_.operands.empty()) {
    throw InputError{"give either an experiment file or --workload NAME"};
  }
  if (!workloads.empty()) {
    return default_experiment(workloads, builtin_catalog(), overrides, arguments_.values("set"));
  }
  if (arguments_.has("set")) {
    throw InputError{"--set goes with --workload; a file has its parameters under [[workload]]"};
  }
  refuse_workload_as_file(arguments_.operands[0]);
  return read_experiment(arguments_.operands[0], builtin_catalog(), overrides,
                         [this](const auto& files) { return catalogs_of(files, compiler()); });
}

DeviceInfo Planning::device() {
  const auto text = arguments_.value("sm-count");
  if (!text && !arguments_.has("arch")) return worker().info();
  // Compiling for a named GPU should need nothing else, so an H100 stands in for its SM count.
  const std::int64_t sms = in_context("--sm-count", [&] {
    const std::int64_t count = parse_integer(text.value_or("132"));
    if (count < 1 || count > most_points) throw InputError{"it must be from 1 to {}", most_points};
    return count;
  });
  DeviceInfo device{.is_cpu = text && device_.is_cpu, .sms = static_cast<int>(sms)};
  if (arguments_.has("arch")) {
    if (const auto sm = find_sm_limits(arch())) device.shared_bytes_per_sm = sm->shared_bytes;
  }
  return device;
}

std::string Planning::arch() {
  if (const auto named = arguments_.value("arch")) {
    if (!find_sm_limits(*named) && !is_known_to_nvcc(*named)) {
      throw InputError{"--arch takes a GPU architecture such as sm_90, not \"{}\"", *named};
    }
    return *named;
  }
  if (device_.is_cpu || arguments_.has("sm-count")) return "sm_75";
  std::string digits = worker().info().compute_capability;
  std::erase(digits, '.');
  return "sm_" + digits;
}

const Compiler& Planning::compiler() {
  if (compiler_) return *compiler_;
  return compiler_.emplace(arch(), [](const std::filesystem::path& file) {
    std::cerr << fmt::format("compiling {}\n", file.string());
  });
}

}  // namespace smscale
