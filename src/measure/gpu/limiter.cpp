#include "measure/gpu/limiter.hpp"

#include <utility>

namespace smscale {
namespace {

template <LimiterKind Kind>
std::unique_ptr<Limiter> make_for_kernels([[maybe_unused]] const LimiterArgs& args) {
  if constexpr (traits_of(Kind).acts_at_start) {
    throw Unsupported{"this limiter runs only commands"};
  } else {
    return make_limiter_of<Kind>(args);
  }
}

}  // namespace

Limiter::Limiter(const LimiterArgs& args)
    : instance_{args.instance},
      launch_{.stream = args.stream,
              .block_size = args.point.setup.block_size,
              .sms = args.sms.size(),
              .device_sms = args.topology.all().size(),
              .shared_bytes = static_cast<std::size_t>(args.point.setup.count(shared_bytes_axis)),
              .make_stream = [this]() -> cudaStream_t { return further_streams_.emplace_back(); }} {
}

std::unique_ptr<Limiter> Limiter::make_other_side(const LimiterArgs& args) {
  return make_limiter(args);
}

QueueOptions Limiter::queue_options() const {
  const TileWorkload& tiles = instance_.tiles();
  const Tiling tiling = tiles.tiling(launch_.block_size);
  return {
      .tiling = tiling, .block = tiles.block(launch_), .tile_cost = tiles.work().per_tile(tiling)};
}

void Limiter::enqueue_reset() {
  instance_.arena->reset(launch_.stream);
  instance_.workload->reset(launch_.stream);
}

void Limiter::enqueue_reset_and_run() {
  enqueue_reset();
  arm();
  launch();
}

std::unique_ptr<Limiter> make_limiter(const LimiterArgs& args) {
  constexpr auto makers = []<std::size_t... kinds>(std::index_sequence<kinds...>) {
    return std::array{&make_for_kernels<static_cast<LimiterKind>(kinds)>...};
  }(std::make_index_sequence<limiter_traits.size()>{});
  return makers.at(static_cast<std::size_t>(args.point.setup.limiter))(args);
}

}  // namespace smscale
