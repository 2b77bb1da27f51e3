// The way into a command: CUDA loads the library that CUDA_INJECTION64_PATH names.

#include "injection/injection.hpp"

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <optional>

#include <unistd.h>

#include "support/channel.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "trace/gpu/process_tracer.hpp"
#include "trace/protocol.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

/// Connects this process's tracer with `smscale profile`.
class Injection {
 public:
  Injection() {
    if (is_whole_run_) return;
    process_ranges().mark_passes(range_, [this] { open_pass(); }, [this] { close_pass(); });
  }

  void attach() {
    if (socket_.empty()) return;
    try {
      process_tracer().attach();
    } catch (const std::exception& error) {
      send(message::Failure{error.what()});
      return;
    }
    is_attached_ = true;
    if (is_whole_run_ || is_open_) open_pass();
    call_at_exit();
  }

  static Injection& instance() {
    static auto* const injection = new Injection;
    return *injection;
  }

 private:
  [[nodiscard]] bool is_active() const { return is_attached_ && !is_forked_from_tracer(); }

  void open_pass() {
    is_open_ = true;
    if (is_active()) process_tracer().open_pass([this] { return ask_for_request(); });
  }

  void close_pass() {
    is_open_ = false;
    if (!is_active()) return;
    try {
      if (const std::optional<Pass> pass = process_tracer().close_pass()) send(*pass);
    } catch (const ProgramError& error) {
      send(message::Failure{error.what(), true});
    } catch (const std::exception& error) {
      send(message::Failure{error.what()});
    }
    if (is_dismissed_ && !is_whole_run_ && is_attached_.exchange(false)) process_tracer().detach();
  }

  std::optional<PassRequest> ask_for_request() {
    // Handlers run last to first, and this one must come before that of the program's runtime.
    if (!channel_) call_at_exit();
    const std::optional<std::string> line = send(message::Ready{}).receive();
    is_dismissed_ = !line;
    return line ? std::optional{decode_request(*line)} : std::nullopt;
  }

  static void call_at_exit() {
    std::atexit([] { instance().end(); });
  }

  void end() {
    if (!is_active()) return;
    if (is_whole_run_) close_pass();
    if (!channel_) send(message::Unused{process_ranges().names()});
    is_attached_ = false;
    process_tracer().drop_pass();  // a range that is still open was cut short
  }

  Channel& send(const Message& message) {
    if (!channel_) channel_ = Listener::connect(socket_);
    channel_->send(encode(message));
    return *channel_;
  }

  std::string socket_ = variable(socket_variable);
  std::string range_ = variable(range_variable);
  bool is_whole_run_ = range_.empty();
  std::atomic<bool> is_open_ = false;
  std::atomic<bool> is_attached_ = false;
  std::atomic<bool> is_dismissed_ = false;
  std::optional<Channel> channel_;
};

}  // namespace

void start_injection() { Injection::instance(); }

}  // namespace smscale

extern "C" int InitializeInjection() {
  static std::once_flag once;
  std::call_once(once, [] { smscale::Injection::instance().attach(); });
  return 1;
}
