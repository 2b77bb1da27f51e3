#pragma once

// A process of smscale's own under the MPS daemon. Its kernels share the SMs with those of the
// program, so its hold confines that; and it sees the SMs that a percentage gives.

#include <string>
#include <string_view>
#include <vector>

#include "measure/interference.hpp"
#include "model/point.hpp"
#include "store/json.hpp"
#include "support/process.hpp"

namespace smscale {

inline constexpr std::string_view sibling_command = "--sibling";

/// The sibling's side. It ends when its parent does.
[[noreturn]] void serve_as_sibling();

/// The parent's side. Its functions throw PointFailure.
class Sibling {
 public:
  /// What it found as it started.
  struct Sight {
    bool uses_mps = false;
    int sms = 0;  ///< by a census
  };

  explicit Sibling(const std::vector<std::string>& variables);
  Sibling(const Sibling&) = delete;
  Sibling& operator=(const Sibling&) = delete;
  /// Lets it end by itself, with no work in flight.
  ~Sibling();

  [[nodiscard]] const Sight& sight() const { return sight_; }

  void hold(int open_sms, PressureKind pressure, Seconds patience);
  void release();
  /// Of processes that are no clients of the daemon.
  Interference interference(const IdleWatch& watch);

 private:
  Json receive();
  Json ask(const Json& request);

  Process process_;
  Sight sight_;
};

}  // namespace smscale
