#include "measure/arena.hpp"

namespace smscale {

void* Arena::allocate(std::uint64_t bytes, Role role) {
  return arrays_.emplace_back(Array{reserve(bytes), bytes, role}).memory;
}

void Arena::seal() {
  for (Array& array : arrays_) {
    if (array.role != Role::updated) continue;
    array.original = reserve(array.bytes);
    duplicate(array.original, array.memory, array.bytes);
  }
}

void Arena::reset() const {
  for (const Array& array : arrays_) {
    if (array.role == Role::accumulator) fill(array.memory, 0, array.bytes);
    if (array.role == Role::updated) duplicate(array.memory, array.original, array.bytes);
  }
}

void Arena::poison() const {
  for (const Array& array : arrays_) {
    if (array.role == Role::output) fill(array.memory, 0xFF, array.bytes);
  }
}

}  // namespace smscale
