#include "plan/shard.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "support/errors.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

/// The indices of curves that go to one shard.
using Bundle = std::vector<std::size_t>;

enum class BlockSizes : std::uint8_t { together, apart };

/// What the curves of a bundle have in common. A line along the experiment's x axis, a roofline and
/// a co-run are each made of several curves, and may no more mix two cards than a curve may.
Setup identity_of(Setup setup, const Axis& x, BlockSizes block_sizes) {
  if (setup.corun) return {.corun = CorunPart{setup.corun->label}, .limiter = setup.limiter};
  if (block_sizes == BlockSizes::together) setup.block_size = 0;
  return Axis{std::string{intensity_axis}}.removed_from(x.removed_from(std::move(setup)));
}

/// A curve's true number of points depends on the device, so a typical one stands in for it.
std::size_t weight_of(const Bundle& bundle, const Plan& plan) {
  const bool sweeps = traits_of(plan.curves[bundle.front()].setup.limiter).takes_count;
  return bundle.size() * (sweeps ? most_auto_points : 1);
}

std::vector<Bundle> bundles_of(const Plan& plan, BlockSizes block_sizes) {
  Bundle all(plan.curves.size());
  std::iota(all.begin(), all.end(), 0);
  return group_by(all, [&](std::size_t index) {
    return identity_of(plan.curves[index].setup, plan.axes.x_axis(), block_sizes);
  });
}

/// The heaviest bundle first, each to the shard that has least so far. Ascending.
std::vector<std::size_t> curves_dealt(std::vector<Bundle> bundles, const Plan& plan, Shard shard) {
  std::ranges::stable_sort(bundles, std::greater{},
                           [&](const Bundle& one) { return weight_of(one, plan); });
  std::set<std::pair<std::size_t, int>> loads;
  for (int number = 1; number <= shard.count; ++number) loads.emplace(0, number);
  std::vector<std::size_t> curves;
  for (const Bundle& bundle : bundles) {
    const auto [load, number] = loads.extract(loads.begin()).value();
    loads.emplace(load + weight_of(bundle, plan), number);
    if (number == shard.number) std::ranges::copy(bundle, std::back_inserter(curves));
  }
  std::ranges::sort(curves);
  return curves;
}

}  // namespace

Shard Shard::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw InputError{"\"{}\" is not I/N, as in 2/8", text};
  const std::int64_t number = parse_integer(text.substr(0, slash));
  const std::int64_t count = parse_integer(text.substr(slash + 1));
  if (count < 1 || count > most_points) {
    throw InputError{"there can be from 1 to {} shards, not {}", most_points, count};
  }
  if (number < 1 || number > count) {
    throw InputError{"there is no shard {}; they are numbered from 1 to {}", number, count};
  }
  return {static_cast<int>(number), static_cast<int>(count)};
}

Plan share_of(const Plan& plan, Shard shard) {
  // The best block size is picked among those of one card, so they part only to fill idle shards.
  std::vector<Bundle> bundles = bundles_of(plan, BlockSizes::together);
  if (std::ssize(bundles) < shard.count) bundles = bundles_of(plan, BlockSizes::apart);

  const std::vector<std::size_t> dealt = curves_dealt(std::move(bundles), plan, shard);
  Plan share{.settings = plan.settings, .curves = {}, .axes = plan.axes};
  for (const std::size_t index : dealt) {
    PlannedCurve& curve = share.curves.emplace_back(plan.curves[index]);
    if (curve.neighbour) {
      curve.neighbour = std::ranges::lower_bound(dealt, *curve.neighbour) - dealt.begin();
    }
  }
  return share;
}

}  // namespace smscale
