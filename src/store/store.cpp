#include "store/store.hpp"

#include <algorithm>
#include <cerrno>
#include <unordered_set>
#include <utility>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>

#include "store/completeness.hpp"
#include "store/json.hpp"
#include "store/ownership.hpp"
#include "store/replacement.hpp"
#include "store/shard_info.hpp"
#include "support/errors.hpp"
#include "support/streams.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

Descriptor lock(const fs::path& folder) {
  Descriptor file = open_for_writing(folder / ".lock", 0);
  // A file system without locks, as some clusters have, fails in other ways and is let through.
  if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError{"another run is writing to {}; wait for it, or name another folder",
                     folder.string()};
  }
  return file;
}

/// Puts the settings of those calls first that still have points in the folder.
void add_earlier_calls(const RunInfo& stored, Results& results) {
  RunInfo& info = results.info;
  std::vector<CallSettings> earlier = stored.calls;
  // Without that list, the text is that of the last label's sweep.
  if (earlier.empty() && !stored.labels.empty()) {
    earlier.push_back({stored.labels.back(), stored.experiment_text});
  }
  std::erase_if(earlier, [&](const CallSettings& call) {
    return call == info.calls.back() ||
           std::ranges::none_of(results.records, [&](const Record& record) {
             return record.point.setup.outer_label() == call.label;
           });
  });
  info.calls.insert(info.calls.begin(), earlier.begin(), earlier.end());
  info.experiment_text.clear();
  for (const CallSettings& call : info.calls) {
    info.experiment_text += (info.experiment_text.empty() ? "" : "\n") + call.text;
  }
  if (info.title.empty()) info.title = stored.title;
}

/// So that the next record starts a line of its own.
void end_last_line(const fs::path& path) {
  if (!is_present(path)) return;
  std::string text = read_file(path);
  const std::size_t start = text.rfind('\n') + 1;  // 0 if there is none
  if (start == text.size()) return;
  if (is_unfinished_record(std::string_view{text}.substr(start))) {
    text.resize(start);
  } else {
    text += '\n';
  }
  write_file(path, text);
}

}  // namespace

Descriptor claim_folder(const fs::path& folder) {
  reopen_closed_streams();
  make_folder(folder);
  refuse_foreign_files(folder);
  Descriptor claim = lock(folder);
  complete_commit(folder);
  // What a killed run has left.
  for (const std::string_view name : {run_file, points_file, csv_file, report_file, shard_file}) {
    remove_drafts_of(folder / name);
  }
  remove_drafts_of(folder / figures_folder / figure_drafts);
  return claim;
}

Store::Store(fs::path folder, RunInfo info, const RecordFilter& keeps,
             const RecordFilter& continues)
    : home_{std::move(folder)},
      lock_{claim_folder(home_)},
      this_run_{info},
      results_{std::move(info), {}} {
  if (is_present(home_ / run_file)) load_stored(keeps, continues);
  points_ = open_for_writing(folder_ / points_file, O_APPEND);
  write_info();
}

void Store::write_info() const {
  const fs::path path = folder_ / run_file;
  if (is_present(path) && read_run_info(folder_) == results_.info) return;
  write_file(path, dump(results_.info, 2) + '\n');
}

void Store::credit_to(const RunInfo& run) {
  RunInfo& info = results_.info;
  info.version = run.version;
  info.started = run.started;
  info.command = run.command;
  info.devices = run.devices;
}

void Store::restate(std::vector<Record> records, ProfileInfo profile, std::vector<Note> notes) {
  if (!std::exchange(is_credited_to_this_run_, true)) credit_to(this_run_);
  if (results_.records.empty()) write_info();
  results_.records.clear();
  place_of_key_.clear();
  for (Record& record : records) keep(std::move(record));
  compact();  // first, since run.json then counts the passes as stored

  results_.info.notes = std::move(notes);
  results_.info.labels.clear();
  for (const KernelInfo& kernel : profile.kernels) results_.info.labels.push_back(kernel.label);
  results_.info.profile = std::move(profile);
  write_info();
}

void Store::list_new_labels() {
  std::vector<std::string>& labels = results_.info.labels;
  std::unordered_set<std::string> listed(labels.begin(), labels.end());
  for (const Record& record : results_.records) {
    if (listed.insert(record.point.setup.label).second) labels.push_back(record.point.setup.label);
  }
}

