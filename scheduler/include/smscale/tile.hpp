#pragma once

#include <cstdint>

#include <cuda_runtime_api.h>

namespace smscale {

/// The items that one block works on at a time.
struct Tile {
  std::uint64_t index;
  std::uint64_t begin;  ///< the first item
  std::uint32_t size;   ///< items; only the last tile can be short

  [[nodiscard]] __host__ __device__ std::uint64_t end() const { return begin + size; }
};

/// A range of items cut into tiles.
struct Tiling {
  std::uint64_t items;
  std::uint32_t items_per_tile;

  [[nodiscard]] __host__ __device__ std::uint64_t tiles() const {
    return (items / items_per_tile) + (items % items_per_tile != 0 ? 1 : 0);
  }

  [[nodiscard]] __host__ __device__ Tile tile(std::uint64_t index) const {
    const std::uint64_t begin = index * items_per_tile;
    const std::uint64_t rest = items - begin;
    return {index, begin,
            rest < items_per_tile ? static_cast<std::uint32_t>(rest) : items_per_tile};
  }
};

}  // namespace smscale
