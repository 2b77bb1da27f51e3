#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <smscale/hold.hpp>
#include <smscale/topology.hpp>

#include "measure/device.hpp"
#include "measure/gpu/gpu_api.hpp"

namespace smscale {

/// What a limiter is made for.
struct LimiterArgs {
  const WorkloadInstance& instance;
  const Point& point;
  const Topology& topology;
  SmSet sms;
  cudaStream_t stream;  ///< to launch into, unless the limiter has its own
  GpuApi& gpu;
};

/// A run, for a limiter that has to try one itself.
struct Trial {
  std::function<void()> reset;  ///< into the limiter's stream, or ahead of it
  std::function<void()> launch;
  Seconds timeout;       ///< for the run on its own SMs
  Seconds gate_timeout;  ///< for a gate in front of it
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
  [[nodiscard]] const WorkloadInstance& instance() const { return instance_; }

  /// The limiter of a co-run's other side, which has the rest of the SMs.
  virtual std::unique_ptr<Limiter> make_other_side(const LimiterArgs& args);

  /// Follows the workload's own `prepare`. If `launch` runs another kernel, returns its occupancy.
  virtual std::optional<KernelFacts> prepare() { return {}; }

  /// Whether each point needs an ordinary launch first, to load its kernels and predict its time.
  [[nodiscard]] virtual bool needs_dry_run() const { return true; }
  /// After the dry run. Throws PointFailure if the work does not stay inside the limit.
  virtual void verify(const Trial& /*trial*/, Clock::time_point /*deadline*/) {}

  /// How many times as long a run can take as on SMs that have the GPU to themselves.
  [[nodiscard]] virtual int most_slowdown() const { return 1; }
  /// After the samples: what it measures itself.
  virtual void add_metrics(const Trial& /*trial*/, Clock::time_point /*deadline*/,
                           Metrics& /*metrics*/) {}

  /// A limit that must end by itself lasts for `timeout`.
  virtual void begin(Seconds /*timeout*/) {}
  virtual void arm() {}
  virtual void launch() { instance_.workload->launch(launch_); }
  /// Throws PointFailure if the limit did not hold.
  virtual Proof end() = 0;

  /// Within the limit, for runs that follow one another without a pause.
  void enqueue_reset();
  void enqueue_reset_and_run();

 protected:
  /// For a tile workload. Throws Unsupported for another.
  [[nodiscard]] QueueOptions queue_options() const;

  const WorkloadInstance& instance_;
  Launch launch_;

 private:
  std::vector<Stream> further_streams_;
};

/// The limiter that the point names. Throws Unsupported for what that cannot do.
std::unique_ptr<Limiter> make_limiter(const LimiterArgs& args);

/// Specialised for each kind, by its file in limiters/.
template <LimiterKind>
std::unique_ptr<Limiter> make_limiter_of(const LimiterArgs& args);

/// Throws Stall if it cannot be taken.
void take(Holder& holder, Seconds timeout, const Pressure* pressure = nullptr);

}  // namespace smscale
