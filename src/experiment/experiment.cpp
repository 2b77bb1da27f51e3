#include "experiment/experiment.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "experiment/field.hpp"
#include "experiment/readers.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

constexpr std::uint64_t most_file_bytes = 1 << 20;
constexpr std::int64_t most_samples = 1'000'000;

const Description& find_workload(std::string_view name, const Catalog& catalog) {
  return find_named(catalog, &Description::name, name, "workload");
}

bool names_a_kernel(const Field& table) { return table.find("kernel") || table.find("args"); }

/// What the workload file of each table holds, if it has one. They are opened all at once.
std::vector<std::future<Catalog>> open_files(const std::vector<Field>& tables,
                                             const std::filesystem::path& folder,
                                             const OpenSources& open) {
  std::vector<Source> files;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (!tables[i].find("source") || names_a_kernel(tables[i])) continue;
    files.push_back(read_source(tables[i], folder));
    places.push_back(i);
  }
  std::vector<std::future<Catalog>> catalogs(tables.size());
  if (files.empty()) return catalogs;
  for (std::size_t i = 0; auto& catalog : open(files)) catalogs[places[i++]] = std::move(catalog);
  return catalogs;
}

/// The one workload of a file, or the one that the table names.
Description choose_from_file(const Field& table, const Source& source,
                             std::future<Catalog> of_file) {
  Catalog catalog;
  try {
    catalog = of_file.get();
  } catch (const InputError& error) {
    table.fail(error.what());
  }
  if (catalog.empty()) {
    table.fail(fmt::format("{} has no SMSCALE_WORKLOAD; for a plain kernel, add kernel = \"name\"",
                           source.file.filename().string()));
  }
  const auto name = table.find("name");
  if (!name && catalog.size() > 1) table.fail("its source has several workloads; add a name");
  if (!name) return catalog.front();
  return name->parsed([&](std::string_view typed) { return find_workload(typed, catalog); });
}

void read_parameters(const Field& table, std::vector<std::string> keys, WorkloadEntry& entry) {
  const Description& description = entry.description;
  keys.emplace_back("name");
  for (const Parameter& parameter : description.parameters) {
    if (std::ranges::count(reserved_axes, parameter.name) != 0 ||
        std::ranges::count(keys, parameter.name) != 0) {
      table.fail(fmt::format("smscale uses the name \"{}\" itself; rename that parameter",
                             parameter.name));
    }
    keys.push_back(parameter.name);
    entry.axes.push_back(Axis::of(parameter));
  }
  keys.insert(keys.end(), side_keys.begin(), side_keys.end());
  table.allow_only(keys, fmt::format("the workload \"{}\"", description.name));
  for (const Parameter& parameter : description.parameters) {
    const auto field = table.find(parameter.name);
    if (!field) continue;
    for (const Field& item : field->items()) {
      entry.params[parameter.name].push_back(read_value(item, parameter));
    }
  }
}

/// All of an entry but its sweep, and what the table says of its label.
WorkloadEntry read_workload(const Field& table, const std::filesystem::path& folder,
                            const Catalog& catalog, std::future<Catalog> of_file) {
  WorkloadEntry entry{.where = table.where()};
  std::vector<std::string> keys = SweepReader::keys;
  keys.emplace_back("label");
  const auto allow = [&](const auto& more) { keys.insert(keys.end(), more.begin(), more.end()); };

  if (table.find("command")) {
    allow(command_keys);
    allow(side_keys);
    table.allow_only(keys, "a command's [[workload]]");
    read_command(table, folder, entry);
    return entry;
  }
  if (table.find("source")) {
    allow(source_keys);
    Source& source = entry.source.emplace(read_source(table, folder));
    if (names_a_kernel(table)) {
      allow(kernel_keys);
      allow(side_keys);
      refuse_workload_file_keys(table);
      table.allow_only(keys, "a kernel's [[workload]]");
      read_kernel(table, folder, source, entry);
      return entry;
    }
    entry.description = choose_from_file(table, source, std::move(of_file));
  } else if (const auto name = table.find("name")) {
    entry.description =
        name->parsed([&](std::string_view typed) { return find_workload(typed, catalog); });
  } else {
    allow(kernel_keys);
    allow(command_keys);
    allow(side_keys);
    keys.insert(keys.end(), {"name", "source"});
    table.allow_only(keys, "a [[workload]] without a name");
    table.fail("it needs a name, as `smscale workloads` lists them, a source or a command");
  }
  read_parameters(table, keys, entry);
  return entry;
}

