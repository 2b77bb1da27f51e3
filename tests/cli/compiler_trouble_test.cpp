// The compiler's cache, its processes and its errors.

#include <csignal>
#include <sstream>
#include <thread>

#include <sys/wait.h>

#include "cli/trouble.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using testing::Each;
using testing::SizeIs;

TEST_F(Trouble, ADamagedCompileCacheIsFilledAgain) {
  ASSERT_EQ(smscale({"new", "mine"}).status, 0);
  const Words plan{"plan", "mine.toml", "--sm-count", "4"};
  ASSERT_EQ(smscale(plan).status, 0);
  for (const auto& recipe : fs::directory_iterator{folder_ / "cache/smscale"}) {
    const std::vector<fs::path> files{fs::directory_iterator{recipe}, {}};
    for (const fs::path& file : files) {
      if (file.extension() == ".so" || fs::is_symlink(file)) write_file(file, "");
    }
  }
  const Outcome outcome = smscale(plan);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(smscale(plan).err, "");
}

class Children : public Trouble, public testing::WithParamInterface<int> {};

TEST_P(Children, OfTheCompilerEndWithTheRun) {
  write("nvcc", R"sh(#!/bin/sh
case $1 in --version) echo 'release 12.6,'; exit;; --list-gpu-code) echo sm_90; exit;; esac
(sleep 60 && touch ../outlived) &
echo $! > ../draft && mv ../draft ../child
wait)sh");
  fs::permissions(folder_ / "nvcc", fs::perms::owner_all);
  conditions_.environment["CUDACXX"] = folder_ / "nvcc";
  write_experiment(launch_workload(""));
  Job job = start(run_words());
  const std::string mark = "cache/smscale/child";
  for (int i = 0; i < 6000 && !is_present(folder_ / mark); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  const pid_t child = std::stoi(text_of(mark));
  job.signal_program(GetParam());
  job.wait();

  // It becomes this process's child, unless the script has seen its end.
  while (waitpid(child, nullptr, WNOHANG) <= 0 && kill(child, 0) == 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  EXPECT_FALSE(is_present(folder_ / "cache/smscale/outlived"));
}

INSTANTIATE_TEST_SUITE_P(KilledOrEnded, Children, testing::Values(SIGKILL, SIGTERM));

TEST_F(Trouble, EachIncompleteWorkloadIsOneErrorThatSaysWhatToDo) {
  std::istringstream lines{
      compile(fmt::format("[[workload]]\nsource = '{}/incomplete.cu'", odd)).err};
  Words errors;
  for (std::string line; std::getline(lines, line);) {
    if (line.find("error:") != std::string::npos) errors.push_back(line);
  }
  EXPECT_THAT(errors, AllOf(SizeIs(10), Each(HasSubstr("static assertion failed"))));
  EXPECT_THAT(errors, testing::Contains(AllOf(HasSubstr("is_right"), HasSubstr("Stream"),
                                              HasSubstr("check_each"))));
}

}  // namespace
}  // namespace smscale
