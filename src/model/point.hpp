#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <smscale/description.hpp>

#include "model/command.hpp"
#include "model/limiter.hpp"
#include "support/names.hpp"
#include "support/units.hpp"

namespace smscale {

enum class Role : std::uint8_t {
  sweep,
  reference,  ///< the whole device, for a curve that stops short of it
  repeat,     ///< a point measured again at the end, to reveal drift; in no curve
  search,     ///< chosen by `sms = "auto"`, so another run may choose others
};
template <>
inline constexpr std::array<std::string_view, 4> enum_names<Role>{"sweep", "reference", "repeat",
                                                                  "search"};

enum class Cache : std::uint8_t { cold, warm };
template <>
inline constexpr std::array<std::string_view, 2> enum_names<Cache>{"cold", "warm"};

/// Work that reaches the power limit has two speeds.
enum class Load : std::uint8_t {
  burst,      ///< before the limit acts
  sustained,  ///< back to back, once the clock has settled
};
template <>
inline constexpr std::array<std::string_view, 2> enum_names<Load>{"burst", "sustained"};

/// The power limit acts on the mean of about a second, and the clock swings with that period.
inline constexpr Seconds sustained_window{1};
/// It has let go after this long, so no rest needs to be longer.
inline constexpr Seconds full_rest{0.3};

/// What the SMs that a hold takes away do meanwhile.
enum class PressureKind : std::uint8_t {
  none,    ///< they sleep
  memory,  ///< they read DRAM as fast as they can
  cache,   ///< they read within L2
};
template <>
inline constexpr std::array<std::string_view, 3> enum_names<PressureKind>{"none", "memory",
                                                                          "cache"};

/// How many SMs of one GPC `spread` can deal at a time.
inline constexpr std::array spread_groups{2, 4, 8, 16};

/// Which SMs a count stands for.
struct PlacementChoice {
  enum class Kind : std::uint8_t { spread, packed, driver, listed };
  Kind kind = Kind::spread;
  std::vector<int> ids{};             ///< for `listed`: N SMs are its first N
  int group = spread_groups.front();  ///< for `spread`

  /// "spread", "spread:8", "packed", "driver" (a green context's own choice), or "ids 0 2 4".
  [[nodiscard]] std::string text() const;
  static PlacementChoice parse(std::string_view text);

  auto operator<=>(const PlacementChoice&) const = default;
};

enum class CorunSide : std::uint8_t { first, second };
template <>
inline constexpr std::array<std::string_view, 2> enum_names<CorunSide>{"first", "second"};

enum class NeighbourState : std::uint8_t { idle, running };
template <>
inline constexpr std::array<std::string_view, 2> enum_names<NeighbourState>{"idle", "running"};

/// How two sides share a device, from the least to set up to the most.
enum class Arrangement : std::uint8_t {
  shared,    ///< two streams, or two processes in time slices: the default
  mps,       ///< two processes under MPS
  priority,  ///< the second side's work goes first
  cap,       ///< only the first side is limited
  split,     ///< both are
};
template <>
inline constexpr std::array<std::string_view, 5> enum_names<Arrangement>{
    "shared", "mps", "priority", "cap", "split"};

/// Whether it comes with a count for the first side. The second side's points ask for the rest,
/// which a cap does not keep them to.
constexpr bool has_count(Arrangement arrangement) { return arrangement >= Arrangement::cap; }

/// A point's part in a co-run: two workloads at once. `shared` beside an idle neighbour is a side
/// alone on the whole device.
struct CorunPart {
  std::string label;  ///< the co-run's
  NeighbourState neighbour{};
  CorunSide side{};
  Arrangement arrangement = Arrangement::split;
  double requests_per_s = 0;  ///< 0 for a side that runs back to back

  auto operator<=>(const CorunPart&) const = default;
};

/// For arrays with an entry for each side.
constexpr std::size_t index_of(CorunSide side) { return static_cast<std::size_t>(side); }

/// Everything about a point but its SM count: what the points of a curve over SMs share.
struct Setup {
  std::string label{};
  std::string workload{};
  Params params{};  ///< the workload's, and the remaining axes
  std::optional<CorunPart> corun{};
  LimiterKind limiter = LimiterKind::queue;
  PlacementChoice placement{};
  int block_size = 0;  ///< 0 for a workload that takes none

