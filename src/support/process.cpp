#include "support/process.hpp"

#include <algorithm>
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
namespace {

/// What is done to a child's descriptors before it starts. Its input is always empty.
struct FileActions {
  FileActions() {
    posix_spawn_file_actions_init(&list);
    posix_spawn_file_actions_addopen(&list, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  }
  FileActions(const FileActions&) = delete;
  FileActions& operator=(const FileActions&) = delete;
  ~FileActions() { posix_spawn_file_actions_destroy(&list); }

  void redirect(int descriptor, int to) { posix_spawn_file_actions_adddup2(&list, to, descriptor); }

  posix_spawn_file_actions_t list{};
};

std::vector<char*> null_ended(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

pid_t spawn(std::vector<std::string> command, const FileActions& actions, short flags,
            std::vector<std::string> variables) {
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view ours = *entry;
    const auto replaces = [&](const std::string& variable) {
      return variable.starts_with(ours.substr(0, ours.find('=') + 1));
    };
    if (std::ranges::none_of(variables, replaces)) variables.emplace_back(ours);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, flags);
  pid_t id = 0;
  const int error = posix_spawnp(&id, command.front().c_str(), &actions.list, &attributes,
                                 null_ended(command).data(), null_ended(variables).data());
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw MachineError{"cannot start {}: {}", command.front(), std::strerror(error)};
  return id;
}

}  // namespace

std::string Exit::text() const {
  if (signal != 0) return fmt::format("signal {} ({})", signal, strsignal(signal));
  return fmt::format("exit status {}", code);
}

Process::Process(const std::vector<std::string>& command, Wiring wiring) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw MachineError{"cannot start {}: {}", command.front(), system_reason()};
  }
  channel_ = Channel{Descriptor{ends[0]}};
  const Descriptor childs_end{ends[1]};

  FileActions actions;
  actions.redirect(wiring == Wiring::capture ? STDERR_FILENO : side_channel_descriptor,
                   childs_end.get());
  actions.redirect(STDOUT_FILENO, STDERR_FILENO);
  id_ = spawn(command, actions, 0, {});
}

Process::Process(const std::vector<std::string>& command, const Descriptor& log,
                 const std::vector<std::string>& variables)
    : leads_group_{true} {
  FileActions actions;
  actions.redirect(STDOUT_FILENO, log.get());
  actions.redirect(STDERR_FILENO, log.get());
  id_ = spawn(command, actions, POSIX_SPAWN_SETSID, variables);
}

Process::~Process() {
  signal(SIGKILL);
  wait();
}

void Process::signal(int number) const {
  if (id_ != 0) kill(leads_group_ ? -id_ : id_, number);
}

void Process::interrupt() {
  signal(SIGINT);
  is_interrupted_ = true;
}

void Process::reap(int options) {
  if (id_ == 0) return;
  siginfo_t end{};
  int result = 0;
  do {
    result = waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOWAIT | options);
  } while (result < 0 && errno == EINTR);
  if (result == 0 && end.si_pid == 0) return;
  exit_ = end.si_code == CLD_EXITED ? Exit{.code = end.si_status} : Exit{.signal = end.si_status};
  // Until it is waited for, its id cannot pass to another process.
  if (result == 0 && leads_group_ && (is_interrupted_ || !exit_.ok())) signal(SIGKILL);
  waitpid(std::exchange(id_, 0), nullptr, 0);
}

Exit Process::wait() {
  reap(0);
  return exit_;
}

std::optional<Exit> Process::poll() {
  reap(WNOHANG);
  return id_ == 0 ? std::optional{exit_} : std::nullopt;
}

Finished run_program(const std::vector<std::string>& command, const std::filesystem::path& folder) {
  // posix_spawn can change the folder only from glibc 2.29 on. The shell parses none of the words.
  constexpr auto shell = "smscale-sh";
  std::vector<std::string> words;
  if (!folder.empty()) {
    words = {"/bin/sh", "-c", R"(cd -P "$1" && shift && exec "$@")", shell,
             std::filesystem::absolute(folder)};
  }
  words.insert(words.end(), command.begin(), command.end());
  Process process{words, Process::Wiring::capture};
  std::string output;
  while (const auto line = process.channel().receive()) output += *line + '\n';
  const Exit exit = process.wait();

  constexpr int not_found = 127;
  if (exit.code == not_found && output.starts_with(shell)) {
    throw MachineError{"cannot start {}: {}", command.front(), std::strerror(ENOENT)};
  }
  return {exit, std::move(output)};
}

}  // namespace smscale
