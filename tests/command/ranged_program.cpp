// Usage: ranged_program STEPS [GAP_MS]. Each step is an NVTX range "step N", which sleeps for 20 ms
// on one core and for 2 ms on more. With SPIKES set, it is 1 ms, but 50 ms for every fifth step on
// one core. The file "starts" gets a line.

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
  std::ofstream{"starts", std::ios::app} << getpid() << '\n';
  for (int step = 0; step < std::stoi(words.at(1)); ++step) {
    nvtxRangePushA(("step " + std::to_string(step)).c_str());
    const bool is_slow = smscale::allowed_threads().size() == 1;
    const int usual_ms = is_slow ? 20 : 2;
    const int spiky_ms = is_slow && step % 5 == 0 ? 50 : 1;
    std::this_thread::sleep_for(
        milliseconds{smscale::variable("SPIKES").empty() ? usual_ms : spiky_ms});
    nvtxRangePop();
    if (words.size() > 2) std::this_thread::sleep_for(milliseconds{std::stoi(words[2])});
  }
}
