#pragma once

#include <functional>

#include "measure/interference.hpp"
#include "model/failure.hpp"

namespace smscale {

/// For work that is timed by the wall clock, and so cannot be pinged meanwhile: it watches the idle
/// GPU after a visit, as often as that costs little.
class InterferenceWatch {
 public:
  /// Repeats `visit` if another process has passed by. Throws PointFailure if one stays.
  Measurement undisturbed(const std::function<Measurement()>& visit,
                          const std::function<Interference(const IdleWatch&)>& watch) {
    for (;;) {
      Measurement result = visit();
      if (Clock::now() < next_watch_) return result;

      IdleWatch how = judge_.watch();
      how.is_forced = true;
      using enum InterferenceJudge::Verdict;
      const InterferenceJudge::Verdict verdict = judge_.judge(watch(how));
      if (verdict == disturbed) throw PointFailure{Status::disturbed, used_by_another_process};
      if (verdict == measure_again) continue;
      next_watch_ = from_now(Seconds{1});
      return result;
    }
  }

 private:
  InterferenceJudge judge_;
  Clock::time_point next_watch_;
};

}  // namespace smscale
