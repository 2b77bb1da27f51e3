#include <stdexcept>
#include <string>
#include <utility>

#include <cudaTypedefs.h>

#include <smscale/green.hpp>

namespace smscale {
namespace {

/// Looked up at run time, so that a program that links this starts without a driver.
template <class Function>
Function look_up(const char* name) {
  constexpr unsigned version = 12050;
  void* function = nullptr;
  cudaDriverEntryPointQueryResult found{};
  if (cudaGetDriverEntryPointByVersion(name, &function, version, cudaEnableDefault, &found) !=
          cudaSuccess ||
      found != cudaDriverEntryPointSuccess) {
    cudaGetLastError();
    throw std::runtime_error{"green contexts need a driver for CUDA 12.5 or later"};
  }
  return reinterpret_cast<Function>(function);
}

#define SMSCALE_DRIVER(name, version) look_up<PFN_##name##_v##version>(#name)

struct Driver {
  PFN_cuGetErrorString_v6000 describe = SMSCALE_DRIVER(cuGetErrorString, 6000);
  PFN_cuDeviceGet_v2000 get_device = SMSCALE_DRIVER(cuDeviceGet, 2000);
  PFN_cuDeviceGetDevResource_v12040 get_resource = SMSCALE_DRIVER(cuDeviceGetDevResource, 12040);
  PFN_cuDevSmResourceSplitByCount_v12040 split = SMSCALE_DRIVER(cuDevSmResourceSplitByCount, 12040);
  PFN_cuDevResourceGenerateDesc_v12040 seal = SMSCALE_DRIVER(cuDevResourceGenerateDesc, 12040);
  PFN_cuGreenCtxCreate_v12040 create = SMSCALE_DRIVER(cuGreenCtxCreate, 12040);
  PFN_cuGreenCtxDestroy_v12040 destroy = SMSCALE_DRIVER(cuGreenCtxDestroy, 12040);
  PFN_cuGreenCtxStreamCreate_v12050 create_stream = SMSCALE_DRIVER(cuGreenCtxStreamCreate, 12050);
};

const Driver& driver() {
  static const Driver functions;
  return functions;
}

void check(CUresult result, const char* doing) {
  if (result == CUDA_SUCCESS) return;
  const char* text = "unknown error";
  driver().describe(result, &text);
  throw std::runtime_error{std::string{doing} + ": " + (text != nullptr ? text : "unknown error")};
}

CUdevice current_device() {
  int ordinal = 0;
  cuda_check(cudaGetDevice(&ordinal), "finding the current device");
  cuda_check(cudaSetDevice(ordinal), "opening the GPU");
  CUdevice device{};
  check(driver().get_device(&device, ordinal), "finding the current device");
  return device;
}

CUdevResource all_sms() {
  CUdevResource all{};
  check(driver().get_resource(current_device(), &all, CU_DEV_RESOURCE_TYPE_SM), "listing the SMs");
  return all;
}

/// At least `sms` of `all`; all of them where the driver can make no such part.
CUdevResource part_of(const CUdevResource& all, int sms, Granularity granularity,
                      CUdevResource* rest = nullptr) {
  const unsigned flags =
      granularity == Granularity::fine ? CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING : 0;
  CUdevResource part{};
  unsigned parts = 1;
  const CUresult result = driver().split(&part, &parts, &all, rest, flags, sms);
  if (result == CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION) return all;
  check(result, "splitting the SMs");
  return parts == 1 ? part : all;
}

}  // namespace

std::vector<int> GreenContext::grantable(Granularity granularity) try {
  const CUdevResource all = all_sms();
  std::vector<int> counts;
  for (int sms = 1; std::cmp_less_equal(sms, all.sm.smCount); sms = counts.back() + 1) {
    counts.push_back(static_cast<int>(part_of(all, sms, granularity).sm.smCount));
    if (counts.back() < sms) throw std::runtime_error{"the driver granted too few SMs"};
  }
  return counts;
} catch (const std::runtime_error&) {
  return {};
}

std::pair<GreenContext, GreenContext> GreenContext::split(int sms, Granularity granularity) {
  const CUdevResource all = all_sms();
  CUdevResource rest{};
  const CUdevResource part = part_of(all, sms, granularity, &rest);
  if (part.sm.smCount == all.sm.smCount)
    throw std::runtime_error{"such a split leaves no SMs over"};
  return {GreenContext{part}, GreenContext{rest}};
}

GreenContext::GreenContext(int sms, Granularity granularity)
    : GreenContext{part_of(all_sms(), sms, granularity)} {}

GreenContext::GreenContext(CUdevResource sms) : sms_{static_cast<int>(sms.sm.smCount)} {
  CUdevResourceDesc description = nullptr;
  check(driver().seal(&description, &sms, 1), "describing a green context");
  CUgreenCtx context = nullptr;
  check(driver().create(&context, description, current_device(), CU_GREEN_CTX_DEFAULT_STREAM),
        "making a green context");
  context_.reset(context);
  stream_ = make_stream();
}

Stream GreenContext::make_stream() const {
  CUstream stream = nullptr;
  check(driver().create_stream(&stream, context_.get(), CU_STREAM_NON_BLOCKING, 0),
        "making a green context's stream");
  return Stream{stream};
}

void GreenContext::Destroy::operator()(CUgreenCtx_st* context) const { driver().destroy(context); }

}  // namespace smscale
