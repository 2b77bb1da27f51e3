#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/axis.hpp"
#include "model/device_info.hpp"
#include "model/profile.hpp"
#include "model/record.hpp"

namespace smscale {

/// A sweep or a co-run from Python, of which a folder can hold several.
struct CallSettings {
  std::string label;
  std::string text;  ///< in the form of an experiment file

  bool operator==(const CallSettings&) const = default;
};

enum class RunKind : std::uint8_t {
  experiment,  ///< sweeps and co-runs, from a file or from Python
  profile,     ///< its curves are the kernels of one program
};
template <>
inline constexpr std::array<std::string_view, 2> enum_names<RunKind>{"experiment", "profile"};

/// run.json.
struct RunInfo {
  static constexpr int format = 1;

  RunKind kind = RunKind::experiment;
  std::string title{};                ///< can be empty
  std::string experiment_text{};      ///< the file, as last run
  std::vector<std::string> labels{};  ///< in the file's order
  Axes axes{};
  std::vector<DeviceInfo> devices{};
  std::vector<std::string> command{};
  std::uint64_t seed = 0;
  std::string version{};  ///< of smscale
  std::string started{};  ///< of the last run: ISO 8601, UTC

  std::vector<Note> notes{};          ///< on the run as a whole
  ProfileInfo profile{};              ///< empty in other kinds of run
  std::vector<CallSettings> calls{};  ///< in order; `experiment_text` is then all of their texts
  /// The outer labels whose run is under way, or was cut short or disturbed. They have no answers.
  std::set<std::string> unfinished{};
  /// As the last run that came to its end left them. With it, a cut points.jsonl shows.
  std::optional<std::size_t> ok_points{};

  [[nodiscard]] bool lacks_passes() const { return profile.passes < profile.planned_passes; }
  [[nodiscard]] bool is_finished() const { return unfinished.empty() && !lacks_passes(); }

  /// The result refers to `profile`.
  [[nodiscard]] KernelsByLabel kernels_by_label() const {
    KernelsByLabel kernels;
    for (const KernelInfo& kernel : profile.kernels) kernels[kernel.label] = &kernel;
    return kernels;
  }

  bool operator==(const RunInfo&) const = default;
};

/// A results folder in memory.
struct Results {
  RunInfo info;
  /// One for each key and device: the last that was stored, in the place of the first.
  std::vector<Record> records;
  std::size_t lost_points = 0;  ///< that were ok, and that points.jsonl no longer has

  [[nodiscard]] std::size_t count_ok_points() const {
    return std::ranges::count_if(records, [](const Record& record) {
      return record.result.status == Status::ok && record.point.role != Role::repeat;
    });
  }

  [[nodiscard]] std::set<std::string> outer_labels() const {
    std::set<std::string> labels;
    for (const Record& record : records) labels.insert(record.point.setup.outer_label());
    return labels;
  }

  [[nodiscard]] const DeviceInfo& device_of(const Record& record) const {
    return info.devices.at(static_cast<std::size_t>(record.device));
  }
};

}  // namespace smscale