  /// The label that a user gave to what this is part of: the co-run's, or else its own.
  [[nodiscard]] const std::string& outer_label() const { return corun ? corun->label : label; }
  [[nodiscard]] bool is_by_wall_clock() const { return smscale::is_by_wall_clock(workload); }
  /// Of its side; 0 in a sweep.
  [[nodiscard]] std::size_t side_index() const { return corun ? index_of(corun->side) : 0; }
  /// Whether it is that side of a co-run, in that arrangement.
  [[nodiscard]] bool is_side(CorunSide side, Arrangement arrangement) const {
    return corun && corun->side == side && corun->arrangement == arrangement;
  }
  /// Of a side of a co-run.
  [[nodiscard]] Arrangement arrangement() const {
    return corun ? corun->arrangement : Arrangement::shared;
  }
  [[nodiscard]] bool has_neighbour() const {
    return corun && corun->neighbour == NeighbourState::running;
  }
  [[nodiscard]] double requests_per_s() const { return corun ? corun->requests_per_s : 0; }
  /// The time from one run to the next: no side runs more often than its requests come.
  [[nodiscard]] double period_s(double run_s) const {
    return requests_per_s() > 0 ? std::max(run_s, 1 / requests_per_s()) : run_s;
  }
  [[nodiscard]] Cache cache() const;
  [[nodiscard]] Load load() const;
  [[nodiscard]] PressureKind pressure() const;
  /// The same, beside SMs that sleep.
  [[nodiscard]] Setup without_pressure() const;
  /// An entry of `params` as text; empty if there is none.
  [[nodiscard]] std::string text(std::string_view axis) const;
  /// A whole-numbered entry of `params`; 0 if there is none.
  [[nodiscard]] std::int64_t count(std::string_view axis) const;

  /// `params` as files and users have them: with a co-run's part as a few more.
  [[nodiscard]] Params flat_params() const;
  void set_flat_params(Params flat);

  auto operator<=>(const Setup&) const = default;
};

inline constexpr int most_threads = 1024;  ///< in a block

// Axes that smscale itself names.
inline constexpr std::string_view sms_axis = "sms";
inline constexpr std::string_view block_size_axis = "block_size";
/// A workload's parameter, along which a roofline is drawn.
inline constexpr std::string_view intensity_axis = "intensity";

// Those that `Setup::params` holds beside the workload's parameters. The last two are there only if
// the experiment has them.
inline constexpr std::string_view cache_axis = "cache";
inline constexpr std::string_view load_axis = "load";
inline constexpr std::string_view pressure_axis = "pressure";
inline constexpr std::string_view blocks_per_sm_axis = "blocks_per_sm";
inline constexpr std::string_view shared_bytes_axis = "shared_bytes";

inline constexpr auto reserved_axes =
    std::to_array<std::string_view>({cache_axis, load_axis, pressure_axis, blocks_per_sm_axis,
                                     shared_bytes_axis, "corun", "side", "neighbour"});

/// Axes that stored records can lack, with the value that they then have.
inline const Params implied_params{
    {std::string{load_axis}, std::string{name_of(Load::burst)}},
    {std::string{pressure_axis}, std::string{name_of(PressureKind::none)}}};

struct Point {
  Setup setup{};
  int sms_requested = 0;
  Role role = Role::sweep;

  bool operator==(const Point&) const = default;
};

struct MeasureSettings {
  /// Sampling stops when the median is known to within this fraction...
  double precision = 0.005;
  /// ...or at exactly this count, if given.
  std::optional<int> samples{};
  Seconds timeout{30};  ///< for one point
  std::uint64_t seed = 1;
  bool energy = false;
};

/// Exactly, as the CSV has it.
std::string to_text(const Value& value);

}  // namespace smscale
