#include "profile/call_history.hpp"

#include <algorithm>

#include "support/hash.hpp"
#include "trace/ranges.hpp"

namespace smscale {

void CallHistory::add_warm_up(const Pass& pass) {
  note_ranges(pass);
  if (passes_ > 0) return;
  calls_.clear();
  append(pass, 0);
}

void CallHistory::add(const Pass& pass) {
  note_ranges(pass);
  append(pass, passes_ + 1);
  ++passes_;
}

void CallHistory::note_ranges(const Pass& pass) {
  std::map<std::string, std::set<std::string>> seen;
  for (const TracedKernel& kernel : pass.kernels) {
    seen[without_numbers(kernel.id.range)].insert(kernel.id.range);
  }
  for (auto& [pattern, names] : seen) {
    RangeNames& known = ranges_[pattern];
    known.most_in_a_pass = std::max(known.most_in_a_pass, names.size());
    if (known.all.size() <= most_numbered_names) known.all.merge(names);
  }
}

std::string CallHistory::name_of_range(const std::string& range, std::size_t most_names) const {
  const std::string pattern = without_numbers(range);
  const RangeNames& names = ranges_.at(pattern);
  return names.all.size() > std::min(names.most_in_a_pass, most_names) ? pattern : range;
}

void CallHistory::append(const Pass& pass, std::size_t number) {
  device_ = pass.device;
  std::vector<std::size_t> places;
  for (TracedKernel kernel : pass.kernels) {
    kernel.id.range = name_of_range(kernel.id.range, most_numbered_names);
    const auto [place, is_new] = places_.try_emplace(kernel.id, kernels_.size());
    places.push_back(place->second);
    if (is_new) {
      kernels_.push_back(kernel);
      kernel.id.range.clear();
      codes_.push_back(places_of_codes_.try_emplace(kernel.id, place->second).first->second);
    }
    kernels_[place->second].overlaps = kernel.overlaps;
  }
  refuse_too_many_kernels(kernels_.size());

  for (const TracedCall& traced : pass.calls) {
    PastCall& call = calls_.emplace_back(PastCall{traced, number, calls_.size(), traced.time_s(), 0,
                                                  pass.clock_mhz, pass.rested_clock_mhz});
    for (Portion& portion : call.portions) {
      portion.kernel = places.at(portion.kernel);
      if (kernels_[portion.kernel].id.is_unrecorded) continue;
      call.contents += Hash{}.add(std::to_string(code_of(portion.kernel))).add("node").value();
    }
  }
  sequence_ = pass.sequence;
  for (Calls& calls : sequence_) calls.kernel = places.at(calls.kernel);
}

}  // namespace smscale
