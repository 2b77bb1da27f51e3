#pragma once

// A workload's own things, such as tokens, as Metrics::per_run holds them.

#include <map>
#include <string>
#include <string_view>

#include "model/metrics.hpp"

namespace smscale {

/// Short, and on one line.
bool is_name_of_things(std::string_view name);

/// Throws InputError unless the name is such, and the count finite and above 0.
std::map<std::string, double> checked_per_run(const std::string& name, double count);

/// Their name. Empty if there are none, or if a stored entry breaks those rules.
std::string_view things_of(const Metrics& metrics);

}  // namespace smscale
