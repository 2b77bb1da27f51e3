// Wrong command lines, and machines that lack something.

#include "cli/program.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::Key;

class Program : public ProgramTest {
 protected:
  Program() {
    write_experiment(small_copy());
    conditions_.environment["CUDA_VISIBLE_DEVICES"] = "";
  }

  void expect_refusal(int status, const Words& arguments, const std::string& cause) const {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const auto before = snapshot();
    const Outcome outcome = smscale(arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(snapshot(), before);
  }

  [[nodiscard]] Outcome tool(const std::string& name, const Words& arguments) const {
    return Job{{.program = name, .environment = conditions_.environment}, arguments, folder_.path()}
        .wait();
  }
};

TEST_F(Program, AWrongCommandLineChangesNothingAndNamesItsCause) {
  expect_refusal(2, {}, "Usage");
  expect_refusal(2, {"rnu"}, "run");
  expect_refusal(2, {"help", "rnu"}, "did you mean \"run\"");
  expect_refusal(2, {"run", "x.toml"}, "-o DIR");
  expect_refusal(2, {"run", "x.toml", "-o", ""}, "--output");
  expect_refusal(2, {"run", "x.toml", "-o", "out", "--device", "gpu"}, "--device");
  expect_refusal(2, {"run", "-o", "out"}, "--workload");
  expect_refusal(2, {"run", "--workload", "Copy", "-o", "out"}, "\"copy\"");
  expect_refusal(2, {"run", "copy", "-o", "out"}, "write --workload copy");
  expect_refusal(2, {"plan", "k.cu"}, "source = \"k.cu\"");
  expect_refusal(2, {"run", "y.toml", "-o", "out"}, "y.toml");
  expect_refusal(2, run_words({"y.toml"}), "y.toml");
  expect_refusal(2, run_words({"--block-size", "32"}), "--block-sizes");
  expect_refusal(2, run_words({"--sms", "1", "--sms", "2"}), "more than once");
  expect_refusal(2, run_words({"--sms"}), "--sms needs a value");
  expect_refusal(2, run_words({"--sms", "--replace"}), "--sms needs a value");
  expect_refusal(2, run_words({"--sms="}), "--sms needs a value");
  expect_refusal(2, {"profile", "-o", "output", "--passes", "passes", "true"}, "--passes: ");
  expect_refusal(2, run_words({"--replace="}), "--replace takes no value");
  expect_refusal(2, run_words({"--replace=yes"}), "--replace takes no value");
  expect_refusal(2, run_words({"--repl"}), "unknown option \"--repl\"");
  expect_refusal(2, run_words({"-x"}), "unknown option \"-x\"");
  expect_refusal(2, run_words({"-oother"}), "--output is given more than once");
  expect_refusal(2, run_words({"--sms=-1"}), "--sms");
  expect_refusal(2, {"plan", "--sm-count=4", "--", "--json"}, "--json");
  expect_refusal(2, {"doctor", "--device", "cpu"}, "--device");
  expect_refusal(2, run_words({"--sms", "12abc"}), "12abc");
  expect_refusal(2, run_words({"--sms", "1..4000000000"}), "--sms");
  expect_refusal(2, {"plan", "x.toml", "--sm-count", "0"}, "--sm-count");
  expect_refusal(2, {"plot", "out"}, "run.json");
  expect_refusal(2, {"plot", "out", "--format", "gif"}, "unknown format");
}

TEST_F(Program, AWrongFileIsRefusedWithItsLineBeforeAnyDeviceIsNeeded) {
  write_file(folder_ / "x.toml", "[sweep]\nblock_size = 32\n" + small_copy());
  expect_refusal(2, {"run", "x.toml", "-o", "out"}, "x.toml:2:");
  expect_refusal(2, {"plan", "x.toml"}, "\"block_sizes\"");
}

TEST_F(Program, ABadOutputPathIsRefusedBeforeAnyMeasuring) {
  for (const std::string path : {"x.toml", "x.toml/out", "/proc/out", "/proc"}) {
    expect_refusal(3, {"run", "x.toml", "--device", "cpu", "-o", path}, path);
  }
  make_folder(folder_ / "out");
  write_file(folder_ / "out/results.csv", "mine");
  expect_refusal(2, run_words(), "results.csv");
}

TEST_F(Program, WithoutAGpuTheCpuIsOfferedButNeverChosen) {
  expect_refusal(3, {"run", "x.toml", "-o", "out"}, "--device cpu");
  expect_refusal(3, {"device"}, "--device cpu");
  expect_refusal(3, {"plan", "x.toml"}, "--sm-count");
}

TEST_F(Program, EverythingButMeasuringWorksWithoutAGpu) {
  const std::vector<std::pair<Words, std::string>> answers{
      {{"--help"}, "Usage"},
      {{"--version"}, "smscale "},
      {{"run", "--help"}, "--device"},
      {{"help", "run"}, "Usage: smscale run FILE"},
      {{"workloads"}, "mandelbrot"},
      {{"device", "--device", "cpu"}, "cores"},
      {{"plan", SOURCE_DIR "/experiments/quick.toml", "--sm-count", "132"}, "132"},
      {{"plan", SOURCE_DIR "/experiments/scaling.toml", "--sm-count", "132"}, "132"}};
  for (const auto& [arguments, answer] : answers) {
    const Outcome outcome = smscale(arguments);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr(answer));
    EXPECT_EQ(outcome.err, "");
  }
}

