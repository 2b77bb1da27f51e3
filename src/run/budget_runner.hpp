#pragma once

#include <functional>
#include <span>
#include <vector>

#include "measure/executor.hpp"
#include "run/run.hpp"

namespace smscale {

/// Measures a curve by the wall clock, and goes on from those of `stored` that are its own. After
/// each round, `keep` gets the records that have changed. Returns whether anything was measured.
///
/// Throws ProgramError if the program fails on the whole device after it has worked there: that
/// point must not lose its samples, and no other can be judged without it.
bool run_budget(const PlannedCurve& curve, const MeasureSettings& settings, Executor& executor,
                std::span<const Record> stored, const std::function<void(Record)>& keep,
                Progress progress);

/// The records of an experiment by the wall clock, for a caller that stores them itself.
std::vector<Record> measure_budget(const Experiment& experiment, Executor& executor,
                                   Progress progress);

}  // namespace smscale
