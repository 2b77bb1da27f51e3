#include "measure/arena.hpp"

#include <algorithm>

namespace smscale {

void* Arena::allocate(std::uint64_t bytes, Role role) {
  return arrays_.emplace_back(Array{reserve(bytes), bytes, role}).memory;
}

void Arena::seal() {
  for (Array& array : arrays_) {
    if (array.role != Role::updated) continue;
    array.original = reserve(array.bytes);
    duplicate(array.original, array.memory, array.bytes, stream());
  }
}

bool Arena::has_updated_arrays() const {
  return std::ranges::count(arrays_, Role::updated, &Array::role) != 0;
}

std::uint64_t Arena::writable_bytes() const {
  std::uint64_t bytes = 0;
  for (const Array& array : arrays_) bytes += array.role == Role::input ? 0 : array.bytes;
  return bytes;
}

void Arena::reset(cudaStream_t stream) const {
  for (const Array& array : arrays_) {
    if (array.role == Role::accumulator) fill(array.memory, 0, array.bytes, stream);
    if (array.role == Role::updated) duplicate(array.memory, array.original, array.bytes, stream);
  }
}

void Arena::poison() const {
  for (const Array& array : arrays_) {
    if (array.role == Role::output) fill(array.memory, 0xFF, array.bytes, stream());
  }
}

}  // namespace smscale
