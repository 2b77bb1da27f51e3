#include <csignal>
#include <iterator>

#include "helpers/testing.hpp"
#include "support/files.hpp"
#include "support/interrupt.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

TEST(Files, WritingReplacesTheWholeFileAndLeavesNoDraft) {
  const ScratchFolder folder;
  const std::string text = std::string(200'000, 'x') + '\0' + "\r\n";
  write_file(folder / "a", text + text);
  write_file(folder / "a", text);
  EXPECT_EQ(read_file(folder / "a"), text);

  make_folder(folder / "b");
  EXPECT_THAT(error_of<MachineError>([&] { write_file(folder / "b", text); }),
              HasSubstr("cannot write " + (folder / "b").string()));
  EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 2);
}

TEST(Files, AFailureNamesThePathAndTheCause) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of([&] { read_file(folder / "gone"); }), HasSubstr("gone: No such file"));
  EXPECT_THAT(error_of([&] { read_file(folder.path()); }), HasSubstr("Is a directory"));
  EXPECT_THAT(
      error_of<MachineError>([] { write_all(open_for_writing("/dev/full", 0), "x", "points"); }),
      HasSubstr("cannot write points: No space left"));
}

TEST(Files, ReadingStopsAtTheLimit) {
  const ScratchFolder folder;
  write_file(folder / "a", "12345");
  EXPECT_EQ(read_file(folder / "a", 5), "12345");
  EXPECT_THAT(error_of([&] { read_file(folder / "a", 4); }), HasSubstr("limit of 4 B"));
  EXPECT_THAT(error_of([] { read_file("/dev/zero", 1 << 20); }), HasSubstr("limit of 1 MiB"));
}

TEST(Process, ArgumentsReachTheProgramAsTyped) {
  const std::string text = "$HOME `id` 'a' \"b\"; *";
  const Finished finished = run_program({"printf", "%s", text});
  EXPECT_TRUE(finished.exit.ok());
  EXPECT_EQ(finished.output, text + '\n');
}

TEST(Process, RunsInItsFolderAndCapturesBothStreams) {
  const ScratchFolder folder;
  write_file(folder / "a", "out\n");
  const Finished finished = run_program({"sh", "-c", "cat a; echo err >&2; exit 7"}, folder.path());
  EXPECT_EQ(finished.output, "out\nerr\n");
  EXPECT_EQ(finished.exit.text(), "exit status 7");
}

TEST(Process, ASignalIsNoExitStatus) {
  const Exit exit = run_program({"sh", "-c", "kill -KILL $$"}).exit;
  EXPECT_FALSE(exit.ok());
  EXPECT_EQ(exit.signal, SIGKILL);
  EXPECT_THAT(exit.text(), HasSubstr("signal 9"));
}

TEST(Process, AMissingProgramIsTheMachinesFault) {
  EXPECT_THAT(error_of<MachineError>([] { run_program({"smscale-no-such-program"}); }),
              HasSubstr("cannot start smscale-no-such-program"));
}

TEST(Process, WaitingAgainGivesTheSameEnd) {
  Process process{{"sh", "-c", "exit 5"}, Process::Wiring::capture};
  EXPECT_EQ(process.wait().code, 5);
  EXPECT_EQ(process.wait().code, 5);
}

TEST(Process, AChildDoesNotOutliveItsOwner) {
  pid_t id = 0;
  {
    Process process{{"sh", "-c", "echo $$; exec sleep 600"}, Process::Wiring::capture};
    id = std::stoi(process.channel().receive().value_or(""));
    EXPECT_EQ(kill(id, 0), 0);
  }
  EXPECT_EQ(kill(id, 0), -1);
}

TEST(Channel, CarriesLongLinesAndTellsADeadlineFromAnEnd) {
  Process process{{"sh", "-c", "head -n 1 <&3 >&3"}, Process::Wiring::side_channel};
  Channel& channel = process.channel();
  EXPECT_EQ(channel.receive(Clock::now()), std::nullopt);
  EXPECT_FALSE(channel.closed());

  const std::string line(70'000, 'x');
  channel.send(line);
  EXPECT_EQ(channel.receive(), line);
  EXPECT_EQ(channel.receive(), std::nullopt);
  EXPECT_TRUE(channel.closed());
  channel.send("to nobody, which must raise no SIGPIPE");
  EXPECT_TRUE(process.wait().ok());
}

[[noreturn]] void wait_through(int signal) {
  defer_interrupts();
  std::raise(signal);
  try {
    run_program({"true"});
  } catch (const Interrupted&) {
    std::_Exit(130);
  }
  std::_Exit(0);
}

TEST(InterruptDeathTest, ASignalEndsTheNextWaitAndNotTheProcess) {
  EXPECT_EXIT(wait_through(SIGINT), testing::ExitedWithCode(130), "");
  EXPECT_EXIT(wait_through(SIGTERM), testing::ExitedWithCode(130), "");
}

TEST(InterruptDeathTest, AHangUpUnderNohupStaysIgnored) {
  const auto hang_up = [](auto disposition) {
    std::signal(SIGHUP, disposition);
    wait_through(SIGHUP);
  };
  EXPECT_EXIT(hang_up(SIG_DFL), testing::ExitedWithCode(130), "");
  EXPECT_EXIT(hang_up(SIG_IGN), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace smscale
