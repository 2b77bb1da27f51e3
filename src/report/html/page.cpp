#include "report/html/page.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/layout.hpp"
#include "report/html/parts.hpp"
#include "report/text/listings.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes_of_figures = 1'500'000;
constexpr std::size_t most_bytes_of_experiment = 100'000;

struct FiguresHtml {
  std::string first{};  ///< it stands beside the answer
  std::string others{};
};

/// `images` are those of a `Drawing` of `figures`.
FiguresHtml figures_html(const std::vector<Figure>& figures, const std::vector<fs::path>& images) {
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    if (figures[i].prominence != Prominence::detail && !images[i].empty()) order.push_back(i);
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return figures[i].prominence; });

  FiguresHtml html;
  std::size_t shown = 0;
  for (const std::size_t i : order) {
    if (html.others.size() > most_bytes_of_figures) break;
    (shown++ == 0 ? html.first : html.others) +=
        fmt::format("<figure class=\"wide\" style=\"--width:{}px\" aria-label=\"{}\">{}</figure>\n",
                    layout_of(figures[i]).width, escaped(figures[i].title),
                    inline_svg(read_file(images[i]), fmt::format("f{}-", i)));
  }
  const std::size_t drawn = figures.size() - std::ranges::count(images, fs::path{});
  if (shown < drawn) {
    html.others += element("p",
                           fmt::format("The folder {}/ has these and {}.", figures_folder,
                                       counted(drawn - shown, "more figure")),
                           faint);
  }
  return html;
}

std::string no_figures_section(const std::string& complaint) {
  return element("p",
                 "Figures are missing. Once the fault below is mended, run smscale report on "
                 "this folder to add them.") +
         element("pre", complaint);
}

std::string_view verdict_of(Check check) {
  if (check == Check::none) return "was not checked";
  return check == Check::expected ? "matched the values that their workload expects"
                                  : "matched that of a reference launch";
}

constexpr auto whole_memory_note =
    "A limit on SMs leaves L2 and DRAM whole, so a smaller GPU or a MIG slice with as many SMs "
    "will be slower on memory-bound work.";

constexpr auto wall_clock_note =
    "A program's budget goes by the wall clock, or by the number that it prints. Each sample is "
    "divided by one on the whole device nearby, and a count's share is the median of those ratios.";

constexpr auto kernels_note =
    "A kernel is the launches with one name, launch shape and innermost range. Its calls were "
    "dealt out among the SM counts, and its time is that of all its calls in a pass.";

constexpr auto launches_note =
    "Each launch ran by itself while all other SMs were held, and with the cache as the program "
    "left it. A launch that could not be confined ran on the whole GPU, and has no result at "
    "that count. The program is not told of the limit, so its libraries plan for the whole GPU.";

std::vector<std::string> method_of(const Results& results) {
  if (results.info.kind == RunKind::profile)
    return {kernels_note, launches_note, wall_clock_note, whole_memory_note};
  const DeviceInfo& device = results.info.devices.front();
  std::vector<std::string> lines{
      fmt::format(
          "A point is one setting on one number of {}s. Its time is the median of its samples; "
          "± is the interval of that median, at 93% confidence or more from five samples on.",
          device.unit()),
      fmt::format("Counts of {}s are those that were observed. Rates follow from the bytes, "
                  "operations or other things per run that each workload declares.",
                  device.unit())};
  if (std::ranges::any_of(results.records, [](const Record& record) {
        return record.point.setup.is_by_wall_clock();
      })) {
    lines.emplace_back(wall_clock_note);
  }
  std::set<std::string> limits;
  std::map<Check, std::size_t> checked;
  for (const Record& record : results.records) {
    const Setup& setup = record.point.setup;
    limits.insert(fmt::format("{} ({} cache, {})", name_of(setup.limiter), name_of(setup.cache()),
                              name_of(setup.load())));
    if (record.point.role != Role::repeat && record.result.status == Status::ok) {
      ++checked[record.result.check];
    }
  }
  if (const auto inexact = std::ranges::find_if(results.records, is_inexact);
      inexact != results.records.end()) {
    lines.push_back(
        fmt::format("Under {}, the figures and answers use the count that was asked for instead.",
                    name_of(inexact->point.setup.limiter)));
  }
  if (!limits.empty()) lines.push_back(fmt::format("Limiters: {}.", fmt::join(limits, ", ")));
  for (const auto& [check, points] : checked) {
    lines.push_back(
        fmt::format("The output of {} {}.", counted(points, "point"), verdict_of(check)));
  }
  if (!device.is_cpu) lines.emplace_back(whole_memory_note);
  return lines;
}

