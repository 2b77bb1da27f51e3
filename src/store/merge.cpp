#include "store/merge.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "store/json.hpp"
#include "store/ownership.hpp"
#include "store/shard_info.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

struct Part {
  std::string folder;
  Results results;
  std::optional<ShardInfo> shard;
};

void refuse_other_experiments(const std::vector<Part>& parts) {
  const auto experiment = [](const Part& part) {
    const RunInfo& info = part.results.info;
    return std::tuple{plain_text(info.experiment_text), info.labels, info.axes.x, info.seed};
  };
  const Part& first = parts.front();
  for (const Part& part : parts) {
    if (part.results.info.kind == RunKind::profile) {
      throw InputError{"{} holds a profile, which cannot be merged; `smscale compare` takes two",
                       part.folder};
    }
    if (experiment(part) != experiment(first)) {
      throw InputError{"{} and {} hold different experiments; run the same file into both",
                       first.folder, part.folder};
    }
    if (part.results.info.devices.front().is_cpu != first.results.info.devices.front().is_cpu) {
      throw InputError{"of {} and {}, one is from a CPU and one from a GPU; keep them apart",
                       first.folder, part.folder};
    }
  }
}

/// What decides a point's work id, if the code and the settings are the same.
Setup work_of(const Setup& setup) {
  Setup work{.label = setup.label, .params = setup.params, .corun = setup.corun};
  if (setup.corun) work.limiter = setup.limiter;
  return work;
}

/// For two parts whose code differs.
void refuse_other_version(const Part& one, const Part& other) {
  if (one.results.info.version == other.results.info.version) return;
  throw InputError{
      "{} is from smscale {}, and {} from {}, which builds its workloads from other code; run the "
      "older one again, with --replace",
      one.folder, one.results.info.version, other.folder, other.results.info.version};
}

/// Only within a model of device: another one has other default sizes and other compiled code.
void refuse_other_code(const std::vector<Part>& parts) {
  std::map<std::string, const Part*> shard_by_model;
  for (const Part& part : parts) {
    if (part.shard) shard_by_model.try_emplace(part.results.info.devices.front().model(), &part);
  }
  std::map<std::pair<std::string, Setup>, std::pair<const Part*, std::string>> first_seen;
  for (const Part& part : parts) {
    for (const Record& record : part.results.records) {
      const Setup& setup = record.point.setup;
      const auto refuse = [&](const Part& other) {
        refuse_other_version(part, other);
        throw InputError{
            "\"{}\" has other code or settings in {} than in {}; run the outdated one again, with "
            "--replace",
            setup.label, part.folder, other.folder};
      };
      const std::string model = part.results.device_of(record).model();
      const auto& [first, work_id] =
          first_seen.try_emplace({model, work_of(setup)}, &part, record.work_id).first->second;
      if (work_id != record.work_id) refuse(*first);
      const Part* shard = shard_by_model[model];
      if (shard != nullptr && shard->shard && !shard->shard->work_ids.contains(record.work_id)) {
        refuse(*shard);
      }
    }
  }
}

void refuse_other_builds(const std::vector<Part>& parts) {
  std::map<std::string, std::pair<const Part*, const DeviceInfo*>> first_by_model;
  for (const Part& part : parts) {
    for (const DeviceInfo& device : part.results.info.devices) {
      const auto [first, its_device] =
          first_by_model.try_emplace(device.model(), &part, &device).first->second;
      if (!device.is_other_build_than(*its_device)) continue;
      throw InputError{
          "{} is from a build of smscale for {}, and {} from one for {}; use one build",
          first->folder, its_device->built_for, part.folder, device.built_for};
    }
  }
}

int place_of(const DeviceInfo& device, std::vector<DeviceInfo>& devices) {
  auto place = std::ranges::find_if(
      devices, [&](const DeviceInfo& other) { return device.is_same_as(other); });
  if (place == devices.end()) place = devices.insert(place, device);
  return static_cast<int>(place - devices.begin());
}

/// Returns how many points were superseded. A repeat goes with its point, since it shows drift
/// only against the run that it was part of.
std::size_t join_records(const std::vector<Part>& parts, Results& joined) {
  const auto identity_of = [&](const Part& part, const Record& record) {
    return std::tuple{place_of(part.results.device_of(record), joined.info.devices),
                      record.point.setup, record.point.sms_requested};
  };
  std::map<std::tuple<int, Setup, int>, const Part*> last_with;
  for (const Part& part : parts) {
    for (const Record& record : part.results.records) last_with[identity_of(part, record)] = &part;
  }
  std::size_t superseded = 0;
  for (const Part& part : parts) {
    for (const Record& record : part.results.records) {
      const auto identity = identity_of(part, record);
      if (last_with.at(identity) == &part) {
        joined.records.emplace_back(record).device = std::get<0>(identity);
      } else if (record.point.role != Role::repeat) {
        ++superseded;
      }
    }
  }
  return superseded;
}

