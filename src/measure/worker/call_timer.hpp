#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "kernels/callable.hpp"
#include "measure/device.hpp"
#include "measure/executor.hpp"
#include "measure/interference_watch.hpp"

namespace smscale {

/// Times a caller's function by the wall clock: a call, and a wait for the whole GPU. On fewer than
/// all SMs, it runs in the green context that `partition` gives.
class CallTimer final : public Executor {
 public:
  /// On all SMs, the function works in `stream`.
  CallTimer(std::unique_ptr<Device> device, cudaStream_t stream, Callable callable)
      : device_{std::move(device)}, stream_{stream}, callable_{std::move(callable)} {}
  ~CallTimer() override;

  [[nodiscard]] const DeviceInfo& info() const override { return device_->info(); }
  /// Throws MachineError if the function's work is still running after the timeout.
  Measurement measure(const Request& request) override;

 private:
  struct Count {
    PartitionPart part;
    bool is_proven = false;
  };

  /// Gets the function ready to be timed there.
  Count& move_to(const Point& point);
  Measurement visit(const Point& point);
  /// Where a call's time ends.
  enum class Until : std::uint8_t { device_is_idle, stream_is_idle };
  using Around = std::function<void(const std::function<void()>&)>;
  Seconds time_call(const PartitionPart& part, Until until = Until::device_is_idle,
                    const Around& around = {});
  /// A call during which the other SMs are held.
  struct Trial {
    int holds = 1;
    Seconds length{};  ///< of each
    Until until = Until::device_is_idle;
    int hits = 5;    ///< so many delayed calls show that work escapes
    int misses = 0;  ///< and so many may meanwhile show no delay
  };
  bool is_slowed_by(const Trial& trial, const PartitionPart& part, Seconds usual);
  void prove(const PartitionPart& part, Seconds usual);

  std::unique_ptr<Device> device_;
  cudaStream_t stream_;
  Callable callable_;
  InterferenceWatch interference_;
  Seconds timeout_{};
  bool is_stuck_ = false;

  std::map<std::pair<LimiterKind, int>, Count> counts_;
  const Count* current_ = nullptr;
  Seconds on_all_sms_{};
};

}  // namespace smscale
