#include "analysis/model.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <boost/math/tools/minima.hpp>

namespace smscale {
namespace {

constexpr std::size_t least_points = 5;
constexpr double most_sharpness = 64;
/// A ceiling that costs the last point less than this could be noise.
constexpr double least_bend = 0.03;

/// The logarithm of the factor by which the ceiling lowers the rate, at `past_knee`: the logarithm
/// of the SM count over the count at which the straight line meets the ceiling.
double log_loss(double past_knee, double sharpness) {
  return std::max(past_knee, 0.0) +
         (std::log1p(std::exp(-sharpness * std::abs(past_knee))) / sharpness);
}

/// All but the sharpness are logarithms.
struct Fit {
  double sharpness;
  double knee;
  double rate_per_sm;
  double squares;
};

struct LogPoint {
  double sms;
  double rate_per_sm;
};

/// With the knee and the sharpness given, the best rate per SM is a mean.
Fit fit_at(const std::vector<LogPoint>& points, double sharpness, double knee) {
  double sum = 0;
  double squares = 0;
  for (const LogPoint& point : points) {
    const double implied = point.rate_per_sm + log_loss(point.sms - knee, sharpness);
    sum += implied;
    squares += implied * implied;
  }
  const double mean = sum / static_cast<double>(points.size());
  return {sharpness, knee, mean, squares - (sum * mean)};
}

/// The best of the fits that `fit_of` gives between `low` and `high`.
template <class FitOf>
Fit best_fit(double low, double high, FitOf fit_of) {
  constexpr int bits = 13;
  const auto squares = [&](double x) { return fit_of(x).squares; };
  return fit_of(boost::math::tools::brent_find_minima(squares, low, high, bits).first);
}

double error_of(const Model& model, std::span<const CurvePoint> points) {
  std::vector<double> errors;
  for (const CurvePoint& point : points) {
    errors.push_back(std::abs((model.rate_at(point.sms) / point.rate) - 1));
  }
  std::ranges::sort(errors);
  return errors[errors.size() - 1 - (errors.size() / 10)];
}

}  // namespace

double Model::rate_at(double sms) const {
  const double line = rate_per_sm * sms;
  return ceiling ? line * std::exp(-log_loss(std::log(line / *ceiling), sharpness)) : line;
}

std::optional<Model> fit_model(std::span<const CurvePoint> points) {
  if (points.size() < least_points) return {};
  std::vector<LogPoint> logs;
  for (const CurvePoint& point : points) {
    if (point.rate <= 0) return {};
    logs.push_back({std::log(point.sms), std::log(point.rate / point.sms)});
  }

  const Fit fit = best_fit(0, std::log(most_sharpness), [&](double log_sharpness) {
    const double sharpness = std::exp(log_sharpness);
    // A knee farther from the points changes nothing, which would leave the search no slope.
    const double reach = 5 / sharpness;
    return best_fit(logs.front().sms - reach, logs.back().sms + reach,
                    [&](double knee) { return fit_at(logs, sharpness, knee); });
  });
  if (fit.knee <= logs.front().sms) return {};

  Model model{.rate_per_sm = std::exp(fit.rate_per_sm),
              .ceiling = std::exp(fit.rate_per_sm + fit.knee),
              .sharpness = fit.sharpness};
  if (log_loss(logs.back().sms - fit.knee, fit.sharpness) < least_bend) {
    model = {.rate_per_sm = std::exp(fit_at(logs, 1, HUGE_VAL).rate_per_sm)};
  }
  model.error = error_of(model, points);
  return model;
}

}  // namespace smscale
