#pragma once

#include "experiment/source.hpp"
#include "store/json.hpp"

namespace smscale {

// How the worker is sent a user's code. It is not stored, but goes into fingerprints.
void to_json(Json& json, const Code& code);
void from_json(const Json& json, Code& code);

}  // namespace smscale
