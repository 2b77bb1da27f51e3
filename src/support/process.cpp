#include "support/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/errors.hpp"

namespace smscale {

std::string Exit::text() const {
  if (signal != 0) return fmt::format("signal {} ({})", signal, strsignal(signal));
  return fmt::format("exit status {}", code);
}

Process::Process(const std::vector<std::string>& command, Wiring wiring,
                 const std::filesystem::path& folder) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw MachineError{"cannot start {}: {}", command.front(), system_reason()};
  }
  channel_ = Channel{Descriptor{ends[0]}};
  const Descriptor childs_end{ends[1]};

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(
      &actions, childs_end.get(),
      wiring == Wiring::capture ? STDERR_FILENO : side_channel_descriptor);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  std::vector<std::string> words = command;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw MachineError{"cannot start {}: {}", command.front(), std::strerror(error)};
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  wait();
}

Exit Process::wait() {
  if (id_ == 0) return exit_;
  int status = 0;
  const pid_t id = std::exchange(id_, 0);
  while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  exit_ =
      WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)} : Exit{.code = WEXITSTATUS(status)};
  return exit_;
}

Finished run_program(const std::vector<std::string>& command, const std::filesystem::path& folder) {
  Process process{command, Process::Wiring::capture, folder};
  std::string output;
  while (const auto line = process.channel().receive()) output += *line + '\n';
  return {process.wait(), std::move(output)};
}

}  // namespace smscale
