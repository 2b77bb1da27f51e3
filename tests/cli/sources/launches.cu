// Launch workloads that break the rules of timing, and one that links a library.

#include <cublas_v2.h>

#include <smscale/stream.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

__global__ void set_one(float* out, std::uint64_t after_ns) {
  linger(after_ns);
  *out = 1;
}

struct Misbehaving {
  static Description describe() {
    return {.name = "misbehaving",
            .parameters = {parameter::choice("how", {"synchronizes", "escapes"}, "")},
            .takes_block_size = false};
  }

  bool escapes;
  float* out;
  Stream own;

  explicit Misbehaving(Context& context)
      : escapes{context.choice("how") == "escapes"}, out{context.output<float>(1)} {}

  Work work() const { return {}; }

  void launch(const Launch& launch) const {
    set_one<<<1, 1, 0, escapes ? own : launch.stream>>>(out, 1'000'000);
    if (!escapes) cudaDeviceSynchronize();
  }

  Fault check(const Context& context) const { return context.read(out) == 1 ? Fault{} : "not 1"; }
};

struct Scopy {
  static Description describe() { return {.name = "scopy", .takes_block_size = false}; }

  static constexpr int items = 1 << 20;
  const float* in;
  float* out;
  cublasHandle_t handle = nullptr;

  explicit Scopy(Context& context)
      : in{random_floats(context, items)}, out{context.output<float>(items)} {
    cublasCreate(&handle);
  }

  Work work() const { return {.bytes = 8 * items}; }
  void prepare(const Launch& launch) const { cublasSetStream(handle, launch.stream); }
  void launch(const Launch&) const { cublasScopy(handle, items, in, 1, out, 1); }
  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == in[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Misbehaving);
SMSCALE_WORKLOAD(Scopy);
