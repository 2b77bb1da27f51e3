#pragma once

#include <stdexcept>
#include <string>

#include "model/record.hpp"

namespace smscale {

inline constexpr const char* out_of_time =
    "it ran out of time; [measure] timeout gives a point more";

/// Ends a message on work that a sweep cannot time.
inline constexpr const char* profile_takes_it =
    "; or else smscale's `profile` measures such work as it is";

/// Ends the measuring of a point. It is recorded with this status and reason, and without samples.
class PointFailure : public std::runtime_error {
 public:
  PointFailure(Status status, const std::string& reason)
      : std::runtime_error{reason}, status_{status} {}

  [[nodiscard]] Status status() const { return status_; }

 private:
  Status status_;
};

/// A wait on the device ran out. A pause of the host can cause that, so a sample gets a second try.
class Stall : public PointFailure {
 public:
  explicit Stall(const std::string& reason) : PointFailure{Status::stalled, reason} {}
};

/// A whole run was enqueued, but it could not end on the SMs that a hold left open.
class BlockedByHold : public Stall {
 public:
  BlockedByHold()
      : Stall{
            "the run waits for the held SMs, as a cooperative launch or a launch from a kernel "
            "does; size a cooperative grid for the SM count, or try limiter = \"green\" for it"} {}
};

inline constexpr auto too_few_sms_for_clusters =
    "its clusters, or its cooperative grid, need more SMs than these";

}  // namespace smscale
