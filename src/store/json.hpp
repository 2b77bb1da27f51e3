#pragma once

// The JSON forms of format 1. Reading throws nlohmann::json::exception or InputError.

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "model/results.hpp"

namespace smscale {

using Json = nlohmann::ordered_json;

// A point and a measurement add their fields to the object, so that a record is flat.
void to_json(Json& json, const Note& note);
void to_json(Json& json, const Setup& setup);
void to_json(Json& json, const Point& point);
void to_json(Json& json, const Measurement& measurement);
void to_json(Json& json, const Record& record);
void to_json(Json& json, const MeasureSettings& settings);
void to_json(Json& json, const DeviceInfo& device);
void to_json(Json& json, const Calls& calls);
void to_json(Json& json, const RunInfo& info);

void from_json(const Json& json, Note& note);
void from_json(const Json& json, Point& point);
void from_json(const Json& json, Measurement& measurement);
void from_json(const Json& json, Record& record);
void from_json(const Json& json, MeasureSettings& settings);
void from_json(const Json& json, DeviceInfo& device);
void from_json(const Json& json, Calls& calls);
void from_json(const Json& json, RunInfo& info);

Value read_value(const Json& json);

/// On one line unless indented. Bytes that are no UTF-8, as a path can have, become U+FFFD.
std::string dump(const Json& json, int indent = -1);

}  // namespace smscale
