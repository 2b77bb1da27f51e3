// Times a command's ranges for `smscale budget`. It needs only NVTX, and no CUPTI.

#include <cstdlib>
#include <optional>
#include <thread>

#include <cuda.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <smscale/driver_functions.hpp>

#include "injection/injection.hpp"
#include "support/channel.hpp"
#include "support/environment.hpp"
#include "support/names.hpp"
#include "trace/protocol.hpp"
#include "trace/range_protocol.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

/// For the calling thread's context, or else the first GPU's primary one; it starts neither.
void wait_for_gpu() {
  static bool has_driver = false;
  if (!has_driver && dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD) == nullptr) return;
  has_driver = true;
  static const struct {
    SMSCALE_DRIVER_FUNCTION(CtxGetCurrent);
    SMSCALE_DRIVER_FUNCTION(CtxSetCurrent);
    SMSCALE_DRIVER_FUNCTION(CtxSynchronize);
    SMSCALE_DRIVER_FUNCTION(DevicePrimaryCtxGetState);
    SMSCALE_DRIVER_FUNCTION(DevicePrimaryCtxRetain);
    SMSCALE_DRIVER_FUNCTION(DevicePrimaryCtxRelease);
  } driver;

  // An error is left to the program, whose next call meets it too.
  CUcontext context = nullptr;
  if (driver.CtxGetCurrent(&context) != CUDA_SUCCESS) return;
  if (context != nullptr) {
    driver.CtxSynchronize();
    return;
  }
  unsigned flags = 0;
  int is_active = 0;
  driver.DevicePrimaryCtxGetState(0, &flags, &is_active);
  if (is_active == 0 || driver.DevicePrimaryCtxRetain(&context, 0) != CUDA_SUCCESS) return;
  driver.CtxSetCurrent(context);
  driver.CtxSynchronize();
  driver.CtxSetCurrent(nullptr);
  driver.DevicePrimaryCtxRelease(0);
}

/// It polls at first, since a thread that has slept is slower for a millisecond or so.
std::optional<std::string> answer_on(Channel& channel) {
  for (const auto deadline = from_now(Seconds{0.05});
       Clock::now() < deadline && !channel.closed();) {
    if (auto line = channel.receive(Clock::time_point{})) return line;
    std::this_thread::yield();
  }
  return channel.receive();
}

/// Ranges calls it for one range at a time.
class RangeTimer {
 public:
  void on_start() {
    range_started_ = Clock::now();
    if (!is_active() || ranges_left_ > 0) return;
    wait_for_gpu();
    const Seconds gap = channel_ ? Clock::now() - ended_ : Seconds{};
    const auto line = answer_on(send(fmt::format("{}{}", range_protocol::waits, gap.count())));
    is_dismissed_ = !line;
    ranges_left_ = line ? std::stoi(*line) : 0;
    times_s_.clear();
    started_ = range_started_ = Clock::now();
  }

  void on_end() {
    if (!is_active() || ranges_left_ == 0) return;
    constexpr std::size_t most_times = 4096;
    if (times_s_.size() < most_times)
      times_s_.push_back(Seconds{Clock::now() - range_started_}.count());
    if (--ranges_left_ > 0) return;
    const Seconds host_time = Clock::now() - started_;
    wait_for_gpu();
    const Seconds time = Clock::now() - started_;
    send(fmt::format("{}{} {} {}", range_protocol::took, time.count(), (time - host_time).count(),
                     fmt::join(times_s_, " ")));
    ended_ = Clock::now();
  }

  void on_exit() {
    const std::vector<std::string> names = process_ranges().names();
    if (channel_ || names.empty()) return;
    send(on_one_line(fmt::format("{}\"{}\"", range_protocol::had, fmt::join(names, "\", \""))));
  }

 private:
  /// A forked child has its parent's socket.
  [[nodiscard]] bool is_active() const {
    return !is_dismissed_ && (!channel_ || getpid() == owner_);
  }

  Channel& send(const std::string& line) {
    if (!channel_) {
      channel_ = Listener::connect(socket_);
      owner_ = getpid();
    }
    channel_->send(line);
    return *channel_;
  }

  std::string socket_ = variable(range_protocol::socket_variable);
  std::optional<Channel> channel_;
  pid_t owner_ = 0;
  bool is_dismissed_ = false;
  int ranges_left_ = 0;
  Clock::time_point started_;
  Clock::time_point ended_;
  Clock::time_point range_started_;
  std::vector<double> times_s_;
};

}  // namespace

void start_range_timer() {
  // It is never destroyed, since ranges can end while the process exits.
  static RangeTimer* const timer = [] {
    auto* const made = new RangeTimer;
    process_ranges().mark_passes(
        variable(range_variable), [made] { made->on_start(); }, [made] { made->on_end(); });
    std::atexit([] { timer->on_exit(); });
    return made;
  }();
}

}  // namespace smscale
