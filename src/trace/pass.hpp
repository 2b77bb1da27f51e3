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
      "one, so profile a part of it that has fewer shapes, with --range",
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
  /// If so, it stands for the time of that launch which no record of CUPTI covers.
  bool is_unrecorded = false;

  auto operator<=>(const KernelId&) const = default;
};

struct TracedKernel {
  KernelId id{};
  int registers = 0;
  int blocks_per_sm = 0;
  bool overlaps = false;  ///< it shared much of its time with another node of its graph

  bool operator==(const TracedKernel&) const = default;
};

/// Without these, a launch waits for the held SMs.
struct Needs {
  int cluster = 1;  ///< SMs of one GPC
  int sms = 1;      ///< for a cooperative grid, whose blocks must all be resident
  /// Work that launches more from the device ends only if the TPC that serves the device runtime is
  /// open.
  bool device_runtime = false;

  bool operator==(const Needs&) const = default;
};

/// Tells a launch before it runs, in any pass and process.
using Signature = std::uint64_t;

/// What its earlier calls have shown of a launch.
struct LaunchFacts {
  Needs needs{};
  double longest_s = 0;     ///< on the whole GPU
  bool is_clocked = false;  ///< until then, it may have more work than its records show
  /// Its only kernel, if recording would slow that. The clock alone then times it.
  std::optional<TracedKernel> clocked_kernel{};

  bool operator==(const LaunchFacts&) const = default;
};

using FactsBySignature = std::map<Signature, LaunchFacts>;

/// Why a call did not have exactly the SMs that it was dealt.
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

/// All that is known of a call before it runs, and so what SM counts are dealt to.
struct Site {
  std::uint64_t launch = 0;  ///< a hash of its signature, and of its range without the numbers
  Signature before = 0;      ///< the thread's launch before it in the pass

  auto operator<=>(const Site&) const = default;
};

/// Between two calls on the whole GPU, with which they are compared.
inline constexpr std::uint64_t most_held_in_a_row = 6;

/// The SM count for each call of a pass.
struct Deal {
  /// By a call's position among those of its site. The others get the whole GPU.
  std::map<Site, std::map<std::uint64_t, int>> by_site{};
  std::vector<int> deck{};  ///< for the calls of any other site, in turn

  /// Nothing if the call is not needed.
  [[nodiscard]] std::optional<int> count_for(Site site, std::uint64_t position) const;

  bool operator==(const Deal&) const = default;
};

struct PassRequest {
  std::optional<Deal> deal{};  ///< a warm-up has none, and is only traced
  double most_load = 1;        ///< the share of the GPU's SM time that launches may take
  Seconds rest{};              ///< before the first launch
  ClockRange steady_clocks{};  ///< the rest goes on, for a while, until the clock is one of these
  Seconds patience{};          ///< with a launch on the whole GPU
  FactsBySignature facts{};
  IdleWatch watch{};

  bool operator==(const PassRequest&) const = default;
};

/// What one kernel has of a call. A graph has many.
struct Portion {
  std::size_t kernel = 0;  ///< an index into the pass's
  std::uint64_t calls = 1;
  double time_s = 0;

  bool operator==(const Portion&) const = default;
};

/// The time that a call took, by kernel.
struct TracedCall {
  Site site{};
  std::uint64_t position = 0;  ///< among the pass's calls of its site
  /// Of a site with very many calls, it is the mean of so many like ones, from that position on.
  std::uint64_t repeats = 1;
  Signature after = 0;           ///< the thread's next launch
  int sms = 0;                   ///< that it was dealt; 0 if it was only traced, as in a warm-up
  int group = 0;                 ///< of the placement
  std::vector<int> first_sms{};  ///< that came before those of the placement
  std::optional<Unconfined> unconfined{};
  bool is_recorded_graph = false;  ///< which may have made it slower
  std::vector<Portion> portions{};

  [[nodiscard]] double time_s() const;

  bool operator==(const TracedCall&) const = default;
};

/// How far the times of two calls differ. Up to 1, they may have done the same work.
double unlikeness(double one_s, double other_s);

struct Pass {
  DeviceInfo device{};
  std::vector<TracedKernel> kernels{};
  std::vector<TracedCall> calls{};     ///< that gave the GPU work, in their order
  std::vector<Calls> sequence{};       ///< its indices are into `kernels`
  FactsBySignature facts{};            ///< of its launches
  std::uint64_t foreign_launches = 0;  ///< on another GPU, or in another context
  double elapsed_s = 0;                ///< from its first launch on, by the host's clock
  double rested_clock_mhz = 0;         ///< before the first launch
  double clock_mhz = 0;                ///< the mean over the launches' time
  Interference interference = Interference::none;

  [[nodiscard]] double time_s() const;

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
