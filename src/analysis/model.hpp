#pragma once

#include <optional>
#include <span>

#include "analysis/curves.hpp"

namespace smscale {

/// A rate that rises in proportion to the SMs and bends over to a ceiling:
///
///     rate(n) = ((rate_per_sm * n)^-sharpness + ceiling^-sharpness)^(-1 / sharpness)
///
/// A sharpness of 1 is Amdahl's law; a large one is the roofline's corner.
struct Model {
  double rate_per_sm = 0;
  std::optional<double> ceiling{};  ///< none where the points do not bend
  double sharpness = 1;
  /// Nine in ten of the fitted points lie within this fraction of the model.
  double error = 0;

  [[nodiscard]] double rate_at(double sms) const;
};

/// Least squares on the logarithms of the rates. Nothing for fewer than five points, which three
/// parameters could follow whatever their shape, or for points that all lie past the bend.
std::optional<Model> fit_model(std::span<const CurvePoint> points);

}  // namespace smscale
