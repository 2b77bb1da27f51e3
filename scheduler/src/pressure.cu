#include <smscale/kernel_facts.hpp>
#include <smscale/pressure.hpp>
#include <smscale/ptx.cuh>
#include <smscale/stream.hpp>

namespace smscale {
namespace {

constexpr unsigned threads = 256;

std::size_t words_for(Pressure::On target) {
  const std::size_t cache_bytes = device_attribute(cudaDevAttrL2CacheSize);
  const std::size_t bytes = target == Pressure::On::memory ? 8 * cache_bytes : cache_bytes / 4;
  return bytes / (threads * sizeof(uint4)) * threads;
}

/// Real data toggles the wires, and so takes power that zeros would not.
__global__ void scramble_kernel(uint4* words) {
  const unsigned index = blockIdx.x * threads + threadIdx.x;
  const auto mix = [](unsigned bits) { return (bits ^ (bits >> 15)) * 0x9e3779b1U; };
  const unsigned x = mix(mix(index));
  words[index] = {x, mix(x), mix(mix(x)), mix(mix(mix(x)))};
}

__global__ void reading_kernel(const volatile unsigned long long* bytes_read,
                               Pressure::Reading* reading) {
  const std::uint64_t bytes = *bytes_read;
  *reading = {global_time_ns(), bytes};
}

}  // namespace

Pressure::Pressure(On target) : target_{target}, words_{words_for(target)} {
  prepare_kernel(reinterpret_cast<const void*>(reading_kernel), {.threads = 1});
  const Stream stream;
  bytes_read_.zero(stream);
  scramble_kernel<<<words_.size() / threads, threads, 0, stream>>>(words_.data());
  cuda_check(cudaGetLastError(), "filling what a busy hold reads");
  stream.wait();
}

Pressure::View Pressure::view() const {
  // A block must be back at a line before other work has streamed through L2, in some microseconds.
  constexpr std::uint64_t cached_slice = 48 * 1024 / sizeof(uint4);
  return {words_.data(), words_.size(), bytes_read_.data(),
          target_ == On::cache ? cached_slice : words_.size()};
}

void Pressure::meter(cudaStream_t stream, const std::function<void()>& work) const {
  const auto read_into = [&](const Mapped<Reading>& reading) {
    reading_kernel<<<1, 1, 0, stream>>>(bytes_read_.data(), reading.get());
    cuda_check(cudaGetLastError(), "reading a busy hold's count");
  };
  read_into(before_);
  work();
  read_into(after_);
}

double Pressure::bytes_per_s() const {
  const std::uint64_t elapsed_ns = after_->time_ns - before_->time_ns;
  return elapsed_ns == 0 ? 0 : 1e9 * (after_->bytes - before_->bytes) / elapsed_ns;
}

}  // namespace smscale
