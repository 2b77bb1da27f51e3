// The answer that the terminal and the report start with.

#include <algorithm>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"

namespace smscale {
namespace {

using Sentences = std::vector<std::string>;

/// A curve's budget for some aim.
struct Needed {
  const Findings* found;
  Budget budget;

  [[nodiscard]] std::string clause() const {
    return fmt::format("\"{}\" needs {} of {}", found->caption, budget.sms,
                       count_text(found->curve.device->sms, found->curve));
  }
};

/// `verb` and `aim` are as "meet" and "2 ms". Of many curves, it names the two ends.
Sentences needs_sentences(std::vector<Needed> all, std::string_view verb, const std::string& aim) {
  constexpr std::size_t most_named = 3;
  if (all.empty()) return {};
  std::string others;
  if (all.size() > most_named) {
    others = fmt::format("; the other {} lie in that range", all.size() - 2);
    const auto [least, most] =
        std::ranges::minmax(all, {}, [](const Needed& one) { return one.budget.sms; });
    all = {least, most};
  }
  Sentences clauses;
  for (const Needed& one : all) clauses.push_back(one.clause() + fewer_remark(one.budget));
  Sentences sentences{
      all.size() == 1
          ? fmt::format("{} to {} {}{}.", all[0].clause(), verb, aim, fewer_remark(all[0].budget))
          : fmt::format("To {} {}, {}{}.", verb, aim, listed(clauses), others)};
  for (const auto& [found, budget] : all) {
    if (budget.dips.empty()) continue;
    sentences.push_back(dips_sentence(budget.dips, '"' + found->caption + '"', found->curve));
  }
  return sentences;
}

/// Empty unless a curve without pressure has a budget that rests on more than one count.
Sentences budgets_sentences(const std::vector<const Findings*>& envelopes) {
  std::vector<Needed> all;
  for (const Findings* found : envelopes) {
    const std::optional<Budget> budget = found->budget();
    if (budget && !found->pressure && !found->call_time_s && found->curve.points.size() > 1)
      all.push_back({found, *budget});
  }
  return needs_sentences(all, "reach", fmt::format("{}% of its best rate", budget_share_percent));
}

Sentences deadline_sentences(const std::vector<const Findings*>& envelopes, Seconds deadline) {
  std::vector<Needed> met;
  std::vector<const Findings*> missed;
  for (const Findings* found : envelopes) {
    if (!found->deadline) continue;
    if (const auto& budget = found->deadline->budget) {
      if (found->curve.points.size() > 1) met.push_back({found, *budget});
    } else {
      missed.push_back(found);
    }
  }
  Sentences sentences = needs_sentences(met, "meet", format_duration(deadline));
  if (missed.empty()) return sentences;
  sentences.push_back(
      fmt::format("No measured count meets {} for \"{}\"{}.", format_duration(deadline),
                  missed.front()->caption,
                  missed.size() > 1 ? fmt::format(" and {} more", missed.size() - 1) : ""));
  return sentences;
}

std::string evidence_on(const Findings& found) {
  return fmt::format("\"{}\": {}", found.caption, found.diagnosis.evidence);
}

/// Of the first such curve; the table has the others.
std::string host_headline(const std::vector<const Findings*>& envelopes) {
  const auto first = std::ranges::find_if(
      envelopes, [](const Findings* found) { return found->call_time_s && !found->pressure; });
  return first != envelopes.end() ? evidence_on(**first) : "";
}

/// Of the curve that it slows most.
std::string pressure_headline(const std::vector<const Findings*>& envelopes) {
  const auto factor_of = [](const Findings* found) {
    const Slowdown* const worst = found->pressure ? found->pressure->worst() : nullptr;
    return worst != nullptr ? worst->factor() : 0;
  };
  const auto most = std::ranges::max_element(envelopes, {}, factor_of);
  return most != envelopes.end() && factor_of(*most) > 0 ? evidence_on(**most) : "";
}

/// Of several, the first in brief; the table has the others.
Sentences programs_sentences(const std::vector<ProgramBudget>& budgets) {
  if (budgets.empty()) return {};
  Sentences sentences = budget_sentences(budgets.front(), '"' + budgets.front().caption + '"');
  if (budgets.size() > 1) sentences.resize(1);
  return sentences;
}

}  // namespace

std::vector<std::string> answer_of(const Analysis& analysis) {
  if (analysis.program) return program_answer(analysis, *analysis.program);
  const std::vector<const Findings*> envelopes = analysis.over_sms();
  Sentences sentences = programs_sentences(analysis.budgets);
  const auto add = [&](const Sentences& more) {
    for (const std::string& sentence : more) {
      if (!sentence.empty() && std::ranges::count(sentences, sentence) == 0)
        sentences.push_back(sentence);
    }
  };
  add(verdict_sentences(analysis.coruns));
  if (analysis.deadline) add(deadline_sentences(envelopes, *analysis.deadline));
  add({extremes_headline(analysis)});
  add(budgets_sentences(envelopes));
  add({host_headline(envelopes), pressure_headline(envelopes)});
  if (!sentences.empty()) return sentences;
  if (envelopes.empty()) return {"There is no answer, because no point has a result."};
  const Findings& first = *envelopes.front();
  const Curve& curve = first.curve;
  return {
      fmt::format("\"{}\" reaches {}; the measured points do not tell how few {}s would be enough.",
                  first.caption, speed_text(curve.best(), curve), curve.device->unit())};
}

}  // namespace smscale
