#pragma once

#include <vector>

#include "model/profile.hpp"
#include "profile/schedule.hpp"

namespace smscale {

struct RecordedProfile {
  std::vector<Record> records;  ///< for each kernel, on each count for which it was called enough
  ProfileInfo info;
};

/// What the dealt passes so far have shown.
RecordedProfile profile_of(const Schedule& schedule);

}  // namespace smscale
