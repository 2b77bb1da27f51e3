#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/budget.hpp"
#include "analysis/corun.hpp"
#include "analysis/curves.hpp"
#include "analysis/diagnosis.hpp"
#include "analysis/envelope.hpp"
#include "analysis/model.hpp"
#include "analysis/pressure.hpp"
#include "analysis/program.hpp"
#include "analysis/ranking.hpp"
#include "analysis/wall_clock.hpp"

namespace smscale {

/// What it costs to give up half the device.
struct Halving {
  int from_sms = 0;      ///< the most that were measured
  int to_sms = 0;        ///< the measured count nearest to half of that
  double time_lost = 0;  ///< as a fraction: 1 if the time doubles
};

/// The measured count at which a run takes the least energy.
struct Cheapest {
  int sms = 0;
  int block_size = 0;
  double joules = 0;
  double watts = 0;
  double saving = 0;        ///< as a fraction of the energy on the most SMs that were measured
  bool has_rivals = false;  ///< another SM count was metered too

  [[nodiscard]] bool saves_energy() const { return saving > least_real_difference; }
};

/// The answers for one curve. Rates are in `curve.unit`; the limiter and placement for which its
/// budgets hold are in `curve.setup`.
struct Findings {
  Curve curve;            ///< has a point; it refers to the Results, which must outlive it
  std::string caption{};  ///< the label, and what tells this curve from others of that label
  double best_rate = 0;
  std::optional<double> rate_per_sm{};  ///< at the fewest SMs measured, if its counts are SMs
  std::optional<double> ceiling{};      ///< the rate at which it flattens, if it does
  /// For `budget_percents`, if it `has_budgets`; under pressure, for as many as exist.
  std::vector<Budget> budgets{};
  /// If the host takes longer to enqueue a call than the whole GPU to run it. The rates and the
  /// budgets are then those of the GPU's time alone.
  std::optional<double> call_time_s{};
  Diagnosis diagnosis{};
  std::optional<Halving> halving{};
  std::optional<Model> model{};
  std::optional<Cheapest> cheapest{};              ///< where the records have energy
  std::optional<DeadlineBudget> deadline{};        ///< where one was given, and its counts are SMs
  std::optional<PressureFindings> pressure{};      ///< for a curve under pressure
  std::vector<BlockChoice> block_choices{};        ///< ascending; only where block sizes were swept
  Difference block_difference = Difference::none;  ///< unless it is clear, those choices are noise
  std::vector<Note> notes{};

  [[nodiscard]] std::optional<Budget> budget() const { return default_budget(budgets); }
};

/// All that a run answers. It refers to the Results, which must outlive it.
struct Analysis {
  const Results* results;
  std::optional<Seconds> deadline;
  /// One for each workload and setting, at the best block size for each SM count.
  std::vector<Findings> envelopes;
  std::vector<Curve> along_x;  ///< the lines of a run that is drawn over another axis than SMs
  std::vector<CorunFindings> coruns;
  std::vector<ProgramBudget> budgets;
  std::optional<Program> program;  ///< for a profile, whose kernels the envelopes are

  /// One for each curve that has a point, in the order of sweeps_of. They are worked out anew.
  [[nodiscard]] std::vector<Findings> by_block_size() const;
  /// The envelopes that are asked for a budget: with a deadline all, or else those not `along_x`.
  [[nodiscard]] std::vector<const Findings*> over_sms() const;
};

/// `curve` needs a point. `quiet` is the same without pressure, if it has any and that is known.
Findings findings_of(Curve curve, std::optional<Seconds> deadline = {},
                     const Curve* quiet = nullptr);

/// Throws InputError for a deadline on a profile that has no budget by the wall clock.
Analysis analyze(const Results& results, std::optional<Seconds> deadline = {});

/// The fewest measured SMs that reach `share` of the best rate, at the best block size; or for a
/// program, of its speed on the whole device. `name` is a label or a caption, and is needed where
/// there are several curves. Throws InputError unless it picks exactly one curve, and that has
/// budgets. In a profile it is a kernel or a range; without it the answer is the program's, or
/// nothing if the wall clock has not told that.
std::optional<int> sms_for(const Results& results, double share,
                           const std::optional<std::string>& name);

/// The same for the sum of a profile's kernels.
int kernels_sms_for(const Results& results, double share);

}  // namespace smscale
