#include "store/resume.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "store/replacement.hpp"
#include "support/errors.hpp"
#include "support/shell.hpp"

namespace smscale {
namespace {

std::string describe(const DeviceInfo& device) {
  if (device.uuid.empty()) return device.model();
  return fmt::format("{} ({}, CUDA {})", device.model(), device.uuid, device.driver_version);
}

/// "from ..., not from ...", with what tells the two apart.
std::string other_origin(const DeviceInfo& stored, const DeviceInfo& device) {
  constexpr auto other_build = "from a build of smscale for {}, not from this one for {}";
  if (stored.name == device.name && stored.is_other_build_than(device)) {
    return fmt::format(other_build, stored.built_for, device.built_for);
  }
  if (stored.is_same_as(device)) {
    return fmt::format(other_build, fmt::join(stored.architectures, ";"),
                       fmt::join(device.architectures, ";"));
  }
  return fmt::format("from {}, not from {}", describe(stored), describe(device));
}

/// The curve of the same workload and parameters, whatever its code; or null.
const PlannedCurve* curve_like(const Setup& stored, const Plan& plan) {
  const auto is_like = [&](const Setup& setup) {
    return setup.label == stored.label && setup.workload == stored.workload &&
           setup.params == stored.params && setup.corun == stored.corun &&
           (!setup.corun || setup.limiter == stored.limiter);
  };
  const auto found = std::ranges::find_if(
      plan.curves, [&](const PlannedCurve& curve) { return is_like(curve.setup); });
  return found != plan.curves.end() ? &*found : nullptr;
}

/// The first [measure] key that differs and is part of a work id; or nothing.
std::string_view other_setting(const RunInfo& stored, const MeasureSettings& now) try {
  const MeasureSettings then = measure_settings_in(stored.experiment_text);
  if (then.samples != now.samples) return "samples";
  if (then.precision != now.precision) return "precision";
  if (then.seed != now.seed) return "seed";
  return then.energy != now.energy ? "energy" : "";
} catch (const InputError&) {
  return "setting";  // one that this version lacks
}

/// "of ...", with why the plan lacks the work id of a record from the same device.
std::string other_work(const Setup& setup, const RunInfo& stored, const Plan& plan) {
  const std::string of = fmt::format("of \"{}\"", setup.label);
  if (setup.corun && setup.load() == Load::burst)
    return of + " in bursts, and a co-run is sustained";
  const PlannedCurve* const curve = curve_like(setup, plan);
  if (curve == nullptr) return of + " with a workload or parameters that this experiment lacks";
  if (const std::string_view key = other_setting(stored, plan.settings); !key.empty()) {
    return fmt::format("{} with another [measure] {}", of, key);
  }
  if (curve->command) return of + " with another command, server, range or pattern";
  if (curve->setup.has_neighbour()) return of + " beside a neighbour that has changed";
  if (stored.version != SMSCALE_VERSION) {
    return fmt::format("{} from smscale {}, and {} builds that workload from other code", of,
                       stored.version, SMSCALE_VERSION);
  }
  if (curve->code.modules.empty()) {
    return of +
           " from another build of smscale, whose code or compiler for that workload differs, or "
           "with another cuBLAS";
  }
  return of +
         " from other code: its source, a header, a library, a data file, its [[workload]] keys or "
         "the compiler has changed";
}

/// A file that the record's command names, and that is no longer as it was then.
std::optional<std::string> changed_input(const Record& record, const Plan& plan) {
  if (record.result.metrics.inputs.empty()) return {};
  const auto curve = std::ranges::find(plan.curves, record.work_id, &PlannedCurve::work_id);
  if (curve == plan.curves.end()) return {};
  const std::optional<CommandSpec>& command = curve->command;
  for (const auto& [word, stamp] : record.result.metrics.inputs) {
    if (command && stamp_of(word, command->folder) != stamp) return word;
  }
  return {};
}

bool is_being_replaced(const std::filesystem::path& folder, const Plan& plan) {
  if (!is_present(folder / replacement_folder / run_file)) return false;
  const std::vector<CallSettings> calls = read_run_info(folder / replacement_folder).calls;
  return !calls.empty() && calls.back().label == plan.curves.front().setup.outer_label();
}

}  // namespace

RecordFilter stored_filter(const std::filesystem::path& folder, const DeviceInfo& device,
                           const Plan& plan, OutdatedPolicy outdated) {
  return [&, outdated, work_ids = plan.work_ids()](const Record& record,
                                                   const DeviceInfo& its_device) {
    // A search need not come by it again.
    if (record.result.status == Status::disturbed) return false;
    const bool same_device = its_device.is_same_as(device);
    const std::optional<std::string> input = changed_input(record, plan);
    // A command depends on more than smscale can see, so its points go whenever a user says so.
    const bool is_replaced =
        outdated == OutdatedPolicy::discard && record.point.setup.is_by_wall_clock();
    if (same_device && work_ids.contains(record.work_id) && !input) return !is_replaced;
    if (outdated == OutdatedPolicy::discard) return false;
    if (same_device && input) {
      throw InputError{
          "{} holds results from before {} changed; name another folder, or add --replace to "
          "replace those",
          folder.string(), *input};
    }
    // The architectures are part of a built-in workload's fingerprint.
    const bool same_build =
        its_device.architectures.empty() || its_device.architectures == device.architectures;
    const std::string cause = same_device && same_build
                                  ? other_work(record.point.setup, read_run_info(folder), plan)
                                  : other_origin(its_device, device);
    throw InputError{"{} holds results {}; name another folder, or add --replace to replace those",
                     folder.string(), cause};
  };
}

RecordFilter stored_filter(const std::filesystem::path& folder, const DeviceInfo& device,
                           const Plan& plan, SameLabelPolicy earlier) {
  // What is resumed is the last call, so the points that it was replacing are of other code.
  if (earlier == SameLabelPolicy::resume && is_being_replaced(folder, plan))
    earlier = SameLabelPolicy::replace;
  return [&, earlier, work_ids = plan.work_ids()](const Record& record,
                                                  const DeviceInfo& its_device) {
    const auto refusal = [&](std::string_view results, std::string_view remedies) {
      return InputError{"{} holds results {}; name another folder{}", folder.string(), results,
                        remedies};
    };
    const std::string& label = record.point.setup.outer_label();
    const std::string& workload = record.point.setup.workload;
    if (workload != callable_workload && workload != function_workload)
      throw refusal("of an experiment file", "");
    const bool is_own = label == plan.curves.front().setup.outer_label();
    const bool is_a_number = record.result.status == Status::ok;
    if (is_own && (earlier == SameLabelPolicy::replace || !is_a_number)) return false;
    if (!its_device.is_same_as(device)) throw refusal(other_origin(its_device, device), "");
    if (!is_own) return true;
    if (earlier == SameLabelPolicy::refuse) {
      throw refusal(fmt::format("of \"{}\" already", label),
                    " or label, or pass replace=True to measure afresh, or resume=True if the "
                    "callable is the same");
    }
    if (!work_ids.contains(record.work_id)) {
      throw refusal(
          fmt::format(
              "of \"{}\" with other settings, bytes, flops, per_run, check, prepare or libraries",
              label),
          " or label, or pass replace=True");
    }
    return true;
  };
}

RecordFilter replacement_filter(const DeviceInfo& device, const Plan& plan) {
  return [&, work_ids = plan.work_ids()](const Record& record, const DeviceInfo& its_device) {
    return its_device.is_same_as(device) && work_ids.contains(record.work_id) &&
           record.result.status != Status::disturbed && !changed_input(record, plan);
  };
}

}  // namespace smscale
