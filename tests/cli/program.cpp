#include "cli/program.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "measure/cpu/cpu_info.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

int status_of(int wait_status) {
  return WIFSIGNALED(wait_status) ? -WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

void keep_to_cores(int count) {
  const std::vector<int> ids = describe_cpu().gpcs.front();
  cpu_set_t cores;
  CPU_ZERO(&cores);
  // Tests that run side by side start from different cores.
  for (int i = 0; i < count; ++i) CPU_SET(ids[(getppid() + i) % ids.size()], &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

[[noreturn]] void become(const Conditions& conditions, Words words, const fs::path& folder,
                         const fs::path& streams) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  keep_to_cores(conditions.cores);
  for (const auto& [name, value] : conditions.environment) setenv(name.c_str(), value.c_str(), 1);
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  const rlimit file_bytes{conditions.most_file_bytes, conditions.most_file_bytes};
  setrlimit(RLIMIT_FSIZE, &file_bytes);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGHUP, SIG_DFL);

  fs::current_path(folder);
  const fs::path out =
      conditions.standard_output.empty() ? streams / "out" : fs::path{conditions.standard_output};
  dup2(open_for_writing(out, 0).get(), STDOUT_FILENO);
  dup2(open_for_writing(streams / "err", 0).get(), STDERR_FILENO);

  words.insert(words.begin(), conditions.program);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  execvp(arguments[0], arguments.data());
  std::perror(arguments[0]);
  _exit(127);
}

}  // namespace

Job::Job(const Conditions& conditions, const Words& arguments, const fs::path& folder) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans become this process's children
  write_file(streams_ / "out", "");
  id_ = fork();
  if (id_ < 0) throw std::runtime_error{"cannot fork: " + system_reason()};
  setpgid(id_, 0);  // on both sides, since either can be first
  if (id_ == 0) become(conditions, arguments, folder, streams_.path());
}

Job::~Job() {
  if (ended_) return;
  signal_group(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Job::signal_program(int number) const { kill(id_, number); }
void Job::signal_group(int number) const { kill(-id_, number); }

Outcome Job::wait() {
  int status = 0;
  waitpid(id_, &status, 0);
  ended_ = true;
  return {status_of(status), read_file(streams_ / "out"), read_file(streams_ / "err")};
}

std::vector<int> Job::wait_for_orphans() const {
  std::vector<int> statuses;
  for (int status = 0; waitpid(-id_, &status, 0) > 0;) statuses.push_back(status_of(status));
  return statuses;
}

int ProgramTest::cores_at_hand() { return describe_cpu().sms; }

void ProgramTest::write_experiment(const std::string& tables, const std::string& timeout) const {
  write_file(
      folder_ / "x.toml",
      fmt::format("[measure]\ncache = 'warm'\nsamples = 3\ntimeout = '{}'\n{}", timeout, tables));
}

Words ProgramTest::run_words(const Words& more) {
  Words words{"run", "x.toml", "-o", "out", "--device", "cpu"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Job ProgramTest::start(const Words& arguments) const {
  return {conditions_, arguments, folder_.path()};
}

std::string ProgramTest::text_of(const std::string& file) const {
  return read_file(folder_ / file);
}

std::map<std::string, std::string> ProgramTest::snapshot() const {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator{folder_.path()}) {
    files[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
  }
  return files;
}

bool ProgramTest::workload_waits() const {
  for (int i = 0; i < 12'000 && !is_present(folder_ / "waiting"); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  return is_present(folder_ / "waiting");
}

std::string small_copy(const std::string& keys) {
  return fmt::format("[[workload]]\nname = 'copy'\nsize = '1MiB'\nblock_sizes = 32\n{}\n", keys);
}

std::string faulty(const std::string& fault, const std::string& block_sizes) {
  return fmt::format(
      "[[workload]]\nname = 'faulty'\nlabel = '{0}'\nfault = '{0}'\nblock_sizes = {1}\n", fault,
      block_sizes);
}

}  // namespace smscale
