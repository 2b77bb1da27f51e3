#include "measure/gpu/occupancy.hpp"

#include <algorithm>
#include <iostream>

#include "cli/command.hpp"
#include "experiment/counts.hpp"
#include "model/point.hpp"
#include "report/text/table.hpp"
#include "support/errors.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// 0 where the option is not given.
std::int64_t amount(const Arguments& arguments, const char* option, std::int64_t most,
                    std::int64_t (*parser)(std::string_view) = parse_integer) {
  return in_context(fmt::format("--{}", option), [&] {
    const std::int64_t value = parser(arguments.value(option).value_or("0"));
    if (value < 0 || value > most) throw InputError{"it must be from 0 to {}", most};
    return value;
  });
}

std::int64_t divide_up(std::int64_t a, std::int64_t b) { return (a + b - 1) / b; }

ExitStatus work_out(const Arguments& arguments) {
  const auto arch = arguments.value("arch");
  if (!arch) throw InputError{"name a GPU's architecture, as in --arch sm_90"};
  const SmLimits sm = sm_limits_of(*arch);
  const auto registers =
      static_cast<int>(arguments.has("registers") ? amount(arguments, "registers", 255) : 32);
  const std::int64_t per_block = amount(arguments, "shared-bytes", 1 << 30, parse_bytes);
  const std::int64_t per_thread =
      amount(arguments, "shared-bytes-per-thread", 1 << 30, parse_bytes);
  const std::int64_t sms = amount(arguments, "sm-count", most_points);
  const std::int64_t threads = amount(arguments, "threads", std::int64_t{1} << 53);
  const Counts sizes{arguments.value("block-sizes").value_or("32..1024:x2")};

  Table table{{{"block", Align::right},
               {"blocks per SM", Align::right},
               {"threads per SM", Align::right},
               {"warp slots", Align::right},
               {"lanes", Align::right},
               {"limited by"}}};
  if (sms != 0) table.columns.push_back({"threads in all", Align::right});
  if (threads != 0) table.columns.push_back({"grid", Align::right});
  if (sms != 0 && threads != 0)
    table.columns.insert(table.columns.end(),
                         {{"SMs used", Align::right}, {"waves", Align::right}});

  for (const int size : sizes.resolve(most_threads)) {
    if (size > most_threads) {
      throw InputError{"--block-sizes: a block has {} threads at most", most_threads};
    }
    const auto [blocks, limited_by] = occupancy_of(
        sm, {size, registers, static_cast<std::size_t>(per_block + (per_thread * size))});
    const std::int64_t slots = 32 * divide_up(size, 32);
    const std::int64_t grid = divide_up(threads, size);
    auto& row = table.rows.emplace_back(
        std::vector{std::to_string(size), std::to_string(blocks), std::to_string(blocks * size),
                    fmt::format("{}%", 100 * blocks * slots / sm.threads),
                    fmt::format("{}%", 100 * size / slots), limited_by});
    if (sms != 0) row.push_back(std::to_string(sms * blocks * size));
    if (threads != 0) row.push_back(std::to_string(grid));
    if (sms != 0 && threads != 0 && blocks != 0) {
      row.insert(row.end(), {std::to_string(std::min(grid, sms)),
                             std::to_string(divide_up(grid, sms * blocks))});
    }
  }
  std::cout << table.text();
  return ExitStatus::done;
}

}  // namespace

Command occupancy_command() {
  return {.name = "occupancy",
          .usage = "--arch sm_NN [options]",
          .summary = "Work out how blocks of each size fit on an SM, without a GPU",
          .example = "--arch sm_90 --registers 64 --shared-bytes 16KiB",
          .options = {{"arch", "sm_NN", "the GPU's architecture"},
                      {"block-sizes", "COUNTS", "32..1024:x2 by default"},
                      {"registers", "N", "per thread; 32 by default"},
                      {"shared-bytes", "SIZE", "shared memory per block"},
                      {"shared-bytes-per-thread", "SIZE", "and more for each of its threads"},
                      {"sm-count", "N", "the GPU's SMs"},
                      {"threads", "N", "of the whole launch"}},
          .action = work_out};
}

}  // namespace smscale