void warn_of_missing_shards(const std::vector<Part>& parts, std::vector<std::string>& warnings) {
  std::map<int, std::set<int>> numbers_by_count;
  for (const Part& part : parts) {
    if (!part.shard) return;  // a whole run, or an earlier merge, may have the rest
    numbers_by_count[part.shard->shard.count].insert(part.shard->shard.number);
  }
  for (const auto& [count, numbers] : numbers_by_count) {
    std::vector<int> missing;
    for (int number = 1; number <= count; ++number) {
      if (!numbers.contains(number)) missing.push_back(number);
    }
    if (missing.empty()) continue;
    warnings.push_back(
        fmt::format("of {} shards, these are missing: {}", count, format_id_ranges(missing)));
  }
}

/// Those of a part, unless another has finished the same share of the experiment on its device.
std::set<std::string> unfinished_labels(const std::vector<Part>& parts) {
  std::set<std::string> labels;
  for (const Part& part : parts) {
    const auto makes_up_for_it = [&](const Part& other) {
      const bool is_same_shard = part.shard && other.shard &&
                                 part.shard->shard.number == other.shard->shard.number &&
                                 part.shard->shard.count == other.shard->shard.count;
      const RunInfo& info = other.results.info;
      return info.is_finished() && (!other.shard || is_same_shard) &&
             info.devices.front().is_same_as(part.results.info.devices.front());
    };
    if (std::ranges::any_of(parts, makes_up_for_it)) continue;
    labels.insert(part.results.info.unfinished.begin(), part.results.info.unfinished.end());
  }
  return labels;
}

/// What becomes run.json once the points are written. It marks those as a merge's.
constexpr std::string_view pending_run_file = "run.json.merging";

/// Whether the folder holds only what a merge that was cut short leaves, or this same merge whole.
bool is_free_for(const fs::path& folder, const std::string& info, const std::string& points) {
  if (!fs::is_directory(folder)) return false;
  const auto holds = [&](std::string_view name, const std::string& text) {
    return is_present(folder / name) && read_file(folder / name) == text;
  };
  std::set<fs::path> own{pending_run_file};
  if (holds(run_file, info) && holds(points_file, points)) {
    own.insert({run_file, points_file, csv_file, report_file, figures_folder});
  } else if (is_present(folder / pending_run_file)) {
    own.insert(points_file);
  }
  return std::ranges::all_of(fs::directory_iterator{folder}, [&](const fs::path& path) {
    return own.contains(path.filename()) || is_draft(path);
  });
}

}  // namespace

Merged merge_folders(const std::vector<fs::path>& folders) {
  std::vector<Part> parts;
  parts.reserve(folders.size());
  for (const fs::path& folder : folders) {
    parts.push_back({folder.string(), read_results(folder), read_shard_info(folder)});
  }
  refuse_other_experiments(parts);
  refuse_other_builds(parts);
  refuse_other_code(parts);

  const RunInfo& first = parts.front().results.info;
  Merged merged{.results = {first, {}}, .warnings = {}};
  RunInfo& info = merged.results.info;
  for (const Part& part : parts) info.started = std::max(info.started, part.results.info.started);
  info.devices.clear();
  if (const std::size_t superseded = join_records(parts, merged.results); superseded > 0) {
    merged.warnings.push_back(fmt::format(
        "points left out, because a later folder has them from the same device: {}", superseded));
  }
  if (info.devices.empty()) info.devices = first.devices;
  info.unfinished = unfinished_labels(parts);
  info.ok_points = merged.results.count_ok_points();

  std::set<std::string> models;
  for (const DeviceInfo& device : info.devices) models.insert(device.model());
  if (models.size() > 1) {
    merged.warnings.push_back(fmt::format(
        "the curves are from different models of device ({}); the CSV has each point's device",
        fmt::join(models, "; ")));
  }
  for (const Part& part : parts) {
    if (!part.shard || part.shard->finished) continue;
    merged.warnings.push_back(fmt::format(
        "the run into {} was cut short or still goes on, so points may be missing", part.folder));
  }
  warn_of_missing_shards(parts, merged.warnings);
  return merged;
}

void write_new_folder(const fs::path& folder, const Results& results) {
  const std::string info = dump(results.info, 2) + '\n';
  std::string points;
  for (const Record& record : results.records) points += dump(record) + '\n';
  if (is_present(folder) && !is_free_for(folder, info, points)) {
    throw InputError{"{} holds something already; name a new or an empty folder", folder.string()};
  }
  refuse_foreign_exports(folder);
  make_folder(folder);
  // In this order, a merge that is cut short leaves nothing that passes for a results folder.
  write_file(folder / pending_run_file, info);
  write_file(folder / points_file, points);
  fs::rename(folder / pending_run_file, folder / run_file);
}

}  // namespace smscale
