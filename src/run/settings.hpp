#pragma once

#include <string_view>

#include "experiment/experiment.hpp"
#include "store/json.hpp"

namespace smscale {

/// The experiment that code has put together, from the tables and keys of a file. Its text is such
/// a file, under the comment `origin`. Throws InputError.
Experiment experiment_from(const Json& settings, std::string_view origin,
                           const Catalog& catalog = {}, const Overrides& overrides = {});

}  // namespace smscale
