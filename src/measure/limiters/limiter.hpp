#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <smscale/green.hpp>
#include <smscale/hold.hpp>
#include <smscale/topology.hpp>

#include "measure/device.hpp"

namespace smscale {

/// What a limiter is made for.
struct LimiterArgs {
  const WorkloadInstance& instance;
  const Setup& setup;
  const Topology& topology;
  SmSet sms;
  cudaStream_t stream;                          ///< to launch into
  std::shared_ptr<const GreenContext> green{};  ///< for a green limiter, which has its own stream
};

/// A run, for a limiter that has to try one itself.
struct Trial {
  std::function<void()> reset;  ///< into the limiter's stream, or ahead of it
  std::function<void()> launch;
  Seconds timeout;  ///< for a gate in front of it
};

/// Confines the runs of one point. Between `begin` and `end` come one or more of `arm` and
/// `launch`, and a wait for the stream. Only `launch` is timed.
class Limiter {
 public:
  explicit Limiter(const LimiterArgs& args);
  Limiter(const Limiter&) = delete;
  Limiter& operator=(const Limiter&) = delete;
  virtual ~Limiter() = default;

  /// The workload's own launch at this point. All of a run goes into its stream.
  [[nodiscard]] const Launch& ordinary_launch() const { return launch_; }

  /// Follows the workload's own `prepare`. If `launch` runs another kernel, tells how that fits.
  virtual std::optional<KernelFacts> prepare() { return {}; }

  /// Whether each point needs an ordinary launch first, to load its kernels and predict its time.
  [[nodiscard]] virtual bool needs_dry_run() const { return true; }
  /// After the dry run. Throws PointFailure if the work does not stay inside the limit.
  virtual void verify(const Trial& /*trial*/, Clock::time_point /*deadline*/) {}

  /// A limit that must end by itself lasts for `timeout`.
  virtual void begin(Seconds /*timeout*/) {}
  virtual void arm() {}
  virtual void launch() { workload_.launch(launch_); }
  /// Throws PointFailure if the limit did not hold.
  virtual Proof end() = 0;

 protected:
  Workload& workload_;
  Launch launch_;

 private:
  std::shared_ptr<const GreenContext> green_;
  std::vector<Stream> further_streams_;  // after their context, so that they go first
};

/// The limiter that the setup names.
std::unique_ptr<Limiter> make_limiter(const LimiterArgs& args);

/// `own`'s limiter, with `neighbour`'s workload running on its SMs from `begin` to `end`.
std::unique_ptr<Limiter> make_corun_limiter(const LimiterArgs& own, const LimiterArgs& neighbour);

/// Throws PointFailure if the stream is still busy at `deadline`.
void wait(cudaStream_t stream, Clock::time_point deadline);
void wait(const Event& event, Clock::time_point deadline);

/// Throws Stall if it cannot be taken.
void take(Holder& holder, Seconds timeout);

// One file each, in limiters/. They throw Unsupported for what they cannot do.
std::unique_ptr<Limiter> make_queue_limiter(const LimiterArgs& args);
std::unique_ptr<Limiter> make_hold_limiter(const LimiterArgs& args);
std::unique_ptr<Limiter> make_green_limiter(const LimiterArgs& args);
std::unique_ptr<Limiter> make_waiters_limiter(const LimiterArgs& args);
std::unique_ptr<Limiter> make_no_limiter(const LimiterArgs& args);

}  // namespace smscale
