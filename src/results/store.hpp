#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>

#include "plan/plan.hpp"
#include "results/results.hpp"
#include "support/files.hpp"

namespace smscale {

/// What to do with stored points that belong to other work or another device.
enum class Outdated : std::uint8_t { refuse, discard };

/// A results folder, open for one run and locked against others.
class Store {
 public:
  /// Makes the folder, or takes up what it holds. `info` has one device. Throws InputError, with
  /// nothing changed, if the folder is in use or holds something else; MachineError if it cannot
  /// be written.
  Store(std::filesystem::path folder, RunInfo info, const Plan& plan, Outdated outdated);

  /// The standing record with this key, valid until the next `append`.
  [[nodiscard]] const Record* find(const std::string& key) const;

  /// The record has reached the file when this returns.
  void append(Record record);

  [[nodiscard]] const Results& results() const { return results_; }

 private:
  void take_up_stored(const Plan& plan, Outdated outdated);

  std::filesystem::path folder_;
  Descriptor lock_;
  Descriptor points_;
  Results results_;
  std::unordered_map<std::string, std::size_t> place_of_key_;
};

}  // namespace smscale
