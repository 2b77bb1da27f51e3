// How well a model that is fitted to a few points predicts the rest of a recorded curve.

#include "analysis/model.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/captions.hpp"
#include "sections.hpp"
#include "store/folder.hpp"

namespace smscale {
namespace {

constexpr std::size_t fitted_points = 12;

void predict(const Curve& curve, const std::string& name) {
  std::vector<CurvePoint> fitted;
  std::vector<CurvePoint> others;
  for (std::size_t i = 0; i < curve.points.size(); ++i) {
    // Evenly spaced, from the first to the last.
    const bool is_next = i == fitted.size() * (curve.points.size() - 1) / (fitted_points - 1);
    (is_next ? fitted : others).push_back(curve.points[i]);
  }
  const std::optional<Model> model = fit_model(fitted);
  std::vector<double> errors;
  errors.reserve(others.size());
  for (const CurvePoint& point : others) {
    errors.push_back(model ? std::abs((model->rate_at(point.sms) / point.rate) - 1) : 1);
  }
  const auto close = std::ranges::count_if(errors, [](double error) { return error <= 0.05; });
  show(fmt::format("{}: share predicted within 5%", name),
       static_cast<double>(close) / static_cast<double>(errors.size()),
       fmt::format("{} points from {}; the worst is {:.1f}% off", others.size(), fitted.size(),
                   100 * std::ranges::max(errors)));
}

}  // namespace

void bench_model(const std::vector<std::string>& folders) {
  for (const std::string& folder : folders) {
    const Results results = read_results(folder);
    const std::vector<Curve> curves = curves_of(results);
    const std::vector<std::string> names = captions(pointers_to(curves));
    for (std::size_t i = 0; i < curves.size(); ++i) {
      if (curves[i].points.size() >= 2 * fitted_points) predict(curves[i], names[i]);
    }
  }
}

}  // namespace smscale
