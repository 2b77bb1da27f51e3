#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <unordered_map>

#include "plan/plan.hpp"
#include "store/folder.hpp"
#include "support/files.hpp"

namespace smscale {

/// What to do with stored points that belong to other work or another device.
enum class Outdated : std::uint8_t { refuse, discard };

/// Whether a run keeps a record that its folder holds; never one of another device. It throws
/// InputError for one that may neither stay nor go.
using Keeps = std::function<bool(const Record& record, const DeviceInfo& its_device)>;

/// "from ..., not from ...", with what tells the two apart.
std::string other_origin(const DeviceInfo& stored, const DeviceInfo& device);

/// A results folder, open for one run and locked against others.
class Store {
 public:
  /// Makes the folder, or takes up what it holds. `info` has one device. Throws InputError, with
  /// nothing changed, if the folder is in use or holds something else; MachineError if it cannot
  /// be written.
  Store(std::filesystem::path folder, RunInfo info, const Keeps& keeps);

  /// Keeps the records that `plan` could have made on this device.
  Store(const std::filesystem::path& folder, const RunInfo& info, const Plan& plan,
        Outdated outdated);

  /// The standing record with this key, valid until the next `append`.
  [[nodiscard]] const Record* find(const std::string& key) const;

  /// Whether opening it discarded any record.
  [[nodiscard]] bool has_discarded() const { return has_discarded_; }

  /// The record has reached the file when this returns.
  void append(Record record);
  /// Removes records from the file too.
  void discard(const std::function<bool(const Record&)>& is_void);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Results& results() const { return results_; }

 private:
  void load_stored(const Keeps& keeps);
  void rewrite_points();

  std::filesystem::path folder_;
  Descriptor lock_;
  Descriptor points_;
  Results results_;
  bool has_discarded_ = false;
  std::unordered_map<std::string, std::size_t> place_of_key_;
};

}  // namespace smscale
