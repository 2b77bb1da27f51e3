#include "report/figures/print.hpp"

#include <fmt/format.h>

#include "report/figures/layout.hpp"

namespace smscale {
namespace {

/// "A" to "Z", then "AA".
std::string letters_for(std::size_t index) {
  constexpr std::size_t letters = 26;
  std::string text(1 + (index / letters), static_cast<char>('A' + (index % letters)));
  return text;
}

/// A name has the same letter in every panel.
void put_letters_on(PlotAxis& axis, std::vector<std::string>& names) {
  for (Tick& tick : axis.ticks) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(names, tick.text) - names.begin());
    if (index == names.size()) names.push_back(tick.text);
    tick.text = letters_for(index);
  }
}

}  // namespace

Figure for_print(Figure figure, double inches) {
  figure.print_inches = inches;
  figure.caption = {std::exchange(figure.title, {}), std::exchange(figure.subtitle, {})};
  for (Panel& panel : figure.panels) figure.caption.push_back(std::exchange(panel.title, {}));
  std::ranges::move(std::exchange(figure.notes, {}), std::back_inserter(figure.caption));
  std::erase(figure.caption, "");

  constexpr double narrowest_panel = 120;
  const Layout layout = layout_of(figure);
  std::vector<std::string> names;
  for (std::size_t i = 0; Panel & panel : figure.panels) {
    const double width = layout.panels[i++].width;
    if (panel.y.has_names && width < narrowest_panel) put_letters_on(panel.y, names);
    if (panel.x.has_names && spaced_ticks(panel.x, width).size() < panel.x.ticks.size())
      put_letters_on(panel.x, names);
  }
  for (std::size_t i = 0; i < names.size(); ++i)
    figure.notes.push_back(fmt::format("{}: {}", letters_for(i), names[i]));
  return figure;
}

}  // namespace smscale
