#pragma once

#include <string>

#include "helpers/testing.hpp"
#include "plan/plan.hpp"

namespace smscale {

inline Catalog sample_catalog() {
  return {{.name = "copy", .parameters = {parameter::array_size()}, .fingerprint = "code 1"},
          {.name = "fma",
           .parameters = {parameter::count("rounds", 1000, "").on_cpu(10).between(1, 1e6),
                          parameter::number("scale", 0.5, ""), parameter::flag("fast", ""),
                          parameter::choice("type", {"float", "double"}, "")}},
          {.name = "gemm", .takes_block_size = false}};
}

/// Of a file named x.toml, on a GPU of 8 SMs.
inline Plan plan_of(const std::string& text, const Overrides& overrides = {},
                    const DeviceInfo& device = {.sms = 8}) {
  return make_plan(parse_experiment(text, "x.toml", sample_catalog(), overrides), device);
}

inline std::string refusal_of(const std::string& text, const Overrides& overrides = {}) {
  return error_of([&] { plan_of(text, overrides); });
}

/// A table whose `keys` start on its third line.
inline std::string workload(const std::string& name, const std::string& keys = "") {
  return "[[workload]]\nname = \"" + name + "\"\n" + keys + '\n';
}

inline std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

}  // namespace smscale
