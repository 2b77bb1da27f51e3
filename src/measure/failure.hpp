#pragma once

#include <stdexcept>
#include <string>

#include "results/record.hpp"

namespace smscale {

inline constexpr const char* out_of_time =
    "it ran out of time; [measure] timeout gives a point more";

/// Ends the measuring of a point. It is recorded with this status and reason, and without samples.
class PointFailure : public std::runtime_error {
 public:
  PointFailure(Status status, const std::string& reason)
      : std::runtime_error{reason}, status_{status} {}

  [[nodiscard]] Status status() const { return status_; }

 private:
  Status status_;
};

}  // namespace smscale
