#pragma once

#include <cuda_runtime_api.h>
#include <gtest/gtest.h>

namespace smscale {

/// The base of each suite whose name starts with Gpu.
class GpuTest : public testing::Test {
 protected:
  void SetUp() override {
    int count = 0;
    if (cudaGetDeviceCount(&count) != cudaSuccess || count == 0) GTEST_SKIP() << "no GPU";
  }
};

}  // namespace smscale
