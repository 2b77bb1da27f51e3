#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "model/results.hpp"
#include "store/folder.hpp"
#include "support/files.hpp"

namespace smscale {

/// Whether a run keeps a record that its folder holds; never one of another device. It throws
/// InputError for one that may neither stay nor go.
using RecordFilter = std::function<bool(const Record& record, const DeviceInfo& its_device)>;

/// Makes the folder, and keeps other runs out while the result lives. Throws as Store does.
Descriptor claim_folder(const std::filesystem::path& folder);

/// A results folder, open for one run and locked against others. Its run.json tells of the last run
/// that stored a point.
///
/// No number leaves the folder before `finish`. A run that keeps only some of them writes to a
/// replacement: see store/replacement.hpp.
class Store {
 public:
  /// Makes the folder, or loads what it holds. `info` has one device. `continues` is for the
  /// records of an unfinished replacement, and can be empty. Throws InputError, with nothing
  /// changed, if the folder is in use or holds something else; MachineError if it cannot be
  /// written.
  Store(std::filesystem::path folder, RunInfo info, const RecordFilter& keeps,
        const RecordFilter& continues = {});

  /// The results folder that it writes to now.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] bool is_replacement() const { return folder_ != home_; }

  /// That of this run, of which the stored ones can know less.
  [[nodiscard]] const DeviceInfo& device() const { return this_run_.devices.front(); }

  /// The latest record with this key, valid until the next `append`.
  [[nodiscard]] const Record* find(const std::string& key) const;

  /// The record has reached the file when this returns.
  void append(Record record);
  /// Replaces all records of a profile, and what run.json says of it.
  void restate(std::vector<Record> records, ProfileInfo profile, std::vector<Note> notes);
  /// Drops the lines of records that later ones have superseded.
  void compact();
  /// Removes records from the file too.
  void discard(const std::function<bool(const Record&)>& is_void);
  /// The run of these outer labels has come to its end. A replacement takes the place of the old
  /// results, unless it lacks numbers that they have.
  void finish(const std::set<std::string>& labels);

  [[nodiscard]] const Results& results() const { return results_; }
  [[nodiscard]] Results take_results() && { return std::move(results_); }

 private:
  void load_stored(const RecordFilter& keeps, const RecordFilter& continues);
  void start_replacement(const RecordFilter& continues);
  [[nodiscard]] bool can_replace(const std::set<std::string>& labels) const;
  void list_new_labels();
  void keep(Record record);
  void rewrite_points();
  void write_info() const;
  void credit_to(const RunInfo& run);

  std::filesystem::path home_;
  std::filesystem::path folder_ = home_;  ///< or the replacement in it
  Descriptor lock_;
  Descriptor points_;
  RunInfo this_run_;
  Results results_;
  std::vector<std::string> unread_lines_;
  bool is_credited_to_this_run_ = true;
  std::set<std::string> displaced_labels_;  ///< the outer ones whose numbers it does not keep
  std::unordered_map<std::string, std::size_t> place_of_key_;
};

}  // namespace smscale
