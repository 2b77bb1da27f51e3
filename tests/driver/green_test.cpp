// Green contexts on a made-up driver.

#include <bit>
#include <map>
#include <string>
#include <vector>

#include <cuda.h>
#include <gmock/gmock.h>

#include <smscale/driver_functions.hpp>
#include <smscale/green.hpp>

namespace {

int made_up_driver = 0;  ///< its address is the handle
std::uintptr_t contexts_made = 0;
std::vector<std::string> destroyed;

CUresult succeed() { return CUDA_SUCCESS; }

CUresult create_context(CUgreenCtx* context, CUdevResourceDesc /*sms*/, CUdevice /*device*/,
                        unsigned /*flags*/) {
  *context = std::bit_cast<CUgreenCtx>(++contexts_made);
  return CUDA_SUCCESS;
}

CUresult destroy_context(CUgreenCtx context) {
  destroyed.push_back("context " + std::to_string(std::bit_cast<std::uintptr_t>(context)));
  return CUDA_SUCCESS;
}

/// A stream has the number of its context.
CUresult create_stream(CUstream* stream, CUgreenCtx context, unsigned /*flags*/, int /*priority*/) {
  *stream = reinterpret_cast<CUstream>(context);
  return CUDA_SUCCESS;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker's names.
extern "C" {

void* __real_dlopen(const char* file, int flags);
void* __real_dlsym(void* library, const char* name);

void* __wrap_dlopen(const char* file, int flags) {
  const bool is_the_driver = file != nullptr && std::string{file} == "libcuda.so.1";
  return is_the_driver ? &made_up_driver : __real_dlopen(file, flags);
}

void* __wrap_dlsym(void* library, const char* name) {
  if (library != &made_up_driver) return __real_dlsym(library, name);
  const std::map<std::string, void*> own{
      {"cuGreenCtxCreate", reinterpret_cast<void*>(create_context)},
      {"cuGreenCtxDestroy", reinterpret_cast<void*>(destroy_context)},
      {"cuGreenCtxStreamCreate", reinterpret_cast<void*>(create_stream)},
      {"cuMemFree_v2", nullptr}};
  return own.contains(name) ? own.at(name) : reinterpret_cast<void*>(succeed);
}

cudaError_t __wrap_cudaGetDevice(int* /*ordinal*/) { return cudaSuccess; }
cudaError_t __wrap_cudaSetDevice(int /*ordinal*/) { return cudaSuccess; }

cudaError_t __wrap_cudaStreamDestroy(cudaStream_t stream) {
  destroyed.push_back("stream " + std::to_string(std::bit_cast<std::uintptr_t>(stream)));
  return cudaSuccess;
}
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)

namespace smscale {
namespace {

TEST(DriverFunctions, AreLookedUpInTheVersionOfTheirTypeAndNamedIfMissing) {
  EXPECT_THAT([] { return SMSCALE_FIND_IN_DRIVER(cuMemFree); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("cuMemFree_v2")));
}

TEST(GreenContexts, ThatAreAssignedToOrEndLoseTheirStreamFirst) {
  {
    GreenContext context{8};
    context = GreenContext{16};
    EXPECT_THAT(destroyed, testing::ElementsAre("stream 1", "context 1"));
    destroyed.clear();
  }
  EXPECT_THAT(destroyed, testing::ElementsAre("stream 2", "context 2"));
}

}  // namespace
}  // namespace smscale
