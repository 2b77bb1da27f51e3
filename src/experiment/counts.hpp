#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace smscale {

inline constexpr std::int64_t most_points = 1'000'000;

/// Whole numbers as an experiment names them, before the device's "max" is known.
class Counts {
 public:
  Counts() = default;
  explicit Counts(std::string_view text) { add(text); }

  /// Adds items separated by commas: "16", "50%", "max", "1..max", "8..max:8", "1..max:x2".
  /// Throws InputError.
  void add(std::string_view text);

  /// Ascending, without repeats. A range includes both of its ends.
  [[nodiscard]] std::vector<int> resolve(int max) const;

 private:
  struct Bound {
    double value;
    bool relative;  ///< a fraction of "max"

    static Bound parse(std::string_view text);
    [[nodiscard]] std::int64_t resolve(int max) const;
  };
  struct Range {
    Bound first;
    Bound last;
    std::int64_t step = 1;
    bool multiplies = false;

    static Range parse(std::string_view text);
  };
  std::vector<Range> ranges_;
};

}  // namespace smscale
