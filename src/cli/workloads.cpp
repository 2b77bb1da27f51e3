#include <iostream>

#include "cli/command.hpp"
#include "kernels/catalog.hpp"
#include "report/text/listings.hpp"

namespace smscale {

Command workloads_command() {
  return {.name = "workloads",
          .usage = "",
          .summary = "List the built-in workloads and their parameters",
          .example = "",
          .options = {},
          .action = [](const Arguments&) {
            std::cout << catalog_text(builtin_catalog());
            return ExitStatus::done;
          }};
}

}  // namespace smscale
