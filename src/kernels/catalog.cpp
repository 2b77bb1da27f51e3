#include "kernels/catalog.hpp"

#include <algorithm>

#include <dlfcn.h>

#include "kernels/kernel_workload.hpp"
#include "kernels/wrappers.hpp"
#include "support/errors.hpp"
#include "support/side_by_side.hpp"

namespace smscale {
namespace {

using Registrations = std::vector<Registration>;

template <class Result>
const Result& call_entry(const std::filesystem::path& module, const char* name) {
  void* const library = dlopen(module.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const entry = library != nullptr ? dlsym(library, name) : nullptr;
  if (entry == nullptr) throw InputError{"cannot load the compiled source: {}", dlerror()};
  return *reinterpret_cast<const Result* (*)()>(entry)();
}

/// Where a library of the driver is missing, loads the toolkit's stub, which answers to its name.
void stand_in_for_the_driver(const std::filesystem::path& toolkit) {
  for (const std::string name : {"libcuda.so", "libnvidia-ml.so"}) {
    if (dlopen((name + ".1").c_str(), RTLD_LAZY) != nullptr) continue;
    for (const char* stubs : {"lib64/stubs", "lib/stubs"}) {
      dlopen((toolkit / stubs / name).c_str(), RTLD_LAZY);
    }
  }
}

Catalog descriptions_of(const Registrations& workloads) {
  Catalog catalog;
  for (const Registration& workload : workloads) catalog.push_back(workload.description);
  std::ranges::sort(catalog, {}, &Description::name);
  return catalog;
}

}  // namespace

Catalog builtin_catalog() { return descriptions_of(registered_workloads()); }

const Registration& find_in(const Registrations& workloads, std::string_view name) {
  return find_named(
      workloads, [](const auto& one) { return one.description.name; }, name, "workload");
}

std::vector<std::future<Catalog>> catalogs_of(const std::vector<Source>& files,
                                              const Compiler& compiler) {
  stand_in_for_the_driver(compiler.nvcc().toolkit());
  return side_by_side(files, [&](const Source& file) {
    const Module module = compiler.compile(file, workload_wrapper(file));
    return descriptions_of(call_entry<Registrations>(module.path, workloads_entry));
  });
}

Registration find_workload(const Task& task, const Registrations& known, int device_sms) {
  const std::string& name = task.point.setup.workload;
  const Code& code = task.code;
  if (code.modules.empty()) return find_in(known, name);
  if (!code.kernel) {
    return find_in(call_entry<Registrations>(code.modules.at(0), workloads_entry), name);
  }

  UserKernel kernel{*code.kernel, {}, device_sms, task.settings.timeout};
  const auto make = [kernel, paths = code.modules](Context& context) mutable {
    for (const auto& [block_size, path] : paths) {
      kernel.modules[block_size] = &call_entry<KernelModule>(path, kernel_entry);
    }
    return make_kernel_workload(context, kernel);
  };
  const Check check = kernel.spec.check ? Check::reference_launch : Check::none;
  return {{.name = name, .check = check, .shape = Shape::launch}, make};
}

}  // namespace smscale
