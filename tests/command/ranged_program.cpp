// Usage: ranged_program STEPS [GAP_MS]. Each step is an NVTX range "step N", which sleeps for 20 ms
// on one core and for 2 ms on more. The file "starts" gets a line.

#include <chrono>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include <nvtx3/nvToolsExt.h>
#include <unistd.h>

#include "support/affinity.hpp"

int main(int argc, char** argv) {
  using std::chrono::milliseconds;
  const std::vector<std::string> words(argv, argv + argc);
  std::ofstream{"starts", std::ios::app} << getpid() << '\n';
  for (int step = 0; step < std::stoi(words.at(1)); ++step) {
    nvtxRangePushA(("step " + std::to_string(step)).c_str());
    std::this_thread::sleep_for(milliseconds{smscale::allowed_threads().size() > 1 ? 2 : 20});
    nvtxRangePop();
    if (words.size() > 2) std::this_thread::sleep_for(milliseconds{std::stoi(words[2])});
  }
}
