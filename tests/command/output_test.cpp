#include "command/output.hpp"

#include <rapidcheck.h>

#include "command/mps_daemon.hpp"
#include "command/printed_number.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

Catch caught_in(const std::string& text, const std::string& pattern) {
  Output output{{pattern}};
  output.add(text);
  return output.last_match(0).value_or(Catch{.group = "(no match)"});
}

struct Case {
  std::string text;
  std::string pattern;
  double value = 0;
};

const std::string digits = R"(: ([\d.]+))";
const std::string word = R"(: (\S+))";

TEST(PrintedRate, IsTheWholeNumberHoweverMuchThePatternCatches) {
  for (const auto& [text, pattern, value] : std::vector<Case>{
           {"speed: 1,234.5", word, 1234.5},
           {"speed: 1,234.5", digits, 1234.5},
           {"1,234,567.5 tok/s", R"(([\d.]+) tok/s)", 1234567.5},
           {"speed: 1.2k", word, 1200},
           {"speed: 1.2k", digits + ".*", 1200},
           {"rate 1,234.5 tok/s", R"(rate.*?([\d.]+) tok/s)", 1234.5},
           {"speed: 1.2k req/s", digits, 1200},
           {"speed: 3 M tokens", digits, 3e6},
           {"speed: 1.5e+03", digits, 1500},
           {"1.5e+03 tok/s", R"(([\d.]+) tok/s)", 1500},
           {"speed: 12.5", R"(: (\d+))", 12.5},
           {"speed: 12.5.", digits, 12.5},
           {"speed: 12.5, loss: x", word + ' ', 12.5},
           {"speed: 12.5,loss", digits, 12.5},
           {"speed: 12.5it/s", digits, 12.5},
           {"speed: 12.5 MB/s", digits + " MB/s", 12.5},
           {"worker-3 tok/s", R"(([\d.]+) tok/s)", 3},
           {"8,512,300\n", R"(^\d+,(\d+),)", 512},
           {"speed: 1\rspeed: 2\rspeed: 3\r\n", R"(^speed: (\S+)$)", 3},
           {"speed:\n  7\n", R"(speed:\s+(\S+))", 7},
           {"\x1B[1mspeed\x1B[0m: \x1B[38;5;46m42\x1B(B\x1B[m\x1B]0;speed: 1\a", word, 42}}) {
    EXPECT_DOUBLE_EQ(printed_rate(caught_in(text, pattern)).value, value) << text;
  }
}

TEST(PrintedRate, IsRefusedWhereItCouldBeMisread) {
  for (const auto& [text, pattern, value] : std::vector<Case>{{"speed: 12,5", word},
                                                              {"speed: 12,5", digits},
                                                              {"speed: 0,125", digits},
                                                              {"speed: 1.234,5", digits},
                                                              {"speed: 1.2.3", digits},
                                                              {"speed: 0.00", digits},
                                                              {"speed: -5", word},
                                                              {"at -5 tok/s", R"((\d+) tok/s)"},
                                                              {"speed: nan", word},
                                                              {"speed: 1e999", word},
                                                              {"speed: 1.2s/it", word}}) {
    EXPECT_THROW(printed_rate(caught_in(text, pattern)), InputError) << text;
  }
}

TEST(PrintedRate, TellsTheUnitThatRunsMustShare) {
  EXPECT_EQ(printed_rate(caught_in("speed: 1.2Kops/s", digits)).unit, "Kops/s");
  EXPECT_EQ(printed_rate(caught_in("speed: 1.2 GFLOPS", digits)).unit, "GFLOPS");
  EXPECT_EQ(printed_rate(caught_in("speed: 1.2k req/s", word)).unit, "req/s");
  EXPECT_EQ(printed_rate(caught_in("speed: 900 req/s", word)).unit, "req/s");
  EXPECT_EQ(printed_rate(caught_in("speed: 900\ndone", word)).unit, "");
}

