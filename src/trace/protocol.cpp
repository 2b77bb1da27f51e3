#include "trace/protocol.hpp"

#include <nlohmann/json.hpp>

#include "store/json.hpp"

namespace smscale {
namespace {

// Each list of fields serves reading and writing alike.

template <class Visit>
void for_each_field(PassRequest& request, Visit visit) {
  visit("sms", request.sms);
  visit("most_load", request.most_load);
  visit("rest_s", request.rest);
  visit("least_clock_mhz", request.steady_clocks.least_mhz);
  visit("most_clock_mhz", request.steady_clocks.most_mhz);
  visit("timeout_s", request.timeout);
  visit("needs", request.needs);
  visit("watch_length", request.watch.length);
  visit("patience_s", request.watch.patience);
}

template <class Visit>
void for_each_field(Tally& tally, Visit visit) {
  visit("name", tally.kernel.name);
  visit("range", tally.kernel.range);
  visit("grid", tally.kernel.shape.grid);
  visit("block", tally.kernel.shape.block);
  visit("cluster", tally.kernel.shape.cluster);
  visit("bytes", tally.kernel.shape.bytes);
  visit("calls", tally.calls);
  visit("time_s", tally.time_s);
  visit("overlap_s", tally.overlap_s);
  visit("group", tally.group);
  visit("unconfined", tally.unconfined);
  visit("registers", tally.registers);
  visit("blocks_per_sm", tally.blocks_per_sm);
}

template <class Visit>
void for_each_field(Pass& pass, Visit visit) {
  visit("device", pass.device);
  visit("tallies", pass.tallies);
  visit("sequence", pass.sequence);
  visit("needs", pass.needs);
  visit("launches", pass.launches);
  visit("foreign_launches", pass.foreign_launches);
  visit("longest_launch_s", pass.longest_launch_s);
  visit("rested_clock_mhz", pass.rested_clock_mhz);
  visit("clock_mhz", pass.clock_mhz);
  visit("interference", pass.interference);
}

template <class T>
Json write_fields(T value) {
  Json json;
  for_each_field(value, [&](const char* key, const auto& field) { json[key] = field; });
  return json;
}

template <class T>
T read_fields(const Json& json) {
  T value;
  for_each_field(value, [&](const char* key, auto& field) {
    if (json.contains(key)) json[key].get_to(field);
  });
  return value;
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the JSON library looks in the namespace of each type.
void to_json(Json& json, const Needs& needs) { json = {needs.cluster, needs.sms}; }
void from_json(const Json& json, Needs& needs) { needs = {json.at(0), json.at(1)}; }

void to_json(Json& json, const Tally& tally) { json = write_fields(tally); }
void from_json(const Json& json, Tally& tally) { tally = read_fields<Tally>(json); }
// NOLINTEND(misc-use-internal-linkage)

}  // namespace smscale

template <>
struct nlohmann::adl_serializer<smscale::Seconds> {
  static void to_json(ordered_json& json, smscale::Seconds time) { json = time.count(); }
  static void from_json(const ordered_json& json, smscale::Seconds& time) {
    time = smscale::Seconds{json.get<double>()};
  }
};

template <>
struct nlohmann::adl_serializer<std::optional<smscale::Unconfined>> {
  static void to_json(ordered_json& json, std::optional<smscale::Unconfined> cause) {
    json = cause ? ordered_json(name_of(*cause)) : ordered_json{};
  }
  static void from_json(const ordered_json& json, std::optional<smscale::Unconfined>& cause) {
    if (json.is_null()) return;
    cause = smscale::parse_enum<smscale::Unconfined>(json.get<std::string>(), "cause");
  }
};

namespace smscale {

std::string encode(const Message& message) {
  if (const auto* pass = std::get_if<Pass>(&message)) return dump({{"pass", write_fields(*pass)}});
  if (const auto* failure = std::get_if<message::Failure>(&message)) {
    return dump({{"failure", failure->text}, {"is_the_programs", failure->is_the_programs}});
  }
  if (const auto* unused = std::get_if<message::Unused>(&message)) {
    return dump({{"ranges", unused->ranges}});
  }
  return dump({{"ready", true}});
}

std::string encode(const PassRequest& request) { return dump(write_fields(request)); }

Message decode_message(const std::string& line) {
  const Json json = Json::parse(line);
  if (json.contains("pass")) return read_fields<Pass>(json["pass"]);
  if (json.contains("failure"))
    return message::Failure{json["failure"], json.at("is_the_programs")};
  if (json.contains("ranges")) return message::Unused{json["ranges"]};
  return message::Ready{};
}

PassRequest decode_request(const std::string& line) {
  return read_fields<PassRequest>(Json::parse(line));
}

}  // namespace smscale
