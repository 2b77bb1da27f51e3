#pragma once

// Finds room for text among a panel's data. Lengths are pixels, from the figure's top left corner.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/figures/figure.hpp"

namespace smscale {

struct Spot {
  double x = 0;
  double y = 0;
};

/// The area inside a panel's axes.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

struct Segment {
  Spot from;
  Spot to;
};

struct PlacedCallout {
  std::string text;
  Spot centre;
  std::optional<Segment> leader{};  ///< to its point, unless it plainly stands beside that

  static constexpr int size = 12;
};

/// A letter in a square, which stands on a curve and in its legend entry.
struct Badge {
  Look look;
  char letter;
  Spot centre{};
  std::optional<Segment> leader{};  ///< to its curve, if there is no room on that

  static constexpr double half_side = 7;
};

struct Annotations {
  std::vector<PlacedCallout> callouts{};
  std::vector<Badge> badges{};
};

/// Where a value lies on an axis, from 0 to 1. It is not far outside, whatever the value.
double share_along(const PlotAxis& axis, double value);

/// Places every callout clear of the others and of rings, and of lines where there is room. Puts
/// each of `badges` on the curve with its look, where that is farthest from other curves.
Annotations annotations_of(const Panel& panel, const Box& box, std::span<const Badge> badges);

}  // namespace smscale
