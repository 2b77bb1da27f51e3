#include <rapidcheck.h>

#include "sample_plan.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

using testing::StartsWith;

Value value_of(const std::string& name, const std::string& key, const std::string& typed) {
  return plan_of(workload(name, key + " = " + typed)).curves.at(0).setup.params.at(key);
}

std::vector<std::string> keys_of(const Plan& plan) {
  std::vector<std::string> keys;
  for (const PlannedCurve& curve : plan.curves) {
    for (const int sms : curve.counts) keys.push_back(key_of(curve.work_id, curve.point(sms)));
  }
  return keys;
}

TEST(Experiment, NumbersAsPeopleTypeThemAreExact) {
  EXPECT_EQ(value_of("copy", "size", "'1GiB'"), Value{1 << 30});
  EXPECT_EQ(value_of("copy", "size", "'1 GB'"), Value{1'000'000'000});
  EXPECT_EQ(value_of("copy", "size", "1e6"), Value{1'000'000});
  EXPECT_EQ(value_of("copy", "size", "2_147_483_649"), Value{2'147'483'649});
  EXPECT_EQ(value_of("copy", "size", "9007199254740993"), Value{9'007'199'254'740'993});
  EXPECT_EQ(value_of("fma", "scale", "-2"), Value{-2.0});
  EXPECT_EQ(value_of("fma", "scale", "0.1"), Value{0.1});
  EXPECT_EQ(value_of("fma", "fast", "true"), Value{true});
  EXPECT_EQ(value_of("fma", "type", "'double'"), Value{"double"});
}

TEST(Experiment, AWrongValueIsRefusedWithItsPlaceAndCause) {
  const auto refused = [](const std::string& name, const std::string& key, const std::string& typed,
                          const std::string& cause) {
    EXPECT_THAT(
        refusal_of(workload(name, key + " = " + typed)),
        AllOf(StartsWith(fmt::format("x.toml:3:{}: {}: ", key.size() + 4, key)), HasSubstr(cause)));
  };
  refused("copy", "size", "'512m'", "ambiguous");
  refused("copy", "size", "'12abc'", "not a size");
  refused("copy", "size", "-1", "1 or more");
  refused("copy", "size", "1.5", "not a whole number");
  refused("copy", "size", "'16777216TiB'", "too large");
  refused("copy", "size", "nan", "finite");
  refused("copy", "size", "[]", "empty");
  refused("copy", "size", "2024-01-01", "one number or text");
  refused("copy", "sms", "0", "1 or more");
  refused("copy", "sms", "'all'", R"(a share such as "50%", or "max")");
  refused("copy", "block_sizes", "'auto'", "only for sms");
  refused("copy", "label", "' '", "empty");
  refused("copy", "label", R"("a\nb")", "line break");
  refused("copy", "label", "'" + repeated("é", 201) + "'", "longer than 200");
  refused("copy", "limiter", "'Queue'", "did you mean \"queue\"?");
  refused("copy", "placement", "'anywhere'",
          "choose from: spread, spread:4, spread:8, spread:16, packed");
  refused("fma", "rounds", "1e7", "1000000 at most");
  refused("fma", "fast", "'true'", "without quotes");
  refused("fma", "type", "'doubel'", "did you mean \"double\"?");
  EXPECT_EQ(
      refusal_of(workload("copy", "sms = ['auto', 4]")),
      R"(x.toml:3:8: sms: "auto" is only for sms and splits, and stands alone: sms = "auto")");
  EXPECT_THAT(refusal_of(workload("copy", "placement = [1, 2, 1]")),
              StartsWith("x.toml:3:20: placement: 1 is listed twice"));
  EXPECT_THAT(refusal_of(workload("copy", "size = 1GiB")),
              AllOf(StartsWith("x.toml:3:"), HasSubstr("straight quotes")));
}

TEST(Experiment, AnUnknownNameComesWithTheNearest) {
  EXPECT_EQ(refusal_of("[sweep]\n  block_size = 32\n" + workload("copy")),
            R"(x.toml:2:3: unknown key "block_size" in [sweep]; did you mean "block_sizes"?)");
  EXPECT_EQ(refusal_of(workload("Copy")),
            R"(x.toml:2:8: name: unknown workload "Copy"; did you mean "copy"?)");
  EXPECT_THAT(refusal_of(workload("copy", "szie = 1")),
              AllOf(StartsWith("x.toml:3:1:"), HasSubstr("did you mean \"size\"?")));
  EXPECT_THAT(refusal_of("[[workloads]]"), HasSubstr("did you mean \"workload\"?"));
  EXPECT_THAT(refusal_of("[[workload]]\nnmae = 'copy'"), HasSubstr("did you mean \"name\"?"));
  EXPECT_THAT(refusal_of("[measure]\ntime_out = '1s'"), HasSubstr("did you mean \"timeout\"?"));
  EXPECT_THAT(error_of([] { default_experiment({"a\"\nb"}, sample_catalog()); }),
              HasSubstr("choose from: copy, fma, gemm"));
}

TEST(Experiment, AFileOfTheWrongShapeSaysWhatItNeeds) {
  EXPECT_THAT(refusal_of(""), HasSubstr("add [[workload]]"));
  EXPECT_THAT(refusal_of("[[workload]]"), HasSubstr("needs a name"));
  EXPECT_THAT(refusal_of("workload = 'copy'"), HasSubstr("expected a table"));
  EXPECT_THAT(refusal_of("[[sweep]]\n" + workload("copy")), HasSubstr("written [sweep]"));
}

TEST(Experiment, AKeyThatNothingWouldReadIsRefused) {
  EXPECT_THAT(refusal_of(workload("copy", "limiter = 'none'\nsms = 4")),
              StartsWith("x.toml:4:7: sms: no effect"));
  EXPECT_THAT(refusal_of(workload("gemm", "block_sizes = 64")), HasSubstr("its own block size"));

  const std::string shared = "[sweep]\nblock_sizes = 64\n" + workload("gemm");
  EXPECT_THAT(refusal_of(shared), StartsWith("x.toml:2:15: block_sizes: no effect"));
  EXPECT_EQ(plan_of(shared + workload("copy")).curves.at(1).setup.block_size, 64);
}

TEST(Experiment, AnOptionThatNothingWouldReadIsRefused) {
  const std::string unlimited = workload("copy", "limiter = 'none'");
  EXPECT_THAT(refusal_of(unlimited, {.sms = "4"}), StartsWith("--sms has no effect"));
  EXPECT_THAT(refusal_of(workload("copy"), {.sms = "4", .limiter = "none"}),
              StartsWith("--sms has no effect"));
  EXPECT_THAT(refusal_of(workload("gemm"), {.block_sizes = "64"}),
              StartsWith("--block-sizes has no effect"));
  EXPECT_EQ(plan_of(unlimited + workload("gemm"), {.sms = "4", .block_sizes = "64"}).points(), 3);
}

TEST(Experiment, OptionsComeBeforeAWorkloadsKeysAndThoseBeforeTheSweep) {
  const std::string text = "[sweep]\nsms = 2\n" + workload("copy", "sms = 3") + workload("fma");
  EXPECT_THAT(plan_of(text).curves.at(0).counts, ElementsAre(3, 8));
  EXPECT_THAT(plan_of(text).curves.at(1).counts, ElementsAre(2, 8));
  EXPECT_THAT(plan_of(text, {.sms = "4,5"}).curves.at(0).counts, ElementsAre(4, 5, 8));
  EXPECT_THAT(refusal_of(text, {.block_sizes = "0"}), StartsWith("--block-sizes: "));
}

TEST(Experiment, ReadsHowToMeasure) {
  const auto measure = [](const std::string& keys) {
    return "[measure]\n" + keys + '\n' + workload("copy");
  };
  const MeasureSettings settings =
      plan_of(measure("precision = '2%'\ntimeout = '2 min'\nseed = 0")).settings;
  EXPECT_EQ(settings.precision, 0.02);
  EXPECT_EQ(settings.timeout, Seconds{120});
  EXPECT_EQ(settings.seed, 0);
  EXPECT_EQ(plan_of(measure("samples = 1e3")).settings.samples, 1000);
  for (const char* wrong : {"precision = 0.5", "precision = '0%'", "samples = 0", "timeout = 30",
                            "seed = -1", "cache = 'hot'"}) {
    EXPECT_THAT(refusal_of(measure(wrong)), StartsWith("x.toml:2:"));
  }
}

TEST(Experiment, AFileAsEditorsSaveItIsTheSameAsTheCleanOne) {
  const std::string label = "копия 複製 `a` <b>=\"c\"";
  const std::string clean = workload("copy", "label = '" + label + "' # note\nsms = [\n1,\n2]");
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : clean) saved += letter == '\n' ? "\r\n" : std::string{letter};
  const ScratchFolder folder;
  write_file(folder / "my \"x\".toml", saved);

  const Plan plan =
      make_plan(read_experiment(folder / "my \"x\".toml", sample_catalog()), {.sms = 8});
  EXPECT_EQ(plan.curves.at(0).setup.label, label);
  EXPECT_EQ(keys_of(plan), keys_of(plan_of(clean)));
  EXPECT_THAT(refusal_of(saved + "oops = 1\r\n"), StartsWith("x.toml:7:1:"));
  EXPECT_THAT(refusal_of("title = 'caf\xE9'"), HasSubstr("UTF-8"));
}

TEST(Experiment, AFilePastTheLimitIsRefused) {
  const ScratchFolder folder;
  write_file(folder / "x.toml", workload("copy", std::string(1 << 20, '#')));
  EXPECT_THAT(error_of([&] { read_experiment(folder / "x.toml", sample_catalog()); }),
              HasSubstr("limit of 1 MiB"));
}

TEST(Experiment, DeepKeysAndListsAreRefusedAndDoNotOverflowTheStack) {
  const std::string key = repeated("a.", 200'000) + 'a';
  const std::string long_key = repeated("a.", 490) + 'a';
  for (const std::string& text : {
           key + " = 1",
           '[' + key + ']',
           repeated("',#' . ", 100'000) + "a = 1",
           R"(x = {y = """\""" '"""", z = '\', )" + key + " = 1}",
           repeated(long_key + " = {b = 1, ", 250) + "c = 1" + repeated("}", 250),
           "x = " + repeated("[", 100'000),
           repeated("x = {", 100'000),
       }) {
    EXPECT_THAT(refusal_of("# it's\n" + text),
                AllOf(StartsWith("x.toml:2:"), Not(HasSubstr("unknown key"))))
        << text.substr(0, 40);
  }
}

TEST(Experiment, DotsInTextCommentsAndNumbersAreNoKeys) {
  const std::string keys = "# " + repeated(".", 1000) + "\nlabel = '" + repeated(".", 100) +
                           "'\nsms = [" + repeated("'1..2', 3.0, ", 1000) + ']';
  EXPECT_THAT(plan_of(workload("copy", keys)).curves.at(0).counts, ElementsAre(1, 2, 3, 8));
}

TEST(Experiment, AnyTypoGivesAPlanOrAnErrorThatNamesTheFile) {
  const std::string clean =
      "title = \"t\"\n[sweep]\nsms = [1, \"2..max:x2\"]\nplacement = [\"packed\", [0, 2, 4]]\n" +
      workload("fma", "scale = [0.5, 1e3]\nfast = true");
  ASSERT_EQ(plan_of(clean).curves.size(), 4);
  EXPECT_TRUE(rc::check([&] {
    std::string text = clean;
    text[*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, text.size()))] =
        *rc::gen::elementOf(std::string{"09-.,'\"[]{}=#\\ \n\xFF"});
    try {
      RC_ASSERT(plan_of(text).points() > 0U);
    } catch (const InputError& error) {
      RC_ASSERT(std::string{error.what()}.starts_with("x.toml:"));
    }
  }));
}

}  // namespace
}  // namespace smscale
