#include "report/figures/gnuplot.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/figures/layout.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_dots_all_marked = 24;
constexpr std::size_t markers_on_a_dense_line = 8;
constexpr int shades = 20;

/// In a PNG or a PDF, an outline as wide as the line would fill an open marker.
constexpr std::string_view thin_outline = " linewidth 1";

/// Whether no line touches dot `i`.
bool is_alone(const std::vector<Dot>& dots, std::size_t i) {
  return (i == 0 || !dots[i].joined) && (i + 1 == dots.size() || !dots[i + 1].joined);
}

/// No wider than a cell's other numbers, unless that would leave a single digit.
std::string cell_text(double value) {
  return value >= 0.01 && value < 1 ? fmt::format("{:.3f}", value) : format_number(value);
}

double widest_number(const HeatMap& map) {
  double widest = 0;
  for (const auto& row : map.rows) {
    for (const std::optional<double>& value : row) {
      if (value) widest = std::max(widest, text_width(cell_text(*value), 11));
    }
  }
  return widest;
}

class Script {
 public:
  Script(const Figure& figure, ImageFormat format) : layout_{layout_of(figure)} {
    line("# Made by smscale. To draw it again, run `gnuplot {}.gp` in this folder.", figure.name);
    if (!figure.caption.empty()) line("#\n# For its caption:");
    for (const std::string& text : figure.caption) line("# {}", gnuplot_string(text));
    line("reset session\n{}", gnuplot_template("style.gp"));
    line("width = {}\nheight = {}\nzoom = {:.5f}\nsharpness = {}", layout_.width, layout_.height,
         layout_.zoom, layout_.sharpness);
    text_ += gnuplot_template(fmt::format("{}.gp", name_of(format)));
    line("set output {}\n", gnuplot_string(fmt::format("{}.{}", figure.name, name_of(format))));
    define_styles(figure);
    place_texts();
    line("\nset multiplot");
    for (std::size_t i = 0; i < figure.panels.size(); ++i)
      plot(figure.panels[i], layout_.panels[i]);
    line("unset multiplot\nunset output");
  }

  std::string text() && { return std::move(text_); }

