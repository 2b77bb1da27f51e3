
#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/findings.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

std::string captions_of(const std::vector<const Findings*>& curves) {
  constexpr std::size_t most_listed = 20;
  std::vector<std::string> captions;
  for (const Findings* found : curves | std::views::take(most_listed))
    captions.push_back(found->caption);
  return fmt::format("\"{}\"{}", fmt::join(captions, "\", \""),
                     curves.size() > most_listed ? ", ..." : "");
}

const Findings& select(const std::vector<Findings>& all, const std::optional<std::string>& name) {
  std::vector<const Findings*> named = pointers_to(all);
  std::erase_if(named, [&](const Findings* found) {
    return name && *name != found->caption && *name != found->curve.setup.label;
  });
  if (named.size() == 1) return *named.front();
  if (!named.empty()) throw InputError{"name one of these curves: {}", captions_of(named)};
  throw InputError{"no curve with results is named \"{}\"; there are: {}", name.value_or(""),
                   captions_of(pointers_to(all))};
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
  if (const std::optional<Program> program = program_of(results)) {
    const Part& part = select(*program, name);
    if (part.curve.is_unfinished) throw InputError{"the profile has not finished"};
    if (part.budgets.empty() || part.curve.points.size() == 1) {
      throw InputError{
          "\"{}\" gives no budget: it needs a result on the whole GPU, and on fewer SMs",
          part.info.label};
    }
    return budget_for(part.budget_curve(), share).sms;
  }
  const Analysis analysis = analyze(results);
  if (analysis.envelopes.empty()) throw InputError{"no sweep over SMs has a point that is ok"};
  const Findings& found = select(analysis.envelopes, name);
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

}  // namespace smscale
