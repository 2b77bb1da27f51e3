#pragma once

#include <functional>
#include <string>

#include "support/units.hpp"

namespace smscale {

/// The power that a GPU's board draws, from NVML's energy counter. NVML is loaded at run time.
class PowerMeter {
 public:
  /// By UUID, since NVML numbers the GPUs in its own way. Throws Unsupported where NVML or the
  /// counter is missing.
  explicit PowerMeter(const std::string& uuid);

  /// The mean power in watts while `load` runs, but for its first `skipped`. Throws Unsupported
  /// if the counter did not tell.
  [[nodiscard]] double watts_during(const std::function<void()>& load, Seconds skipped = {}) const;

  /// The counter steps about every 100 ms, and the power takes a moment to settle.
  static constexpr Seconds settling{0.3};
  static constexpr Seconds window{1.0};

 private:
  struct Gpu;
  Gpu* gpu_ = nullptr;  ///< NVML's handle, which needs no freeing
};

}  // namespace smscale
