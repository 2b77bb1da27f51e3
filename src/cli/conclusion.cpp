#include "cli/conclusion.hpp"

#include <algorithm>
#include <iostream>

#include "report/export/csv.hpp"
#include "report/html/page.hpp"
#include "report/text/summary.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

void draw(const Results& results, const fs::path& folder) {
  const ReportOutcome outcome = write_report(results, folder);
  if (outcome.figures > 0) std::cerr << "figures: " << (folder / figures_folder).string() << '\n';
  std::cerr << "report: " << (folder / report_file).string() << '\n';
  if (outcome.complaint) {
    std::cerr << *outcome.complaint
              << "\nThe results are stored. With gnuplot installed, `smscale report "
              << folder.string() << "` draws them.\n";
  }
}

}  // namespace

ExitStatus conclude(const Results& results, const fs::path& folder) {
  write_file(folder / csv_file, to_csv(results));
  std::cout << summary_table(results) << std::flush;
  std::cerr << caveats(results) << "results: " << (folder / csv_file).string() << '\n';
  draw(results, folder);
  const bool any_failed = std::ranges::any_of(results.records, [](const Record& record) {
    return record.point.role != Role::repeat && failed(record.result.status);
  });
  return any_failed ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace smscale
