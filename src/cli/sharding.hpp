#pragma once

#include <optional>

#include "cli/command.hpp"
#include "plan/shard.hpp"

namespace smscale {

Option shard_option();
std::optional<Shard> shard_of(const Arguments& arguments);

}  // namespace smscale
