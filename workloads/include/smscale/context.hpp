#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <cuda_runtime_api.h>

#include <smscale/description.hpp>

namespace smscale {

/// Thrown for a point that cannot run here. It is recorded as skipped, with this reason.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// a x b, for sizes. Throws Unsupported where that would wrap.
inline std::uint64_t checked_product(std::uint64_t a, std::uint64_t b) {
  if (b != 0 && a > std::numeric_limits<std::uint64_t>::max() / b) {
    throw Unsupported{std::to_string(a) + " x " + std::to_string(b) + " does not fit 64 bits"};
  }
  return a * b;
}

/// What a workload is made from: its parameters, and memory that lives as long as it does. An
/// array's role tells the runner what to do with it between runs, outside the timing.
class Context {
 public:
  enum class Role : std::uint8_t {
    input,        ///< left alone
    output,       ///< poisoned before the run that is checked: every byte 0xFF, a NaN in floats
    accumulator,  ///< zeroed before every run
    updated,      ///< put back before every run, to what it held when the workload was made
  };

  Context(Params params, std::uint64_t seed) : params_{std::move(params)}, seed_{seed} {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  [[nodiscard]] const Params& params() const { return params_; }
  /// A parameter of the kind `count` or `bytes`.
  [[nodiscard]] std::uint64_t count(std::string_view name) const {
    return static_cast<std::uint64_t>(get<std::int64_t>(name));
  }
  [[nodiscard]] double number(std::string_view name) const { return get<double>(name); }
  [[nodiscard]] bool flag(std::string_view name) const { return get<bool>(name); }
  [[nodiscard]] const std::string& choice(std::string_view name) const {
    return get<std::string>(name);
  }
  /// A parameter in bytes, rounded up to whole elements.
  template <class T>
  [[nodiscard]] std::uint64_t elements(std::string_view name) const {
    return (count(name) + sizeof(T) - 1) / sizeof(T);
  }

  /// A new seed at each call; the same sequence in every run of an experiment.
  std::uint64_t next_seed() { return seed_++; }

  /// Uninitialised, and aligned to 256 bytes. Throws Unsupported if it does not fit.
  template <class T>
  T* array(std::uint64_t size, Role role) {
    return static_cast<T*>(allocate(checked_product(size, sizeof(T)), role));
  }
  template <class T>
  T* output(std::uint64_t size) {
    return array<T>(size, Role::output);
  }
  template <class T>
  T* accumulator(std::uint64_t size) {
    return array<T>(size, Role::accumulator);
  }

  /// One element of an array, once the work in `stream()` is done.
  template <class T>
  [[nodiscard]] T read(const T* element) const {
    T value{};
    copy(&value, element, sizeof(T));
    return value;
  }

  /// Copies between the host and an array, either way, and waits.
  virtual void copy(void* to, const void* from, std::uint64_t bytes) const = 0;

  /// True under --device cpu, where arrays are in host memory and CUDA must not be called.
  [[nodiscard]] virtual bool on_host() const = 0;

  /// For making inputs and checking outputs; timed work goes to the stream of its Launch.
  [[nodiscard]] virtual cudaStream_t stream() const = 0;

  /// A word of device memory for `sum_over`.
  [[nodiscard]] virtual unsigned long long* scratch_counter() const = 0;

 protected:
  virtual void* allocate(std::uint64_t bytes, Role role) = 0;

 private:
  template <class T>
  [[nodiscard]] const T& get(std::string_view name) const {
    const auto found = params_.find(name);
    if (found == params_.end() || !std::holds_alternative<T>(found->second)) {
      throw std::logic_error{"the workload reads \"" + std::string{name} +
                             "\", but describes no such parameter of that kind"};
    }
    return std::get<T>(found->second);
  }

  Params params_;
  std::uint64_t seed_;
};

}  // namespace smscale
