#include <climits>
#include <cmath>
#include <type_traits>

#include <cuda_bf16.h>

#include <smscale/cublas.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

/// Dot products for a seeded sample of the result's elements.
template <class T>
struct Sampled {
  static constexpr std::uint64_t count = 1 << 14;
  std::uint64_t m, n, k;
  const T* a;
  const T* b;

  __host__ __device__ std::uint64_t element(std::uint64_t sample) const {
    return random_bits(0, sample) % (m * n);
  }

  __host__ __device__ double operator()(std::uint64_t sample) const {
    const T* row = a + element(sample) / n * k;
    const T* column = b + element(sample) % n * k;
    double sum = 0;
    for (std::uint64_t i = 0; i < k; ++i) sum += double{float(row[i])} * float(column[i]);
    return sum;
  }
};

template <class T>
struct IsWritten {
  const T* c;
  __host__ __device__ bool operator()(std::uint64_t i) const { return isfinite(float(c[i])); }
};

template <class T>
struct IsClose {
  const T* c;
  Sampled<T> sampled;
  const double* expected;
  double tolerance;

  /// Rounding errors grow with the typical size of a sum, however small one sum turns out.
  __host__ __device__ bool operator()(std::uint64_t sample) const {
    const double typical = sqrt(static_cast<double>(sampled.k)) / 3;
    const double error = float(c[sampled.element(sample)]) - expected[sample];
    return fabs(error) <= tolerance * (fabs(expected[sample]) + typical);
  }
};

template <class T>
struct Gemm {
  static Description describe() {
    const auto side = [](const char* name, const char* help) {
      return parameter::count(name, 4096, help).between(1, INT_MAX);
    };
    return {.name = "gemm",
            .summary = "cuBLAS: C[m x n] = A[m x k] x the transpose of B[n x k]",
            .parameters = {parameter::choice("type", {"bf16", "tf32", "fp32"}, "the arithmetic"),
                           side("m", "rows of A; few, as in decoding an LLM, make it memory-bound"),
                           side("n", "rows of B"), side("k", "the length of each dot product"),
                           parameter::flag("sm_target", "tell cuBLAS how many SMs it has")},
            .takes_block_size = false};
  }

  static std::unique_ptr<Workload> make(Context& context) {
    return context.choice("type") == "bf16" ? make_workload<Gemm<__nv_bfloat16>>(context)
                                            : make_workload<Gemm<float>>(context);
  }

  static constexpr bool is_bf16 = !std::is_same_v<T, float>;
  std::uint64_t m, n, k;
  bool is_tf32;
  bool sm_target;
  Cublas cublas;
  T* c;
  Sampled<T> sampled;
  const double* expected;

  explicit Gemm(Context& context)
      : m{context.count("m")},
        n{context.count("n")},
        k{context.count("k")},
        is_tf32{context.choice("type") == "tf32"},
        sm_target{context.flag("sm_target")},
        cublas{context},
        c{context.output<T>(m * n)},
        sampled{m, n, k, generate<T>(context, m * k, RandomSigned{{context.next_seed()}}),
                generate<T>(context, n * k, RandomSigned{{context.next_seed()}})},
        expected{generate<double>(context, sampled.count, sampled)} {}

  Work work() const {
    return {.bytes = sizeof(T) * (m * k + n * k + m * n), .flops = checked_product(2 * m * n, k)};
  }

  void prepare(const Launch& launch) const {
    cublas.use(launch.stream, sm_target ? launch.sms : 0);
  }

  void launch(const Launch&) const {
    cublas.multiply({static_cast<int>(m), static_cast<int>(n), static_cast<int>(k), sampled.a,
                     sampled.b, c, is_bf16 ? CUDA_R_16BF : CUDA_R_32F,
                     is_tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F});
  }

  /// Every element must be written, and the sampled ones right.
  Fault check(const Context& context) const {
    if (const Fault fault = check_each(context, m * n, IsWritten<T>{c})) return fault;
    const double tolerance = is_bf16 ? 2e-2 : is_tf32 ? 5e-3 : 1e-4;
    return check_each(context, sampled.count, IsClose<T>{c, sampled, expected, tolerance});
  }
};

}  // namespace

SMSCALE_WORKLOAD(Gemm<float>);
