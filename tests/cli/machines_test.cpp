// The program on machines with other tools and GPUs.

#include <nlohmann/json.hpp>

#include "cli/sources.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using testing::Each;

constexpr auto hopper_kernel = R"toml(
[[workload]]
source = "hopper.cu"
kernel = "fenced"
grid = 1
args = [{ type = "float32", count = 256, output = true }]
)toml";

constexpr auto hopper_source = R"(
#if defined(__CUDA_ARCH__) && !defined(__CUDA_ARCH_FEAT_SM90_ALL)
#error the fallback would be timed
#endif
__global__ void fenced(float* out) {
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
  out[threadIdx.x] = 1;
})";

/// The status of each of the doctor's checks.
std::map<std::string, std::string> statuses_in(const Outcome& outcome) {
  std::map<std::string, std::string> statuses;
  const auto report = nlohmann::json::parse(outcome.out);
  for (const auto& line : report.at("checks")) statuses[line.at("check")] = line.at("status");
  return statuses;
}

TEST_F(Sources, AreCompiledForHoppersOwnTarget) {
  write_file(folder_ / "hopper.cu", hopper_source);
  const Outcome outcome = compile(hopper_kernel);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Sources, TakeTheUsersTargetAndDialect) {
  write_file(folder_ / "old.cu", R"(
#if __cplusplus != 201703L || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 800)
#error smscale's own options were used
#endif
__global__ void old(float* requires) { *requires = 1; })");
  const Outcome outcome = compile(
      "[[workload]]\nsource = 'old.cu'\nkernel = 'old'\ngrid = 1\n"
      "nvcc_flags = ['-arch=sm_80', '-std=c++17']\n"
      "args = [{ type = 'float32', count = 1, output = true }]");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Sources, ThatLinkTheDriverAndOwnLibrariesArePlannedWithoutADriver) {
  ASSERT_EQ(smscale({"new", "mine"}).status, 0);
  write_file(folder_ / odd / "own.cpp", "int own() { return 0; }\n");
  ASSERT_TRUE(Job({.program = CXX_PROGRAM}, {"-shared", "-fPIC", "own.cpp", "-o", "libown.so"},
                  folder_ / odd)
                  .wait()
                  .status == 0);
  write_file(folder_ / "mine.cu", text_of("mine.cu") + R"(
#include <cuda.h>
int own();
__attribute__((visibility("default"))) int uses_both() { return cuInit(0) + own(); })");
  conditions_.environment["LIBRARY_PATH"] = "";
  const Outcome outcome = compile(fmt::format(
      "[[workload]]\nsource = 'mine.cu'\nlibraries = ['cuda', 'own']\nlibrary_dirs = '{}'", odd));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Sources, OfOneExperimentAreCompiledSideBySideAndEachOnce) {
  // Each compile leaves a mark in the cache, and fails once it sees two.
  write_file(folder_ / "nvcc", R"sh(#!/bin/sh
case $1 in --version) echo 'release 12.6,'; exit;; --list-gpu-code) echo sm_90; exit;; esac
touch ../mark-$$
for try in $(seq 600); do
  [ "$(ls ../mark-* | wc -l)" -ge 2 ] && echo together && break
  sleep 0.1
done
exit 1)sh");
  fs::permissions(folder_ / "nvcc", fs::perms::owner_all);
  conditions_.environment["CUDACXX"] = folder_ / "nvcc";
  EXPECT_THAT(compile(one_output("a") + one_output("b")).err, HasSubstr("together"));

  fs::remove_all(folder_ / "cache");
  EXPECT_THAT(compile(launch_workload("") + launch_workload("defines = 'OTHER'")).err,
              HasSubstr("together"));

  conditions_.environment.erase("CUDACXX");
  const Outcome twice =
      compile(one_output("writes_zeros") + one_output("writes_zeros") + "label = 'again'");
  EXPECT_EQ(twice.status, 0) << twice.err;
  EXPECT_EQ(twice.err.find("compiling"), twice.err.rfind("compiling"));
}

TEST_F(Sources, TheDoctorChecksTheRestWithoutAGpu) {
  conditions_.environment["CUDA_VISIBLE_DEVICES"] = "-1";
  const TemporaryFolder temporary;
  conditions_.environment["TMPDIR"] = temporary.path();
  const auto before = snapshot();
  const Outcome outcome = smscale({"doctor", "--json"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(snapshot(), before);
  EXPECT_TRUE(fs::is_empty(temporary.path()));
  const auto statuses = statuses_in(outcome);
  EXPECT_EQ(statuses.at("GPU"), "failed");
  for (const char* check : {"toolkit", "CUPTI", "gnuplot"}) {
    EXPECT_EQ(statuses.at(check), "ok") << outcome.out;
  }

  conditions_.environment["GNUPLOT"] = "gnuplot-that-is-missing";
  conditions_.environment["NVCC_CCBIN"] = "/bin/false";
  EXPECT_THAT(smscale({"doctor"}).out,
              AllOf(HasSubstr("install gnuplot"), HasSubstr("a g++ that it accepts")));
}

TEST_F(Sources, TheDoctorCallsNothingOfCupti) {
  // As that of CUDA 13.2 does without a driver.
  write_file(folder_ / "cupti.cpp", "extern \"C\" void cuptiGetVersion() { __builtin_trap(); }\n");
  const Words build{"-shared", "-fPIC", "cupti.cpp", "-o", "libcupti.so.13"};
  ASSERT_EQ(Job({.program = CXX_PROGRAM}, build, folder_.path()).wait().status, 0);
  conditions_.environment = {{"LD_PRELOAD", "./libcupti.so.13"}, {"CUDA_VISIBLE_DEVICES", "-1"}};
  const Outcome outcome = smscale({"doctor", "--json"});
  ASSERT_EQ(outcome.status, 3);
  EXPECT_EQ(statuses_in(outcome).at("CUPTI"), "ok");
}

TEST_F(GpuSources, TheDoctorFindsTheGpuSound) {
  const Outcome outcome = smscale({"doctor", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  for (const char* check : {"limiter queue", "limiter hold", "agreement"}) {
    EXPECT_EQ(statuses_in(outcome).at(check), "ok") << outcome.out;
  }
  conditions_.environment["CUDA_LAUNCH_BLOCKING"] = "1";
  const Outcome serial = smscale({"doctor"});
  EXPECT_EQ(serial.status, 1);
  EXPECT_THAT(serial.out, HasSubstr("CUDA_LAUNCH_BLOCKING"));
}

TEST_F(GpuSources, AKernelForHopperAloneRuns) {
  if (smscale({"device", "--json"}).out.find("\"9.0\"") == std::string::npos) {
    GTEST_SKIP() << "needs a Hopper GPU";
  }
  write_file(folder_ / "hopper.cu", hopper_source);
  write_experiment(hopper_kernel);
  const Outcome outcome = run_on_gpu("16");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(cells("status"), Each("ok"));
  EXPECT_THAT(read_results(folder_ / "out").info.devices[0].architectures, Not(IsEmpty()));
}

}  // namespace
}  // namespace smscale
