#pragma once

#include "cli/sources.hpp"

namespace smscale {

class Trouble : public Sources {
 protected:
  Trouble() { write_experiment(small_copy()); }

  void write(const std::string& file, const std::string& text) const {
    write_file(folder_ / file, text);
  }

  /// `script` has the program and its arguments as "$@".
  [[nodiscard]] Outcome in_shell(const std::string& script, Words arguments) const {
    arguments.insert(arguments.begin(), {"-c", script, "sh", conditions_.program});
    return Job{{.program = "sh"}, arguments, folder_.path()}.wait();
  }

  void expect_refusal(const Words& arguments, const std::string& cause) const {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const auto before = snapshot();
    const Outcome outcome = smscale(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_TRUE(snapshot() == before);
  }
};

}  // namespace smscale
