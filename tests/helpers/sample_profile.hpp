#pragma once

#include <functional>

#include "helpers/sample_results.hpp"

namespace smscale {

/// Adds a kernel with a record on 8, 16, ... 128 SMs. Where `pass_s` gives 0, it is skipped.
inline void add_kernel(Results& results, const std::string& label, std::uint64_t calls,
                       const std::function<double(int)>& pass_s) {
  results.info.kind = RunKind::profile;
  const Setup setup{.label = label, .workload = "kernel", .limiter = LimiterKind::hold};
  for (int sms = 8; sms <= 128; sms += 8) {
    Record& record = results.records.emplace_back(Record{.point = {setup, sms}});
    const double time_s = pass_s(sms);
    record.result = time_s > 0 ? Measurement{.sms = sms, .samples_s = {time_s, time_s, time_s}}
                               : without_result(Status::skipped, "its clusters are too large");
    record.result.metrics = {.blocks = 100'000, .calls = calls};
  }
}

/// On 128 SMs: "copy" takes 1 ms from 32 SMs on, and "gemm" scales to 3 ms.
inline Results sample_profile(double copy_factor = 1) {
  Results results = sample_results(sample_gpu(128));
  add_kernel(results, "copy", 2, [=](int sms) { return copy_factor * 32e-3 / std::min(sms, 32); });
  add_kernel(results, "gemm", 4, [](int sms) { return 384e-3 / sms; });
  return results;
}

}  // namespace smscale
