#pragma once

#include <string>
#include <variant>
#include <vector>

namespace smscale {

namespace note {

struct CacheNotCold {};
struct ResetsDominate {};
struct HostLimits {};
struct OutputMostlyUnchanged {
  double changed_share;
};
struct TooFewTiles {
  std::string unit;  ///< "SM" or "core"
};

struct CallsDiffer {};
struct OverlapsInGraph {};

}  // namespace note

/// What a reader of a point must know. Plain text is the cause of a failure, or was read back.
using Note = std::variant<std::string, note::CacheNotCold, note::ResetsDominate, note::HostLimits,
                          note::OutputMostlyUnchanged, note::TooFewTiles, note::CallsDiffer,
                          note::OverlapsInGraph>;

struct Notes {
  std::vector<Note> list{};

  /// All of them on one line, as the field "reason" stores them.
  [[nodiscard]] std::string text() const;

  bool operator==(const Notes& other) const { return text() == other.text(); }
};

}  // namespace smscale
