#include <iostream>

#include "cli/command.hpp"
#include "kernels/starter.hpp"

namespace smscale {

Command new_command() {
  return {.name = "new",
          .usage = "NAME",
          .summary = "Write a working workload, NAME.cu, and its experiment, NAME.toml",
          .least_operands = 1,
          .most_operands = 1,
          .options = {},
          .action = [](const Arguments& arguments) {
            const auto paths = write_starter(arguments.operands[0]);
            for (const auto& path : paths) std::cout << path.string() << '\n';
            std::cerr << "Run it with: smscale run " << paths.back().string() << " -o DIR\n";
            return ExitStatus::done;
          }};
}

}  // namespace smscale