void Store::load_stored(const RecordFilter& keeps, const RecordFilter& continues) {
  auto [stored, unread_lines] = read_folder(folder_);
  require_kind(this_run_.kind, stored, folder_);
  RunInfo earlier_run = stored.info;
  std::unordered_set<std::string> further_labels;
  for (Record& record : stored.records) {
    const std::string& label = record.point.setup.outer_label();
    if (!keeps(record, stored.device_of(record))) {
      if (record.result.status == Status::ok) displaced_labels_.insert(label);
      continue;
    }
    if (stored.info.unfinished.contains(label)) results_.info.unfinished.insert(label);
    if (results_.records.empty()) earlier_run.devices = {stored.device_of(record)};
    further_labels.insert(record.point.setup.label);
    record.device = 0;
    keep(std::move(record));
  }
  is_credited_to_this_run_ = results_.records.empty();
  if (!is_credited_to_this_run_) credit_to(earlier_run);

  if (!results_.info.calls.empty()) add_earlier_calls(stored.info, results_);

  std::vector<std::string>& labels = results_.info.labels;
  for (const std::string& label : labels) further_labels.erase(label);
  std::erase_if(stored.info.labels,
                [&](const std::string& label) { return !further_labels.contains(label); });
  labels.insert(labels.begin(), stored.info.labels.begin(), stored.info.labels.end());

  const std::vector<DeviceInfo>& devices = stored.info.devices;
  const bool has_other_device = devices.size() > 1 || !devices.front().is_same_as(device());
  unread_lines_ = std::move(unread_lines);
  for (std::string& line : unread_lines_) {
    // A later version could read it, and would credit it to this device.
    if (has_other_device && !line.starts_with('#')) line.insert(0, "# ");
  }
  if (!displaced_labels_.empty()) {
    start_replacement(continues);
    return;
  }
  results_.info.ok_points = stored.info.ok_points;
  results_.lost_points = stored.lost_points;
  // This comes before run.json, so that a run cut short here never credits old points to a new
  // device.
  if (results_.records.size() < stored.records.size() || has_other_device) {
    rewrite_points();
  } else {
    end_last_line(folder_ / points_file);
  }
}

void Store::start_replacement(const RecordFilter& continues) {
  folder_ = home_ / replacement_folder;
  const std::size_t kept = results_.records.size();
  if (continues && is_present(folder_ / run_file) && is_present(folder_ / points_file)) {
    const Results begun = read_results(folder_);
    for (const Record& record : begun.records) {
      if (find(record.key) != nullptr && find(record.key)->result.status == Status::ok) continue;
      if (!continues(record, begun.device_of(record))) continue;
      results_.info.unfinished.insert(record.point.setup.outer_label());
      keep(record);
    }
  }
  if (results_.records.size() == kept) fs::remove_all(folder_);
  make_folder(folder_);
  fs::remove(folder_ / csv_file);  // it may show points that were not continued
  rewrite_points();
}

bool Store::can_replace(const std::set<std::string>& labels) const {
  std::set<std::string> measured;
  for (const Record& record : results_.records) {
    if (record.result.status == Status::ok) measured.insert(record.point.setup.outer_label());
  }
  const auto is_measured = [&](const std::string& label) { return measured.contains(label); };
  const auto is_lacking = [&](const std::string& label) {
    return results_.info.unfinished.contains(label) ||
           (displaced_labels_.contains(label) && !is_measured(label));
  };
  // A shard can have nothing to measure.
  return labels.empty() ||
         (std::ranges::any_of(labels, is_measured) && std::ranges::none_of(labels, is_lacking));
}

void Store::finish(const std::set<std::string>& labels) {
  // The points come first, since run.json then vouches for them.
  flush(points_, folder_ / points_file);
  list_new_labels();
  std::set<std::string>& unfinished = results_.info.unfinished;
  for (const std::string& label : labels) unfinished.erase(label);
  for (const Record& record : results_.records) {
    if (record.result.status == Status::disturbed && record.point.role != Role::repeat) {
      unfinished.insert(record.point.setup.outer_label());
    }
  }
  if (results_.lost_points > 0) results_.lost_points = points_only_in_csv(results_, folder_);
  results_.info.ok_points = results_.count_ok_points() + results_.lost_points;
  write_info();
  if (!is_replacement() || !can_replace(labels)) return;
  commit_replacement(home_);
  folder_ = home_;
}

void Store::rewrite_points() {
  std::string text;
  for (const std::string& line : unread_lines_) text += line + '\n';
  for (const Record& record : results_.records) text += dump(record) + '\n';
  write_file(folder_ / points_file, text);
}

void Store::discard(const std::function<bool(const Record&)>& is_void) {
  std::vector<Record> records = std::exchange(results_.records, {});
  place_of_key_.clear();
  for (Record& record : records) {
    if (!is_void(record)) keep(std::move(record));
  }
  if (results_.records.size() < records.size()) compact();
}

void Store::compact() {
  rewrite_points();
  points_ = open_for_writing(folder_ / points_file, O_APPEND);
}

const Record* Store::find(const std::string& key) const {
  const auto place = place_of_key_.find(key);
  return place == place_of_key_.end() ? nullptr : &results_.records[place->second];
}

void Store::append(Record record) {
  const bool is_first = !std::exchange(is_credited_to_this_run_, true);
  if (is_first) credit_to(this_run_);
  const bool starts_label =
      results_.info.unfinished.insert(record.point.setup.outer_label()).second;
  if (is_first || starts_label) write_info();
  write_all(points_, dump(record) + '\n', folder_ / points_file);
  keep(std::move(record));
}

void Store::keep(Record record) {
  std::vector<Record>& records = results_.records;
  const auto [place, is_new] = place_of_key_.try_emplace(record.key, records.size());
  (is_new ? records.emplace_back() : records[place->second]) = std::move(record);
}

}  // namespace smscale
