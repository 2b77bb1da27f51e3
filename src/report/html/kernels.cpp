#include <cmath>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"
#include "report/html/page.hpp"
#include "report/html/parts.hpp"
#include "store/json.hpp"

namespace smscale {
namespace {

/// What report.js sorts a row by, and shows when it is opened.
Json row_data_of(const Part& part) {
  constexpr std::size_t longest_name = 2000;
  const std::optional<Budget> budget = part.budget();
  const Curve& curve = part.curve;
  Json points = Json::array();
  for (const CurvePoint& point : curve.points) {
    const double percent = std::round(1000 * point.rate / curve.best().rate) / 10;
    points.push_back({point.sms, percent, time_text(point.time_s.median), point.after_gap ? 1 : 0});
  }
  return {{"calls", part.info.mean_calls},
          {"share", part.share},
          {"budget", budget ? Json(budget->sms) : Json{}},
          {"name", shortened(part.info.name, longest_name)},
          {"evidence", part.diagnosis.evidence},
          {"members", part.members},
          {"points", points}};
}

}  // namespace

std::string kernels_html(const Program& program) {
  Json data{{"sms", program.whole.curve.device->sms}, {"percent", budget_share_percent}};
  std::string choices;
  std::string tables;
  for (const auto& [noun, parts] : {std::pair{"kernel", &program.kernels},
                                    {"name", &program.names},
                                    {"range", &program.ranges}}) {
    if (parts->empty()) continue;
    for (const Part& part : *parts) data[noun].push_back(row_data_of(part));
    const bool is_first = tables.empty();
    choices += fmt::format(R"(<label><input type="radio" name="by" value="{0}"{1}> {0}</label>)",
                           noun, is_first ? " checked" : "");
    tables += fmt::format("<div data-by=\"{}\"{}>{}</div>\n", noun, is_first ? "" : " hidden",
                          html_table(parts_table(*parts, noun, parts->size())));
  }
  // In JSON, `<` occurs only within strings, where it could end the element.
  return fmt::format(fmt::runtime(page_template("report.kernels.html")),
                     fmt::arg("choices", choices), fmt::arg("tables", tables),
                     fmt::arg("data", boost::replace_all_copy(dump(data), "<", "\\u003c")),
                     fmt::arg("script", page_template("report.js")));
}

}  // namespace smscale
