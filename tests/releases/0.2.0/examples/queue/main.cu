// Runs a kernel of one's own on a quarter of the SMs, and checks what it did and where.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <smscale/stream.hpp>
#include <smscale/tile_kernels.cuh>
#include <smscale/topology.hpp>

namespace {

using namespace smscale;

/// In place, so that a tile that ran twice shows as clearly as one that never ran.
struct Triple {
  unsigned* data;

  __device__ void operator()(Tile tile) const {
    for (auto i = tile.begin + threadIdx.x; i < tile.end(); i += blockDim.x) data[i] *= 3;
  }
};

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error{otherwise};
}

void triple_on_a_queue() {
  const Topology topology = Topology::discover();
  const SmSet sms = topology.pick(std::max(1, topology.all().size() / 4), Placement::spread);

  constexpr Tiling tiling{.items = 10'000'000, .items_per_tile = 1024};
  std::vector<unsigned> values(tiling.items);
  std::iota(values.begin(), values.end(), 1U);
  const Stream stream;
  const DeviceArray<unsigned> data{values.size()};
  data.upload(values, stream);

  const Queue queue{sms};
  run_tiles(queue, Triple{data.data()}, {.tiling = tiling, .block = {256}}, stream);
  const RosterReport report = queue.report(stream);

  require(report.fully_staffed, "the chosen SMs were not all free; is the GPU in use?");
  std::vector<SmId> working;
  std::uint64_t tiles = 0;
  for (const auto& [sm, taken] : report.tiles_by_sm) {
    working.push_back(sm);
    tiles += taken;
  }
  require(SmSet{working} == sms, "the SMs that worked are not the chosen ones");
  require(tiles == tiling.tiles(), "the tiles do not add up");
  for (unsigned& value : values) value *= 3;
  require(data.download(stream) == values, "the result is wrong");

  std::cout << tiles << " tiles ran on " << working.size() << " of " << topology.all().size()
            << " SMs, and the result is right\n";
}

}  // namespace

int main() {
  int gpus = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&gpus); status != cudaSuccess) {
    std::cerr << "this example needs an NVIDIA GPU and its driver: " << cudaGetErrorString(status)
              << '\n';
    return 3;
  }
  try {
    triple_on_a_queue();
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}
