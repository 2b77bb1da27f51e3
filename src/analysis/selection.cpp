
#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/findings.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

template <class Found>
std::string captions_of(const std::vector<Found>& curves) {
  constexpr std::size_t most_listed = 20;
  std::vector<std::string> captions;
  for (const Found& found : curves) {
    if (captions.size() < most_listed) captions.push_back(found.caption);
  }
  return fmt::format("\"{}\"{}", fmt::join(captions, "\", \""),
                     curves.size() > most_listed ? ", ..." : "");
}

/// `what` is "curve" or "co-run".
template <class Found, class Label>
Found select(const std::vector<Found>& all, const std::optional<std::string>& name, Label label_of,
             std::string_view what) {
  std::vector<Found> named = all;
  std::erase_if(named, [&](const Found& found) {
    return name && *name != found.caption && *name != std::invoke(label_of, found);
  });
  if (named.size() == 1) return named.front();
  if (!named.empty()) throw InputError{"name one of these {}s: {}", what, captions_of(named)};
  throw InputError{"no {} with results is named \"{}\"; there are: {}", what, name.value_or(""),
                   captions_of(all)};
}

const Part& select(const Program& program, const std::optional<std::string>& name) {
  if (!name) return program.whole;
  for (const std::vector<Part>* parts : {&program.kernels, &program.ranges}) {
    const auto named =
        std::ranges::find(*parts, *name, [](const Part& part) { return part.info.label; });
    if (named != parts->end()) return *named;
  }
  throw InputError{R"(no kernel or range is named "{}"; the longest kernel is "{}")", *name,
                   program.kernels.front().info.label};
}

}  // namespace

int sms_for(const Results& results, double share, const std::optional<std::string>& name) {
  if (std::isnan(share) || share <= 0 || share > 1) {
    throw InputError{"a share is above 0 and 1 at most, as 0.95; not {}", share};
  }
  const Analysis analysis = analyze(results);
  if (analysis.program) {
    const Part& part = select(*analysis.program, name);
    if (part.curve.is_unfinished) throw InputError{"the profile has not finished"};
    if (part.budgets.empty() || part.curve.points.size() == 1) {
      throw InputError{
          "\"{}\" gives no budget: it needs a result on the whole GPU, and on fewer SMs",
          part.info.label};
    }
    return budget_for(part.budget_curve(), share).sms;
  }
  const std::vector<Findings>& all = analysis.envelopes;
  if (all.empty()) throw InputError{"no sweep over SMs has a point that is ok"};
  const Findings found =
      select(all, name, [](const Findings& one) { return one.curve.setup.label; }, "curve");
  if (found.pressure && found.pressure->quiet_best_s) {
    const auto budget = budget_under_pressure(found.curve, share, *found.pressure->quiet_best_s);
    if (budget) return budget->sms;
    throw InputError{
        "\"{}\" reaches {} of its best rate without pressure on no measured count up to {}",
        found.caption, share, found.pressure->most_sms};
  }
  if (found.budgets.empty() || found.curve.points.size() == 1) {
    throw InputError{"\"{}\" gives no budget. {}", found.caption, found.diagnosis.evidence};
  }
  return budget_for(found.curve, share).sms;
}

ChosenSplit best_split(const Results& results, std::optional<Seconds> deadline,
                       const std::optional<std::string>& name) {
  const std::vector<CorunFindings> all = coruns_of(results, deadline);
  if (all.empty()) throw InputError{"these results have no co-run"};
  const CorunFindings corun = select(all, name, &CorunFindings::label, "co-run");
  const auto counts_of = [](const Split& split) {
    return std::array{split.first.beside.sms, split.second.beside.sms};
  };
  const std::optional<DeadlineSplit>& found = corun.deadline;
  if (found && !found->is_met) {
    throw InputError{"at no split does {} meet {}; the nearest is {}, with a 99th percentile of {}",
                     corun.second.setup.label, format_duration(found->deadline),
                     fmt::join(counts_of(found->split), " + "),
                     format_duration(Seconds{found->split.second.p99_s})};
  }
  if (found && deadline) {
    ChosenSplit chosen{counts_of(found->split), found->notes};
    if (found->split.first.is_host_limited() || found->split.second.is_host_limited()) {
      chosen.notes.push_back(
          {"host_limited", Severity::warning,
           "The host limits a side at this split, so it holds only for this host."});
    }
    return chosen;
  }
  if (deadline || !corun.best) {
    throw InputError{"\"{}\" has no best split, since {}", corun.caption,
                     corun.first.is_unfinished ? "its run has not finished"
                                               : "too few of its splits have results"};
  }
  ChosenSplit chosen{counts_of(*corun.best), corun.notes};
  if (corun.splits.size() == 1)
    chosen.notes.push_back({"one_split", Severity::warning, "Only one split has results."});
  return chosen;
}

}  // namespace smscale
