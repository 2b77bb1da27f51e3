#pragma once

#include <chrono>
#include <future>
#include <string>

#include <smscale/stream.hpp>

namespace smscale {

/// Finds out why enqueuing a run waits for the GPU. While the host's thread is stuck in the driver,
/// a second one tries some calls: each cause holds up other ones.
class WaitWatcher {
 public:
  /// Make it before a hold or a gate.
  explicit WaitWatcher(cudaStream_t watched);

  /// Call it just before enqueuing behind a gate that lasts for `timeout`.
  void start(std::chrono::duration<double> timeout);
  /// The cause and its remedy. Needs a `start`.
  [[nodiscard]] std::string cause() { return cause_.get(); }

 private:
  cudaStream_t watched_;
  Stream other_;
  std::future<std::string> cause_;
};

}  // namespace smscale
