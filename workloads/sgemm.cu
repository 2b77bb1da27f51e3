#include <climits>
#include <cmath>

#include <smscale/cublas.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

// A block computes a square of C, and walks along k in slices. Each thread keeps 8 x 8 sums in
// registers, so that 16 floats read from shared memory feed 64 multiply-adds.
constexpr int threads = 256;
constexpr int side = 128;
constexpr int depth = 8;
constexpr int share = 8;

/// A slice of A or B, transposed, so that a thread reads four rows as one vector.
struct alignas(16) Slice {
  /// The padding puts the two threads that store one row into different banks.
  float values[depth][side + 4];

  /// Where this thread's part of the first slice lies. Rows past the end repeat the last one.
  static __device__ const float4* source(const float* matrix, unsigned first_row, unsigned rows,
                                         std::uint64_t k) {
    const unsigned row = min(first_row + threadIdx.x / 2, rows - 1);
    return reinterpret_cast<const float4*>(matrix + row * k) + threadIdx.x % 2;
  }

  __device__ void store(float4 part) {
    const unsigned row = threadIdx.x / 2;
    const unsigned step = threadIdx.x % 2 * 4;
    values[step][row] = part.x;
    values[step + 1][row] = part.y;
    values[step + 2][row] = part.z;
    values[step + 3][row] = part.w;
  }

  /// A thread's rows are four in each half, so that neighbours read neighbouring vectors.
  static __device__ unsigned row_of(unsigned position, int i) {
    return i / 4 * (side / 2) + position * 4 + i % 4;
  }

  __device__ void read(int step, unsigned position, float (&to)[share]) const {
#pragma unroll
    for (int i = 0; i < share; i += 4) {
      const float4 vector = *reinterpret_cast<const float4*>(&values[step][row_of(position, i)]);
      to[i] = vector.x;
      to[i + 1] = vector.y;
      to[i + 2] = vector.z;
      to[i + 3] = vector.w;
    }
  }
};

/// One thread's elements of C. The threads of a block stand in a square.
struct Sums {
  float values[share][share] = {};

  static __device__ unsigned down() { return threadIdx.x / (side / share); }
  static __device__ unsigned across() { return threadIdx.x % (side / share); }

  __device__ void add_product(const Slice& a, const Slice& b) {
#pragma unroll
    for (int step = 0; step < depth; ++step) {
      float from_a[share];
      float from_b[share];
      a.read(step, down(), from_a);
      b.read(step, across(), from_b);
#pragma unroll
      for (int i = 0; i < share; ++i) {
#pragma unroll
        for (int j = 0; j < share; ++j) values[i][j] += from_a[i] * from_b[j];
      }
    }
  }
};

template <bool DoubleBuffered>
struct Sgemm {
  static Description describe() {
    const auto length = [](const char* name, const char* help) {
      return parameter::count(name, 4096, help).between(1, INT_MAX);
    };
    return {.name = "sgemm",
            .summary = "gemm's product in floats, by shared-memory tiles; needs 256 threads",
            .parameters = {length("m", "rows of A"), length("n", "rows of B"),
                           length("k", "the length of each dot product; a multiple of 8"),
                           parameter::flag("double_buffer", "load a slice while using the last")}};
  }

  static std::unique_ptr<Workload> make(Context& context) {
    if (context.count("k") % depth != 0) throw Unsupported{"k must be a multiple of 8"};
    return context.flag("double_buffer") ? make_workload<Sgemm<true>>(context)
                                         : make_workload<Sgemm<false>>(context);
  }

  unsigned m, n, k;
  std::uint64_t items;
  const float* a;
  const float* b;
  float* c;
  float* expected;

  explicit Sgemm(Context& context)
      : m{static_cast<unsigned>(context.count("m"))},
        n{static_cast<unsigned>(context.count("n"))},
        k{static_cast<unsigned>(context.count("k"))},
        items{checked_product(m, n)},
        a{generate<float>(context, checked_product(m, k), RandomSigned{{context.next_seed()}})},
        b{generate<float>(context, checked_product(n, k), RandomSigned{{context.next_seed()}})},
        c{context.output<float>(items)},
        expected{context.array<float>(items, Context::Role::input)} {
    const Cublas cublas{context};
    cublas.use(context.stream());
    cublas.multiply({static_cast<int>(m), static_cast<int>(n), static_cast<int>(k), a, b, expected,
                     CUDA_R_32F, CUBLAS_COMPUTE_32F});
    cuda_check(cudaStreamSynchronize(context.stream()), "multiplying with cuBLAS");
  }

  Work work() const {
    return {.bytes = sizeof(float) * (checked_product(m + n, k) + items),
            .flops = checked_product(2 * items, k)};
  }

  __host__ __device__ static unsigned squares(unsigned rows) { return (rows + side - 1) / side; }

  Tiling tiling(int block_size) const {
    if (block_size != threads) throw Unsupported{"sgemm is written for blocks of 256 threads"};
    return {checked_product(squares(m), squares(n)), 1};
  }

  __device__ Sums multiply(const float4* next_a, const float4* next_b) const {
    constexpr int vectors_per_slice = depth / 4;
    Sums sums;
    if constexpr (DoubleBuffered) {
      __shared__ Slice slices_a[2], slices_b[2];
      float4 part_a = *next_a;
      float4 part_b = *next_b;
#pragma unroll 1
      for (unsigned rest = k, turn = 0; rest != 0; rest -= depth, turn ^= 1) {
        // Slower warps may still be reading the other buffer, so one barrier is enough.
        slices_a[turn].store(part_a);
        slices_b[turn].store(part_b);
        if (rest > depth) {  // the next slice travels during the arithmetic
          part_a = *(next_a += vectors_per_slice);
          part_b = *(next_b += vectors_per_slice);
        }
        __syncthreads();
        sums.add_product(slices_a[turn], slices_b[turn]);
      }
    } else {
      __shared__ Slice slice_a, slice_b;
#pragma unroll 1
      for (unsigned done = 0; done < k; done += depth) {
        slice_a.store(*next_a);
        slice_b.store(*next_b);
        next_a += vectors_per_slice;
        next_b += vectors_per_slice;
        __syncthreads();
        sums.add_product(slice_a, slice_b);
        __syncthreads();
      }
    }
    return sums;
  }

  __device__ void operator()(Tile tile) const {
    const auto top = static_cast<unsigned>(tile.index / squares(n)) * side;
    const auto left = static_cast<unsigned>(tile.index % squares(n)) * side;
    const Sums sums = multiply(Slice::source(a, top, m, k), Slice::source(b, left, n, k));
#pragma unroll
    for (int i = 0; i < share; ++i) {
      const unsigned row = top + Slice::row_of(Sums::down(), i);
#pragma unroll
      for (int j = 0; j < share; ++j) {
        const unsigned column = left + Slice::row_of(Sums::across(), j);
        if (row < m && column < n) c[std::uint64_t{row} * n + column] = sums.values[i][j];
      }
    }
  }

  /// Rounding errors grow with the typical size of a sum, however small one sum turns out.
  __host__ __device__ bool is_right(std::uint64_t i) const {
    const float typical = sqrtf(static_cast<float>(k)) / 3;
    return fabsf(c[i] - expected[i]) <= 1e-4F * (fabsf(expected[i]) + typical);
  }
};

}  // namespace

SMSCALE_WORKLOAD(Sgemm<false>);
