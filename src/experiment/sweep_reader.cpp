#include <algorithm>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "experiment/readers.hpp"

namespace smscale {
namespace {

Counts counts_of(std::string_view text) { return Counts{text}; }

bool is_auto(std::string_view text) { return boost::iequals(text, "auto"); }

std::optional<Counts> sms_of(std::string_view text) {
  return is_auto(text) ? std::nullopt : std::optional{counts_of(text)};
}

std::vector<LimiterKind> limiters_of(std::string_view text) {
  std::vector<std::string> names;
  boost::split(names, text, [](char letter) { return letter == ','; });
  std::vector<LimiterKind> limiters;
  limiters.reserve(names.size());
  for (const std::string& name : names) {
    limiters.push_back(parse_enum<LimiterKind>(boost::trim_copy(name), "limiter"));
  }
  return limiters;
}

std::vector<LimiterKind> read_limiters(const Field& field) {
  std::vector<LimiterKind> limiters;
  for (const Field& item : field.items()) {
    std::ranges::copy(item.parsed(limiters_of), std::back_inserter(limiters));
  }
  return limiters;
}

PlacementChoice read_ids(const Field& field) {
  constexpr std::int64_t most_id = 1023;
  PlacementChoice choice{.kind = PlacementChoice::Kind::listed};
  for (const Field& item : field.items()) {
    const std::int64_t id = item.parsed(parse_integer);
    if (id < 0 || id > most_id) item.fail(fmt::format("an SM id is from 0 to {}", most_id));
    if (std::ranges::count(choice.ids, id) != 0) item.fail(fmt::format("{} is listed twice", id));
    choice.ids.push_back(static_cast<int>(id));
  }
  return choice;
}

/// A name, a list of ids, or a list of those.
std::vector<PlacementChoice> read_placements(const Field& field) {
  const std::vector<Field> items = field.items();
  if (!items.front().is_text() && !items.front().is_list()) return {read_ids(field)};
  std::vector<PlacementChoice> placements;
  placements.reserve(items.size());
  for (const Field& item : items) {
    placements.push_back(item.is_list() ? read_ids(item) : item.parsed([](std::string_view name) {
      index_of(name, {"spread", "spread:4", "spread:8", "spread:16", "packed"}, "placement");
      return PlacementChoice::parse(name);
    }));
  }
  return placements;
}

Value read_amount(const Field& item, std::int64_t (*parser)(std::string_view), std::int64_t least) {
  constexpr std::int64_t most = 1 << 30;
  const std::int64_t amount = item.parsed(parser);
  if (amount < least || amount > most)
    item.fail(fmt::format("it must be from {} to {}", least, most));
  return amount;
}

Value read_block_count(const Field& item) { return read_amount(item, parse_integer, 1); }

Value read_shared_memory(const Field& item) {
  if (!item.is_text() || item.text().find('%') == std::string::npos) {
    return read_amount(item, parse_bytes, 0);
  }
  const double share = item.parsed(parse_percent);
  if (share < 0 || share > 1) item.fail("it must be from 0% to 100% of an SM's shared memory");
  return share;
}

std::vector<Value> read_amounts(const Field& field, Value (*read)(const Field&)) {
  std::vector<Value> amounts;
  for (const Field& item : field.items()) amounts.push_back(read(item));
  return amounts;
}

/// A sweep's key; but a kernel's `shared_bytes` is a formula of its own.
std::optional<Field> find_axis(const Field& table, std::string_view key) {
  return key == shared_bytes_axis && table.find("kernel") ? std::nullopt : table.find(key);
}

/// Lays the keys of `table` over `sweep`.
void apply(const Field& table, Sweep& sweep) {
  if (const auto field = table.find(pressure_axis)) {
    sweep.pressures = read_choices<PressureKind>(*field);
  }
  if (const auto field = table.find(blocks_per_sm_axis)) {
    sweep.occupancy[field->key()] = read_amounts(*field, read_block_count);
  }
  if (const auto field = find_axis(table, shared_bytes_axis)) {
    sweep.occupancy[field->key()] = read_amounts(*field, read_shared_memory);
  }
  if (const auto field = table.find("sms")) {
    sweep.sms = read_counts_or_auto(*field);
    sweep.names_sms = true;
  }
  if (const auto field = table.find("block_sizes")) sweep.block_sizes = read_counts(*field);
  if (const auto field = table.find("limiter")) sweep.limiters = read_limiters(*field);
  if (const auto field = table.find("placement")) {
    sweep.placements = read_placements(*field);
    sweep.names_placement = true;
  }
}

template <class T, class Parser>
void apply(const std::optional<std::string>& text, std::string_view option, Parser parser, T& to) {
  if (text) to = in_context(option, [&] { return parser(*text); });
}

bool has_pressure(const Sweep& sweep) { return sweep.pressures != std::vector{PressureKind::none}; }

LimiterKind default_limiter(const Description& workload, const Sweep& sweep) {
  if (workload.name == function_workload) return LimiterKind::green;
  const bool takes_queue = workload.shape == Shape::tile && !has_pressure(sweep);
  return takes_queue ? LimiterKind::queue : LimiterKind::hold;
}

/// What a workload needs instead, if `limiter` cannot run it.
std::optional<std::string> why_unfit(LimiterKind limiter, const Description& workload) {
  const LimiterTraits& traits = traits_of(limiter);
  if (workload.name == command_workload) {
    if (traits.takes_commands) return {};
    return R"(runs no commands; those need "mps" or "hold", or on the CPU "taskset" or "hold")";
  }
  if (workload.name == function_workload && traits.grants == nullptr && traits.takes_count) {
    return R"(cannot be deployed; a function's budget needs "green" or "green-fine")";
  }
  if (traits.acts_at_start) return "runs only commands";
  if (!traits.needs_tiles || workload.shape == Shape::tile) return {};
  return fmt::format(R"(runs only tile workloads; {} needs "hold" or "green")", workload.name);
}

/// In a list, each limiter is for those workloads that it can run.
void keep_limiters_for(const Description& workload, const Field& table,
                       std::vector<LimiterKind>& limiters) {
  const LimiterKind first = limiters.front();
  std::erase_if(limiters, [&](LimiterKind one) { return why_unfit(one, workload).has_value(); });
  if (!limiters.empty()) return;
  table.fail(fmt::format(R"(the limiter "{}" {})", name_of(first),
                         why_unfit(first, workload).value_or("")));
}

/// Why `key` would have no effect, if so.
std::optional<std::string> why_ignored(std::string_view key, const Sweep& sweep,
                                       const Description& workload) {
  const auto any_limiter = [&](bool LimiterTraits::* trait) {
    return std::ranges::any_of(sweep.limiters,
                               [&](LimiterKind one) { return traits_of(one).*trait; });
  };
  if ((key == "sms" || key == "placement") && !any_limiter(&LimiterTraits::takes_count)) {
    return "the limiter \"none\" always takes the whole device";
  }
  if (key == "placement" && workload.name == command_workload) {
    return "under MPS, an SM's id does not tell where it lies";
  }
  if (key == "placement" && !any_limiter(&LimiterTraits::takes_placement)) {
    return R"(only the limiters "queue" and "hold" choose their SMs)";
  }
  if (key == pressure_axis && has_pressure(sweep) &&
      !any_limiter(&LimiterTraits::holds_other_sms)) {
    return R"(only the limiter "hold" has the other SMs to put to work)";
  }
  if (key == blocks_per_sm_axis && (workload.shape != Shape::tile || sweep.limiters.size() > 1 ||
                                    !any_limiter(&LimiterTraits::takes_blocks_per_sm))) {
    return "it needs a tile workload, and the limiter \"queue\" alone";
  }
  if (key == shared_bytes_axis && workload.shape != Shape::tile) return "it needs a tile workload";
  if (key == "block_sizes" && !workload.takes_block_size) {
    return fmt::format("{} chooses its own block size", workload.name);
  }
  return {};
}

}  // namespace

Counts read_counts(const Field& field) {
  Counts counts;
  for (const Field& item : field.items()) {
    item.parsed([&](std::string_view text) { counts.add(text); });
  }
  return counts;
}

std::optional<Counts> read_counts_or_auto(const Field& field) {
  return field.is_text() && is_auto(field.text()) ? std::nullopt
                                                  : std::optional{read_counts(field)};
}

const std::vector<std::string> SweepReader::keys{
    "sms", "block_sizes", "limiter", "placement", "pressure", "blocks_per_sm", "shared_bytes"};

SweepReader::SweepReader(std::optional<Field> shared, Overrides overrides)
    : shared_{std::move(shared)}, overrides_{std::move(overrides)} {
  if (shared_) shared_->allow_only(keys, "[sweep]");
}

Sweep SweepReader::read(const Field& table, const Description& workload) {
  Sweep sweep{.sms = counts_of("1..max"),
              .block_sizes = counts_of("256"),
              .limiters = {},
              .placements = {PlacementChoice{}}};
  if (shared_) apply(*shared_, sweep);
  apply(table, sweep);
  sweep.names_sms |= overrides_.sms.has_value();
  sweep.names_limiter = !sweep.limiters.empty() || overrides_.limiter;
  if (sweep.limiters.empty()) sweep.limiters = {default_limiter(workload, sweep)};
  for (const std::string& key : keys) {
    const auto reason = why_ignored(key, sweep, workload);
    if (!reason) used_keys_.insert(key);
    if (const auto field = find_axis(table, key); field && reason)
      field->fail("no effect: " + *reason);
  }

  const bool pressure_applies = !why_ignored(pressure_axis, sweep, workload);
  apply(overrides_.sms, "--sms", sms_of, sweep.sms);
  apply(overrides_.block_sizes, "--block-sizes", counts_of, sweep.block_sizes);
  apply(overrides_.limiter, "--limiter", limiters_of, sweep.limiters);
  if (pressure_applies && why_ignored(pressure_axis, sweep, workload)) {
    throw InputError{R"(--limiter: pressure needs "hold" among the limiters)"};
  }
  keep_limiters_for(workload, table, sweep.limiters);

  for (const std::string& key : keys) {
    if (const auto reason = why_ignored(key, sweep, workload)) {
      why_option_ignored_.try_emplace(key, *reason);
      sweep.occupancy.erase(key);
    } else {
      why_option_ignored_[key].clear();
    }
  }
  return sweep;
}

void SweepReader::refuse_unused_keys() const {
  const auto refuse_if_ignored = [&](const auto& text, std::string_view option, const char* key) {
    const std::string& reason = why_option_ignored_.at(key);
    if (text && !reason.empty()) throw InputError{"{} has no effect: {}", option, reason};
  };
  refuse_if_ignored(overrides_.sms, "--sms", "sms");
  refuse_if_ignored(overrides_.block_sizes, "--block-sizes", "block_sizes");

  if (!shared_) return;
  for (const Field& field : shared_->entries()) {
    if (!used_keys_.contains(field.key())) {
      field.fail("no effect: every workload or its limiter ignores it");
    }
  }
}

}  // namespace smscale
