// `analyze` and `compare`, on folders of known results.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "helpers/sample_results.hpp"
#include "store/json.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

class Answering : public ProgramTest {
 protected:
  /// A copy, and under `label` another whose times are multiplied by `slowdown`.
  void store(const std::string& name, double slowdown = 1,
             const std::string& label = "fill") const {
    Results results = sample_results();
    const auto rate = [](int sms) { return std::min(100.0 * sms, 4050.0); };
    if (label == "fill") add_curve(results, sample_setup("copy"), rate);
    add_curve(results, sample_setup(label), [&](int sms) { return rate(sms) / slowdown; });
    std::string lines;
    for (const Record& record : results.records) lines += dump(record) + '\n';
    make_folder(folder_ / name);
    write_file(folder_ / name / run_file, dump(results.info));
    write_file(folder_ / name / points_file, lines);
  }
};

TEST_F(Answering, AnalyzeHasTheFieldsThatScriptsDependOn) {
  store("old");
  const Outcome outcome = smscale({"analyze", "old", "--json", "--deadline", "2.1ms"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Json curve = Json::parse(outcome.out).at("curves").at(0);
  const Json expected = Json::parse(R"({
      "label": "copy", "block_size": 256, "limiter": "queue", "placement": "spread",
      "params": {"cache": "cold", "load": "burst", "pressure": "none",
                 "size": 500000000}, "bound": "memory",
      "sms_for": {"90": 37, "95": 39, "99": 41}, "cheapest": null})");
  for (const auto& item : expected.items()) EXPECT_EQ(curve.at(item.key()), item.value());
  EXPECT_EQ(curve.at("deadline").at("budget").at("sms"), 5);
}

TEST_F(Answering, ARunOnTheCpuIsAnalyzedInCoresAndEqualsItself) {
  write_experiment(small_copy());
  ASSERT_EQ(run().status, 0);
  for (const Words& words : {Words{"analyze", "out"}, Words{"compare", "out", "out"}}) {
    const Outcome outcome = smscale(words);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("cores for 95%"), Not(HasSubstr("SM"))));
  }
}

TEST_F(Answering, CompareExitsByItsVerdictAndWritesNothingUnasked) {
  store("old");
  store("new", 1.1);
  store("other", 1, "triad");
  const auto files = snapshot();
  const Outcome slower = smscale({"compare", "old", "new"});
  EXPECT_EQ(slower.status, 1);
  EXPECT_THAT(slower.out,
              AllOf(HasSubstr("regression: \"fill\""), Not(HasSubstr("regression: \"copy\""))));
  EXPECT_EQ(smscale({"compare", "new", "old"}).status, 0);
  EXPECT_EQ(smscale({"compare", "old", "new", "--tolerance", "12%"}).status, 0);
  EXPECT_EQ(smscale({"compare", "old", "other"}).status, 2);

  const Json json = Json::parse(smscale({"compare", "old", "new", "--json"}).out);
  EXPECT_EQ(json.at("regression"), true);
  EXPECT_NEAR(json.at("curves").at(1).at("stretches").at(0).at("time_change"), 0.1, 1e-6);
  EXPECT_EQ(snapshot(), files);

  EXPECT_EQ(smscale({"compare", "old", "new", "-o", "drawn"}).status, 1);
  EXPECT_THAT(text_of("drawn/fill-comparison.svg"), HasSubstr("fill, new"));
}

TEST_F(Answering, WrongArgumentsAreRefused) {
  store("old");
  for (const Words& words : {Words{"analyze", "nowhere"}, Words{"compare", "old", "nowhere"},
                             Words{"analyze", "old", "--deadline", "2"}, Words{"compare", "old"},
                             Words{"compare", "old", "old", "--tolerance", "3"}}) {
    const Outcome outcome = smscale(words);
    EXPECT_EQ(outcome.status, 2) << words.back();
    EXPECT_THAT(outcome.out, IsEmpty());
  }
}

}  // namespace
}  // namespace smscale
