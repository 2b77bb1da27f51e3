#include "store/json.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

#include <nlohmann/json.hpp>

#include "store/upgrade.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

/// Like `get_to`, which would round or wrap a number to fit an integer.
template <class T>
void read_exactly(const Json& json, T& to) {
  if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    const bool fits = json.is_number_unsigned()
                          ? std::in_range<T>(json.get<std::uint64_t>())
                          : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>());
    if (!fits) throw InputError{"{} is no whole number, or out of range", json.dump()};
  }
  json.get_to(to);
}

/// Leaves `to` as it is where the field is missing or null.
template <class T>
void read_optional(const Json& json, const char* key, T& to) {
  if (const auto found = json.find(key); found != json.end() && !found->is_null()) {
    read_exactly(*found, to);
  }
}

template <class T>
void write_unless_zero(Json& json, const char* key, const T& value) {
  if (value != T{}) json[key] = value;
}

template <class Enum>
Enum read_enum(const Json& json, const char* key) {
  return parse_enum<Enum>(json.at(key).get_ref<const std::string&>(), key);
}

// These call `visit(key, member)` for each field, so that reading and writing share one list.

template <class MetricsType, class Visit>
void for_each_metric(MetricsType& metrics, Visit visit) {
  for (const MetricField& field : metric_fields) {
    std::visit([&](auto member) { visit(field.key, metrics.*member); }, field.member);
  }
}

template <class DeviceType, class Visit>
void for_each_device_field(DeviceType& device, Visit visit) {
  visit("name", device.name);
  visit("uuid", device.uuid);
  visit("sms", device.sms);
  visit("cache_bytes", device.cache_bytes);
  visit("memory_bytes", device.memory_bytes);
  visit("compute_capability", device.compute_capability);
  visit("max_clock_mhz", device.max_clock_mhz);
  visit("threads_per_sm", device.threads_per_sm);
  visit("green_counts", device.green_counts);
  visit("fine_green_counts", device.fine_green_counts);
  visit("copy_engines", device.copy_engines);
  visit("has_watchdog", device.has_watchdog);
  visit("driver_version", device.driver_version);
  visit("toolkit_version", device.toolkit_version);
  visit("environment", device.environment);
  visit("timer_tick_s", device.timer_tick_s);
  visit("memory_bytes_per_s", device.memory_bytes_per_s);
  visit("built_for", device.built_for);
  visit("architectures", device.architectures);
  visit("shared_bytes_per_sm", device.shared_bytes_per_sm);
  visit("shares_host_memory", device.shares_host_memory);
  visit("uses_mps", device.uses_mps);
}

template <class KernelType, class Visit>
void for_each_kernel_field(KernelType& kernel, Visit visit) {
  visit("label", kernel.label);
  visit("name", kernel.name);
  visit("range", kernel.range);
  visit("grid", kernel.grid);
  visit("mean_calls", kernel.mean_calls);
}

Json json_of_profile(const ProfileInfo& profile, const std::vector<Note>& notes) {
  Json warnings = Json::array();
  for (const Note& note : notes) warnings.push_back(note.text);
  Json kernels = Json::array();
  for (const KernelInfo& kernel : profile.kernels) {
    Json& entry = kernels.emplace_back();
    for_each_kernel_field(kernel, [&](const char* key, const auto& value) { entry[key] = value; });
  }
  Json json{{"passes", profile.passes},
            {"planned_passes", profile.planned_passes},
            {"warnings", warnings},
            {"kernels", kernels},
            {"sequence", profile.sequence}};
  write_unless_zero(json, "traced_s", profile.traced_s);
  write_unless_zero(json, "wall_clock", profile.wall_clock);
  return json;
}

ProfileInfo read_profile(const Json& json) {
  ProfileInfo profile;
  read_optional(json, "passes", profile.passes);
  read_optional(json, "planned_passes", profile.planned_passes);
  read_optional(json, "traced_s", profile.traced_s);
  read_optional(json, "sequence", profile.sequence);
  read_optional(json, "wall_clock", profile.wall_clock);
  for (const Json& entry : json.at("kernels")) {
    for_each_kernel_field(profile.kernels.emplace_back(),
                          [&](const char* key, auto& value) { read_optional(entry, key, value); });
  }
  for (const Calls& calls : profile.sequence) {
    if (calls.kernel >= profile.kernels.size())
      throw InputError{"it lists no kernel {}", calls.kernel};
  }
  return profile;
}

}  // namespace

void to_json(Json& json, const Calls& calls) {
  json = calls.count == 1 ? Json(calls.kernel) : Json{calls.kernel, calls.count};
}

