#include <algorithm>
#include <cmath>
#include <ranges>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/findings.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

using Selected = std::variant<const Findings*, const ProgramBudget*>;

std::string captions_of(const std::vector<Selected>& curves) {
  constexpr std::size_t most_listed = 20;
  std::vector<std::string> captions;
  for (const Selected& one : std::span{curves}.first(std::min(curves.size(), most_listed))) {
    captions.push_back(std::visit([](const auto* found) { return found->caption; }, one));
  }
  return fmt::format("\"{}\"{}", fmt::join(captions, "\", \""),
                     curves.size() > most_listed ? ", ..." : "");
}

Selected select(const Analysis& analysis, const std::optional<std::string>& name) {
  std::vector<Selected> all;
  all.reserve(analysis.envelopes.size() + analysis.budgets.size());
  for (const Findings& found : analysis.envelopes) all.emplace_back(&found);
  for (const ProgramBudget& found : analysis.budgets) all.emplace_back(&found);
  if (all.empty()) throw InputError{"no sweep over SMs has a point that is ok"};

  std::vector<Selected> named = all;
  const auto is_other = [&](const auto* found) {
    return name && *name != found->caption && *name != found->curve.setup.label;
  };
  std::erase_if(named, [&](const Selected& one) { return std::visit(is_other, one); });
  if (named.size() == 1) return named.front();
  if (!named.empty()) throw InputError{"name one of these curves: {}", captions_of(named)};
  throw InputError{"no curve with results is named \"{}\"; there are: {}", name.value_or(""),
                   captions_of(all)};
}

const Part& select(const Program& program, const std::string& name) {
  for (const std::vector<Part>* parts : {&program.kernels, &program.ranges}) {
    const auto named =
        std::ranges::find(*parts, name, [](const Part& part) { return part.info.label; });
    if (named != parts->end()) return *named;
  }
  throw InputError{R"(no kernel or range is named "{}"; the longest kernel is "{}")", name,
                   program.kernels.front().info.label};
}

void check_share(double share) {
  if (std::isnan(share) || share <= 0 || share > 1) {
    throw InputError{"a share is above 0 and 1 at most, as 0.95; not {}", share};
  }
}

int sms_of(const Part& part, double share) {
  if (part.curve.is_unfinished) throw InputError{"the profile has not finished"};
  if (part.budgets.empty() || part.curve.points.size() == 1) {
    throw InputError{"\"{}\" gives no budget: it needs a result on the whole GPU, and on fewer SMs",
                     part.info.label};
  }
  return budget_for(part.budget_curve(), share).sms;
}

int sms_of(const ProgramBudget& found, double share) {
  if (const std::optional<Need> need = found.need_for(share)) return need->sms;
  throw InputError{"\"{}\" gives no budget, since {}", found.caption,
                   found.why_no_budget().value_or("no count is enough")};
}

int sms_of(const Findings& found, double share) {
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

}  // namespace

std::optional<int> sms_for(const Results& results, double share,
                           const std::optional<std::string>& name) {
  check_share(share);
  if (results.info.kind == RunKind::profile && !name) {
    const std::vector<ProgramBudget> budgets = program_budgets_of(results);
    const auto need = budgets.empty() ? std::nullopt : budgets.front().need_for(share);
    return need ? std::optional{need->sms} : std::nullopt;
  }
  if (const auto program = program_of(results); program && name) {
    return sms_of(select(*program, *name), share);
  }
  const Analysis analysis = analyze(results);
  return std::visit([&](const auto* found) { return sms_of(*found, share); },
                    select(analysis, name));
}

int kernels_sms_for(const Results& results, double share) {
  check_share(share);
  const std::optional<Program> program = program_of(results);
  if (!program) throw InputError{"only a profile has a sum of kernels"};
  return sms_of(program->whole, share);
}

}  // namespace smscale
