#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/channel.hpp"

namespace smscale {

/// How a process ended.
struct Exit {
  int code = 0;
  int signal = 0;

  [[nodiscard]] bool ok() const { return code == 0 && signal == 0; }
  /// "exit status 1", "signal 11 (Segmentation fault)".
  [[nodiscard]] std::string text() const;
};

/// A child process, started without a shell. The destructor ends it. Unless it has a side channel,
/// it leads a session without a terminal, and all that it has started ends with it if it fails or
/// is interrupted, and if this process dies first.
class Process {
 public:
  /// The descriptor on which a child with `Wiring::side_channel` finds its end.
  static constexpr int side_channel_descriptor = 3;

  enum class Wiring : std::uint8_t {
    capture,       ///< the channel carries its standard output and error
    side_channel,  ///< it has the channel to itself; what it prints goes to our standard error
  };

  /// Looks `command[0]` up on the PATH. It has `variables` ("NAME=value") in place of ours. Throws
  /// MachineError if it cannot be started.
  Process(const std::vector<std::string>& command, Wiring wiring,
          const std::vector<std::string>& variables = {});

  /// A user's command, which prints to `log`.
  Process(const std::vector<std::string>& command, const Descriptor& log,
          const std::vector<std::string>& variables);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  Channel& channel() { return channel_; }

  /// 0 once it has been waited for.
  [[nodiscard]] pid_t id() const { return id_; }
  /// Unlike `poll`, this leaves what it has started alone.
  [[nodiscard]] bool has_ended() const;

  /// Waits for its end.
  Exit wait();
  /// Nothing while it runs.
  std::optional<Exit> poll();
  /// Likewise, after waiting that long at most.
  std::optional<Exit> wait_for(Seconds timeout);

  /// As Ctrl-C would.
  void interrupt();

 private:
  class Guard;

  void signal(int number) const;
  void reap(int options);

  Channel channel_{Descriptor{}};
  pid_t id_ = 0;
  std::unique_ptr<Guard> guard_;  ///< while it leads a session
  bool is_interrupted_ = false;
  Exit exit_;
};

struct Finished {
  Exit exit;
  std::string output;  ///< standard output and error together
};

/// Runs a program to its end in `folder`. Throws MachineError if it cannot be started.
Finished run_program(const std::vector<std::string>& command,
                     const std::filesystem::path& folder = {});

/// What a helper that smscale starts of itself has as its first word.
inline constexpr auto this_program = "/proc/self/exe";

}  // namespace smscale
