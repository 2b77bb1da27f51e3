#include "measure/catalog.hpp"

#include <algorithm>

namespace smscale {

Catalog builtin_catalog() {
  Catalog catalog;
  for (const Registration& workload : registered_workloads()) {
    catalog.push_back(workload.description);
  }
  std::ranges::sort(catalog, {}, &Description::name);
  return catalog;
}

const Registration& find_builtin(std::string_view name) {
  std::vector<std::string> names;
  for (const Registration& workload : registered_workloads()) {
    names.push_back(workload.description.name);
  }
  return registered_workloads()[index_of(name, names, "workload")];
}

}  // namespace smscale
