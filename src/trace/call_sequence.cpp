#include "trace/call_sequence.hpp"

#include <utility>

namespace smscale {

void CallSequence::add(std::size_t kernel) {
  if (calls_++ % calls_per_stretch_ == 0) stretches_.emplace_back();
  if (stretches_.back()[kernel]++ == 0) ++entries_;
  while (entries_ > most_sequence_entries && stretches_.size() > 1) join_neighbours();
}

void CallSequence::join_neighbours() {
  const auto halves = std::exchange(stretches_, {});
  stretches_.resize((halves.size() + 1) / 2);
  for (std::size_t i = 0; i < halves.size(); ++i) {
    for (const auto& [kernel, count] : halves[i]) stretches_[i / 2][kernel] += count;
  }
  calls_per_stretch_ *= 2;
  entries_ = 0;
  for (const auto& stretch : stretches_) entries_ += stretch.size();
}

std::vector<Calls> CallSequence::calls() const {
  std::vector<Calls> all;
  for (const auto& stretch : stretches_) {
    for (const auto& [kernel, count] : stretch) {
      if (all.empty() || all.back().kernel != kernel) all.push_back({kernel, 0});
      all.back().count += count;
    }
  }
  return all;
}

}  // namespace smscale
