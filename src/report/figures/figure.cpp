#include "report/figures/figure.hpp"

namespace smscale {

Figure for_print(Figure figure, double inches) {
  figure.print_inches = inches;
  figure.caption = {std::exchange(figure.title, {}), std::exchange(figure.subtitle, {})};
  for (Panel& panel : figure.panels) figure.caption.push_back(std::exchange(panel.title, {}));
  std::ranges::move(std::exchange(figure.notes, {}), std::back_inserter(figure.caption));
  std::erase(figure.caption, "");
  return figure;
}

}  // namespace smscale
