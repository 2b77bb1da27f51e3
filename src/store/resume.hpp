#pragma once

// Which of a folder's stored points a new run keeps.

#include <cstdint>
#include <filesystem>

#include "plan/plan.hpp"
#include "store/store.hpp"

namespace smscale {

/// For an experiment file: what to do with points of other work or another device.
enum class Outdated : std::uint8_t { refuse, discard };

/// For a callable: what to do with the points under its label; other callables' stay. Nothing tells
/// whether they are of the same code, so that is for the caller to say.
enum class Earlier : std::uint8_t { refuse, resume, replace };
template <>
inline constexpr std::array<std::string_view, 3> enum_names<Earlier>{"refuse", "resume", "replace"};

// What these return refers to their arguments.
Keeps keeps_of(const std::filesystem::path& folder, const DeviceInfo& device, const Plan& plan,
               Outdated outdated);
Keeps keeps_of(const std::filesystem::path& folder, const DeviceInfo& device, const Plan& plan,
               Earlier earlier);
/// For the records of an unfinished replacement; empty if the run starts afresh.
Keeps continues_of(const DeviceInfo& device, const Plan& plan, Outdated outdated);
Keeps continues_of(const DeviceInfo& device, const Plan& plan, Earlier earlier);

}  // namespace smscale