TEST_F(Program, OutputThatCannotBeWrittenIsNoSuccess) {
  conditions_.standard_output = "/dev/full";
  expect_refusal(3, {"plan", "x.toml", "--sm-count", "132", "--json"}, "standard output");
}

TEST_F(Program, WithoutGnuplotARunStoresAllAndSaysHowToDrawLater) {
  conditions_.environment["GNUPLOT"] = folder_ / "gnuplot";
  const Outcome outcome = run();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("gnuplot"), HasSubstr("smscale report out")));
  EXPECT_THAT(cells("status"), ElementsAre("ok"));
  expect_refusal(3, {"plot", "out"}, "gnuplot");
  EXPECT_THAT(text_of("out/report.html"), AllOf(HasSubstr("gnuplot"), Not(HasSubstr("<svg"))));

  conditions_.environment.erase("GNUPLOT");
  const Outcome report = smscale({"report", "out"});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report.out, "out/report.html\n");
  EXPECT_THAT(text_of("out/report.html"), HasSubstr("<svg"));
  const Outcome plot = smscale({"plot", "out", "--format", "png"});
  EXPECT_EQ(plot.status, 0);
  EXPECT_THAT(text_of(plot.out.substr(0, plot.out.find('\n'))), testing::StartsWith("\x89PNG"));
}

TEST_F(Program, OnceInstalledItDrawsFigures) {
  const Outcome install = tool(CMAKE_PROGRAM, {"--install", BUILD_DIR, "--prefix", "prefix"});
  ASSERT_EQ(install.status, 0) << install.err;
  conditions_.program = folder_ / "prefix/bin/smscale";
  EXPECT_EQ(run().status, 0);
  EXPECT_THAT(snapshot(), Contains(Key(AllOf(HasSubstr("out/figures/"), EndsWith(".svg")))));
}

TEST_F(Program, ADecimalCommaChangesNoFile) {
  make_folder(folder_ / "locales");
  if (tool("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", "locales/de_DE"}).status != 0) {
    GTEST_SKIP() << "needs the sources of the locale de_DE (Debian's package locales)";
  }
  conditions_.environment = {{"LOCPATH", folder_ / "locales"}, {"LC_ALL", "de_DE"}};
  ASSERT_EQ(tool("locale", {"decimal_point"}).out, ",\n");
  const Words two_curves{"--block-sizes", "32,1024"};
  const Outcome german = run(two_curves);
  ASSERT_EQ(german.status, 0);
  const auto files_without_a_date = [&] {
    auto files = snapshot();
    files.erase(folder_ / "out/run.json");
    files.erase(folder_ / "out/report.html");
    return files;
  };
  const auto german_files = files_without_a_date();
  const std::string german_report = text_of("out/report.html");

  conditions_.environment = {{"LC_ALL", "C"}};
  ASSERT_EQ(smscale({"report", "out"}).status, 0);
  EXPECT_TRUE(text_of("out/report.html") == german_report);
  EXPECT_EQ(run(two_curves).out, german.out);
  EXPECT_TRUE(files_without_a_date() == german_files);
}

}  // namespace
}  // namespace smscale
