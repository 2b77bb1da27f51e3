#include <memory>
#include <string>
#include <vector>

#include <smscale/stream.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

enum class Side : std::uint8_t { host, device };

/// One copy. Kernels can reach pinned memory, so they fill and check it on either side.
struct Route {
  float* from;
  float* to;
  RandomFloat values;
};

struct HasArrived {
  Route route;
  __host__ __device__ bool operator()(std::uint64_t i) const {
    return route.to[i] == route.values(i);
  }
};

struct FillSource {
  Route route;
  __host__ __device__ int operator()(std::uint64_t i) const {
    route.from[i] = route.values(i);
    return 0;
  }
};

struct Transfer {
  static Description describe() {
    return {.name = "transfer",
            .summary = "cudaMemcpyAsync with pinned memory; counts the device's reads and writes",
            .parameters = {parameter::choice(
                               "copies",
                               {"upload", "download", "two-uploads", "each-way", "within-device"},
                               "two copies run in two streams"),
                           parameter::bytes("size", 128 << 20, "bytes of each copy")},
            .takes_block_size = false};
  }

  std::uint64_t items;
  std::uint64_t device_arrays = 0;
  std::vector<Pinned> host_arrays;
  std::vector<float*> host_outputs;
  std::vector<Route> routes;
  cudaStream_t second_stream = nullptr;
  Event forked, joined;

  explicit Transfer(Context& context) : items{context.elements<float>("size")} {
    using enum Side;
    const std::string& copies = context.choice("copies");
    if (copies == "within-device") {
      add_route(context, device, device);
    } else if (copies == "download") {
      add_route(context, device, host);
    } else {
      add_route(context, host, device);
      if (copies == "two-uploads") add_route(context, host, device);
      if (copies == "each-way") add_route(context, device, host);
    }
  }

  void add_route(Context& context, Side from, Side to) {
    const auto array = [&](Side side, Context::Role role) {
      if (side == Side::host) return host_arrays.emplace_back(pinned_floats(items)).get();
      ++device_arrays;
      return context.array<float>(items, role);
    };
    const Route route{array(from, Context::Role::input), array(to, Context::Role::output),
                      RandomFloat{context.next_seed()}};
    sum_over(context, items, FillSource{route});
    routes.push_back(route);
    if (to == Side::host) host_outputs.push_back(route.to);
  }

  std::uint64_t bytes() const { return sizeof(float) * items; }

  Work work() const { return {.bytes = device_arrays * bytes()}; }

  void prepare(const Launch& launch) {
    if (routes.size() == 2) second_stream = launch.make_stream();
  }

  /// The context poisons only its own arrays.
  void reset(cudaStream_t stream) const {
    for (float* output : host_outputs) {
      cuda_check(cudaMemsetAsync(output, 0xFF, bytes(), stream), "poisoning pinned memory");
    }
  }

  void copy(const Route& route, cudaStream_t stream) const {
    cuda_check(cudaMemcpyAsync(route.to, route.from, bytes(), cudaMemcpyDefault, stream),
               "copying");
  }

  void launch(const Launch& launch) const {
    if (routes.size() == 1) return copy(routes[0], launch.stream);
    forked.record(launch.stream);
    forked.block(second_stream);
    copy(routes[0], launch.stream);
    copy(routes[1], second_stream);
    joined.record(second_stream);
    joined.block(launch.stream);
  }

  Fault check(const Context& context) const {
    for (const Route& route : routes) {
      if (const Fault fault = check_each(context, items, HasArrived{route})) return fault;
    }
    return {};
  }
};

}  // namespace

SMSCALE_WORKLOAD(Transfer);