 private:
  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
    text_ += '\n';
  }

  [[nodiscard]] double across(double x) const { return x / layout_.width; }
  [[nodiscard]] double up(double y) const { return 1 - (y / layout_.height); }
  [[nodiscard]] std::string at(double x, double y) const {
    return fmt::format("screen {:.4f}, {:.4f}", across(x), up(y));
  }

  void define_styles(const Figure& figure) {
    const auto define = [&](const Look& look) {
      const auto [style, is_new] = styles_.try_emplace(look, styles_.size() + 1);
      if (is_new) line("set style line {} {}", style->second, gnuplot_line_style(look));
    };
    for (const LegendEntry& entry : figure.legend) define(entry.look);
    for (const Panel& panel : figure.panels) {
      for (const Series& series : panel.series) define(series.look);
    }
  }

  /// The legend too: gnuplot's own would wrap no text, and differs in size between terminals.
  void place_texts() {
    line("\n# Titles, legend and notes");
    for (const PlacedText& text : layout_.texts) {
      constexpr std::array poses{"left", "center", "center rotate by 90"};
      line(R"(set label {} at {} {} font font.",{}" textcolor rgb {})", gnuplot_string(text.text),
           at(text.left, text.middle), poses.at(static_cast<std::size_t>(text.pose)), text.size,
           text.faint ? "faint_ink" : "ink");
    }
    for (const Badge& badge : layout_.badges) add_badge(badge);
    for (const auto& [look, left, middle] : layout_.swatches) {
      if (has_line(look)) {
        line("set arrow from {} to {} nohead linestyle {}", at(left, middle),
             at(left + Swatch::width, middle), styles_.at(look));
      }
      if (has_marker(look)) {
        line("set label at {} front point linestyle {}{}", at(left + (Swatch::width / 2), middle),
             styles_.at(look), look.kind == Look::Kind::data ? thin_outline : "");
      }
    }
  }

  void add_leader(const Segment& leader) {
    line("set arrow from {} to {} nohead front linewidth 0.8 linecolor rgb ink",
         at(leader.from.x, leader.from.y), at(leader.to.x, leader.to.y));
  }

  void add_badge(const Badge& badge) {
    if (badge.leader) add_leader(*badge.leader);
    const auto [x, y] = badge.centre;
    line(
        R"(set object rectangle from {} to {} front fillcolor rgb "white" fillstyle solid 1 border linecolor rgb "{}")",
        at(x - Badge::half_side, y + Badge::half_side),
        at(x + Badge::half_side, y - Badge::half_side), colour_of(badge.look));
    line(R"(set label "{}" at {} center front font font.",11" textcolor rgb ink)", badge.letter,
         at(x, y));
  }

  void annotate(const Annotations& annotations) {
    for (const auto& [text, centre, leader] : annotations.callouts) {
      line("set label {} at {} center front textcolor rgb ink", gnuplot_string(text),
           at(centre.x, centre.y));
      if (leader) add_leader(*leader);
    }
    for (const Badge& badge : annotations.badges) add_badge(badge);
  }

  void set_axis(std::string_view name, const PlotAxis& axis) {
    line("set {}range [{:.10g}:{:.10g}]", name, axis.low, axis.high);
    if (axis.logarithmic) line("set logscale {}", name);
    std::vector<std::string> ticks;
    ticks.reserve(axis.ticks.size());
    for (const Tick& tick : axis.ticks) {
      ticks.push_back(fmt::format("{} {:.10g}", gnuplot_tick_string(tick.text), tick.at));
    }
    line("set {}tics {}", name,
         ticks.empty() ? "autofreq" : fmt::format("({})", fmt::join(ticks, ", ")));
  }

  void plot(const Panel& panel, const Box& box) {
    const double bottom = box.top + box.height;
    line("\nset margins at screen {:.4f}, at screen {:.4f}, at screen {:.4f}, at screen {:.4f}",
         across(box.left), across(box.left + box.width), up(bottom), up(box.top));
    PlotAxis x = panel.x;
    x.ticks = spaced_ticks(panel.x, box.width);
    set_axis("x", x);
    set_axis("y", panel.y);
    annotate(annotations_of(panel, box, layout_.badges));
    std::vector<std::string> layers;
    if (panel.heat_map) layers.push_back(add_heat_map(*panel.heat_map, box));
    for (const Series& series : panel.series) add_series(series, layers);
    line("plot {}", fmt::join(layers, ", \\\n     "));
    line("unset label\nunset arrow\nunset object\nunset logscale");
  }

  std::string open_block() {
    std::string name = fmt::format("$data{}", ++blocks_);
    line("{} << EOD", name);
    return name;
  }

  void add_series(const Series& series, std::vector<std::string>& layers) {
    const std::vector<Dot>& dots = series.dots;
    const bool is_data = series.look.kind == Look::Kind::data;
    line("# {}: x, y{}", gnuplot_string(series.name),
         is_data ? ", low, high, 1 for a marker or 2 for a lone point" : "");
    const std::string block = open_block();
    const std::size_t style = styles_.at(series.look);
    // Each series starts its markers elsewhere, so that lines which coincide all stay visible.
    const std::size_t stride =
        dots.size() > most_dots_all_marked ? dots.size() / markers_on_a_dense_line : 1;
    for (std::size_t i = 0; i < dots.size(); ++i) {
      const Dot& dot = dots[i];
      if (i > 0 && !dot.joined) line("");
      const int marker = (i + (3 * style)) % stride == 0 ? 1 : 0;
      if (is_data) {
        line("{:.10g} {:.5g} {:.5g} {:.5g} {}", dot.x, dot.y, dot.low, dot.high,
             is_alone(dots, i) ? 2 : marker);
      } else {
        line("{:.10g} {:.5g}", dot.x, dot.y);
      }
    }
    line("EOD");

    const auto layer = [&](std::string_view how) {
      layers.push_back(fmt::format("{} using {} linestyle {}", block, how, style));
    };
    if (is_filled(series.look)) {
      layer("1:2 with filledcurves closed fillstyle solid 1 noborder");
      return;
    }
    if (!is_data) {
      layer(has_line(series.look) ? "1:2 with lines" : "1:2 with points");
      return;
    }
    std::size_t lone = 0;
    for (std::size_t i = 0; i < dots.size(); ++i) lone += is_alone(dots, i) ? 1 : 0;
    if (lone < dots.size()) {
      layer("1:3:4 with filledcurves");
      layer("1:2 with lines");
    }
    if (lone > 0) {
      layer("1:($5 == 2 ? $2 : NaN):3:4 with yerrorbars");
      layers.back() += " dashtype solid pointtype 0";
    }
    layer("1:($5 > 0 ? $2 : NaN) with points");
    layers.back() += thin_outline;
  }

  /// Neighbours of one shade become one box, which makes an SVG several times smaller.
  std::string add_heat_map(const HeatMap& map, const Box& box) {
    const PlotAxis& scale = map.scale;
    const double step = (scale.high - scale.low) / shades;
    const auto shade = [&](const std::optional<double>& value) {
      return value ? std::clamp(static_cast<int>((*value - scale.low) / step), 0, shades - 1) : -1;
    };
    set_axis("cb", scale);
    line("unset grid\nset style fill solid 1 noborder\nset palette maxcolors {}", shades);
    line("set colorbox user origin {} size screen {:.4f}, {:.4f} noborder",
         at(box.left + box.width + 12, box.top + box.height), across(14),
         box.height / layout_.height);
    line("set label {} at {} center rotate by 90 textcolor rgb ink", gnuplot_string(scale.title),
         at(box.left + box.width + 92, box.top + (box.height / 2)));
    for (std::size_t y = 0; y < map.rows.size(); ++y) {
      const auto& row = map.rows[y];
      if (box.width / static_cast<double>(row.size()) < widest_number(map) + 4) break;
      for (std::size_t x = 0; x < row.size(); ++x) {
        if (const auto value = row[x]) {
          line(R"(set label "{}" at {}, {} center front font font.",11" textcolor rgb "{}")",
               cell_text(*value), x, y, shade(value) < shades / 2 ? "white" : "black");
        }
      }
    }

    line("# row, first column, last column, the middle of their shade");
    const std::string block = open_block();
    for (std::size_t y = 0; y < map.rows.size(); ++y) {
      const auto& row = map.rows[y];
      for (std::size_t first = 0, last = 0; first < row.size(); first = ++last) {
        while (last + 1 < row.size() && shade(row[last + 1]) == shade(row[first])) ++last;
        if (!row[first]) continue;
        line("{} {} {} {:.5g}", y, first, last, scale.low + ((shade(row[first]) + 0.5) * step));
      }
    }
    line("EOD");
    return block +
           " using 2:1:($2 - 0.5):($3 + 0.5):($1 - 0.48):($1 + 0.48):4 with boxxyerror "
           "fillcolor palette";
  }

  Layout layout_;
  std::string text_;
  std::map<Look, std::size_t> styles_;
  int blocks_ = 0;
};

}  // namespace

std::string gnuplot_script(const Figure& figure, ImageFormat format) {
  return Script{figure, format}.text();
}

}  // namespace smscale
