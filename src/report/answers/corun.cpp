#include <algorithm>
#include <iterator>
#include <ranges>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"

namespace smscale {
namespace {

/// Its own number: a rate, or the time by which a command is judged.
std::string number_text(const CorunFindings& corun, std::size_t side, const CurvePoint& point) {
  if (corun.is_of_commands()) return value_text(point.record->result);
  const double largest = std::max(point.rate, corun.best_rate(side));
  return scale_for(corun.sides.at(side).unit, largest).text(point.rate);
}

/// "decode's p99 is 4.9 ms", for each side that has a deadline.
std::string latencies_text(const CorunFindings& corun, const Sharing& sharing) {
  std::vector<std::string> clauses;
  for (std::size_t i = 0; i < sharing.sides.size(); ++i) {
    if (!corun.goal.deadlines.at(i)) continue;
    const SideFindings& side = sharing.sides.at(i);
    std::string clause = " prints no latency";
    if (side.latency_s)
      clause = fmt::format("'s {} is {}", side.latency_name(), time_text(*side.latency_s));
    if (!sharing.outcome.sides.at(i).keeps_up) clause = " does not keep up with its requests";
    clauses.push_back(corun.name_of_side(i) + clause);
  }
  return listed(clauses);
}

/// "decode's deadline of 5 ms".
std::string deadlines_text(const CorunFindings& corun) {
  std::vector<std::string> all;
  for (std::size_t side = 0; const auto& deadline : corun.goal.deadlines) {
    const std::string& name = corun.name_of_side(side++);
    if (deadline)
      all.push_back(fmt::format("{}'s deadline of {}", name, format_duration(*deadline)));
  }
  return listed(all);
}

std::string advice_text(const CorunFindings& corun, const Sharing& verdict) {
  const std::string& first = corun.name_of_side(0);
  const std::string& second = corun.name_of_side(1);
  const std::string first_sms = count_text(verdict.sides[0].beside.sms, corun.sides[0]);
  switch (verdict.arrangement()) {
    case Arrangement::shared:
      return "Share plainly: no split is better.";
    case Arrangement::mps:
      return "Run both under MPS, without limits.";
    case Arrangement::priority:
      return fmt::format("Give {} priority over {}.", second, first);
    case Arrangement::cap:
      return fmt::format("Cap {} at {}.", first, first_sms);
    case Arrangement::split:
      break;
  }
  return fmt::format("Split: {} for {}, and {} for {}.", first_sms, first,
                     verdict.sides[1].beside.sms, second);
}

/// Against the default.
std::string gain_text(const CorunFindings& corun, const Sharing& verdict) {
  const Sharing* const shared = corun.by_default();
  const std::optional<double> gain = corun.gain_of(verdict);
  if (shared == nullptr || !gain) return " Plain sharing has no numbers.";
  if (verdict.arrangement() == Arrangement::shared) return {};
  const std::string change =
      fmt::format("{:.0f}% {}", 100 * std::abs(*gain), *gain < 0 ? "less" : "more");
  if (!corun.goal.has_deadline()) {
    return fmt::format(" Together they do {} than with plain sharing.", change);
  }
  const std::string text =
      fmt::format(" {} does {} than with plain sharing", corun.name_of_side(0), change);
  if (corun.goal.is_met(shared->outcome)) return text + '.';
  return fmt::format("{}, where {}.", text, latencies_text(corun, *shared));
}

std::string why_no_verdict(const CorunFindings& corun) {
  if (corun.sides[0].is_unfinished) return "its run has not finished";
  if (corun.has_shares()) return "no split has a usable result";
  return "not both sides were measured alone on the whole device";
}

/// What a user would type.
std::string command_setting(const CorunFindings& corun, const Sharing& verdict) {
  if (verdict.arrangement() == Arrangement::mps) {
    return "Start an MPS daemon (nvidia-cuda-mps-control -d) before them, and set nothing else.";
  }
  std::string text =
      corun.device().is_cpu
          ? "Start them with"
          : "With an MPS daemon running (nvidia-cuda-mps-control -d), start them with";
  for (std::size_t i = 0; const SideFindings& side : verdict.sides) {
    std::string setting = "no variable";
    if (corun.device().is_cpu)
      setting = "taskset -c " + format_id_ranges(side.result().proof.sm_ids);
    for (const auto& [name, value] : side.result().metrics.setting) {
      setting = fmt::format("{}={}", name, value);
    }
    text += fmt::format("\n    {}: {}", corun.name_of_side(i++), setting);
  }
  return text;
}

/// Empty where there is nothing to set, or no one way to.
std::string how_to_set(const CorunFindings& corun, const Sharing& verdict) {
  const Setup& setup = corun.sides[0].setup;
  if (verdict.arrangement() == Arrangement::shared) return {};
  if (corun.is_of_commands()) return command_setting(corun, verdict);
  const bool is_python = setup.workload == callable_workload;
  if (verdict.arrangement() == Arrangement::priority) {
    return fmt::format("Run {} in a stream from {}.", corun.name_of_side(1),
                       is_python ? "torch.cuda.Stream(priority=-1)"
                                 : "cudaStreamCreateWithPriority, with priority -1");
  }
  if (!is_python) return fmt::format("It was split by the limiter {}.", name_of(setup.limiter));
  return fmt::format("Run them in the two parts of smscale.partition({}{}).", verdict.first_count(),
                     setup.limiter == LimiterKind::green_fine ? ", fine=True" : "");
}

std::string numbers_sentence(const CorunFindings& corun, const Sharing& sharing) {
  const auto& [first, second] = sharing.sides;
  return fmt::format("{} keeps {} of its speed alone, and {} {}.", corun.name_of_side(0),
                     percent_text(first.share), corun.name_of_side(1), percent_text(second.share));
}

void add_side_columns(Table& table, const CorunFindings& corun, std::span<const Sharing> rows,
                      std::size_t i) {
  const auto add = [&](Table::Column column, auto cell_of) {
    table.add_column(std::move(column), rows,
                     [&](const Sharing& row) { return cell_of(row.sides.at(i)); });
  };
  add({corun.name_of_side(i), Align::right},
      [&](const SideFindings& side) { return number_text(corun, i, side.beside); });
  if (corun.has_shares()) {
    add({"share", Align::right}, [](const SideFindings& side) { return percent_text(side.share); });
  }
  if (!corun.is_of_commands()) {
    add(Table::detail("time"),
        [](const SideFindings& side) { return time_text(side.beside.time_s.median); });
    add(Table::detail("slowdown"), [](const SideFindings& side) {
      const std::optional<double> slowdown = side.slowdown();
      return slowdown ? fmt::format("{:.3f}", *slowdown) : "-";
    });
  }
  const SideFindings& any = rows.front().sides.at(i);
  if (any.latency_s && (i == 1 || corun.goal.deadlines[0])) {
    add({corun.latency_name(i), Align::right},
        [](const SideFindings& side) { return time_text(side.latency_s.value_or(0)); });
  }
}

std::string remark_on(const CorunFindings& corun, const Sharing& row) {
  if (row.overlaps()) return "NOT DISJOINT";
  if (corun.verdict && corun.verdict->is(row)) return "verdict";
  return corun.goal.is_met(row.outcome) || !row.sides[1].latency_s ? "" : "too late";
}

/// Of too many rows, it keeps the verdict and the first others.
Table arrangements_table(const CorunFindings& corun, std::size_t most) {
  std::vector<Sharing> rows;
  std::size_t room = corun.verdict ? most - 1 : most;
  for (const Sharing& row : corun.arrangements) {
    const bool is_verdict = corun.verdict && corun.verdict->is(row);
    if (is_verdict || room > 0) rows.push_back(row);
    if (!is_verdict && room > 0) --room;
  }
  Table table;
  if (rows.empty()) return table;
  table.add_column({"arrangement"}, rows,
                   [&](const Sharing& row) { return sharing_text(row, corun.device()); });
  for (const std::size_t side : {0, 1}) add_side_columns(table, corun, rows, side);
  if (corun.has_shares()) {
    table.add_column({"sum", Align::right}, rows,
                     [](const Sharing& row) { return percent_text(row.total_share()); });
  }
  table.add_column({}, rows, [&](const Sharing& row) { return remark_on(corun, row); });
  return table;
}

std::vector<std::string> failure_sentences(const CorunFindings& corun) {
  std::vector<std::string> sentences;
  for (const FailedSharing& failure : corun.failures) {
    const std::string reason = failure.reason();
    sentences.push_back(
        fmt::format("No numbers for {}: {}",
                    sharing_text(failure.arrangement, failure.first_count, corun.device()),
                    reason.substr(0, reason.find("; its output"))));
  }
  return sentences;
}

/// The answer has the verdict of the first co-run already.
Details details_of(const CorunFindings& corun, bool is_first) {
  Details details{.title = corun.caption,
                  .lead = is_first ? "Every arrangement that was tried." : verdict_sentence(corun),
                  .notes = corun.notes,
                  .table = arrangements_table(corun, SIZE_MAX),
                  .is_open = is_first};
  std::vector<std::string>& sentences = details.sentences;
  if (corun.verdict) {
    sentences = {is_first ? "" : how_to_set(corun, *corun.verdict),
                 numbers_sentence(corun, *corun.verdict)};
  }
  std::erase(sentences, "");
  if (const auto& [first, second] = corun.whole; first && second) {
    sentences.push_back(fmt::format("Alone on all {}: {} {}, and {} {}.",
                                    count_text(corun.device().sms, corun.sides[0]),
                                    corun.name_of_side(0), number_text(corun, 0, *first),
                                    corun.name_of_side(1), number_text(corun, 1, *second)));
  }
  std::ranges::move(failure_sentences(corun), std::back_inserter(sentences));
  return details;
}

}  // namespace

std::string verdict_sentence(const CorunFindings& corun) {
  const bool has_deadline = corun.goal.has_deadline();
  if (const auto& verdict = corun.verdict) {
    const std::string met = has_deadline ? fmt::format(" That meets {}: {}.", deadlines_text(corun),
                                                       latencies_text(corun, *verdict))
                                         : "";
    return advice_text(corun, *verdict) + met + gain_text(corun, *verdict);
  }
  const auto missed = [&](const char* what, const Sharing& nearest) {
    return fmt::format("No {} meets {}. The nearest is {}, where {}.", what, deadlines_text(corun),
                       sharing_text(nearest, corun.device()), latencies_text(corun, nearest));
  };
  if (corun.nearest_miss) return missed("arrangement", *corun.nearest_miss);

  std::string none = fmt::format("There is no verdict, since {}.", why_no_verdict(corun));
  if (const auto& found = corun.deadline_split) {
    if (!found->is_met) return missed("split", found->split) + ' ' + none;
    return fmt::format("The best split that meets {} is the {}, where {}. {}",
                       deadlines_text(corun), sharing_text(found->split, corun.device()),
                       latencies_text(corun, found->split), none);
  }
  if (!corun.best_split) return none;
  return fmt::format("{} is the {}. {}",
                     corun.splits_tie ? "The splits tie, and one" : "The best of the splits",
                     sharing_text(*corun.best_split, corun.device()), none);
}

std::vector<std::string> verdict_sentences(std::span<const CorunFindings> coruns) {
  if (coruns.empty()) return {};
  const CorunFindings& corun = coruns.front();
  std::vector<std::string> sentences{(coruns.size() > 1 ? corun.caption + ": " : "") +
                                     verdict_sentence(corun)};
  if (corun.verdict) sentences.push_back(how_to_set(corun, *corun.verdict));
  std::erase(sentences, "");
  return sentences;
}

Section arrangements_section(const Analysis& analysis, std::size_t most) {
  if (analysis.coruns.empty()) return {};
  const CorunFindings& corun = analysis.coruns.front();
  Section section{.table = arrangements_table(corun, most), .in_all = corun.arrangements.size()};
  std::vector<std::string> failures = failure_sentences(corun);
  std::ranges::move(failures | std::views::take(most), std::back_inserter(section.sentences));
  return section;
}

Section other_verdicts_section(const Analysis& analysis, std::size_t most) {
  if (analysis.coruns.empty()) return {};
  Section section{.in_all = analysis.coruns.size() - 1};
  for (const CorunFindings& corun :
       analysis.coruns | std::views::drop(1) | std::views::take(most)) {
    Details& details =
        section.details.emplace_back(Details{corun.caption, verdict_sentence(corun)});
    if (corun.verdict) details.sentences = {how_to_set(corun, *corun.verdict)};
    std::erase(details.sentences, "");
  }
  return section;
}

Section coruns_section(const Analysis& analysis, std::size_t most) {
  Section section{
      .heading = "Two workloads at once",
      .legend =
          "A side's share is its rate over its rate alone on the whole device. The best "
          "arrangement meets the deadlines and gives the first side most; without any, it has "
          "the greatest sum of shares. The verdict is the simplest within 3%, or the noise, of "
          "that. A slowdown is against the side alone on the same part of the device.",
      .in_all = analysis.coruns.size()};
  for (const CorunFindings& corun : analysis.coruns | std::views::take(most)) {
    section.details.push_back(details_of(corun, section.details.empty()));
  }
  return section;
}

}  // namespace smscale
