#pragma once

// Phrases that several tables and sentences share.

#include <span>
#include <string>

#include "analysis/budget.hpp"

namespace smscale {

/// "-" for 0, which stands for an unknown time.
std::string time_text(double time_s);

/// "3.06 TB/s (351 µs per run)".
std::string speed_text(const CurvePoint& point, const Curve& curve);

/// Of a point by the wall clock: "1234 tokens/s", or a time.
std::string value_text(const Measurement& result);

/// In the unit that suits `best_rate`, and marked if it may not be DRAM bandwidth.
std::string rate_cell(const CurvePoint& point, const Curve& curve, double best_rate);

/// To end a sentence on a budget: " (128 is too few)"; empty if the count just below was that.
std::string fewer_remark(const Budget& budget);

/// "Its curve dips, and falls short again on 88 and 96 SMs." `end` goes before the full stop.
std::string dips_sentence(std::span<const int> dips, std::string_view subject, const Curve& curve,
                          std::string_view end = {});

/// 0.05 as "5.0%", and a trace as "<0.1%".
std::string percent_text(double share);

/// 0.05 as "+5.0%". It never gives "-0.0%".
std::string signed_percent(double fraction);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

}  // namespace smscale
