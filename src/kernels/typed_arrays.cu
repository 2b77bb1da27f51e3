#include <type_traits>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <smscale/arrays.cuh>

#include "kernels/typed_arrays.hpp"

namespace smscale {
namespace {

/// Sums `Term<T>{arguments...}` over the array, for the T that `values.type` stands for.
template <template <class> class Term, class... Arguments>
std::uint64_t sum_typed(const Context& context, const DatumValues& values, Arguments... arguments) {
  const auto sum = [&]<class T>(T) {
    return sum_over(context, values.count, Term<T>{arguments...});
  };
  // clang-format off
  switch (values.type) {
    case ScalarType::boolean:  // any byte can turn up, and a bool must be 0 or 1
    case ScalarType::uint8: return sum(std::uint8_t{});
    case ScalarType::int8: return sum(std::int8_t{});
    case ScalarType::int16: return sum(std::int16_t{});
    case ScalarType::uint16: return sum(std::uint16_t{});
    case ScalarType::int32: return sum(std::int32_t{});
    case ScalarType::uint32: return sum(std::uint32_t{});
    case ScalarType::int64: return sum(std::int64_t{});
    case ScalarType::uint64: return sum(std::uint64_t{});
    case ScalarType::float16: return sum(__half{});
    case ScalarType::bfloat16: return sum(__nv_bfloat16{});
    case ScalarType::float32: return sum(float{});
    case ScalarType::float64: break;
  }
  // clang-format on
  return sum(double{});
}

template <class T>
__host__ __device__ auto widen(const void* array, std::uint64_t i) {
  const T value = static_cast<const T*>(array)[i];
  if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else {
    return static_cast<float>(value);
  }
}

/// From `low` to below `high`; `low` itself if they are equal.
template <class T>
struct Fill {
  void* array;
  Scalar low;
  Scalar high;
  std::uint64_t seed;

  __host__ __device__ int operator()(std::uint64_t i) const {
    const std::uint64_t bits = random_bits(seed, i);
    T& element = static_cast<T*>(array)[i];
    if constexpr (std::is_integral_v<T>) {
      const std::uint64_t width = static_cast<std::uint64_t>(high.integer) - low.integer;
      element =
          static_cast<T>(low.integer + static_cast<std::uint64_t>(__uint128_t{bits} * width >> 64));
    } else {
      const double share = static_cast<double>(bits >> 11) * 0x1p-53;
      element = static_cast<T>(low.real + share * (high.real - low.real));
      if (widen<T>(array, i) >= high.real) element = static_cast<T>(low.real);  // it rounded up
    }
    return 0;
  }
};

template <class T>
struct Mismatch {
  const void* array;
  const void* reference;
  Tolerance tolerance;

  __host__ __device__ bool operator()(std::uint64_t i) const {
    const auto value = widen<T>(array, i);
    const auto expected = widen<T>(reference, i);
    if (value == expected) return false;
    const double allowed = tolerance.absolute + tolerance.relative * fabs(double(expected));
    return allowed == 0 || !isfinite(double(expected)) ||
           !(fabs(double(value) - double(expected)) <= allowed);
  }
};

template <class T>
struct Changed {
  const void* array;
  const void* before;

  __host__ __device__ bool operator()(std::uint64_t i) const {
    for (std::uint64_t byte = i * sizeof(T); byte < (i + 1) * sizeof(T); ++byte) {
      if (widen<char>(array, byte) != widen<char>(before, byte)) return true;
    }
    return false;
  }
};

template <class T>
struct Nonzero {
  const void* array;
  __host__ __device__ bool operator()(std::uint64_t i) const { return widen<T>(array, i) != 0; }
};

}  // namespace

void fill_random(const Context& context, void* array, const DatumValues& values,
                 std::uint64_t seed) {
  sum_typed<Fill>(context, values, array, values.low, values.high, seed);
}

void fill_constant(const Context& context, void* array, const DatumValues& values) {
  sum_typed<Fill>(context, values, array, values.value, values.value, std::uint64_t{0});
}

std::uint64_t count_mismatches(const Context& context, const void* array, const void* reference,
                               const DatumValues& values, Tolerance tolerance) {
  return sum_typed<Mismatch>(context, values, array, reference, tolerance);
}

std::uint64_t count_changed(const Context& context, const void* array, const void* before,
                            const DatumValues& values) {
  return sum_typed<Changed>(context, values, array, before);
}

std::uint64_t count_nonzero(const Context& context, const void* array, const DatumValues& values) {
  return sum_typed<Nonzero>(context, values, array);
}

}  // namespace smscale
