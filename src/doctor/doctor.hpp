#pragma once

#include <optional>
#include <string>

#include "doctor/finding.hpp"
#include "model/device_info.hpp"

namespace smscale::doctor {

struct Report {
  Checkup findings;
  std::optional<DeviceInfo> gpu{};  ///< if it could be opened

  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string json() const;
};

/// Runs every check that can be run, on the CUDA device of that number.
Report examine(int ordinal);

}  // namespace smscale::doctor
