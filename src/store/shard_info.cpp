#include "store/shard_info.hpp"

#include <nlohmann/json.hpp>

#include "store/json.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {

ShardInfo shard_info_of(Shard shard, const Plan& whole) {
  ShardInfo info{.shard = shard, .work_ids = {}};
  for (const PlannedCurve& curve : whole.curves) info.work_ids.insert(curve.work_id);
  return info;
}

void write_shard_info(const std::filesystem::path& folder, const ShardInfo& info) {
  const Json json{{"shard", fmt::format("{}/{}", info.shard.number, info.shard.count)},
                  {"finished", info.finished},
                  {"series", info.work_ids}};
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
