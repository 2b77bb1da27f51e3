#include <csignal>
#include <iostream>

#include "cli/command.hpp"
#include "command/sibling.hpp"
#include "command/supervisor.hpp"
#include "measure/worker/worker.hpp"
#include "report/text/table.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/streams.hpp"

namespace smscale {
namespace {

std::string overview(const std::vector<Command>& commands) {
  Table table{{{}, {}, {}}};
  for (const Command& command : commands) table.rows.push_back({"", command.name, command.summary});
  return "smscale measures how CUDA programs and kernels scale with the number of SMs.\n\n"
         "Usage: smscale COMMAND [--help]\n\n" +
         table.text();
}

ExitStatus dispatch(const std::vector<std::string>& words) {
  const std::vector<Command> commands{budget_command(),  profile_command(),  run_command(),
                                      plan_command(),    merge_command(),    plot_command(),
                                      analyze_command(), compare_command(),  report_command(),
                                      device_command(),  doctor_command(),   workloads_command(),
                                      new_command(),     occupancy_command()};
  if (words.size() < 2) {
    std::cerr << overview(commands);
    return ExitStatus::bad_input;
  }
  const std::string& first = words[1];
  if (first == worker_command && words.size() == 3) serve(DeviceChoice::parse(words[2]));
  if (first == supervisor_command && words.size() == 3) supervise(DeviceChoice::parse(words[2]));
  if (first == sibling_command) serve_as_sibling();
  const auto named = [&](const std::string& name) {
    return find_named(commands, &Command::name, name, "command");
  };

  if (first == "--version") {
    std::cout << "smscale " SMSCALE_VERSION "\n";
    return ExitStatus::done;
  }
  if (first != "--help" && first != "-h" && first != "help") return execute(named(first), words);
  if (words.size() > 2) return execute(named(words[2]), {words[0], words[2], "--help"});
  std::cout << overview(commands);
  return ExitStatus::done;
}

ExitStatus complain(const std::exception& error, ExitStatus status) {
  std::cerr << "smscale: " << error.what() << '\n';
  return status;
}

ExitStatus run_guarded(const std::vector<std::string>& words) {
  try {
    const ExitStatus status = dispatch(words);
    // A reader that has had enough, as `head`, is no failure.
    if (!std::cout.flush() && !has_met_broken_pipe()) {
      throw MachineError{"cannot write to standard output"};
    }
    return status;
  } catch (const InputError& error) {
    return complain(error, ExitStatus::bad_input);
  } catch (const ProgramError& error) {
    return complain(error, ExitStatus::failed);
  } catch (const Interrupted& error) {
    return complain(error, ExitStatus::interrupted);
  } catch (const std::exception& error) {  // a MachineError, or the system refusing something
    return complain(error, ExitStatus::machine_lacks);
  }
}

}  // namespace
}  // namespace smscale

int main(int argc, char** argv) {
  smscale::reopen_closed_streams();
  smscale::survive_broken_pipes();
  std::signal(SIGXFSZ, [](int) {});  // so that a write past `ulimit -f` fails, as on a full disk
  std::signal(SIGCHLD, SIG_DFL);     // if the caller ignores it, every child seems to end well
  return static_cast<int>(smscale::run_guarded({argv, argv + argc}));
}
