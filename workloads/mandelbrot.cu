#include <cmath>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

/// The steps that a pixel of the square from -2 - 1.25i to 0.5 + 1.25i takes to escape.
struct EscapeTime {
  std::uint32_t width;
  std::uint32_t limit;

  static constexpr int flops_per_step = 8;

  /// Every rounding is spelled out, since one different bit can change the count.
  __host__ __device__ std::uint32_t operator()(std::uint64_t pixel) const {
    const float pitch = 2.5F / static_cast<float>(width);
    const float re = fmaf(static_cast<std::uint32_t>(pixel) % width, pitch, -2.0F);
    const float im = fmaf(static_cast<std::uint32_t>(pixel) / width, pitch, -1.25F);
    float x = 0;
    float y = 0;
    const auto advance = [&] {
      if (fmaf(x, x, y * y) > 4) return false;
      const float next_x = fmaf(x, x, fmaf(-y, y, re));
      y = fmaf(2 * x, y, im);
      x = next_x;
      return true;
    };
    // In stretches, since counting each step would be a quarter of the work.
    constexpr std::uint32_t stretch = 16;
    std::uint32_t steps = 0;
    for (; steps + stretch <= limit; steps += stretch) {
      for (std::uint32_t i = 0; i < stretch; ++i) {
        if (!advance()) return steps + i;
      }
    }
    while (steps < limit && advance()) ++steps;
    return steps;
  }
};

struct Mandelbrot {
  static Description describe() {
    return {.name = "mandelbrot",
            .summary = "escape times of an image; compute-bound, with very uneven tiles",
            .parameters = {
                parameter::count("width", 4096, "pixels of each side").between(1, 65536),
                parameter::count("steps", 1024, "the most steps a pixel").between(1, 1 << 24)}};
  }

  EscapeTime escape_time;
  std::uint64_t items;
  const std::uint32_t* expected;
  std::uint32_t* out;
  std::uint64_t total_steps;

  explicit Mandelbrot(Context& context)
      : escape_time{static_cast<std::uint32_t>(context.count("width")),
                    static_cast<std::uint32_t>(context.count("steps"))},
        items{std::uint64_t{escape_time.width} * escape_time.width},
        expected{generate<std::uint32_t>(context, items, escape_time)},
        out{context.output<std::uint32_t>(items)},
        total_steps{sum_over(context, items, escape_time)} {}

  Work work() const {
    return {.bytes = sizeof *out * items, .flops = EscapeTime::flops_per_step * total_steps};
  }

  __device__ void operator()(Tile tile) const {
    const std::uint64_t pixel = tile.begin + threadIdx.x;
    if (pixel < items) out[pixel] = escape_time(pixel);
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == expected[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Mandelbrot);
