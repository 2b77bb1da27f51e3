#include "measure/device.hpp"

#include <charconv>

#include "kernels/callable.hpp"
#include "support/errors.hpp"

namespace smscale {

TileWorkload& WorkloadInstance::tiles() const {
  if (description.shape != Shape::tile) throw Unsupported{"it is no tile workload"};
  return static_cast<TileWorkload&>(*workload);
}

void WorkloadInstance::poison() const {
  arena->poison();
  if (const auto* callable = as_callable(*workload)) callable->poison();
}

std::uint64_t WorkloadInstance::writable_bytes() const {
  const auto* const callable = as_callable(*workload);
  return callable != nullptr ? callable->writable_bytes() : arena->writable_bytes();
}

Window Sampler::sustain(Seconds length, Clock::time_point deadline) {
  Window window;
  const auto end = from_now(length);
  while (window.runs.empty() || Clock::now() < end) window.runs.push_back(sample(deadline));
  return window;
}

void Sampler::loop(const LoopControl& control) {
  for (Sample run; control.goes_on(run.time);) control.on_timed(run = sample(control.deadline()));
}

std::vector<std::unique_ptr<Sampler>> Device::make_sides(std::span<const PointWork> sides) {
  std::vector<std::unique_ptr<Sampler>> samplers;
  for (const PointWork& side : sides) samplers.push_back(make_sampler(side));
  return samplers;
}

DeviceChoice DeviceChoice::parse(std::string_view text) {
  if (text == "cpu") return {.is_cpu = true};
  int ordinal = -1;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), ordinal).ptr;
  if (end != std::to_address(text.end()) || ordinal < 0) {
    throw InputError{R"(--device takes a CUDA device's number or "cpu", not "{}")", text};
  }
  return {.ordinal = ordinal};
}

std::unique_ptr<Device> open_device(DeviceChoice choice) {
  return choice.is_cpu ? open_cpu() : open_gpu(choice.ordinal);
}

}  // namespace smscale
