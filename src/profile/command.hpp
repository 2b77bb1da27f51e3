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
  void start();
  /// The next from the profiled process. Nothing once the command has ended.
  std::optional<Message> receive();
  std::optional<Message> meet(Channel process);
  void check_exit(const Exit& exit) const;
  [[noreturn]] void refuse_run_without_passes() const;

  Settings settings_;
  Descriptor log_;
  int runs_ = 0;
  bool has_other_processes_ = false;
  std::vector<std::string> range_names_;

  // Of the current run.
  std::optional<Listener> listener_;
  std::optional<Process> process_;
  std::optional<Channel> profiled_;
  std::size_t requests_ = 0;
  std::size_t passes_ = 0;
};

/// The library that is injected: beside the program, or where it is installed. Throws MachineError.
std::filesystem::path find_tracer();

}  // namespace smscale
