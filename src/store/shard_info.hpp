#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "plan/shard.hpp"

namespace smscale {

inline constexpr std::string_view shard_file = "shard.json";

/// What a shard's folder knows of the whole experiment.
struct ShardInfo {
  Shard shard;
  /// Of all shards, since two may share no curve, and only this then shows that they ran the same
  /// code.
  std::set<std::string> work_ids;
  bool finished = false;  ///< its last run came to the end of its share
};

enum class ShardState : std::uint8_t { running, finished };

/// Writes the file; without a `shard`, removes it. `whole` is the plan of all shards.
void mark_shard(const std::filesystem::path& folder, std::optional<Shard> shard, const Plan& whole,
                ShardState state);

/// Throws InputError if it is damaged.
std::optional<ShardInfo> read_shard_info(const std::filesystem::path& folder);

}  // namespace smscale
