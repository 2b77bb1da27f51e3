#pragma once

#include <cstdint>
#include <vector>

#include <smscale/context.hpp>

namespace smscale {

/// A workload's memory, and what is done with it between runs. A device supplies the primitives.
class Arena : public Context {
 public:
  using Context::Context;

  /// Notes what the arrays that a run updates hold now. Called once, when the workload is made.
  void seal();

  /// Gives every run the same start.
  void reset(cudaStream_t stream) const;

  /// Whether a reset has whole arrays to copy.
  [[nodiscard]] bool has_updated_arrays() const;

  /// Of the arrays that a run can write.
  [[nodiscard]] std::uint64_t writable_bytes() const;

  /// Makes sure that no earlier run's output can pass for the next one's.
  void poison() const;

 protected:
  /// Owned by the arena. Throws Unsupported if it does not fit.
  virtual void* reserve(std::uint64_t bytes) = 0;
  virtual void fill(void* memory, std::uint8_t byte, std::uint64_t bytes,
                    cudaStream_t stream) const = 0;
  virtual void duplicate(void* to, const void* from, std::uint64_t bytes,
                         cudaStream_t stream) const = 0;

 private:
  void* allocate(std::uint64_t bytes, Role role) final;

  struct Array {
    void* memory;
    std::uint64_t bytes;
    Role role;
    void* original = nullptr;
  };
  std::vector<Array> arrays_;
};

}  // namespace smscale
