#include "kernels/compiled_plan.hpp"

#include <nlohmann/json.hpp>

#include "experiment/kernel_values.hpp"
#include "kernels/libraries.hpp"
#include "kernels/nvcc_flags.hpp"
#include "kernels/wrappers.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/side_by_side.hpp"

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

/// The same wherever the files lie, and whichever variants the sweep has.
std::string fingerprint_of(const Source& source, const std::map<std::string, Module>& modules,
                           const Nvcc& nvcc) {
  // All variants link the same.
  const Module& any = modules.begin()->second;
  std::set<std::string> ingredients = shared_libraries_of(any.path);
  if (any.loads_cublas) ingredients.merge(installed_cublas(nvcc.toolkit()));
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

/// What the curves of one entry need compiled.
struct Variants {
  std::map<Params, Wrappers> wanted;
  std::map<std::string, Module> modules;  ///< by wrapper

  [[nodiscard]] Code code_for(const Source& source, const Params& params) const {
    Code code{.kernel = source.kernel};
    for (const auto& [key, wrapper] : wanted.at(params)) {
      code.modules[key] = modules.at(wrapper).path;
    }
    return code;
  }
};

/// By entry. The modules are still empty.
std::map<std::size_t, Variants> variants_of(const Experiment& experiment, const Plan& plan,
                                            const DeviceInfo& device) {
  std::map<std::size_t, Variants> all;
  for (const PlannedCurve& curve : plan.curves) {
    const WorkloadEntry& entry = experiment.entries[curve.entry];
    if (!entry.source) continue;
    Variants& variants = all[curve.entry];
    in_context(entry.where, [&, &source = *entry.source] {
      for (auto& [key, wrapper] : wrappers_of(source, curve.setup, device)) {
        variants.modules.try_emplace(wrapper);
        variants.wanted[curve.setup.params][key] = std::move(wrapper);
      }
      if (variants.modules.size() > most_variants) {
        throw InputError{"it needs more than {} compiles, which is the limit", most_variants};
      }
    });
  }
  return all;
}

/// nvcc's own default is C++17, so a kernel's file may be no valid C++20.
Module compile_as_written(const Compiler& compiler, Source source, const std::string& wrapper) try {
  return compiler.compile(source, wrapper);
} catch (const InputError& as_cpp20) {
  const std::vector<std::string> older = not_replaced({"-std=c++17"}, source.flags);
  if (!source.kernel || older.empty()) throw;
  source.flags.push_back(older[0]);
  try {
    return compiler.compile(source, wrapper);
  } catch (const InputError&) {
    throw as_cpp20;
  }
}

void compile_all(const Experiment& experiment, const Compiler& compiler,
                 std::map<std::size_t, Variants>& all) {
  struct Job {
    const WorkloadEntry* entry;
    const std::string* wrapper;
    Module* module;
  };
  std::vector<Job> jobs;
  for (auto& [index, variants] : all) {
    for (auto& [wrapper, module] : variants.modules) {
      jobs.push_back({&experiment.entries[index], &wrapper, &module});
    }
  }
  auto modules = side_by_side(jobs, [&](const Job& job) {
    return in_context(job.entry->where, [&] {
      return compile_as_written(compiler, job.entry->source.value(), *job.wrapper);
    });
  });
  for (std::size_t i = 0; i < jobs.size(); ++i) *jobs[i].module = modules[i].get();
}

}  // namespace

Plan make_compiled_plan(Experiment experiment, const DeviceInfo& device,
                        const std::function<const Compiler&()>& compiler) {
  for (WorkloadEntry& entry : experiment.entries) {
    std::string& fingerprint = entry.description.fingerprint;
    if (!fingerprint.ends_with("+cublas")) continue;  // as the build marks a built-in
    for (const std::string& library : installed_cublas()) fingerprint += library;
  }
  // The first plan tells which variants to compile; the second has their fingerprints.
  Plan plan = make_plan(experiment, device);
  std::map<std::size_t, Variants> all = variants_of(experiment, plan, device);
  if (all.empty()) return plan;
  compile_all(experiment, compiler(), all);
  for (const auto& [index, variants] : all) {
    WorkloadEntry& entry = experiment.entries[index];
    entry.description.fingerprint = in_context(entry.where, [&, &modules = variants.modules] {
      return fingerprint_of(entry.source.value(), modules, compiler().nvcc());
    });
  }

  plan = make_plan(experiment, device);
  for (PlannedCurve& curve : plan.curves) {
    if (const auto& source = experiment.entries[curve.entry].source) {
      curve.code = all.at(curve.entry).code_for(*source, curve.setup.params);
    }
  }
  return plan;
}

}  // namespace smscale