std::string method_section(const Results& results) {
  const RunInfo& info = results.info;
  std::string html;
  for (const DeviceInfo& device : info.devices) html += element("pre", device_table(device));
  html += html_list(method_of(results));
  html += html_table({{{}, {}},
                      {{"smscale", info.version},
                       {"started", info.started},
                       {"seed", std::to_string(info.seed)},
                       {"command", fmt::format("{}", fmt::join(info.command, " "))}}});
  if (info.experiment_text.empty()) return html;
  return html + element("h3", "The experiment") +
         (info.experiment_text.size() <= most_bytes_of_experiment
              ? element("pre", info.experiment_text)
              : element("p", fmt::format("Too long for this page; it is in {}.", run_file)));
}

std::string page_of(const Results& results, const FiguresHtml& figures) {
  const RunInfo& info = results.info;
  const std::string units = info.devices.front().unit() + 's';
  std::vector<std::string> facts;
  facts.reserve(info.devices.size() + 1);
  for (const DeviceInfo& device : info.devices) {
    facts.push_back(fmt::format("{}, {}", device.name, counted(device.sms, device.unit())));
  }
  if (!info.started.empty()) facts.push_back(info.started.substr(0, info.started.find('T')));

  const Analysis analysis = analyze(results);
  struct Chapter {
    std::string id;
    std::string heading;
    std::string html;
  };
  const std::vector<Chapter> chapters{
      {"kernels", "Kernels", analysis.program ? kernels_html(*analysis.program) : ""},
      {"answers", "Details", html_of(sections_of(analysis, View::report))},
      {"figures", "Figures", figures.others},
      {"map", "Which " + units + " worked", maps_html(analysis)},
      {"points", "Points", html_of(std::array{points_section(results)})},
      {"method", "Machine and method", method_section(results)}};
  std::string links;
  std::string body;
  for (const auto& [id, heading, html] : chapters) {
    if (html.empty()) continue;
    links += element("a", heading, fmt::format("href=\"#{}\"", id));
    body += fmt::format("<section id=\"{}\">\n{}{}</section>\n", id, element("h2", heading), html);
  }
  return fmt::format(
      fmt::runtime(page_template("report.html")),
      fmt::arg("title",
               escaped(info.title.empty() ? "Scaling with the number of " + units : info.title)),
      fmt::arg("subtitle", escaped(fmt::format("{}", fmt::join(facts, " · ")))),
      fmt::arg("style", page_template("report.css")), fmt::arg("links", links),
      fmt::arg("answer", html_paragraphs(answer_of(analysis))),
      fmt::arg("notes", html_of(notes_of(analysis))), fmt::arg("figure", figures.first),
      fmt::arg("chapters", body));
}

}  // namespace

ReportOutcome write_report(const Results& results, const fs::path& folder) {
  const std::vector<Figure> figures = figures_of(results);
  ReportOutcome outcome;
  FiguresHtml html;
  try {
    const Drawing drawing = draw_figures(figures, folder / figures_folder, ImageFormat::svg);
    html = figures_html(figures, drawing.images);
    outcome.figures = figures.size() - std::ranges::count(drawing.images, fs::path{});
    outcome.complaint = drawing.failure;
  } catch (const WriteError&) {
    throw;                            // or a whole report would give way to one without figures
  } catch (const UserError& error) {  // gnuplot is missing, or a user's file is in the way
    outcome.complaint = error.what();
  }
  if (outcome.complaint) html.others += no_figures_section(*outcome.complaint);
  write_file(folder / report_file, page_of(results, html));
  return outcome;
}

}  // namespace smscale
