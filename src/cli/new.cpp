#include <iostream>

#include "cli/command.hpp"
#include "kernels/starter.hpp"

namespace smscale {

Command new_command() {
  return {.name = "new",
          .usage = "NAME [--launch]",
          .summary = "Write a working workload, NAME.cu, and its experiment, NAME.toml",
          .example = "mine",
          .least_operands = 1,
          .most_operands = 1,
          .options =
              {{"launch", "",
                "a launch workload, which launches its own kernels, in place of a tile workload"}},
          .action = [](const Arguments& arguments) {
            const auto paths = write_starter(arguments.operands[0],
                                             arguments.has("launch") ? Shape::launch : Shape::tile);
            for (const auto& path : paths) std::cout << path.string() << '\n';
            std::cerr << "Run it with: " << arguments.words.front() << " run "
                      << paths.back().string() << " -o DIR\n";
            return ExitStatus::done;
          }};
}

}  // namespace smscale
