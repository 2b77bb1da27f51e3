#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/html/parts.hpp"
#include "store/folder.hpp"

namespace smscale {
namespace {

/// A row of cells for each group. Ids are looked up, since they need not count from 0.
std::string chip_map(const DeviceInfo& device, const Proof& proof) {
  std::map<int, std::size_t> place_of_id;
  for (const int id : proof.sm_ids) place_of_id.try_emplace(id, place_of_id.size());
  const std::vector<std::uint64_t>& tiles = proof.tiles_per_sm;
  const auto most =
      static_cast<double>(tiles.empty() ? 1 : std::max<std::uint64_t>(std::ranges::max(tiles), 1));

  std::string html;
  for (const std::vector<int>& group : device.gpcs) {
    html += R"(<div class="group">)";
    for (const int id : group) {
      const auto place = place_of_id.find(id);
      if (place == place_of_id.end()) {
        html += fmt::format(R"(<i title="{} {}"></i>)", device.unit(), id);
      } else if (tiles.empty()) {
        html += fmt::format(R"(<b title="{} {}"></b>)", device.unit(), id);
      } else {
        const std::uint64_t taken = tiles.at(place->second);
        html +=
            fmt::format(R"(<b title="{} {}: {}" style="opacity:{:.2f}"></b>)", device.unit(), id,
                        counted(taken, "tile"), 0.25 + (0.75 * static_cast<double>(taken) / most));
      }
    }
    html += "</div>\n";
  }
  return html;
}

std::string map_figure(const Findings& findings, const Budget& budget) {
  const Curve& curve = findings.curve;
  const auto point = std::ranges::find(curve.points, budget.sms, &CurvePoint::sms);
  const Proof& proof = point->record->result.proof;
  std::string what = count_text(point->sms, curve);
  if (proof.sm_ids.empty() || curve.device->gpcs.empty()) {
    return fmt::format("<figure><figcaption>{}<br>{}; no map was recorded</figcaption></figure>\n",
                       element("b", findings.caption), what);
  }
  if (proof.tiles_per_sm.empty()) {
    what += " open to the work";
  } else {
    const auto [least, most] = std::ranges::minmax(proof.tiles_per_sm);
    what += fmt::format(", {}{} each", least == most ? "" : fmt::format("{} to ", least),
                        counted(most, "tile"));
  }
  return fmt::format("<figure><figcaption>{}<br>{}</figcaption>\n{}</figure>\n",
                     element("b", findings.caption), what, chip_map(*curve.device, proof));
}

}  // namespace

std::string maps_html(const Analysis& analysis) {
  constexpr std::size_t most_maps = 12;
  std::vector<const Findings*> all = analysis.over_sms();
  std::erase_if(all, [](const Findings* findings) { return !findings->budget(); });
  const std::vector<const Findings*> chosen = choose(all, most_maps);
  if (chosen.empty()) return {};
  const DeviceInfo& device = *chosen.front()->curve.device;
  std::string html = element(
      "p", fmt::format(
               "Each workload at its budget for {}%. A square is one {}, filled if it took work or "
               "was open to it, and darker the more tiles it took.{}",
               budget_share_percent, device.unit(),
               device.gpcs.size() > 1 ? " A row holds SMs that were found to share a GPC." : ""));
  html += "<div class=\"maps\">\n";
  for (const Findings* findings : chosen) {
    if (const auto budget = findings->budget()) html += map_figure(*findings, *budget);
  }
  html += "</div>\n";
  if (chosen.size() == all.size()) return html;
  return html + element("p",
                        fmt::format(
                            "Left out for lack of room: {} of {}. Every point has its proof in {}.",
                            all.size() - chosen.size(), all.size(), points_file),
                        faint);
}

}  // namespace smscale
