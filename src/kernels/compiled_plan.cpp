#include "kernels/compiled_plan.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include <nlohmann/json.hpp>

#include "experiment/kernel_values.hpp"
#include "kernels/wrappers.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_variants = 256;

/// The wrapper that a curve needs, by the key that it has in Code::modules.
using Wrappers = std::map<int, std::string>;

Wrappers wrappers_of(const Source& source, const Setup& setup, const DeviceInfo& device) {
  if (!source.kernel) return {{0, workload_wrapper(source)}};
  const KernelSpec& kernel = *source.kernel;
  Wrappers wrappers;
  for (const int block_size : {setup.block_size, kernel.reference_block_size}) {
    if (block_size == 0 && !wrappers.empty()) continue;
    const LaunchShape shape =
        shape_of(kernel, workload_values(setup.params, device.sms), block_size, device.sms);
    wrappers[block_size] = kernel_wrapper(source, kernel, shape.launch_values);
  }
  return wrappers;
}

/// Fills in the module of each wrapper, a few at a time.
void compile_all(const Compiler& compiler, const Source& source,
                 std::map<std::string, Module>& modules) {
  if (modules.size() > most_variants) {
    throw InputError{"it needs {} compiles; the limit is {}", modules.size(), most_variants};
  }
  const std::size_t at_once = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::deque<std::future<void>> running;
  for (auto& variant : modules) {
    if (running.size() == at_once) {
      running.front().get();
      running.pop_front();
    }
    running.push_back(std::async(
        std::launch::async, [&] { variant.second = compiler.compile(source, variant.first); }));
  }
  for (auto& job : running) job.get();
}

/// The same wherever the files lie, and whichever variants the sweep has.
std::string fingerprint_of(const Source& source, const std::map<std::string, Module>& modules) {
  std::set<std::string> ingredients;
  for (const auto& [wrapper, module] : modules) {
    ingredients.insert(module.ingredients.begin(), module.ingredients.end());
  }
  Hash hash;
  for (const std::string& ingredient : ingredients) hash.add(ingredient);
  for (const auto& [name, value] : source.defines) hash.add(name).add(value);

  Code code{.kernel = source.kernel};
  if (code.kernel) {
    for (auto* data : {&code.kernel->args, &code.kernel->symbols}) {
      for (Datum& datum : *data) {
        if (!datum.file.empty()) datum.file = hash_of_file(datum.file);
      }
    }
  }
  return hash.add(Json(code).dump()).hex();
}

using CodeByParams = std::map<Params, Code>;

/// Compiles what the curves of one entry need, and sets its fingerprint.
CodeByParams compile_entry(WorkloadEntry& entry, const Source& source, std::size_t index,
                           const Plan& plan, const DeviceInfo& device, const Compiler& compiler) {
  std::map<Params, Wrappers> wanted;
  std::map<std::string, Module> modules;
  for (const PlannedCurve& curve : plan.curves) {
    if (curve.entry != index) continue;
    for (auto& [key, wrapper] : wrappers_of(source, curve.setup, device)) {
      modules.try_emplace(wrapper);
      wanted[curve.setup.params][key] = std::move(wrapper);
    }
  }
  compile_all(compiler, source, modules);
  entry.description.fingerprint = fingerprint_of(source, modules);

  CodeByParams codes;
  for (const auto& [params, wrappers] : wanted) {
    Code& code = codes[params] = {.kernel = source.kernel};
    for (const auto& [key, wrapper] : wrappers) code.modules[key] = modules.at(wrapper).path;
  }
  return codes;
}

}  // namespace

Plan make_compiled_plan(Experiment experiment, const DeviceInfo& device,
                        const std::function<const Compiler&()>& compiler) {
  // The first plan tells which variants to compile; the second has their fingerprints.
  Plan plan = make_plan(experiment, device);
  std::map<std::size_t, CodeByParams> codes;
  for (std::size_t index = 0; index < experiment.entries.size(); ++index) {
    WorkloadEntry& entry = experiment.entries[index];
    if (!entry.source) continue;
    codes[index] = in_context(entry.where, [&, &source = *entry.source] {
      return compile_entry(entry, source, index, plan, device, compiler());
    });
  }
  if (codes.empty()) return plan;

  plan = make_plan(experiment, device);
  for (PlannedCurve& curve : plan.curves) {
    if (codes.contains(curve.entry)) curve.code = codes[curve.entry].at(curve.setup.params);
  }
  return plan;
}

}  // namespace smscale
