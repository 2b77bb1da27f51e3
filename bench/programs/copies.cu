// A plain CUDA program for budgets.py: it doubles 1 GiB of floats into another array, 800 times.

#include <cstddef>

constexpr unsigned threads = 256;
constexpr unsigned per_thread = 4;

__global__ void twice(float4* to, const float4* from) {
  const std::size_t first = std::size_t{blockIdx.x} * threads * per_thread + threadIdx.x;
  for (unsigned i = 0; i < per_thread; ++i) {
    const float4 value = from[first + i * threads];
    to[first + i * threads] = {2 * value.x, 2 * value.y, 2 * value.z, 2 * value.w};
  }
}

int main() {
  constexpr std::size_t size = 1 << 26;
  float4* from = nullptr;
  float4* to = nullptr;
  cudaMalloc(&from, size * sizeof *from);
  cudaMalloc(&to, size * sizeof *to);
  cudaMemset(from, 1, size * sizeof *from);
  for (int i = 0; i < 800; ++i) twice<<<size / threads / per_thread, threads>>>(to, from);
  return cudaDeviceSynchronize();
}
