#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace smscale {

enum class ExitStatus : std::uint8_t {
  done = 0,
  failed = 1,  ///< a point, a profiled program or a check, or a comparison found a regression
  bad_input = 2,
  machine_lacks = 3,
  interrupted = 130,
};

struct Option {
  std::string name;
  std::string value;  ///< what stands for its value in the help; empty for a flag
  std::string help;
  bool repeats = false;
  char letter = 0;  ///< of its short form
};

inline Option output_option(std::string help, std::string value = "DIR") {
  return {.name = "output", .value = std::move(value), .help = std::move(help), .letter = 'o'};
}

/// A command line, checked against its Command.
struct Arguments {
  std::vector<std::string> words;  ///< the whole command line
  std::vector<std::string> operands;
  std::vector<std::pair<std::string, std::string>> options;

  [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return value(name).has_value(); }
};

struct Command {
  std::string name;
  std::string usage;  ///< what follows the name
  std::string summary;
  std::string example;  ///< what follows the name
  std::size_t least_operands = 0;
  std::size_t most_operands = 0;
  std::vector<Option> options;
  ExitStatus (*action)(const Arguments&);

  /// Its options then end at the first operand.
  [[nodiscard]] bool runs_a_command() const { return usage.ends_with("-- COMMAND..."); }
};

/// Parses `words`, of which the second names `command`, and acts on them or prints the help.
ExitStatus execute(const Command& command, const std::vector<std::string>& words);

// How `run`, `profile` and `merge` end.
struct Results;
struct FinishedRun;
void print_summary(const std::filesystem::path& folder, const Results& results);
ExitStatus conclude(const FinishedRun& run, const std::filesystem::path& output);

/// For them and `analyze`.
struct Analysis;
enum class View : std::uint8_t;
void print_answers(const Analysis& analysis, View view, const std::filesystem::path& folder);

/// For `run` and `budget`: measures what the folder of -o lacks of the experiment.
class Planning;
ExitStatus run_into_folder(const Arguments& arguments, const std::function<Planning()>& plan);

/// For a command that smscale runs.
void warn_of_unread_input();

// One file each.
Command budget_command();
Command profile_command();
Command run_command();
Command plan_command();
Command merge_command();
Command plot_command();
Command analyze_command();
Command compare_command();
Command report_command();
Command device_command();
Command doctor_command();
Command workloads_command();
Command new_command();
Command occupancy_command();

}  // namespace smscale
