#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/budget.hpp"
#include "analysis/diagnosis.hpp"

namespace smscale {

/// A sum has no number at a count where its kernels without one make up more than this.
inline constexpr double most_unmeasured_share = 0.05;

/// A kernel of a profile, or a sum of kernels. Its times are those of a mean pass.
struct Part {
  Curve curve;        ///< it may have no point
  KernelInfo info{};  ///< of a sum, only the label and the calls
  double share = 0;   ///< of the program's time on the whole GPU
  std::vector<Budget> budgets{};
  Diagnosis diagnosis{};  ///< of a sum, the bound that has most of its time
  /// For a sum, at each count: the share of its time that is unknown, since kernels have no
  /// number there.
  std::map<int, double> unmeasured_shares{};
  /// For a sum: the same, but with each kernel level from the first count that holds its blocks.
  std::optional<Curve> levelled{};
  std::vector<std::size_t> members{};  ///< of a name or a range: indices into `Program::kernels`

  /// The one that its budgets go by.
  [[nodiscard]] const Curve& budget_curve() const { return levelled ? *levelled : curve; }
  /// What it enters a sum with.
  [[nodiscard]] double time_near(int sms) const;
  /// On the whole GPU.
  [[nodiscard]] double time_s() const { return time_near(curve.device->sms); }
  [[nodiscard]] std::optional<Budget> budget() const { return default_budget(budgets); }
  /// That budget's count; without one, all.
  [[nodiscard]] int sms_needed() const;
};

/// The answers of a profile. It refers to the Results, which must outlive it.
struct Program {
  Part whole;
  std::vector<Part> kernels{};  ///< the longest first
  std::vector<Part> names{};    ///< likewise; each sums a kernel over its shapes and ranges
  /// Likewise; none unless a kernel has a range. The kernels outside all ranges have an empty
  /// label.
  std::vector<Part> ranges{};
  /// Of the GPU's SM time, what is left free if each kernel has only the SMs that it needs.
  /// It is unknown unless some kernel has a budget.
  std::optional<double> spare_share{};
  /// The calls of a pass in their order, with indices into `kernels`. It may be unknown.
  std::vector<Calls> sequence{};
};

/// Nothing unless `results` are a profile, and have a record.
std::optional<Program> program_of(const Results& results);

}  // namespace smscale
