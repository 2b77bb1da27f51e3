#include "measure/gpu/green_pairs.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "model/failure.hpp"
#include "support/errors.hpp"

namespace smscale {

GreenPair make_green_pair(int sms, Granularity step) {
  auto [first, rest] = GreenContext::split(sms, step);
  return {std::make_shared<const GreenContext>(std::move(first)),
          std::make_shared<const GreenContext>(std::move(rest))};
}

GreenPair lasting_green_pair(int sms, Granularity step) {
  const std::vector<int> counts = GreenContext::grantable(step);
  const auto granted = std::ranges::lower_bound(counts, sms);
  if (granted == counts.end()) throw MachineError{"this driver grants no such green context"};

  static std::mutex mutex;
  // Never destroyed, since a framework may end after this library does.
  static auto& pairs = *new std::map<std::tuple<int, Granularity, int>, GreenPair>;
  const std::scoped_lock lock{mutex};
  GreenPair& pair = pairs[{current_device(), step, *granted}];
  if (pair.front()) return pair;
  if (*granted == counts.back()) return pair = {std::make_shared<const GreenContext>(sms, step)};
  return pair = make_green_pair(sms, step);
}

SmSet proven_sms(const GreenContext& context, const Census& census) {
  SmSet found = census.take(context.stream());
  if (found.size() == context.sms()) return found;
  throw PointFailure{
      Status::wrong,
      fmt::format("a green context of {} SMs ran work on {}; the driver adds SMs under MPS, and "
                  "once a kernel that launches kernels is loaded",
                  context.sms(), found.size())};
}

}  // namespace smscale
