#pragma once

#include <cstdint>
#include <vector>

namespace smscale {

/// An SM's `%smid`. The ids of a device need not be contiguous.
using SmId = int;

/// Every id is below this; tables indexed by id have this many entries.
inline constexpr int sm_id_limit = 1024;

/// Distinct SM ids in ascending order.
class SmSet {
 public:
  SmSet() = default;
  /// Sorts `ids` and drops repeats. Throws std::out_of_range for an id that no GPU has.
  explicit SmSet(std::vector<SmId> ids);

  [[nodiscard]] const std::vector<SmId>& ids() const { return ids_; }
  [[nodiscard]] int size() const { return static_cast<int>(ids_.size()); }
  [[nodiscard]] bool contains(SmId id) const;
  [[nodiscard]] SmSet without(const SmSet& others) const;

  bool operator==(const SmSet&) const = default;

 private:
  std::vector<SmId> ids_;
};

enum class Placement : std::uint8_t {
  spread,  ///< whole TPCs, round-robin over the GPCs
  packed,  ///< GPC by GPC, the largest first
  // As `spread`, in groups of that many SMs of one GPC. A cluster of c blocks needs c such SMs.
  spread_4,
  spread_8,
  spread_16,
};

/// The SMs of a device, grouped by GPC.
class Topology {
 public:
  /// Runs small kernels on the current device, which should be idle. Thread block clusters reveal
  /// the GPCs; before sm_90 there are none, and all SMs form one group.
  static Topology discover();

  explicit Topology(std::vector<SmSet> gpcs);

  /// Largest first.
  [[nodiscard]] const std::vector<SmSet>& gpcs() const { return gpcs_; }
  [[nodiscard]] const SmSet& all() const { return all_; }

  /// The first `count` SMs in the order of `placement`, so a larger pick contains a smaller one.
  /// Throws std::out_of_range unless 1 <= count <= all().size().
  [[nodiscard]] SmSet pick(int count, Placement placement) const;

  /// The most of `sms` that share a GPC: the largest cluster that they can run.
  [[nodiscard]] int largest_cluster(const SmSet& sms) const;

 private:
  std::vector<SmSet> gpcs_;
  SmSet all_;
};

}  // namespace smscale
