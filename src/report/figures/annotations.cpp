#include "report/figures/annotations.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <tuple>
#include <utility>

#include "report/figures/layout.hpp"

namespace smscale {
namespace {

constexpr double ring_radius = 7;
constexpr double trace_step = 3;

double distance(Spot a, Spot b) {
  return std::sqrt(((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)));
}

/// The room that a text takes.
struct Extent {
  Spot centre;
  double half_width;
  double half_height;

  /// 0 for a spot inside.
  [[nodiscard]] double distance_to(Spot spot) const {
    return distance({}, {std::max(std::abs(spot.x - centre.x) - half_width, 0.0),
                         std::max(std::abs(spot.y - centre.y) - half_height, 0.0)});
  }
  [[nodiscard]] bool touches(const Extent& other) const {
    return std::abs(other.centre.x - centre.x) < half_width + other.half_width + 4 &&
           std::abs(other.centre.y - centre.y) < half_height + other.half_height + 1;
  }
  [[nodiscard]] double count_near(std::span<const Spot> spots, double within) const {
    return static_cast<double>(
        std::ranges::count_if(spots, [&](Spot spot) { return distance_to(spot) < within; }));
  }
};

/// Adds spots along it, its end among them.
void trace(Segment segment, std::vector<Spot>& spots) {
  const auto [from, to] = segment;
  const int steps = 1 + static_cast<int>(distance(from, to) / trace_step);
  for (int i = 1; i <= steps; ++i) {
    const double share = static_cast<double>(i) / steps;
    spots.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
  }
}

/// What is on a panel already.
class Canvas {
 public:
  Canvas(const Panel& panel, const Box& box) : panel_{&panel}, box_{box} {
    for (const Series& series : panel.series) {
      const bool is_mark =
          series.look.kind == Look::Kind::ring || series.look.kind == Look::Kind::cross;
      std::vector<Spot>& spots = is_mark ? marks_ : lines_.emplace_back(Line{series.look}).spots;
      for (std::size_t i = 0; const Dot& dot : series.dots) {
        const Spot spot = spot_of(dot.x, dot.y);
        const bool is_joined = i++ > 0 && dot.joined && !is_mark;
        trace({is_joined ? spots.back() : spot, spot}, spots);
      }
    }
    for (const Callout& callout : panel.callouts) marks_.push_back(spot_of(callout.x, callout.y));
  }

  PlacedCallout place(const Callout& callout) {
    const Extent room{spot_of(callout.x, callout.y),
                      text_width(callout.text, PlacedCallout::size) / 2,
                      PlacedCallout::size * 0.55};
    const auto [centre, leader] = place_beside(room, gaps);
    return {callout.text, centre, leader};
  }

  /// None if the panel lacks the curve, or if that never leaves a bundle which badges would hide.
  std::optional<Badge> place(Badge badge) {
    const auto own = std::ranges::find(lines_, badge.look, &Line::look);
    if (own == lines_.end()) return {};
    const std::vector<Spot>& spots = own->spots;
    std::vector<double> costs(spots.size());
    std::ranges::transform(spots, costs.begin(), [&](Spot spot) { return badge_cost(spot, *own); });
    const auto least = std::ranges::min_element(costs);
    if (*least < cost_of_a_collision) {
      constexpr double cost_in_a_bundle = 6.5;  // seven other curves, more or less
      if (*least > cost_in_a_bundle) return {};
      badge.centre = spots[least - costs.begin()];
      texts_.push_back({badge.centre, Badge::half_side, Badge::half_side});
    } else {  // a lone point, or a line along an axis
      const Extent room{spots[spots.size() / 2], Badge::half_side, Badge::half_side};
      std::tie(badge.centre, badge.leader) = place_beside(room, std::span{gaps}.subspan(1));
    }
    return badge;
  }

 private:
  struct Line {
    Look look;
    std::vector<Spot> spots{};
  };

  /// Between a point and its text. All but the first need a leader.
  static constexpr std::array<double, 10> gaps{
      ring_radius + 2, 17, 24, 32, 42, 54, 70, 90, 115, 145};

  // Costs are in pixels of distance from the point.
  static constexpr double cost_of_a_collision = 10'000;
  static constexpr double cost_of_a_covered_spot = 14;