void read_plot(const Field& table, Experiment& experiment) {
  table.allow_only({"x"}, "[plot]");
  const auto x = table.find("x");
  if (!x) return;
  std::set<std::string> axes;
  for (const WorkloadEntry& entry : experiment.entries) {
    if (!entry.is_swept) continue;
    axes.insert({std::string{sms_axis}, std::string{cache_axis}, std::string{load_axis}});
    if (entry.description.takes_block_size) axes.emplace(block_size_axis);
    if (entry.sweep.pressures.size() > 1) axes.emplace(pressure_axis);
    for (const Axis& axis : entry.axes) axes.insert(axis.name);
    for (const auto& [name, values] : entry.sweep.occupancy) axes.insert(name);
  }
  if (axes.empty()) x->fail("no effect: a co-run has a figure of its own");
  x->parsed([&](std::string_view typed) { index_of(typed, {axes.begin(), axes.end()}, "axis"); });
  experiment.axes.x = x->text();
}

void read_measure(const Field& table, Experiment& experiment) {
  table.allow_only({"cache", "load", "precision", "samples", "timeout", "seed", "energy"},
                   "[measure]");
  MeasureSettings& settings = experiment.settings;
  if (const auto field = table.find("load")) experiment.loads = read_choices<Load>(*field);
  if (const auto field = table.find("cache")) {
    experiment.caches = read_choices<Cache>(*field);
    const bool is_cold = std::ranges::count(experiment.caches, Cache::cold) != 0;
    if (is_cold && std::ranges::count(experiment.loads, Load::burst) == 0) {
      field->fail("no effect: under a sustained load, the cache is warm");
    }
  }
  if (const auto field = table.find("precision")) {
    settings.precision = field->parsed(parse_percent);
    if (settings.precision <= 0 || settings.precision > 1) {
      field->fail("it must be above 0% and 100% at most");
    }
  }
  if (const auto field = table.find("samples")) {
    const std::int64_t samples = field->parsed(parse_integer);
    if (samples < 1 || samples > most_samples) {
      field->fail(fmt::format("it must be from 1 to {}", most_samples));
    }
    settings.samples = static_cast<int>(samples);
  }
  if (const auto field = table.find("energy")) settings.energy = field->flag();
  if (const auto field = table.find("timeout")) settings.timeout = field->parsed(parse_duration);
  if (const auto field = table.find("seed")) {
    const std::int64_t seed = field->parsed(parse_integer);
    if (seed < 0) field->fail("it must be 0 or more");
    settings.seed = static_cast<std::uint64_t>(seed);
  }
}

void read_timeout(const Field& root, const Experiment& experiment, CommandSpec& command) {
  const auto measure = root.find("measure");
  if (measure && measure->find("timeout")) command.timeout_s = experiment.settings.timeout.count();
}

void refuse_keys_without_effect(const Field& measure, const Experiment& experiment) {
  const auto is_command = [](const WorkloadEntry& entry) { return entry.command.has_value(); };
  if (std::ranges::all_of(experiment.entries, is_command)) {
    for (const char* key : {"cache", "load", "precision", "energy"}) {
      if (const auto field = measure.find(key)) field->fail("no effect: a command runs as it is");
    }
  }
  // Windows of a sustained load must agree within the precision, however many runs they hold.
  const bool has_windows =
      !experiment.coruns.empty() || std::ranges::count(experiment.loads, Load::sustained) != 0;
  if (const auto field = measure.find("precision");
      field && !has_windows && measure.find("samples")) {
    field->fail("no effect: `samples` fixes the count");
  }
}

}  // namespace

