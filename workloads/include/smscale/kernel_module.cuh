#pragma once

// For the wrapper that smscale generates around a user's kernel.

#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include <smscale/kernel_module.hpp>
#include <smscale/kernel_overloads.cuh>

// Declared only, so that a file that does not use them does not pay for their headers.
struct __half;
struct __nv_bfloat16;
struct __nv_fp8_e4m3;
struct __nv_fp8_e5m2;

namespace smscale::wrapper {

template <class T>
constexpr bool is_number = std::is_arithmetic_v<T> || std::is_enum_v<T> ||
                           std::is_same_v<T, __half> || std::is_same_v<T, __nv_bfloat16> ||
                           std::is_same_v<T, __nv_fp8_e4m3> || std::is_same_v<T, __nv_fp8_e5m2>;

template <class T>
constexpr bool is_integer =
    (std::is_integral_v<T> || std::is_enum_v<T>) && !std::is_same_v<T, bool>;

/// Whether a `Given` can be read as a `Wanted`: `long` and `long long` are both int64, say.
template <class Wanted, class Given>
constexpr bool same_number() {
  if constexpr (is_integer<Wanted> && is_integer<Given>) {
    const bool either_sign = std::is_enum_v<Wanted> || std::is_same_v<Wanted, char>;
    return sizeof(Wanted) == sizeof(Given) &&
           (either_sign || std::is_signed_v<Wanted> == std::is_signed_v<Given>);
  } else {
    return std::is_same_v<Wanted, Given>;
  }
}

/// A buffer also passes for `void*`, and for a pointer to structs such as float4.
template <class Parameter, class Given>
constexpr bool accepts() {
  if constexpr (std::is_null_pointer_v<Given>) {
    return std::is_pointer_v<Parameter>;
  } else if constexpr (std::is_pointer_v<Parameter> && std::is_pointer_v<Given>) {
    using Element = std::remove_cv_t<std::remove_all_extents_t<std::remove_pointer_t<Parameter>>>;
    return is_number<Element> ? same_number<Element, std::remove_pointer_t<Given>>()
                              : !std::is_pointer_v<Element>;
  } else {
    return same_number<Parameter, Given>();
  }
}

template <class T>
constexpr bool is_struct = std::is_union_v<T> || (std::is_class_v<T> && !is_number<T>);

/// One instantiation for each argument, so that the compiler's message shows both types.
template <int Position, class Parameter, class Given>
constexpr bool check_argument() {
  if constexpr (std::is_pointer_v<std::remove_pointer_t<Parameter>>) {
    static_assert(std::is_null_pointer_v<Given>,
                  "the kernel takes an array of pointers. That " SMSCALE_DETAIL_WAY_OUT);
  } else {
    static_assert(accepts<Parameter, Given>(),
                  "the kernel's Parameter at this Position differs from the type Given in args");
  }
  return true;
}

template <class... Given>
struct Arguments {};

template <class... Parameters>
class Module final : public KernelModule {
 public:
  template <class... Given>
  Module(void (*kernel)(Parameters...), Arguments<Given...>, std::vector<const void*> symbols)
      : kernel_{reinterpret_cast<const void*>(kernel)}, symbols_{std::move(symbols)} {
    constexpr bool takes_struct = (is_struct<Parameters> || ...);
    static_assert(!takes_struct,
                  "the kernel takes a struct by value. That " SMSCALE_DETAIL_WAY_OUT);
    static_assert(takes_struct || sizeof...(Given) == sizeof...(Parameters),
                  "args must have one entry for each of the kernel's Parameters");
    if constexpr (!takes_struct && sizeof...(Given) == sizeof...(Parameters)) {
      check<Given...>(std::index_sequence_for<Given...>{});
    }
  }

  bool may_write(std::size_t argument) const override {
    return std::array<bool, sizeof...(Parameters)>{
        !std::is_const_v<std::remove_pointer_t<Parameters>>...}
        .at(argument);
  }

  KernelFacts prepare(BlockShape block) const override {
    const KernelFacts facts = prepare_kernel(kernel_, block);
    // Allows clusters of more than 8 blocks. A GPU without clusters refuses, which does no harm.
    if (cudaFuncSetAttribute(kernel_, cudaFuncAttributeNonPortableClusterSizeAllowed, 1) !=
        cudaSuccess) {
      cudaGetLastError();
    }
    return facts;
  }

  void launch(const cudaLaunchConfig_t& config, void** arguments) const override {
    cuda_check(cudaLaunchKernelExC(&config, kernel_, arguments), "launching the kernel");
  }

  DeviceBytes symbol(std::size_t index) const override {
    void* address = nullptr;
    std::size_t bytes = 0;
    cuda_check(cudaGetSymbolAddress(&address, symbols_.at(index)), "finding a symbol");
    cuda_check(cudaGetSymbolSize(&bytes, symbols_.at(index)), "finding a symbol");
    return {static_cast<std::byte*>(address), bytes};
  }

 private:
  template <class... Given, std::size_t... Index>
  static void check(std::index_sequence<Index...>) {
    static_assert((check_argument<Index + 1, Parameters, Given>() && ...));
  }

  const void* kernel_;
  std::vector<const void*> symbols_;
};

/// `kernel` is what `find_kernel` gives.
template <class Kernel, class Given>
const KernelModule* module_of([[maybe_unused]] Kernel kernel, Given,
                              [[maybe_unused]] std::vector<const void*> symbols) {
  if constexpr (std::is_null_pointer_v<Kernel>) {
    return nullptr;  // it does not compile, and has said why
  } else {
    static const Module module{kernel, Given{}, std::move(symbols)};
    return &module;
  }
}

}  // namespace smscale::wrapper
