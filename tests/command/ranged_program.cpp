// Usage: ranged_program STEPS [GAP_MS]. Each step is an NVTX range "step N", which sleeps for 20 ms
// on one core and for 2 ms on more. The file "starts" gets a line. Two variables change the sleep:
//   SPIKES  1 ms, but 50 ms for every fifth step on one core
//   STREAK  5 ms on one core and 7 ms on more, but 30 ms for 3 s after a start on one core

#include <chrono>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include <nvtx3/nvToolsExt.h>
#include <unistd.h>

#include "support/affinity.hpp"
#include "support/environment.hpp"

int main(int argc, char** argv) {
  using std::chrono::milliseconds;
  const std::vector<std::string> words(argv, argv + argc);
  const auto has_one_core = [] { return smscale::allowed_threads().size() == 1; };
  const auto streak_end =
      std::chrono::steady_clock::now() + milliseconds{has_one_core() ? 3000 : 0};
  const auto length_ms = [&](int step) {
    if (!smscale::variable("SPIKES").empty()) return has_one_core() && step % 5 == 0 ? 50 : 1;
    if (!smscale::variable("STREAK").empty())
      return std::chrono::steady_clock::now() < streak_end ? 30 : 5 + (2 * int{!has_one_core()});
    return has_one_core() ? 20 : 2;
  };

  std::ofstream{"starts", std::ios::app} << getpid() << '\n';
  for (int step = 0; step < std::stoi(words.at(1)); ++step) {
    nvtxRangePushA(("step " + std::to_string(step)).c_str());
    std::this_thread::sleep_for(milliseconds{length_ms(step)});
    nvtxRangePop();
    if (words.size() > 2) std::this_thread::sleep_for(milliseconds{std::stoi(words[2])});
  }
}