  /// Moves `room` from its point to the cheapest place around it, and takes that place.
  std::pair<Spot, std::optional<Segment>> place_beside(Extent room,
                                                       std::span<const double> allowed_gaps) {
    constexpr int directions = 24;
    const Spot point = room.centre;
    std::pair<Spot, std::optional<Segment>> best{point, std::nullopt};
    double least_cost = std::numeric_limits<double>::infinity();
    for (const double gap : allowed_gaps) {
      for (int turn = 0; turn < directions && gap < least_cost; ++turn) {
        const double angle = 2 * std::numbers::pi * (0.125 + (1.0 * turn / directions));
        const auto towards = [&](double length) {
          return Spot{point.x + (length * std::cos(angle)), point.y + (length * std::sin(angle))};
        };
        room.centre = towards(gap + std::min(room.half_width / std::abs(std::cos(angle)),
                                             room.half_height / std::abs(std::sin(angle))));
        std::optional<Segment> leader;
        if (gap > gaps.front()) leader = {towards(gap - 1), towards(ring_radius - 1)};
        const double cost =
            gap + cost_of(room) + (leader ? cost_of(*leader, point) : doubt_of(room, point));
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = {room.centre, leader};
      }
    }
    texts_.push_back({best.first, room.half_width, room.half_height});
    if (best.second) trace(*best.second, leaders_);
    return best;
  }

  [[nodiscard]] Spot spot_of(double x, double y) const {
    return {box_.left + (box_.width * share_along(panel_->x, x)),
            box_.top + (box_.height * (1 - share_along(panel_->y, y)))};
  }

  [[nodiscard]] bool collides(const Extent& room) const {
    const auto [x, y] = room.centre;
    return x - room.half_width < box_.left || x + room.half_width > box_.left + box_.width ||
           y - room.half_height < box_.top || y + room.half_height > box_.top + box_.height ||
           room.count_near(marks_, ring_radius) > 0 || room.count_near(leaders_, 2) > 0 ||
           std::ranges::any_of(texts_, [&](const Extent& text) { return room.touches(text); });
  }

  [[nodiscard]] double cost_of(const Extent& room) const {
    if (collides(room)) return cost_of_a_collision;
    double covered = 0;
    for (const Line& line : lines_) covered += room.count_near(line.spots, 3);
    return cost_of_a_covered_spot * covered;
  }

  /// For what a leader to `point` crosses.
  [[nodiscard]] double cost_of(Segment leader, Spot point) const {
    std::vector<Spot> spots;
    trace(leader, spots);
    double crossed = 0;
    for (const Extent& text : texts_) crossed += 10 * text.count_near(spots, 2);
    for (const Spot spot : spots) {
      const Extent dot{spot, 0, 0};
      crossed += dot.count_near(leaders_, trace_step);
      for (const Spot mark : marks_) {
        if (distance(mark, point) > 1 && distance(mark, spot) < ring_radius) crossed += 1;
      }
    }
    return cost_of_a_covered_spot * crossed;
  }

  /// Without a leader, a text must not seem to name another point.
  [[nodiscard]] double doubt_of(const Extent& room, Spot point) const {
    const bool is_in_doubt = std::ranges::any_of(marks_, [&](Spot mark) {
      return std::abs(mark.x - point.x) > 0.5 &&
             room.distance_to(mark) < room.distance_to(point) + ring_radius;
    });
    return is_in_doubt ? cost_of_a_collision / 2 : 0;
  }

  /// Each curve or mark near a badge costs up to 1.
  [[nodiscard]] double badge_cost(Spot spot, const Line& own) const {
    // A curve's last point is the one that readers look for.
    if (collides({spot, Badge::half_side, Badge::half_side}) ||
        distance(spot, own.spots.back()) < 14)
      return cost_of_a_collision;
    const auto closeness = [&](std::span<const Spot> others, double far_enough) {
      double nearest = far_enough;
      for (const Spot other : others) {
        if (std::abs(other.x - spot.x) < nearest)
          nearest = std::min(nearest, distance(spot, other));
      }
      return 1 - ((nearest / far_enough) * (nearest / far_enough));
    };
    // Towards the right, since a badge further left could hide a knee.
    double cost = (0.6 * (box_.left + box_.width - spot.x) / box_.width) + closeness(marks_, 40);
    for (const Line& line : lines_) {
      if (&line != &own) cost += closeness(line.spots, 12);
    }
    return cost;
  }

  const Panel* panel_;
  Box box_;
  std::vector<Line> lines_;
  std::vector<Spot> marks_;  ///< rings, crosses, and the points of callouts
  std::vector<Spot> leaders_;
  std::vector<Extent> texts_;
};

}  // namespace

double share_along(const PlotAxis& axis, double value) {
  const auto scaled = [&](double at) { return axis.logarithmic ? std::log(at) : at; };
  const double share = (scaled(value) - scaled(axis.low)) / (scaled(axis.high) - scaled(axis.low));
  return std::isnan(share) ? 0 : std::clamp(share, -1.0, 2.0);
}

Annotations annotations_of(const Panel& panel, const Box& box, std::span<const Badge> badges) {
  if (panel.callouts.empty() && badges.empty()) return {};
  Canvas canvas{panel, box};
  Annotations annotations;
  for (const Callout& callout : panel.callouts)
    annotations.callouts.push_back(canvas.place(callout));
  for (const Badge& badge : badges) {
    if (const auto placed = canvas.place(badge)) annotations.badges.push_back(*placed);
  }
  return annotations;
}

}  // namespace smscale
