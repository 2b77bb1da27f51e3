#include "results/shard_note.hpp"

#include <nlohmann/json.hpp>

#include "results/json.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {

void write_shard_note(const std::filesystem::path& folder, std::optional<Shard> shard,
                      const Plan& whole) {
  if (!shard) {
    std::filesystem::remove(folder / shard_file);
    return;
  }
  std::set<std::string> series;
  for (const PlannedCurve& curve : whole.curves) series.insert(curve.series);
  const Json note{{"shard", fmt::format("{}/{}", shard->number, shard->count)}, {"series", series}};
  write_file(folder / shard_file, dump(note, 2) + '\n');
}

std::optional<ShardNote> read_shard_note(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / shard_file;
  if (!is_present(path)) return {};
  const std::string text = read_file(path);
  try {
    const Json note = Json::parse(text);
    return ShardNote{Shard::parse(note.at("shard").get<std::string>()),
                     note.at("series").get<std::set<std::string>>()};
  } catch (const std::exception& error) {
    throw InputError{"{} is damaged: {}", path.string(), error.what()};
  }
}

}  // namespace smscale
