#include "store/shard_info.hpp"

#include <nlohmann/json.hpp>

#include "store/json.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {

void mark_shard(const std::filesystem::path& folder, std::optional<Shard> shard, const Plan& whole,
                ShardState state) {
  if (!shard) {
    std::filesystem::remove(folder / shard_file);
    return;
  }
  const Json json{{"shard", fmt::format("{}/{}", shard->number, shard->count)},
                  {"finished", state == ShardState::finished},
                  {"series", whole.work_ids()}};
  write_file(folder / shard_file, dump(json, 2) + '\n');
}

std::optional<ShardInfo> read_shard_info(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / shard_file;
  if (!is_present(path)) return {};
  const std::string text = read_file(path);
  try {
    const Json info = Json::parse(text);
    return ShardInfo{Shard::parse(info.at("shard").get<std::string>()),
                     info.at("series").get<std::set<std::string>>(),
                     info.at("finished").get<bool>()};
  } catch (const std::exception& error) {
    throw InputError{"{} is damaged: {}", path.string(), error.what()};
  }
}

}  // namespace smscale
