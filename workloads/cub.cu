// CUB's device-wide algorithms, on 32-bit integers, whose results can be checked exactly.

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;
using Key = std::uint32_t;

struct RandomKey {
  std::uint64_t seed;
  __host__ __device__ Key operator()(std::uint64_t i) const { return random_bits(seed, i); }
};

/// What the three share. `Algorithm` gives the call, the size of its output and the check.
template <class Algorithm>
struct Cub {
  static Description describe() {
    return {.name = Algorithm::name,
            .summary = Algorithm::summary,
            .parameters = {parameter::array_size()},
            .takes_block_size = false};
  }

  std::uint64_t items;
  const Key* in;
  Key* out;
  std::byte* scratch = nullptr;
  std::size_t scratch_bytes = 0;

  explicit Cub(Context& context)
      : items{context.elements<Key>("size")},
        in{generate<Key>(context, items, RandomKey{context.next_seed()})},
        out{context.output<Key>(Algorithm::outputs(items))} {
    launch({});  // without scratch memory, CUB only says how much it needs
    scratch = context.output<std::byte>(scratch_bytes);
  }

  Work work() const { return {.bytes = sizeof(Key) * (items + Algorithm::outputs(items))}; }

  void launch(const Launch& launch) {
    cuda_check(Algorithm::call(scratch, scratch_bytes, in, out, items, launch.stream),
               "calling CUB");
  }

  Fault check(const Context& context) const { return Algorithm::check(context, in, out, items); }
};

struct Reduce {
  static constexpr auto name = "cub-reduce";
  static constexpr auto summary = "cub::DeviceReduce::Sum";
  static std::uint64_t outputs(std::uint64_t) { return 1; }

  static cudaError_t call(auto&&... arguments) { return cub::DeviceReduce::Sum(arguments...); }

  static Fault check(const Context& context, const Key* in, const Key* out, std::uint64_t items) {
    const Key sum =
        sum_over(context, items, [=] __host__ __device__(std::uint64_t i) { return in[i]; });
    return context.read(out) == sum ? Fault{} : "the sum is wrong";
  }
};

struct Scan {
  static constexpr auto name = "cub-scan";
  static constexpr auto summary = "cub::DeviceScan::InclusiveSum";
  static std::uint64_t outputs(std::uint64_t items) { return items; }

  static cudaError_t call(auto&&... arguments) {
    return cub::DeviceScan::InclusiveSum(arguments...);
  }

  static Fault check(const Context& context, const Key* in, const Key* out, std::uint64_t items) {
    return check_each(context, items, [=] __host__ __device__(std::uint64_t i) {
      return out[i] == (i == 0 ? 0 : out[i - 1]) + in[i];
    });
  }
};

struct Sort {
  static constexpr auto name = "cub-sort";
  static constexpr auto summary = "cub::DeviceRadixSort::SortKeys; counts each key in and out once";
  static std::uint64_t outputs(std::uint64_t items) { return items; }

  static cudaError_t call(void* scratch, std::size_t& scratch_bytes, const Key* in, Key* out,
                          std::uint64_t items, cudaStream_t stream) {
    return cub::DeviceRadixSort::SortKeys(scratch, scratch_bytes, in, out, items, 0, 32, stream);
  }

  static Fault check(const Context& context, const Key* in, const Key* out, std::uint64_t items) {
    const std::uint64_t change = sum_over(context, items, [=] __host__ __device__(std::uint64_t i) {
      return random_bits(0, out[i]) - random_bits(0, in[i]);
    });
    if (change != 0) return "the output has other keys than the input";
    return check_each(context, items, [=] __host__ __device__(std::uint64_t i) {
      return i == 0 || out[i - 1] <= out[i];
    });
  }
};

}  // namespace

SMSCALE_WORKLOAD(Cub<Reduce>);
SMSCALE_WORKLOAD(Cub<Scan>);
SMSCALE_WORKLOAD(Cub<Sort>);
