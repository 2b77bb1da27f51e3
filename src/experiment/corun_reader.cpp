#include <algorithm>

#include "experiment/readers.hpp"

namespace smscale {
namespace {

std::array<std::size_t, 2> read_sides(const Field& table,
                                      const std::vector<WorkloadEntry>& entries) {
  const auto field = table.find("workloads");
  if (!field || field->items().size() != 2) {
    table.fail(R"(it needs the labels of two workloads, as in workloads = ["copy", "fma"])");
  }
  std::vector<std::string> labels;
  labels.reserve(entries.size());
  for (const WorkloadEntry& entry : entries) labels.push_back(entry.label);
  const auto find = [&](const std::string& label) {
    if (std::ranges::count(labels, label) > 1)
      throw InputError{"\"{}\" is two workloads' label", label};
    return index_of(label, labels, "label");
  };
  return {field->items()[0].parsed(find), field->items()[1].parsed(find)};
}

Corun read_corun(const Field& table, const std::vector<WorkloadEntry>& entries) {
  table.allow_only({"workloads", "label", "splits", "deadline", "limiter"}, "[[corun]]");
  Corun corun{.where = table.where(), .label = {}, .entries = read_sides(table, entries)};
  const WorkloadEntry& first = entries[corun.entries[0]];
  const WorkloadEntry& second = entries[corun.entries[1]];

  if (first.command || second.command) table.fail("a command cannot be a side of a co-run");
  const auto label = table.find("label");
  corun.label = label ? label->caption() : fmt::format("{} beside {}", first.label, second.label);
  const auto deadline = table.find("deadline");
  if (const auto splits = table.find("splits")) {
    corun.splits = read_counts_or_auto(*splits);
  } else if (!deadline) {
    corun.splits.emplace("12.5%, 25%, 37.5%, 50%, 62.5%, 75%, 87.5%");
  }
  if (deadline) {
    if (corun.splits) deadline->fail(R"(no effect: it steers the search of splits = "auto")");
    corun.deadline = deadline->parsed(parse_duration);
  }

  const bool both_tile =
      first.description.shape == Shape::tile && second.description.shape == Shape::tile;
  corun.limiter = both_tile ? LimiterKind::queue : LimiterKind::green;
  if (const auto limiter = table.find("limiter")) {
    corun.limiter = limiter->parsed(
        [](std::string_view name) { return parse_enum<LimiterKind>(name, "limiter"); });
    const LimiterTraits& traits = traits_of(corun.limiter);
    if (!traits.can_corun || (traits.needs_tiles && !both_tile)) {
      limiter->fail(R"(a co-run takes "green" or "green-fine", or "queue" for two tile workloads)");
    }
  }
  return corun;
}

void refuse_confining_keys(const Field& table) {
  for (const char* key : {"sms", "limiter", "placement", "pressure"}) {
    if (const auto field = table.find(key)) field->fail("no effect: its [[corun]] decides that");
  }
}

/// [measure] serves the sweeps too, so a list can have other values for those.
template <class Choice>
void require_choice(const Field& measure, std::string_view key, Choice needed, bool any_swept) {
  const auto field = measure.find(key);
  if (!field) return;
  const std::vector<Choice> choices = read_choices<Choice>(*field);
  if (std::ranges::count(choices, needed) != 0 && (any_swept || choices.size() == 1)) return;
  field->fail(fmt::format(
      "a co-run is always measured under a sustained load, with a warm cache; remove this key{}",
      any_swept ? ", since sweeps are bursts with a cold cache by default" : ""));
}

}  // namespace

void read_coruns(const Field& root, Experiment& experiment) {
  const auto tables = root.find("corun");
  const auto workloads = root.find("workload");
  if (!tables || !workloads) return;
  if (experiment.settings.energy)
    tables->fail("energy cannot be told apart for two workloads at once");
  for (const Field& table : tables->items()) {
    const Corun corun = read_corun(table, experiment.entries);
    if (std::ranges::count(experiment.coruns, corun.label, &Corun::label) != 0) {
      table.fail(fmt::format("another co-run has the label \"{}\" already", corun.label));
    }
    for (const std::size_t index : corun.entries) {
      WorkloadEntry& entry = experiment.entries[index];
      entry.is_swept = false;
      if (!traits_of(corun.limiter).takes_blocks_per_sm &&
          entry.sweep.occupancy.contains(std::string{blocks_per_sm_axis})) {
        table.fail("blocks_per_sm needs the limiter \"queue\"");
      }
    }
    experiment.coruns.push_back(corun);
  }

  for (std::size_t index = 0; const Field& table : workloads->items()) {
    if (!experiment.entries[index++].is_swept) refuse_confining_keys(table);
  }
  const bool any_swept = std::ranges::any_of(experiment.entries, &WorkloadEntry::is_swept);
  if (const auto sweep = root.find("sweep"); sweep && !any_swept) refuse_confining_keys(*sweep);
  if (const auto measure = root.find("measure")) {
    require_choice(*measure, load_axis, Load::sustained, any_swept);
    require_choice(*measure, cache_axis, Cache::warm, any_swept);
  }
}

}  // namespace smscale
