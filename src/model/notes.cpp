#include "model/notes.hpp"

#include <fmt/format.h>

namespace smscale {
namespace {

struct Wording {
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(note::CacheNotCold /*note*/) const {
    return "the cache may not have been cold: the driver would not unpin its lines";
  }
  std::string operator()(note::ResetsDominate /*note*/) const {
    return "resets take most of the time, so the load is not that of the runs alone";
  }
  std::string operator()(note::HostLimits /*note*/) const {
    return "limited by the host: its SMs waited for launches, and its time includes that; a CUDA "
           "graph would spare the host";
  }
  std::string operator()(note::OutputMostlyUnchanged output) const {
    return fmt::format(
        "a run changes only {:.0f}% of an output; if it should change all, the grid is too small",
        100 * output.changed_share);
  }
  std::string operator()(const note::TooFewTiles& work) const {
    return "too few tiles to reach every " + work.unit;
  }
  std::string operator()(note::CallsDiffer /*note*/) const {
    return "its calls differ in number between passes, so its time goes by the mean call";
  }
  std::string operator()(note::OverlapsInGraph /*note*/) const {
    return "it runs beside other nodes of its graph, so they share the SMs and their times overlap";
  }
};

}  // namespace

std::string Notes::text() const {
  std::string line;
  for (const Note& note : list) line += (line.empty() ? "" : "; ") + std::visit(Wording{}, note);
  return line;
}

}  // namespace smscale
