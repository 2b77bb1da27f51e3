#include "cli/sharding.hpp"

#include "support/errors.hpp"

namespace smscale {

Option shard_option() {
  return {"shard", "I/N", "only the curves of part I of N, as in 2/8; `merge` joins the parts"};
}

std::optional<Shard> shard_of(const Arguments& arguments) try {
  const auto text = arguments.value("shard");
  return text ? std::optional{Shard::parse(*text)} : std::nullopt;
} catch (const InputError& error) {
  throw InputError{"--shard: {}", error.what()};
}

}  // namespace smscale
