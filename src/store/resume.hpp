#pragma once

// Which of a folder's stored points a new run keeps.

#include <cstdint>
#include <filesystem>

#include "plan/plan.hpp"
#include "store/store.hpp"

namespace smscale {

/// For an experiment file: what to do with points of other work or another device.
enum class OutdatedPolicy : std::uint8_t { refuse, discard };

/// For a callable: what to do with the points under its label; other callables' stay. Nothing tells
/// whether they are of the same code, so that is for the caller to say.
enum class SameLabelPolicy : std::uint8_t { refuse, resume, replace };
template <>
inline constexpr std::array<std::string_view, 3> enum_names<SameLabelPolicy>{"refuse", "resume",
                                                                             "replace"};

/// Whether the points of an unfinished replacement may be kept.
constexpr bool may_continue(OutdatedPolicy /*any*/) { return true; }
constexpr bool may_continue(SameLabelPolicy policy) { return policy == SameLabelPolicy::resume; }

// What these return refers to their arguments.
RecordFilter stored_filter(const std::filesystem::path& folder, const DeviceInfo& device,
                           const Plan& plan, OutdatedPolicy outdated);
RecordFilter stored_filter(const std::filesystem::path& folder, const DeviceInfo& device,
                           const Plan& plan, SameLabelPolicy earlier);
/// For the records of an unfinished replacement.
RecordFilter replacement_filter(const DeviceInfo& device, const Plan& plan);

}  // namespace smscale
