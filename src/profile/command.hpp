#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/process.hpp"
#include "trace/protocol.hpp"

namespace smscale {

/// A user's command, with the tracer injected. It starts with the first pass that is asked for, and
/// again as often as passes are.
class TracedCommand final : public PassSource {
 public:
  struct Settings {
    std::vector<std::string> command;
    std::optional<std::string> range;  ///< the NVTX range that is a pass; or else a whole run is
    std::filesystem::path log;         ///< for what the command prints
    std::filesystem::path tracer;      ///< the library
  };

  explicit TracedCommand(Settings settings) : settings_{std::move(settings)} {}
  TracedCommand(const TracedCommand&) = delete;
  TracedCommand& operator=(const TracedCommand&) = delete;
  /// Interrupts a command that still runs, and kills it if that does not end it.
  ~TracedCommand() override;

  /// Also throws InputError, if the command cannot be started.
  std::optional<Pass> run(const PassRequest& request) override;
  std::optional<Seconds> time_untraced_pass() override;
  void let_go() override;
  [[nodiscard]] std::vector<Note> notes() const override;

  /// After `let_go`. False if it still runs after `timeout`. Throws ProgramError if it failed.
  bool wait(Seconds timeout);

 private:
  /// A process of the command that has launched.
  struct Client {
    std::optional<Channel> channel;  ///< none once it runs on untouched
    double time_s = 0;               ///< of its kernels
    bool is_in_pass = false;
    std::optional<Pass> pass{};  ///< that is yet to be handed on
  };

  void start();
  /// Hears the processes for a moment. False once the command has ended.
  bool listen(const PassRequest& request);
  void meet(Channel process, const PassRequest& request);
  void hear(std::size_t place, Message message, const PassRequest& request);
  [[nodiscard]] std::optional<Pass> take_pass();
  void check_exit(const Exit& exit) const;
  [[noreturn]] void refuse_run_without_passes() const;

  Settings settings_;
  Descriptor log_;
  int runs_ = 0;
  std::size_t profiled_ = 0;  ///< by the order of their first launches
  bool is_choosing_ = true;   ///< until a pass is dealt, all are traced, to find the busiest
  bool has_other_processes_ = false;
  bool was_loaded_ = false;
  std::vector<std::string> range_names_;

  // Of the current run.
  std::optional<Listener> listener_;
  std::optional<Process> process_;
  std::vector<Client> clients_;
  std::size_t passes_ = 0;
};

/// The library that is injected: beside the program, or where it is installed. Throws MachineError.
std::filesystem::path find_tracer();

}  // namespace smscale
