#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "plan/shard.hpp"

namespace smscale {

inline constexpr std::string_view shard_file = "shard.json";

/// What a shard's folder knows of the whole experiment.
struct ShardNote {
  Shard shard;
  /// Those of other shards too. Shards can have no series in common, and then only this shows that
  /// they ran the same code.
  std::set<std::string> series;
  bool finished = false;  ///< its last run came to the end of its share
};

/// `whole` is the plan of all shards.
ShardNote note_of(Shard shard, const Plan& whole);

void write_shard_note(const std::filesystem::path& folder, const ShardNote& note);

/// Throws InputError if it is damaged.
std::optional<ShardNote> read_shard_note(const std::filesystem::path& folder);

}  // namespace smscale
