#include <smscale/workload.cuh>

namespace {
using namespace smscale;

template <class Real>
struct Fma {
  static Description describe() {
    return {
        .name = "fma",
        .summary = "chains of multiply-adds in registers; compute-bound",
        .parameters = {parameter::choice("type", {"float", "double"}, "the type of the arithmetic"),
                       parameter::count("items", 1 << 23, "results, of 8,192 multiply-adds each")
                           .on_cpu(1 << 13)}};
  }

  static std::unique_ptr<Workload> make(Context& context) {
    return context.choice("type") == "double" ? make_workload<Fma<double>>(context)
                                              : make_workload<Fma<float>>(context);
  }

  /// Independent chains hide an instruction's latency; a long loop body hides the loop's cost.
  static constexpr int chains = 4;
  static constexpr int steps = 2048;
  static constexpr int unrolled_steps = 256;

  /// The factor is so close to 1 that the last step still shows the start and every step before.
  struct Recurrence {
    Real factor = 1 - Real{1} / 8192;
    Real addend = Real{1} / 1024;

    __host__ __device__ Real step(Real x) const { return x * factor + addend; }
    __host__ __device__ static Real start(std::uint64_t item, int chain) {
      return static_cast<Real>(static_cast<std::uint32_t>(item) % 65536) / 65536 + chain;
    }

    /// The reference: one chain after another.
    __host__ __device__ Real operator()(std::uint64_t item) const {
      Real sum = 0;
      for (int chain = 0; chain < chains; ++chain) {
        Real x = start(item, chain);
        for (int i = 0; i < steps; ++i) x = step(x);
        sum += x;
      }
      return sum;
    }
  };

  std::uint64_t items;
  Recurrence recurrence;
  const Real* expected;
  Real* out;

  explicit Fma(Context& context)
      : items{context.count("items")},
        expected{generate<Real>(context, items, recurrence)},
        out{context.output<Real>(items)} {}

  Work work() const {
    return {.bytes = sizeof(Real) * items, .flops = checked_product(2 * chains * steps, items)};
  }

  __host__ __device__ void compute(std::uint64_t item) const {
    Real x[chains];
    for (int chain = 0; chain < chains; ++chain) x[chain] = Recurrence::start(item, chain);
#ifdef __CUDA_ARCH__
#pragma unroll unrolled_steps
#endif
    for (int i = 0; i < steps; ++i) {
      for (Real& value : x) value = recurrence.step(value);
    }
    out[item] = x[0] + x[1] + x[2] + x[3];
  }

  __device__ void operator()(Tile tile) const {
    if (threadIdx.x < tile.size) compute(tile.begin + threadIdx.x);
  }

  void run_on_host(Tile tile) const {
    for (std::uint64_t item = tile.begin; item < tile.end(); ++item) compute(item);
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == expected[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Fma<float>);
