#include "store/shard_note.hpp"

#include <nlohmann/json.hpp>

#include "store/json.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {

ShardNote note_of(Shard shard, const Plan& whole) {
  ShardNote note{.shard = shard, .series = {}};
  for (const PlannedCurve& curve : whole.curves) note.series.insert(curve.series);
  return note;
}

void write_shard_note(const std::filesystem::path& folder, const ShardNote& note) {
  const Json json{{"shard", fmt::format("{}/{}", note.shard.number, note.shard.count)},
                  {"finished", note.finished},
                  {"series", note.series}};
  write_file(folder / shard_file, dump(json, 2) + '\n');
}

std::optional<ShardNote> read_shard_note(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / shard_file;
  if (!is_present(path)) return {};
  const std::string text = read_file(path);
  try {
    const Json note = Json::parse(text);
    return ShardNote{Shard::parse(note.at("shard").get<std::string>()),
                     note.at("series").get<std::set<std::string>>(),
                     note.at("finished").get<bool>()};
  } catch (const std::exception& error) {
    throw InputError{"{} is damaged: {}", path.string(), error.what()};
  }
}

}  // namespace smscale
