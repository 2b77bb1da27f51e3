#pragma once

// What figures say about their curves.

#include <string>
#include <string_view>

#include "analysis/budget.hpp"
#include "report/figures/parts.hpp"

namespace smscale {

/// "SMs" or "cores".
std::string units_of(const Curves& curves);

/// "NVIDIA H200, 132 SMs".
std::string devices_text(const Curves& curves);

inline constexpr std::string_view medians_note =
    "Points are medians. Bands and bars show their confidence intervals, where wider than the "
    "line.";

bool is_sustained(const Curve* curve);

/// " (cached)" for a curve whose working set fits the cache; otherwise empty.
std::string_view cached_tag(const Curve& curve);

/// Adds what a reader must know of these curves' throttled, cached and missing points.
void add_caveats(Figure& figure, const Curves& curves);

/// Adds what the bands and the lone points of a line figure mean.
void add_line_notes(Figure& figure, const Curves& curves);

/// Adds the sheet's number, from 0, to the name and title of a figure that has several.
void number_sheet(Figure& figure, std::size_t sheet, std::size_t sheets);

std::string left_out_note(std::size_t left_out, std::size_t all);
/// If any curves were.
void note_left_out(Figure& figure, std::size_t shown, std::size_t all);

}  // namespace smscale
