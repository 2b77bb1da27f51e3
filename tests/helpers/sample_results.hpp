#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/results.hpp"

namespace smscale {

/// A made-up GPU with 50 MiB of cache and GPCs of 16 SMs.
DeviceInfo sample_gpu(int sms = 132);

/// No records yet.
Results sample_results(const DeviceInfo& device = sample_gpu());

Setup sample_setup(const std::string& label = "copy", int block_size = 256);

/// An ok point that moves 10^9 bytes at `gb_per_s`, with five samples 0.1% apart.
Record sample_record(const Setup& setup, int sms, double gb_per_s);

/// Adds a point at each of `counts`, or at every count of the device if there are none.
void add_curve(Results& results, const Setup& setup, const std::function<double(int)>& gb_per_s,
               std::vector<int> counts = {});

}  // namespace smscale
