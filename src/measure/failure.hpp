#pragma once

#include <stdexcept>
#include <string>

#include "results/record.hpp"

namespace smscale {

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
