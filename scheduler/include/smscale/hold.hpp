#pragma once

#include <chrono>

#include <smscale/memory.hpp>
#include <smscale/pressure.hpp>
#include <smscale/stream.hpp>
#include <smscale/topology.hpp>

namespace smscale {

/// Occupies every SM outside a set with parked blocks, so that any kernel launched on another
/// stream finds only the set free. It can be taken and released many times; Hold does it once.
///
/// While it is taken, whatever needs the whole GPU waits for it to end: a kernel's first launch,
/// cudaFree, a device-wide synchronize, a cooperative launch, clusters that fit no GPC of the set.
/// It therefore ends by itself after a while, and `release` tells if it did.
class Holder {
 public:
  explicit Holder(const SmSet& open);
  Holder(const Holder&) = delete;
  Holder& operator=(const Holder&) = delete;
  ~Holder() { let_go(); }  // freeing the members then waits for the blocks

  /// Returns once the open SMs, and only they, are free. False, and not taken, if the blocks could
  /// not all be placed: other work is running, or the set names an SM that the device lacks.
  /// With a `pressure`, which must outlive the hold, the blocks read that instead of sleeping.
  [[nodiscard]] bool take(std::chrono::duration<double> patience,
                          const Pressure* pressure = nullptr);

  /// False if it had ended by itself, so that some work may have had the whole GPU.
  [[nodiscard]] bool release();

  /// Tells the blocks to leave, and does not wait for them. It makes no CUDA call, so another
  /// thread can end a hold that this one is stuck behind. `release` must still come before the next
  /// `take`, or a wait for the device.
  void let_go() const { signals_->release = 1; }

  /// Of a hold that was taken: whether it has neither been ended nor ended by itself.
  [[nodiscard]] bool has_lasted() const { return signals_->release == 0 && signals_->expired == 0; }

  /// Whether it ended by itself because the GPU had moved a parked block to an open SM.
  [[nodiscard]] bool was_displaced() const { return signals_->displaced != 0; }

  /// Makes later holds leave these SMs open instead. It must not be taken.
  void choose(const SmSet& open);

  struct Signals {
    unsigned ready;
    unsigned release;
    unsigned expired;
    unsigned displaced;
  };
  struct Counters {
    unsigned arrived;
    unsigned staying;
    unsigned left;
    unsigned over;
  };

 private:
  int open_sms_ = 0;
  Stream stream_;
  Mapped<Signals> signals_;
  DeviceArray<unsigned char> is_open_{sm_id_limit};
  DeviceArray<Counters> counters_{1};
};

/// A Holder that is taken for the life of this object. Making and destroying it wait for the
/// device.
class Hold {
 public:
  /// Throws std::runtime_error if it cannot be taken.
  explicit Hold(const SmSet& open,
                std::chrono::duration<double> patience = std::chrono::seconds{10})
      : holder_{open} {
    take(patience, nullptr);
  }

  /// A busy hold: a hard neighbour for the work on `open`.
  Hold(const SmSet& open, const Pressure& pressure,
       std::chrono::duration<double> patience = std::chrono::seconds{10})
      : holder_{open} {
    take(patience, &pressure);
  }
  Hold(const SmSet& open, const Pressure&& pressure, std::chrono::duration<double> = {}) = delete;

  /// Ends it early. False if it had ended by itself: discard what was measured under it.
  [[nodiscard]] bool release() { return holder_.release(); }

 private:
  void take(std::chrono::duration<double> patience, const Pressure* pressure) {
    if (!holder_.take(patience, pressure)) throw std::runtime_error{"the SMs could not be held"};
  }

  Holder holder_;
};

}  // namespace smscale
