#include <stdexcept>
#include <string>
#include <utility>

#include <cuda.h>

#include <smscale/driver_functions.hpp>
#include <smscale/green.hpp>

namespace smscale {
namespace {

struct Driver {
  SMSCALE_DRIVER_FUNCTION(GetErrorString);
  SMSCALE_DRIVER_FUNCTION(DeviceGet);
  SMSCALE_DRIVER_FUNCTION(DeviceGetDevResource);
  SMSCALE_DRIVER_FUNCTION(DevSmResourceSplitByCount);
  SMSCALE_DRIVER_FUNCTION(DevResourceGenerateDesc);
  SMSCALE_DRIVER_FUNCTION(GreenCtxCreate);
  SMSCALE_DRIVER_FUNCTION(GreenCtxDestroy);
  SMSCALE_DRIVER_FUNCTION(GreenCtxStreamCreate);
};

const Driver& driver() {
  static const Driver functions;
  return functions;
}

void check(CUresult result, const char* doing) {
  if (result == CUDA_SUCCESS) return;
  const char* text = "unknown error";
  driver().GetErrorString(result, &text);
  throw std::runtime_error{std::string{doing} + ": " + (text != nullptr ? text : "unknown error")};
}

CUdevice open_current_device() {
  const int ordinal = current_device();
  cuda_check(cudaSetDevice(ordinal), "opening the GPU");
  CUdevice device{};
  check(driver().DeviceGet(&device, ordinal), "finding the current device");
  return device;
}

CUdevResource all_sms() {
  CUdevResource all{};
  check(driver().DeviceGetDevResource(open_current_device(), &all, CU_DEV_RESOURCE_TYPE_SM),
        "listing the SMs");
  return all;
}

/// At least `sms` of `all`; all of them where the driver can make no such part.
CUdevResource part_of(const CUdevResource& all, int sms, Granularity granularity,
                      CUdevResource* rest = nullptr) {
  const unsigned flags =
      granularity == Granularity::fine ? CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING : 0;
  CUdevResource part{};
  unsigned parts = 1;
  const CUresult result = driver().DevSmResourceSplitByCount(&part, &parts, &all, rest, flags, sms);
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
  check(driver().DevResourceGenerateDesc(&description, &sms, 1), "describing a green context");
  CUgreenCtx context = nullptr;
  check(driver().GreenCtxCreate(&context, description, open_current_device(),
                                CU_GREEN_CTX_DEFAULT_STREAM),
        "making a green context");
  context_.reset(context);
  stream_ = make_stream();
}

Stream GreenContext::make_stream() const {
  CUstream stream = nullptr;
  check(driver().GreenCtxStreamCreate(&stream, context_.get(), CU_STREAM_NON_BLOCKING, 0),
        "making a green context's stream");
  return Stream{stream};
}

void GreenContext::Destroy::operator()(CUgreenCtx_st* context) const {
  driver().GreenCtxDestroy(context);
}

}  // namespace smscale
