#pragma once

// Numbers as programs print them. These throw InputError for one that is ambiguous or not above 0.
//
// Where a pattern stops in the middle of a number, as `[\d.]+` does in "1,234.5", "1.2k" or
// "850us", all of the number counts.

#include "command/pattern.hpp"
#include "support/clock.hpp"

namespace smscale {

struct PrintedRate {
  double value;
  std::string unit;  ///< the word that follows it, if any
};

PrintedRate printed_rate(const Catch& caught);

/// In milliseconds, unless it has a unit.
Seconds printed_time(const Catch& caught);

}  // namespace smscale
