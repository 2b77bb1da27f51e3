#include "measure/gpu/free_memory.hpp"

#include "helpers/testing.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

TEST(FreeMemory, IncludesThePageCacheOnlyWhereTheGpuSharesTheHostsMemory) {
  const ScratchFolder folder;
  write_file(folder / "meminfo", "MemTotal:  9000 kB\nMemFree:  1 kB\nMemAvailable:  8000 kB\n");
  EXPECT_EQ(allocatable_bytes({}, 1024, folder / "meminfo"), 1024);
  EXPECT_EQ(allocatable_bytes({.shares_host_memory = true}, 1024, folder / "meminfo"), 8000 * 1024);
  EXPECT_EQ(allocatable_bytes({.shares_host_memory = true}, 1024, folder / "missing"), 1024);
}

}  // namespace
}  // namespace smscale
