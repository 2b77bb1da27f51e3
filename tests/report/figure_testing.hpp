#pragma once

#include "helpers/testing.hpp"
#include "report/figures/figure_set.hpp"

namespace smscale {

using testing::Contains;
using testing::Each;

inline Figure figure_named(const Results& results, const std::string& name) {
  for (Figure& figure : figures_of(results)) {
    if (figure.name == name) return std::move(figure);
  }
  throw std::out_of_range{"no figure " + name};
}

template <class Range, class Member>
auto each(const Range& range, Member member) {
  std::vector<std::remove_cvref_t<decltype(range.front().*member)>> values;
  values.reserve(range.size());
  for (const auto& element : range) values.push_back(element.*member);
  return values;
}

inline std::vector<Series> series_in(const Panel& panel, Look::Kind kind = Look::Kind::data) {
  std::vector<Series> found = panel.series;
  std::erase_if(found, [&](const Series& series) { return series.look.kind != kind; });
  return found;
}

inline auto near(double value) { return testing::DoubleNear(value, 1e-9); }

}  // namespace smscale
