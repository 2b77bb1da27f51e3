#include "support/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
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

/// Ours, and the child's.
std::pair<Channel, Descriptor> make_ends(const std::string& program) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw MachineError{"cannot start {}: {}", program, system_reason()};
  }
  return {Channel{Descriptor{ends[0]}}, Descriptor{ends[1]}};
}

}  // namespace

/// A shell that ends a process group when this process dies, however that happens: its input then
/// closes. PR_SET_PDEATHSIG would reach only the child, and not the compilers that nvcc starts.
class Process::Guard {
 public:
  Guard() {
    constexpr auto script = R"(exec >/dev/null 2>&1; read -r group || exit; read -r nothing; )"
                            R"(kill -s INT -- "-$group"; sleep 1; kill -s KILL -- "-$group")";
    auto [ours, its_end] = make_ends("/bin/sh");
    input_ = std::move(ours);
    FileActions actions;
    actions.redirect(STDIN_FILENO, its_end.get());
    // In a session of its own, it outlives a signal to our whole group.
    id_ = spawn({"/bin/sh", "-c", script}, actions, POSIX_SPAWN_SETSID, {});
  }
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;
  ~Guard() {
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  void watch(pid_t group) const { input_.send(std::to_string(group)); }

 private:
  Channel input_{Descriptor{}};
  pid_t id_ = 0;
};

std::string Exit::text() const {
  if (signal != 0) return fmt::format("signal {} ({})", signal, strsignal(signal));
  return fmt::format("exit status {}", code);
}

Process::Process(const std::vector<std::string>& command, Wiring wiring,
                 const std::vector<std::string>& variables) {
  auto [ours, childs_end] = make_ends(command.front());
  channel_ = std::move(ours);

  const bool captures = wiring == Wiring::capture;
  FileActions actions;
  actions.redirect(captures ? STDERR_FILENO : side_channel_descriptor, childs_end.get());
  actions.redirect(STDOUT_FILENO, STDERR_FILENO);
  if (captures) guard_ = std::make_unique<Guard>();
  id_ = spawn(command, actions, captures ? POSIX_SPAWN_SETSID : 0, variables);
  if (captures) guard_->watch(id_);
}

Process::Process(const std::vector<std::string>& command, const Descriptor& log,
                 const std::vector<std::string>& variables)
    : guard_{std::make_unique<Guard>()} {
  FileActions actions;
  actions.redirect(STDOUT_FILENO, log.get());
  actions.redirect(STDERR_FILENO, log.get());
  id_ = spawn(command, actions, POSIX_SPAWN_SETSID, variables);
  guard_->watch(id_);
}

Process::~Process() {
  using namespace std::chrono_literals;
  if (guard_ && !is_interrupted_) {
    interrupt();  // nvcc removes its temporary files on this signal, but not on SIGTERM
    wait_for(500ms);
  }
  signal(SIGKILL);
  wait();
}

void Process::signal(int number) const {
  if (id_ != 0) kill(guard_ ? -id_ : id_, number);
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
  if (result == 0 && guard_ && (is_interrupted_ || !exit_.ok())) signal(SIGKILL);
  guard_.reset();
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

std::optional<Exit> Process::wait_for(Seconds timeout) {
  for (const auto deadline = from_now(timeout); !has_ended() && Clock::now() < deadline;) {
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return poll();
}

bool Process::has_ended() const {
  siginfo_t end{};
  return id_ == 0 ||
         waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOWAIT | WNOHANG) != 0 ||
         end.si_pid != 0;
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
