// Kernels as users write them, right and wrong.

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "scale.h"

__constant__ float weights[3];

template <class T, int Width>
__global__ void __launch_bounds__(1024)
    blur(const T* in, const int* rows, T* out, int width, int height, bool negate, __half bias) {
  extern __shared__ float staged[];
  const int x = blockIdx.x * Width + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float& sum = staged[20'000 + threadIdx.y * Width + threadIdx.x];
  sum = __half2float(bias) + OFFSET;
  for (int i = 0; i < 3; ++i) sum += weights[i] * float(in[rows[y] * width + (x + i) % width]);
  out[y * width + x] = T(SCALE * (negate ? -sum : sum));
}

/// Right only with 256 threads or more.
__global__ void assumes_256(float* data) {
  if (threadIdx.x < 256) data[blockIdx.x * 256 + threadIdx.x] += 1;
}

/// Finds nothing in a second run, unless its input is put back.
__global__ void clears_its_input(int* data, int* found) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  found[i] = data[i];
  data[i] = 0;
}

__global__ void writes_nothing(float*) {}
__global__ void writes_zeros(float* out) { out[threadIdx.x] = 0; }
__global__ void faults(float* out) { out[-(1LL << 40)] = 1; }

__global__ void takes_seconds(float* out) {
  for (const long long start = clock64(); clock64() - start < 8'000'000'000;) __nanosleep(1000);
  out[threadIdx.x] = 1;
}

__global__ void __launch_bounds__(128) small_blocks(float* out) { out[threadIdx.x % 32] = 1; }

struct Pair {
  float a;
  float b;
};
__global__ void takes_a_struct(Pair pair, float* out) { *out = pair.a + pair.b; }
