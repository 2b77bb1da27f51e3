#pragma once

#include <map>
#include <string>
#include <vector>

#include <sys/resource.h>

#include "helpers/csv_reader.hpp"
#include "helpers/testing.hpp"
#include "store/folder.hpp"

namespace smscale {

using Words = std::vector<std::string>;

struct Outcome {
  int status;  ///< the exit status, or minus the signal that ended it
  std::string out;
  std::string err;
};

/// How a program is started.
struct Conditions {
  std::string program = PROGRAM;
  int cores = 1;  ///< at most; so that a run has the same points on every machine
  std::map<std::string, std::string> environment{};
  rlim_t most_file_bytes = RLIM_INFINITY;  ///< a write past it fails, as on a full disk
  std::string standard_output{};           ///< a file to take it, in place of `Outcome::out`
};

/// A program that runs in a process group of its own, as a shell's job does.
class Job {
 public:
  Job(const Conditions& conditions, const Words& arguments, const std::filesystem::path& folder);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  void signal_program(int number) const;
  /// As a terminal does on Ctrl-C.
  void signal_group(int number) const;

  Outcome wait();
  /// After `wait`: waits for the processes that the program left behind, and tells how each ended.
  [[nodiscard]] std::vector<int> wait_for_orphans() const;

 private:
  ScratchFolder streams_;
  pid_t id_;
  bool ended_ = false;
};

/// Runs programs in a scratch folder, on an experiment "x.toml" and a results folder "out".
class ProgramTest : public testing::Test {
 protected:
  /// The cores of this machine that a test may use.
  static int cores_at_hand();

  /// `tables` follow those that make a run short.
  void write_experiment(const std::string& tables, const std::string& timeout = "2min") const;
  static Words run_words(const Words& more = {});

  [[nodiscard]] Job start(const Words& arguments) const;
  [[nodiscard]] Outcome smscale(const Words& arguments) const { return start(arguments).wait(); }
  [[nodiscard]] Outcome run(const Words& more = {}) const { return smscale(run_words(more)); }

  [[nodiscard]] std::string text_of(const std::string& file) const;
  [[nodiscard]] std::vector<CsvRow> rows() const { return read_csv(text_of("out/results.csv")); }
  [[nodiscard]] Words cells(const std::string& heading) const { return column(rows(), heading); }
  /// Everything in the scratch folder, with the contents of files.
  [[nodiscard]] std::map<std::string, std::string> snapshot() const;

  /// True once the fault "waits" has struck. The point of 32 threads is finished by then.
  [[nodiscard]] bool workload_waits() const;
  void let_it_go() const { write_file(folder_ / "go", ""); }

  ScratchFolder folder_;
  Conditions conditions_;
};

/// A [[workload]] table of a small copy.
std::string small_copy(const std::string& keys = "");
/// One of the workload in faulty_workloads.cu, labelled with its fault.
std::string faulty(const std::string& fault, const std::string& block_sizes = "[32, 64, 128]");

}  // namespace smscale
