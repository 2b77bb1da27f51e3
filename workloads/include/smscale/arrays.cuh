#pragma once

// Plain loops over an index range, for making inputs and checking outputs. They run where the
// context's arrays are, so their callables are `__host__ __device__`.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>

#include <smscale/workload.hpp>

namespace smscale {

/// 64 well-mixed bits for each seed and index (the SplitMix64 generator).
__host__ __device__ inline std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed * 0xD1342543DE82EF95 + (index + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// Uniform in (0, 1], in steps of 2^-`bits`. Never zero, so no element can go missing unnoticed.
struct RandomFloat {
  std::uint64_t seed;
  int bits = 24;

  __host__ __device__ float operator()(std::uint64_t index) const {
    const auto step = static_cast<std::uint32_t>(random_bits(seed, index) >> (64 - bits));
    return static_cast<float>(step + 1) / static_cast<float>(1U << bits);
  }
};

/// Uniform in (-1, 1].
struct RandomSigned {
  RandomFloat random;
  __host__ __device__ float operator()(std::uint64_t i) const { return 2 * random(i) - 1; }
};

using Pinned = std::unique_ptr<float, decltype(&cudaFreeHost)>;

/// Host memory that copy engines and kernels can reach. The context neither poisons nor resets it.
inline Pinned pinned_floats(std::uint64_t size) {
  void* memory = nullptr;
  cuda_check(cudaMallocHost(&memory, checked_product(size, sizeof(float))), "pinning memory");
  return {static_cast<float*>(memory), cudaFreeHost};
}

namespace detail {

template <class Term>
__global__ void sum_kernel(std::uint64_t size, Term term, unsigned long long* total) {
  const std::uint64_t stride = std::uint64_t{gridDim.x} * blockDim.x;
  std::uint64_t sum = 0;
#pragma unroll 4
  for (auto i = std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x; i < size; i += stride) {
    sum += term(i);
  }
  if (sum != 0) atomicAdd(total, sum);
}

template <class T, class Generator>
struct Assign {
  T* array;
  Generator generator;

  __host__ __device__ int operator()(std::uint64_t i) const {
    array[i] = static_cast<T>(generator(i));
    return 0;
  }
};

}  // namespace detail

/// The sum of the whole numbers `term(i)` for i below `size`, modulo 2^64.
template <class Term>
std::uint64_t sum_over(const Context& context, std::uint64_t size, Term term) {
  if (context.on_host()) {
    std::uint64_t sum = 0;
    for (std::uint64_t i = 0; i < size; ++i) sum += term(i);
    return sum;
  }
  constexpr unsigned threads = 256;
  const auto blocks = static_cast<unsigned>(std::min<std::uint64_t>(size / threads + 1, 8192));
  unsigned long long* total = context.scratch_counter();
  cuda_check(cudaMemsetAsync(total, 0, sizeof *total, context.stream()), "clearing a sum");
  detail::sum_kernel<<<blocks, threads, 0, context.stream()>>>(size, term, total);
  cuda_check(cudaGetLastError(), "launching a loop over an array");
  return context.read(total);
}

/// A new array whose element i is `generator(i)`.
template <class T, class Generator>
T* generate(Context& context, std::uint64_t size, Generator generator,
            Context::Role role = Context::Role::input) {
  T* array = context.array<T>(size, role);
  sum_over(context, size, detail::Assign<T, Generator>{array, generator});
  return array;
}

/// A new array of seeded random floats in (0, 1].
inline float* random_floats(Context& context, std::uint64_t size,
                            Context::Role role = Context::Role::input) {
  return generate<float>(context, size, RandomFloat{context.next_seed()}, role);
}

namespace detail {

template <class Predicate>
struct Negate {
  Predicate predicate;
  __host__ __device__ bool operator()(std::uint64_t i) const { return !predicate(i); }
};

}  // namespace detail

/// A fault unless `is_right(i)` for every i below `size`.
template <class Predicate>
Fault check_each(const Context& context, std::uint64_t size, Predicate is_right) {
  const std::uint64_t wrong = sum_over(context, size, detail::Negate<Predicate>{is_right});
  if (wrong == 0) return {};
  return std::to_string(wrong) + " of " + std::to_string(size) + " output elements are wrong";
}

}  // namespace smscale
