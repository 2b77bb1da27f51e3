#include <iostream>
#include <string>
#include <vector>

#include "sections.hpp"
#include "support/names.hpp"

/// Runs the sections that are named, or else all; or `model DIR...`.
int main(int argc, char** argv) try {
  using namespace smscale;
  if (argc > 2 && std::string_view{argv[1]} == "model") {
    bench_model({argv + 2, argv + argc});
    return 0;
  }
  // The sweep comes first, while this process neither holds the GPU nor has had a large child.
  const std::vector<std::string> names{"sweep", "kernels",   "limiters", "short",
                                       "burst", "sustained", "auto",     "scale"};
  const std::vector sections{bench_sweep, bench_kernels,   bench_limiters, bench_short,
                             bench_burst, bench_sustained, bench_auto,     bench_scale};
  for (const std::string& name :
       argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : names) {
    sections[index_of(name, names, "section")]();
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "smscale-bench: " << error.what() << '\n';
  return 1;
}
