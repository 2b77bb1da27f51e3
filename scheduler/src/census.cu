#include <smscale/census.hpp>
#include <smscale/kernel_facts.hpp>
#include <smscale/ptx.cuh>

namespace smscale {
namespace {

__global__ void census_kernel(unsigned* seen) {
  seen[this_sm()] = 1;
  linger(10'000);  // so that the other blocks must look for room elsewhere
}

}  // namespace

Census::Census() { prepare_kernel(reinterpret_cast<const void*>(census_kernel), {.threads = 1}); }

SmSet Census::take(cudaStream_t stream) const {
  const int blocks = device_attribute(cudaDevAttrMultiProcessorCount) *
                     device_attribute(cudaDevAttrMaxBlocksPerMultiprocessor);
  seen_.zero(stream);
  census_kernel<<<blocks, 1, 0, stream>>>(seen_.data());
  cuda_check(cudaGetLastError(), "launching the census");

  const std::vector<unsigned> seen = seen_.download(stream);
  std::vector<SmId> ids;
  for (SmId id = 0; id < sm_id_limit; ++id) {
    if (seen[id] != 0) ids.push_back(id);
  }
  return SmSet{std::move(ids)};
}

}  // namespace smscale