TEST(PrintedTime, HasItsOwnUnitOrElseMilliseconds) {
  for (const auto& [text, pattern, value] : std::vector<Case>{{"p99: 850us", word, 850e-6},
                                                              {"p99: 850us", digits, 850e-6},
                                                              {"p99: 850 µs", digits, 850e-6},
                                                              {"p99: 1.5ms,", word, 1.5e-3},
                                                              {"p99: 1,234.5", word, 1.2345},
                                                              {"p99: 0.02 secs", digits, 0.02},
                                                              {"p99: 2 s", digits + " s", 2},
                                                              {"p99: 1.02m", word, 61.2},
                                                              {"p99: 1.9 \t s", digits, 1.9},
                                                              {"p99: 1.9 [s]", digits, 1.9},
                                                              {"p99: 9 min=5", digits, 9e-3},
                                                              {"p99: 9ms/token", word, 9e-3},
                                                              {"real 0m1.5s", R"(([\d.]+)s)", 1.5},
                                                              {"p99: 12 (longest)", word, 12e-3},
                                                              {"p99: 12 mean", word, 12e-3},
                                                              {"p99: 12\ns", word, 12e-3}}) {
    EXPECT_DOUBLE_EQ(printed_time(caught_in(text, pattern)).count(), value) << text;
  }
  for (const char* text : {"p99: 1.2k", "p99: 1m30s", "p99: 0.00us", "p99: 5%"}) {
    EXPECT_THROW(printed_time(caught_in(text, word)), InputError) << text;
  }
  for (const char* text : {"p99: 1m30s", "p99: 1m 55s", "p99: 1s900ms", "p99: 1:59.1"}) {
    EXPECT_THROW(printed_time(caught_in(text, digits)), InputError) << text;
  }
  EXPECT_THROW(printed_time(caught_in("real 2m1.5s", R"(([\d.]+)s)")), InputError);
}

TEST(Output, TheLastMatchIsFoundWhereverThePiecesEnd) {
  EXPECT_TRUE(rc::check([] {
    // Around the places where the text is cut.
    const auto before = (16 - *rc::gen::inRange(0, 2)) * LastMatch::longest_match;
    const auto value = *rc::gen::inRange(1, 1'000'000);
    const std::string text = "speed: 7\n" + std::string(before - *rc::gen::inRange(0, 50), 'x') +
                             fmt::format("speed: \x1B[32m{}\x1B[0m ", value) +
                             std::string(*rc::gen::element(0, 1 << 21), 'y');
    Output output{{digits}};
    for (std::string_view rest = text; !rest.empty();) {
      const std::size_t size = text.size() - rest.size() < before - 100 ? 50 : 1 + (value % 5);
      const std::size_t piece = rest.front() == 'y' ? 1 << 16 : size;
      output.add(rest.substr(0, piece));
      rest.remove_prefix(std::min(piece, rest.size()));
    }
    RC_ASSERT(printed_rate(output.last_match(0).value_or(Catch{})).value == value);
  }));
}

TEST(PrintedRate, AnyTextGivesANumberAboveZeroOrAnError) {
  EXPECT_TRUE(rc::check([] {
    const auto text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string{"0129.,e-k s"}));
    try {
      const double rate = printed_rate(caught_in(text, R"(([\d.]+))")).value;
      RC_ASSERT(rate > 0 && std::isfinite(rate));
    } catch (const InputError&) {
      RC_SUCCEED("refused");
    }
  }));
}

TEST(Output, ItsEndingIsShortAndPlain) {
  Output output;
  EXPECT_THAT(output.ending(), HasSubstr("nothing"));
  for (int line = 0; line < 10'000; ++line) output.add(fmt::format("line {}\n\n", line));
  output.add(std::string(1000, 'x') + "\x1B[31m\aError\x1B[0m");
  EXPECT_THAT(output.ending(), AllOf(HasSubstr("\n    line 9999\n"), Not(HasSubstr("line 9990")),
                                     testing::EndsWith("x Error")));
  EXPECT_LT(output.ending().size(), 400);
}

TEST(Pattern, MustBeOneAndHaveAGroup) {
  EXPECT_THAT(error_of([] { LastMatch{"speed: ("}; }), HasSubstr("is no pattern"));
  EXPECT_THAT(error_of([] { LastMatch{R"(speed: \d+)"}; }), HasSubstr("has no group"));
}

TEST(Percentage, GivesEachEvenCountOnceRoundedDownToAPair) {
  for (const int all : {48, 84, 108, 132, 148, 188}) {
    for (int sms = 2; sms <= all; sms += 2) {
      EXPECT_EQ(percentage_for(sms, all) * all / 100 / 2 * 2, sms) << all;
      EXPECT_EQ(percentage_for(sms - 1, all), percentage_for(sms, all));
    }
  }
}

}  // namespace
}  // namespace smscale
