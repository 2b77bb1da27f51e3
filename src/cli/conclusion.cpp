#include "cli/conclusion.hpp"

#include <algorithm>
#include <iostream>

#include "report/text/summary.hpp"

namespace smscale {

ExitStatus conclude(const FinishedRun& run, const std::filesystem::path& folder) {
  const auto& [results, report] = run;
  std::cout << summary_table(results) << std::flush;
  std::cerr << caveats(results) << "results: " << (folder / csv_file).string() << '\n';
  if (report.figures > 0) std::cerr << "figures: " << (folder / figures_folder).string() << '\n';
  std::cerr << "report: " << (folder / report_file).string() << '\n';
  if (report.complaint) {
    std::cerr << *report.complaint
              << "\nThe results are stored. With gnuplot installed, `smscale report "
              << folder.string() << "` draws them.\n";
  }
  const bool any_failed = std::ranges::any_of(results.records, [](const Record& record) {
    return record.point.role != Role::repeat && failed(record.result.status);
  });
  return any_failed ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace smscale
