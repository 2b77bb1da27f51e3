#include "report/text/progress_bar.hpp"

#include <algorithm>
#include <sstream>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

using testing::EndsWith;

constexpr std::string_view erase_line = "\r\x1B[K";

std::string last_line(const std::ostringstream& terminal) {
  const std::string text = terminal.str();
  return text.substr(text.rfind(erase_line) + erase_line.size());
}

TEST(ProgressBar, WithoutATerminalWritesAFewPlainLines) {
  std::ostringstream log;
  {
    ProgressBar bar{log, false, 1000};
    bar.say("hello");
    for (int done = 1; done <= 1000; ++done) bar.update(done, Seconds{(1000 - done) / 100.0});
  }
  EXPECT_THAT(log.str(), AllOf(testing::StartsWith("hello\n1 of 1000 points, about 10 s left\n"),
                               EndsWith("\n1000 of 1000 points\n"), Not(HasSubstr("\x1B"))));
  EXPECT_LT(std::ranges::count(log.str(), '\n'), 100);
}

TEST(ProgressBar, OnATerminalIsThereFromTheStartStaysBelowMessagesAndLeavesNothing) {
  std::ostringstream terminal;
  {
    ProgressBar bar{terminal, true, 4};
    EXPECT_THAT(last_line(terminal), AllOf(HasSubstr("░ 0 of 4"), Not(HasSubstr("█"))));
    bar.say("hello");
    EXPECT_THAT(last_line(terminal), AllOf(testing::StartsWith("hello\n"), HasSubstr("0 of 4")));
    bar.update(4, Seconds::zero());
    EXPECT_THAT(last_line(terminal), AllOf(HasSubstr("█ 4 of 4"), Not(HasSubstr("░"))));
  }
  EXPECT_EQ(last_line(terminal), "");
}

TEST(ProgressBar, DoesNotWrapAndLeavesWrappingOn) {
  std::ostringstream terminal;
  const ProgressBar bar{terminal, true, 4};
  EXPECT_THAT(last_line(terminal), AllOf(testing::StartsWith("\x1B[?7l"), EndsWith("\x1B[?7h")));
}

}  // namespace
}  // namespace smscale