Value read_value(const Field& field, const Parameter& parameter) {
  const auto in_range = [&](auto number) {
    const auto real = static_cast<double>(number);
    if (real < parameter.least) field.fail(fmt::format("it must be {} or more", parameter.least));
    if (real > parameter.most) field.fail(fmt::format("it must be {} at most", parameter.most));
    return Value{number};
  };
  switch (parameter.kind) {
    case Parameter::Kind::count:
      return in_range(field.parsed(parse_integer));
    case Parameter::Kind::bytes:
      return in_range(field.parsed(parse_bytes));
    case Parameter::Kind::number:
      return in_range(field.parsed(parse_number));
    case Parameter::Kind::flag:
      return field.flag();
    case Parameter::Kind::choice:
      break;
  }
  return field.parsed([&](std::string_view typed) {
    return parameter.choices[index_of(typed, parameter.choices, "value")];
  });
}

Experiment make_experiment(const Field& root, std::string text, const std::filesystem::path& path,
                           const Catalog& catalog, const Overrides& overrides,
                           const OpenSources& open) {
  root.allow_only({"title", "sweep", "measure", "plot", "workload", "corun"},
                  "the top of the file");

  const auto title = root.find("title");
  Experiment experiment{.title = title ? title->caption() : "",
                        .text = std::move(text),
                        .settings = {},
                        .caches = {Cache::cold},
                        .entries = {}};
  if (const auto measure = root.find("measure")) read_measure(*measure, experiment);

  const auto workloads = root.find("workload");
  if (!workloads) {
    throw InputError{"{}: nothing to measure; add [[workload]] and, under it, name = \"copy\"",
                     path.string()};
  }
  SweepReader sweeps{root.find("sweep"), overrides};
  const std::vector<Field> tables = workloads->items();
  std::vector<std::future<Catalog>> of_files = open_files(tables, path.parent_path(), open);
  for (std::size_t i = 0; const Field& table : tables) {
    WorkloadEntry entry =
        read_workload(table, path.parent_path(), catalog, std::move(of_files[i++]));
    const auto label = table.find("label");
    if (label) entry.label = label->caption();
    if (entry.label.empty()) entry.label = entry.description.name;
    if (entry.command) read_timeout(root, experiment, *entry.command);
    entry.sweep = sweeps.read(table, entry.description);
    for (const Axis& axis : entry.axes) experiment.axes.declare(axis);
    if (entry.sweep.occupancy.contains(std::string{shared_bytes_axis})) {
      experiment.axes.declare({std::string{shared_bytes_axis}, Unit::bytes});
    }
    experiment.entries.push_back(std::move(entry));
  }
  sweeps.refuse_unused_keys();
  read_coruns(root, experiment);
  if (const auto measure = root.find("measure")) refuse_keys_without_effect(*measure, experiment);
  if (const auto plot = root.find("plot")) read_plot(*plot, experiment);
  return experiment;
}

Experiment parse_experiment(const std::string& text, const std::filesystem::path& path,
                            const Catalog& catalog, const Overrides& overrides,
                            const OpenSources& open) {
  return make_experiment(parse_toml(text, path.string()), text, path, catalog, overrides, open);
}

Experiment read_experiment(const std::filesystem::path& path, const Catalog& catalog,
                           const Overrides& overrides, const OpenSources& open) {
  return parse_experiment(read_file(path, most_file_bytes), path, catalog, overrides, open);
}

MeasureSettings measure_settings_in(const std::string& text) {
  Experiment experiment;
  if (const auto measure = parse_toml(text, "").find("measure")) read_measure(*measure, experiment);
  return experiment.settings;
}

}  // namespace smscale
