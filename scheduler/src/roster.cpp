#include <utility>
#include <vector>

#include <smscale/roster.hpp>
#include <smscale/stream.hpp>

namespace smscale {

RosterMemory::RosterMemory(SmSet chosen) : chosen_{std::move(chosen)} {
  std::vector<int> ranks(sm_id_limit, -1);
  int rank = 0;
  for (const SmId id : chosen_.ids()) ranks[id] = rank++;
  rank_of_sm_.upload(ranks, Stream{});
}

Roster RosterMemory::open(int quota, std::chrono::nanoseconds patience, cudaStream_t stream) const {
  attendance_.zero(stream);
  return {.rank_of_sm = rank_of_sm_.data(),
          .attendance = attendance_.data(),
          .sm_count = static_cast<unsigned>(chosen_.size()),
          .quota = static_cast<unsigned>(quota),
          .patience_ns = static_cast<std::uint64_t>(patience.count())};
}

RosterReport RosterMemory::report(cudaStream_t stream) const {
  const std::vector<Attendance> downloaded = attendance_.download(stream);
  const Attendance& attendance = downloaded.front();
  RosterReport report{.gave_up = attendance.gave_up != 0,
                      .fully_staffed = attendance.gave_up == 0 &&
                                       static_cast<int>(attendance.staffed_sms) == chosen_.size(),
                      .tiles_by_sm = {}};
  for (SmId id = 0; id < sm_id_limit; ++id) {
    if (attendance.sms[id].tiles != 0) report.tiles_by_sm[id] = attendance.sms[id].tiles;
  }
  return report;
}

}  // namespace smscale
