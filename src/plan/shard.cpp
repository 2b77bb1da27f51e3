#include "plan/shard.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/errors.hpp"

namespace smscale {
namespace {

/// Curves that go to one shard.
struct Bundle {
  std::vector<std::size_t> curves;
  std::size_t weight = 0;
};

enum class BlockSizes : std::uint8_t { together, apart };

/// What the curves of a bundle have in common. A line along the experiment's x axis, a roofline and
/// a co-run are each made of several curves, and may no more mix two cards than a curve may.
Setup identity_of(Setup setup, const Axis& x, BlockSizes block_sizes) {
  if (setup.corun) return {.corun = CorunPart{setup.corun->label}, .limiter = setup.limiter};
  if (block_sizes == BlockSizes::together) setup.block_size = 0;
  return Axis{std::string{intensity_axis}}.removed_from(x.removed_from(std::move(setup)));
}

/// A curve's true number of points depends on the device, so a typical one stands in for it.
std::size_t weight_of(const PlannedCurve& curve) {
  return traits_of(curve.setup.limiter).takes_count ? most_auto_points : 1;
}

std::vector<Bundle> bundles_of(const Plan& plan, BlockSizes block_sizes) {
  std::vector<Bundle> bundles;
  std::map<Setup, std::size_t> places;
  for (std::size_t index = 0; index < plan.curves.size(); ++index) {
    const PlannedCurve& curve = plan.curves[index];
    const auto [place, is_new] = places.try_emplace(
        identity_of(curve.setup, plan.axes.x_axis(), block_sizes), bundles.size());
    if (is_new) bundles.emplace_back();
    bundles[place->second].curves.push_back(index);
    bundles[place->second].weight += weight_of(curve);
  }
  return bundles;
}

/// The heaviest bundle first, each to the shard that has least so far. Ascending.
std::vector<std::size_t> curves_dealt(std::vector<Bundle> bundles, Shard shard) {
  std::ranges::stable_sort(bundles, std::greater{}, &Bundle::weight);
  std::set<std::pair<std::size_t, int>> loads;
  for (int number = 1; number <= shard.count; ++number) loads.emplace(0, number);
  std::vector<std::size_t> curves;
  for (const Bundle& bundle : bundles) {
    const auto [load, number] = loads.extract(loads.begin()).value();
    loads.emplace(load + bundle.weight, number);
    if (number == shard.number) std::ranges::copy(bundle.curves, std::back_inserter(curves));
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

  const std::vector<std::size_t> dealt = curves_dealt(std::move(bundles), shard);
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
