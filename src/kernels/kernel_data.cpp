#include "kernels/kernel_data.hpp"

#include <algorithm>
#include <bit>
#include <fstream>
#include <utility>
#include <vector>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <smscale/cuda_error.hpp>

#include "kernels/typed_arrays.hpp"

namespace smscale {
namespace {

void upload_file(const Context& context, const std::string& path, char* to, std::uint64_t bytes) {
  std::ifstream file{path, std::ios::binary};
  std::vector<char> chunk(std::min<std::uint64_t>(bytes, 16 << 20));
  for (std::uint64_t done = 0; done < bytes; done += chunk.size()) {
    chunk.resize(std::min<std::uint64_t>(chunk.size(), bytes - done));
    if (!file.read(chunk.data(), std::ssize(chunk)))
      throw std::runtime_error{"cannot read " + path};
    context.copy(to + done, chunk.data(), chunk.size());
  }
}

}  // namespace

KernelBuffer::KernelBuffer(Context& context, Datum datum, const Params& values, Context::Role role)
    : context_{&context},
      datum_{std::move(datum)},
      values_{values_of(datum_, values)},
      seed_{context.next_seed()},
      data_{context.array<char>(size_bytes(), role)} {
  refill();
}

std::uint64_t KernelBuffer::size_bytes() const {
  return checked_product(values_.count, facts_of(values_.type).bytes);
}

void KernelBuffer::refill() const {
  switch (datum_.fill) {
    case Datum::Fill::random:
      fill_random(*context_, data_, values_, seed_);
      break;
    case Datum::Fill::scalar:
    case Datum::Fill::constant:
      fill_constant(*context_, data_, values_);
      break;
    case Datum::Fill::file:
      upload_file(*context_, datum_.file, static_cast<char*>(data_), size_bytes());
      break;
    case Datum::Fill::poison:
      cuda_check(cudaMemsetAsync(data_, 0xFF, size_bytes(), context_->stream()),
                 "filling an array");
  }
}

std::uint64_t scalar_bits(const DatumValues& values) {
  static_assert(std::endian::native == std::endian::little);
  const double real = values.value.real;
  switch (values.type) {
    case ScalarType::float16:
      return static_cast<__half_raw>(__double2half(real)).x;
    case ScalarType::bfloat16:
      return static_cast<__nv_bfloat16_raw>(__double2bfloat16(real)).x;
    case ScalarType::float32:
      return std::bit_cast<std::uint32_t>(static_cast<float>(real));
    case ScalarType::float64:
      return std::bit_cast<std::uint64_t>(real);
    default:
      return static_cast<std::uint64_t>(values.value.integer);
  }
}

}  // namespace smscale
