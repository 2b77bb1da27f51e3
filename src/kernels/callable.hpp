#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include <smscale/workload.hpp>

#include "support/lent_thread.hpp"

namespace smscale {

/// A caller's own function, which launches into the stream that it is given. Each part may throw
/// Interrupted to end the run.
struct Callable {
  std::function<void(cudaStream_t stream, int sms)> launch;
  std::function<void(cudaStream_t stream)> reset;  ///< before every run, untimed
  std::function<Fault()> check{};  ///< of the last run; without one, points are unchecked
  std::uint64_t bytes = 0;
  std::uint64_t flops = 0;
  /// Untimed, whenever the stream or the count changes.
  std::function<void(cudaStream_t stream, int sms)> prepare{};
  LentThread* thread = nullptr;  ///< on which its parts run, if not on their caller's
  Things per_run{};
  std::string libraries{};  ///< changes with those that it may call
  /// Before the run that `check` judges: spoils what earlier ones wrote.
  std::function<void()> poison{};
  std::function<std::uint64_t()> returned_bytes{};  ///< of the array that a run returns, or 0
};

/// It has no arena, so it answers for its memory itself.
class CallableWorkload final : public Workload {
 public:
  explicit CallableWorkload(Callable callable) : callable_{std::move(callable)} {}

  [[nodiscard]] Work work() const override;
  std::optional<KernelFacts> prepare(const Launch& launch) override;
  void reset(cudaStream_t stream) override { callable_.reset(stream); }
  void launch(const Launch& launch) override { callable_.launch(launch.stream, launch.sms); }
  [[nodiscard]] Fault check() override { return callable_.check ? callable_.check() : Fault{}; }

  void poison() const;
  /// What it returns; or without such an array, all of its bytes.
  [[nodiscard]] std::uint64_t writable_bytes() const;
  [[nodiscard]] LentThread* thread() const { return callable_.thread; }

 private:
  Callable callable_;
  std::pair<cudaStream_t, int> prepared_for_{};
};

/// As a workload. Its fingerprint cannot cover its code.
Registration registration_of(const Callable& callable);

/// Null for another kind of workload.
const CallableWorkload* as_callable(const Workload& workload);

/// Null unless it is a callable that has a thread.
LentThread* thread_of(const Workload& workload);

}  // namespace smscale
