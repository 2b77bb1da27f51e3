#pragma once

// What the figures of a profile have in common.

#include <string>
#include <vector>

#include "analysis/program.hpp"
#include "report/figures/figure.hpp"

namespace smscale {

/// The kernels of one colour: those of a name, or all the others.
struct Layer {
  LegendEntry entry;
  std::vector<const Part*> kernels{};
};

/// The longest name first.
std::vector<Layer> layers_of(const Program& program);

Figure start_profile_figure(const Program& program, std::string name, const std::string& title,
                            std::string_view shows);

/// Each launch as a rectangle: as high as its budget, and as wide as it then takes.
Figure skyline_figure(const Program& program, const std::vector<Layer>& layers,
                      const std::string& title);

}  // namespace smscale
