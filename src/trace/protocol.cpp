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

namespace smscale {

template <class Value>
// NOLINTNEXTLINE(misc-use-internal-linkage): it is a base of the library's templates.
struct OptionalSerializer {
  static void to_json(nlohmann::json& to, const std::optional<Value>& value) {
    if (value) to = *value;
  }
  static void from_json(const nlohmann::json& from, std::optional<Value>& value) {
    if (!from.is_null()) from.get_to(value.emplace());
  }
};

}  // namespace smscale

template <>
struct nlohmann::adl_serializer<std::optional<smscale::Unconfined>>
    : smscale::OptionalSerializer<smscale::Unconfined> {};
template <>
struct nlohmann::adl_serializer<std::optional<smscale::TracedKernel>>
    : smscale::OptionalSerializer<smscale::TracedKernel> {};
template <>
struct nlohmann::adl_serializer<std::optional<smscale::Deal>>
    : smscale::OptionalSerializer<smscale::Deal> {};

namespace smscale {

// NOLINTBEGIN(misc-use-internal-linkage): the library finds them in the types' namespace.
void to_json(nlohmann::json& to, const DeviceInfo& device) { to = Json(device); }
void from_json(const nlohmann::json& from, DeviceInfo& device) { Json(from).get_to(device); }

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TracedShape, grid, block, cluster, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelId, shape, range, name, is_unrecorded)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TracedKernel, id, registers, blocks_per_sm, overlaps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Needs, cluster, sms, device_runtime)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchFacts, needs, longest_s, is_clocked, clocked_kernel)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, launch, before)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Deal, by_site, deck)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClockRange, least_mhz, most_mhz)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IdleWatch, is_forced, length, patience)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PassRequest, deal, most_load, rest, steady_clocks, patience,
                                   facts, watch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Portion, kernel, calls, time_s)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TracedCall, site, position, repeats, after, sms, group,
                                   first_sms, unconfined, is_recorded_graph, portions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calls, kernel, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pass, device, kernels, calls, sequence, facts, foreign_launches,
                                   elapsed_s, rested_clock_mhz, clock_mhz, interference)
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
