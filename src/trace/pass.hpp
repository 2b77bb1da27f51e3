#pragma once

// What the tracer is told before a pass, and what it reports after it.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "measure/interference.hpp"
#include "measure/throttling.hpp"
#include "model/device_info.hpp"
#include "model/note.hpp"
#include "model/profile.hpp"
#include "support/clock.hpp"
#include "support/errors.hpp"

namespace smscale {

inline constexpr std::size_t most_kernels = 20'000;

inline void refuse_too_many_kernels(std::size_t kernels) {
  if (kernels <= most_kernels) return;
  throw ProgramError{
      "the program has more kernels than the limit of {}; each name, launch shape and range makes "
      "one, so keep counters out of the ranges' names, and shapes the same in every pass",
      most_kernels};
}

struct TracedShape {
  std::array<int, 3> grid{};
  std::array<int, 3> block{};
  int cluster = 1;          ///< its blocks
  std::uint64_t bytes = 0;  ///< of a copy or a fill, which has no grid

  [[nodiscard]] std::uint64_t blocks() const {
    return std::uint64_t{1} * grid[0] * grid[1] * grid[2];
  }
  [[nodiscard]] int threads() const { return block[0] * block[1] * block[2]; }

  auto operator<=>(const TracedShape&) const = default;
};

/// The launches that share all of this are the calls of one kernel.
struct KernelId {
  TracedShape shape{};
  std::string range{};  ///< the innermost; empty if there is none
  std::string name{};   ///< mangled

  auto operator<=>(const KernelId&) const = default;
};

/// Without these, a launch waits for the held SMs.
struct Needs {
  int cluster = 1;  ///< SMs of one GPC
  int sms = 1;      ///< for a cooperative grid, whose blocks must all be resident

  bool operator==(const Needs&) const = default;
};

/// Tells a launch before it runs, in any pass and process.
using Signature = std::uint64_t;

/// Why a launch did not have exactly the SMs of its pass.
enum class Unconfined : std::uint8_t {
  cluster,
  cooperative,
  green_context,
  capture,
  unknown_call,
  stalled,
  busy,
  not_held,
  wrong_sms,
};

struct PassRequest {
  int sms = 0;                 ///< 0 for a warm-up, which is only traced
  double most_load = 1;        ///< the share of the GPU's SM time that launches may take
  Seconds rest{};              ///< before the first launch
  ClockRange steady_clocks{};  ///< the rest goes on, for a while, until the clock is one of these
  Seconds timeout{};           ///< of a launch under the hold
  std::map<Signature, Needs> needs{};
  IdleWatch watch{};

  bool operator==(const PassRequest&) const = default;
};

/// The calls of one kernel in one pass.
struct Tally {
  KernelId kernel{};
  std::uint64_t calls = 0;
  double time_s = 0;
  double overlap_s = 0;                    ///< of that, beside another node of its graph
  int group = 0;                           ///< of the placement; the largest that a call had
  std::optional<Unconfined> unconfined{};  ///< if any call was
  int registers = 0;
  int blocks_per_sm = 0;

  bool operator==(const Tally&) const = default;
};

struct Pass {
  DeviceInfo device{};
  std::vector<Tally> tallies{};
  std::vector<Calls> sequence{};  ///< its indices are into `tallies`
  std::map<Signature, Needs> needs{};
  std::uint64_t launches = 0;          ///< a graph is one
  std::uint64_t foreign_launches = 0;  ///< on another GPU, or in another context
  double longest_launch_s = 0;         ///< of those that were confined, or only traced
  double rested_clock_mhz = 0;         ///< before the first launch
  double clock_mhz = 0;                ///< the mean over the launches' time
  Interference interference = Interference::none;

  [[nodiscard]] double time_s() const {
    double sum_s = 0;
    for (const Tally& tally : tallies) sum_s += tally.time_s;
    return sum_s;
  }

  bool operator==(const Pass&) const = default;
};

/// A program whose passes can be had one by one.
class PassSource {
 public:
  virtual ~PassSource() = default;

  /// Nothing if the program came to its end first; the next call starts it again. Throws
  /// ProgramError, MachineError and Interrupted.
  virtual std::optional<Pass> run(const PassRequest& request) = 0;

  /// By the wall clock, once no traced pass is under way; nothing if it cannot tell.
  virtual std::optional<Seconds> time_untraced_pass() { return {}; }
  /// Is called when no more passes are wanted.
  virtual void let_go() {}

  /// Sentences on what ran untouched.
  [[nodiscard]] virtual std::vector<Note> notes() const { return {}; }
};

}  // namespace smscale
