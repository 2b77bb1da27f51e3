#pragma once

#include <exception>

#include "profile/schedule.hpp"
#include "run/run.hpp"

namespace smscale {

/// What is known of a program's untraced passes.
struct WallClock {
  std::vector<Record> records{};
  std::vector<Note> notes{};  ///< on why there is no more
};

struct ProfileOptions {
  std::filesystem::path folder;
  ProfileSettings settings{};
  std::string title{};
  std::vector<std::string> command{};
  /// Whether an earlier profile in the folder is discarded; if not, how a user says so.
  bool replaces = false;
  std::string way_to_replace{};
  Progress progress = Progress::shown;
  /// Is called before the first pass. Without it, the source is asked for one pass after the last.
  std::function<WallClock()> time_untraced{};
  OnStored on_stored{};
  /// Is called only if passes are stored by then, with their folder.
  std::function<void(const std::filesystem::path&)> on_interrupted{};
};

struct FinishedProfile {
  FinishedRun run;
  std::exception_ptr failure;  ///< the ProgramError that cut it short, if one did
};

/// Runs the passes of a profile, and stores them as it goes. Throws InputError before anything is
/// changed, ProgramError if nothing was measured, MachineError and Interrupted.
FinishedProfile run_profile(PassSource& source, const ProfileOptions& options);

}  // namespace smscale
