#include "trace/protocol.hpp"

#include <nlohmann/json.hpp>

#include "store/json.hpp"

template <>
struct nlohmann::adl_serializer<smscale::Seconds> {
  static void to_json(json& to, smscale::Seconds time) { to = time.count(); }
  static void from_json(const json& from, smscale::Seconds& time) {
    time = smscale::Seconds{from.get<double>()};
  }
};

template <>
struct nlohmann::adl_serializer<std::optional<smscale::Unconfined>> {
  using Cause = std::optional<smscale::Unconfined>;
  static void to_json(json& to, Cause cause) { to = cause ? json(*cause) : json{}; }
  static void from_json(const json& from, Cause& cause) {
    if (!from.is_null()) from.get_to(cause.emplace());
  }
};

namespace smscale {

// NOLINTBEGIN(misc-use-internal-linkage): the library finds them in the types' namespace.
void to_json(nlohmann::json& to, const DeviceInfo& device) { to = Json(device); }
void from_json(const nlohmann::json& from, DeviceInfo& device) { Json(from).get_to(device); }

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Needs, cluster, sms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClockRange, least_mhz, most_mhz)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IdleWatch, is_forced, length, patience)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PassRequest, sms, most_load, rest, steady_clocks, timeout, needs,
                                   watch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TracedShape, grid, block, cluster, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelId, shape, range, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, kernel, calls, time_s, overlap_s, group, unconfined,
                                   registers, blocks_per_sm)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calls, kernel, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pass, device, tallies, sequence, needs, launches,
                                   foreign_launches, longest_launch_s, rested_clock_mhz, clock_mhz,
                                   interference)
// NOLINTEND(misc-use-internal-linkage)

std::string encode(const Message& message) {
  if (const auto* pass = std::get_if<Pass>(&message))
    return dump({{"pass", nlohmann::json(*pass)}});
  if (const auto* failure = std::get_if<message::Failure>(&message)) {
    return dump({{"failure", failure->text}, {"is_the_programs", failure->is_the_programs}});
  }
  if (const auto* unused = std::get_if<message::Unused>(&message)) {
    return dump({{"ranges", unused->ranges}});
  }
  return dump({{"ready", true}});
}

std::string encode(const PassRequest& request) { return nlohmann::json(request).dump(); }

Message decode_message(const std::string& line) {
  const auto json = nlohmann::json::parse(line);
  if (json.contains("pass")) return json["pass"].get<Pass>();
  if (json.contains("failure"))
    return message::Failure{json["failure"], json.at("is_the_programs")};
  if (json.contains("ranges")) return message::Unused{json["ranges"]};
  return message::Ready{};
}

PassRequest decode_request(const std::string& line) { return nlohmann::json::parse(line); }

}  // namespace smscale
