#pragma once

// Quantities as people type and read them. The parsers give the exact value or throw InputError.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/clock.hpp"

namespace smscale {

/// "1000", "1_000", "1e3", "-1".
std::int64_t parse_integer(std::string_view text);

/// "0.25", "1e-3". Finite.
double parse_number(std::string_view text);

/// "4096", "1GiB", "1.5 GB". A bare prefix, as in "512m", is ambiguous and refused.
std::int64_t parse_bytes(std::string_view text);

/// "30s", "2 ms", "500us", "1.5min". Above zero.
Seconds parse_duration(std::string_view text);

/// "3.3in", "8.4 cm", "84mm", or "240pt" as TeX counts them.
double parse_inches(std::string_view text);

/// "0.5%" as 0.005.
double parse_percent(std::string_view text);

/// Exact, in the largest unit that divides it: "1 GiB", "3 MB", "1000003 B".
std::string format_bytes(std::uint64_t bytes);

/// To three digits: "512 µs", "1.25 ms", "42 s", "3.5 min".
std::string format_duration(Seconds duration);

/// With at least three significant digits and no exponent: "0.0123", "97.4", "4209".
std::string format_number(double value);

/// "1 point", "2 points".
std::string counted(std::size_t count, std::string_view noun);

/// Ascending ids as "0-15,32,34-35", and back.
std::string format_id_ranges(const std::vector<int>& ids);
std::vector<int> parse_id_ranges(std::string_view text);

}  // namespace smscale
