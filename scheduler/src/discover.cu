#include <algorithm>
#include <map>
#include <numeric>

#include <smscale/census.hpp>
#include <smscale/ptx.cuh>
#include <smscale/stream.hpp>

namespace smscale {
namespace {

__global__ void locate_blocks_kernel(SmId* sm_of_block) {
  sm_of_block[blockIdx.x] = static_cast<SmId>(this_sm());
  // Uneven stays shuffle which SMs are free together.
  linger(2'000 + 1'000 * (blockIdx.x * 7 % 11));
}

/// The SM of each block, in a launch of many clusters of `cluster_size` consecutive blocks.
std::vector<SmId> locate_clusters(unsigned cluster_size, int sm_count, const Stream& stream) {
  const DeviceArray<SmId> sm_of_block{std::size_t{64} * sm_count};
  cudaLaunchAttribute cluster{.id = cudaLaunchAttributeClusterDimension};
  cluster.val.clusterDim = {cluster_size, 1, 1};
  const cudaLaunchConfig_t config{.gridDim = static_cast<unsigned>(sm_of_block.size()),
                                  .blockDim = 1,
                                  .stream = stream,
                                  .attrs = &cluster,
                                  .numAttrs = 1};
  const cudaError_t status = cudaLaunchKernelEx(&config, locate_blocks_kernel, sm_of_block.data());
  if (status == cudaErrorInvalidClusterSize) {  // a small partition of a GPU
    cudaGetLastError();
    return {};
  }
  cuda_check(status, "launching clusters");
  return sm_of_block.download(stream);
}

}  // namespace

Topology Topology::discover() {
  const Stream stream;
  const SmSet all = Census{}.take(stream);
  if (device_attribute(cudaDevAttrClusterLaunch) == 0) return Topology{{all}};

  // A cluster never spans two GPCs, so SMs that ever share one belong together.
  std::vector<int> group_of_sm(sm_id_limit);
  std::iota(group_of_sm.begin(), group_of_sm.end(), 0);
  for (const unsigned cluster_size : {2U, 4U, 8U}) {
    const std::vector<SmId> sms = locate_clusters(cluster_size, all.size(), stream);
    for (std::size_t block = 0; block < sms.size(); ++block) {
      const int own = group_of_sm[sms[block]];
      const int first = group_of_sm[sms[block - block % cluster_size]];
      if (own != first) std::replace(group_of_sm.begin(), group_of_sm.end(), own, first);
    }
  }

  std::map<int, std::vector<SmId>> groups;
  for (const SmId id : all.ids()) groups[group_of_sm[id]].push_back(id);
  std::vector<SmSet> gpcs;
  for (auto& [group, ids] : groups) gpcs.emplace_back(std::move(ids));
  return Topology{std::move(gpcs)};
}

}  // namespace smscale