void from_json(const Json& json, Calls& calls) {
  read_exactly(json.is_array() ? json.at(0) : json, calls.kernel);
  if (json.is_array()) read_exactly(json.at(1), calls.count);
}

void to_json(Json& json, const Note& note) {
  json = {{"code", note.code}, {"severity", name_of(note.severity)}, {"text", note.text}};
}

void from_json(const Json& json, Note& note) {
  note = {json.at("code"), read_enum<Severity>(json, "severity"), json.at("text")};
}

Value read_value(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  return json.get<std::string>();
}

std::string dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void to_json(Json& json, const Setup& setup) {
  json["label"] = setup.label;
  json["workload"] = setup.workload;
  Json& params = json["params"] = Json::object();
  for (const auto& [name, value] : setup.flat_params()) {
    params[name] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  json["limiter"] = name_of(setup.limiter);
  json["placement"] = setup.placement.text();
  json["block_size"] = setup.block_size == 0 ? Json{} : Json(setup.block_size);
}

void to_json(Json& json, const Point& point) {
  json["role"] = name_of(point.role);
  to_json(json, point.setup);
  json["sms_requested"] = point.sms_requested;
}

void from_json(const Json& json, Point& point) {
  point.role = read_enum<Role>(json, "role");
  json.at("label").get_to(point.setup.label);
  json.at("workload").get_to(point.setup.workload);
  Params params;
  for (const auto& [name, value] : json.at("params").get_ref<const Json::object_t&>()) {
    params[name] = read_value(value);
  }
  point.setup.set_flat_params(std::move(params));
  point.setup.limiter = read_enum<LimiterKind>(json, "limiter");
  point.setup.placement = PlacementChoice::parse(json.at("placement").get<std::string>());
  read_optional(json, "block_size", point.setup.block_size);
  read_exactly(json.at("sms_requested"), point.sms_requested);
}

void to_json(Json& json, const Measurement& measurement) {
  json["sms"] = measurement.sms == 0 ? Json{} : Json(measurement.sms);
  json["status"] = name_of(measurement.status);
  json["reason"] = measurement.reason();
  write_unless_zero(json, "notes", measurement.notes);
  json["check"] = name_of(measurement.check);
  json["bytes"] = measurement.bytes;
  json["flops"] = measurement.flops;
  json["samples_s"] = measurement.samples_s;

  Json metrics = Json::object();
  for_each_metric(measurement.metrics, [&](const char* key, const auto& value) {
    write_unless_zero(metrics, key, value);
  });
  json["metrics"] = std::move(metrics);

  Json proof = Json::object();
  write_unless_zero(proof, "sm_ids", format_id_ranges(measurement.proof.sm_ids));
  write_unless_zero(proof, "tiles", measurement.proof.tiles);
  write_unless_zero(proof, "tiles_per_sm", measurement.proof.tiles_per_sm);
  json["proof"] = std::move(proof);
}

void from_json(const Json& json, Measurement& measurement) {
  measurement.status = read_enum<Status>(json, "status");
  read_optional(json, "sms", measurement.sms);
  read_optional(json, "notes", measurement.notes);
  if (json.contains("check")) measurement.check = read_enum<Check>(json, "check");
  read_optional(json, "bytes", measurement.bytes);
  read_optional(json, "flops", measurement.flops);
  read_optional(json, "samples_s", measurement.samples_s);
  if (const auto metrics = json.find("metrics"); metrics != json.end()) {
    for_each_metric(measurement.metrics,
                    [&](const char* key, auto& value) { read_optional(*metrics, key, value); });
  }
  if (const auto proof = json.find("proof"); proof != json.end()) {
    measurement.proof.sm_ids = parse_id_ranges(proof->value("sm_ids", ""));
    read_optional(*proof, "tiles", measurement.proof.tiles);
    read_optional(*proof, "tiles_per_sm", measurement.proof.tiles_per_sm);
  }

  const std::size_t tallies = measurement.proof.tiles_per_sm.size();
  if (tallies != 0 && tallies != measurement.proof.sm_ids.size()) {
    throw InputError{"its proof needs one count of tiles for each SM id"};
  }
  const auto is_time = [](double seconds) { return std::isfinite(seconds) && seconds > 0; };
  if (measurement.status == Status::ok && (measurement.sms < 1 || measurement.samples_s.empty() ||
                                           !std::ranges::all_of(measurement.samples_s, is_time))) {
    throw InputError{"a point that is ok needs an SM count, and samples above zero"};
  }
  if (!std::ranges::all_of(measurement.metrics.shares, is_time) ||
      !std::ranges::all_of(measurement.metrics.latencies_s, is_time)) {
    throw InputError{"its shares and latencies must be above zero"};
  }
}

void to_json(Json& json, const Record& record) {
  json["key"] = record.key;
  json["series"] = record.work_id;
  json["device"] = record.device;
  to_json(json, record.point);
  to_json(json, record.result);
}

void from_json(const Json& json, Record& record) {
  json.at("key").get_to(record.key);
  read_optional(json, "series", record.work_id);
  read_exactly(json.at("device"), record.device);
  from_json(json, record.point);
  from_json(json, record.result);
  upgrade(record, json);
}

void to_json(Json& json, const MeasureSettings& settings) {
  json = {{"precision", settings.precision},
          {"timeout_s", settings.timeout.count()},
          {"seed", settings.seed},
          {"energy", settings.energy}};
  if (settings.samples) json["samples"] = *settings.samples;
}

void from_json(const Json& json, MeasureSettings& settings) {
  json.at("precision").get_to(settings.precision);
  settings.timeout = Seconds{json.at("timeout_s").get<double>()};
  json.at("seed").get_to(settings.seed);
  read_optional(json, "energy", settings.energy);
  if (json.contains("samples")) settings.samples = json.at("samples").get<int>();
}

void to_json(Json& json, const DeviceInfo& device) {
  json["kind"] = device.is_cpu ? "cpu" : "gpu";
  for_each_device_field(
      device, [&](const char* key, const auto& value) { write_unless_zero(json, key, value); });
  for (const auto& gpc : device.gpcs) json["gpcs"].push_back(format_id_ranges(gpc));
}

void from_json(const Json& json, DeviceInfo& device) {
  device.is_cpu = json.at("kind") == "cpu";
  for_each_device_field(device,
                        [&](const char* key, auto& value) { read_optional(json, key, value); });
  for (const auto& gpc : json.value("gpcs", std::vector<std::string>{})) {
    device.gpcs.push_back(parse_id_ranges(gpc));
  }
}

void to_json(Json& json, const RunInfo& info) {
  Json axes = Json::array();
  for (const auto& [name, unit, follows_device] : info.axes.declared) {
    axes.push_back({{"name", name}, {"unit", name_of(unit)}, {"follows_device", follows_device}});
  }
  json = {{"format", RunInfo::format},
          {"kind", name_of(info.kind)},
          {"smscale", info.version},
          {"started", info.started},
          {"command", info.command},
          {"seed", info.seed},
          {"experiment",
           {{"title", info.title},
            {"labels", info.labels},
            {"plot", {{"x", info.axes.x}}},
            {"axes", axes},
            {"text", info.experiment_text}}},
          {"devices", info.devices}};
  for (const auto& [label, text] : info.calls) {
    json["experiment"]["calls"].push_back({{"label", label}, {"text", text}});
  }
  write_unless_zero(json, "unfinished", info.unfinished);
  if (info.ok_points) json["ok_points"] = *info.ok_points;
  write_unless_zero(json, "notes", info.notes);
  if (info.kind == RunKind::profile) json["profile"] = json_of_profile(info.profile, info.notes);
}

void from_json(const Json& json, RunInfo& info) {
  if (json.at("format") != RunInfo::format) {
    throw InputError{"it has format {}, and this smscale reads format {}; use a newer one",
                     json.at("format").dump(), RunInfo::format};
  }
  if (json.contains("kind")) info.kind = read_enum<RunKind>(json, "kind");
  read_optional(json, "smscale", info.version);
  read_optional(json, "started", info.started);
  read_optional(json, "command", info.command);
  read_optional(json, "seed", info.seed);
  const Json& experiment = json.at("experiment");
  read_optional(experiment, "title", info.title);
  read_optional(experiment, "labels", info.labels);
  read_optional(experiment, "text", info.experiment_text);
  for (const Json& call : experiment.value("calls", Json::array())) {
    info.calls.push_back({call.at("label"), call.at("text")});
  }
  if (experiment.contains("plot")) read_optional(experiment.at("plot"), "x", info.axes.x);
  for (const Json& axis : experiment.value("axes", Json::array())) {
    info.axes.declare({axis.at("name"),
                       axis.at("unit") == name_of(Unit::bytes) ? Unit::bytes : Unit::none,
                       axis.at("follows_device")});
  }
  json.at("devices").get_to(info.devices);
  if (info.devices.empty()) throw InputError{"it lists no device"};
  read_optional(json, "unfinished", info.unfinished);
  if (json.contains("ok_points")) read_exactly(json.at("ok_points"), info.ok_points.emplace());
  read_optional(json, "notes", info.notes);
  if (json.contains("profile")) info.profile = read_profile(json.at("profile"));
  upgrade(info, json);
}

}  // namespace smscale
