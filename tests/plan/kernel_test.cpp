#include <rapidcheck.h>

#include "experiment/formula.hpp"
#include "experiment/kernel_values.hpp"
#include "helpers/testing.hpp"
#include "plan/plan.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

TEST(Formula, WholeNumbersAreExact) {
  EXPECT_TRUE(rc::check([] {
    const auto n = *rc::gen::inRange<std::int64_t>(1, std::int64_t{1} << 40);
    const auto block = *rc::gen::inRange<std::int64_t>(1, 1025);
    const Params values{{"n", n}, {"b", block}};
    RC_ASSERT(evaluate_integer("ceil(n / b)", values) == (n + block - 1) / block);
    RC_ASSERT(evaluate_integer("n * b / b", values) == n);
    RC_ASSERT(evaluate_integer("min(n % b, 7)", values) == std::min<std::int64_t>(n % block, 7));
  }));
  EXPECT_EQ(evaluate_integer("seed", {{"seed", INT64_MAX}}), INT64_MAX);
}

TEST(Formula, DigitsCanBeGroupedAsInToml) {
  EXPECT_EQ(evaluate_integer("2*1_000_000 + n_1_0 + 1_0", {{"n_1_0", std::int64_t{3}}}), 2'000'013);
  EXPECT_EQ(evaluate_integer("9_007_199_254_740_993", {}), 9'007'199'254'740'993);
  EXPECT_EQ(evaluate("1_024.062_5", {}), 1024.0625);
  for (const char* wrong : {"1__0", "1_", "_1"}) {
    EXPECT_THAT(error_of([&] { evaluate(wrong, {}); }), HasSubstr(wrong));
  }
}

TEST(Formula, OperatorsGroupAsInMathematics) {
  const std::map<std::string, double> cases{{"1 + 2 * 3", 7},
                                            {"7 - 2 - 1", 4},
                                            {"24 / 4 / 2", 3},
                                            {"7 % 4 * 2", 6},
                                            {"2 ^ 3 ^ 2", 512},
                                            {"-2 ^ 2", -4},
                                            {"2 ^ -1 * 6", 3},
                                            {"1 + 1 == 2 && 0 || 3 >= 3", 1},
                                            {"0 ? 1 / 0 : 0 ? 2 : 3", 3},
                                            {"max(1, 5, 2) + avg(1, 3) + rint(2.5)", 10},
                                            {"log2(2 ^ 29) + ln(_e)", 30},
                                            {"ceil (2.5) + (_pi == 3.141592653589793)", 4},
                                            {"max(1,128) + (1 <= 2) + (1 != 1)", 129},
                                            {" .5e1\t", 5}};
  for (const auto& [formula, value] : cases) EXPECT_EQ(evaluate(formula, {}), value) << formula;
  EXPECT_EQ(names_in_formula("a ? ceil(b) : _pi * min"), (std::set<std::string>{"a", "b", "min"}));
}

TEST(Formula, SumsOfProductsAreThoseOfIntegers) {
  EXPECT_TRUE(rc::check([] {
    std::string formula = "0";
    std::int64_t sum = 0;
    for (int terms = *rc::gen::inRange(1, 9); terms > 0; --terms) {
      const int a = *rc::gen::inRange(-99, 99);
      const int b = *rc::gen::inRange(1, 99);
      const bool adds = *rc::gen::arbitrary<bool>();
      formula += fmt::format("{} {} * ({} - 1) % 7", adds ? '+' : '-', a, b);
      sum += (adds ? 1 : -1) * (a * (b - 1) % 7);
    }
    RC_ASSERT(evaluate_integer(formula, {}) == sum);
  }));
}

TEST(Formula, AnyTextHasAFiniteValueOrAnInputError) {
  const std::vector<std::string> parts{"1", "2.5", "n", "(", ")",    "-", "^", "?", ":",
                                       ",", " ",   ".", "e", "min(", "&", "=", "_", "é"};
  EXPECT_TRUE(rc::check([&] {
    std::string formula;
    for (const auto& part :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(parts)))
      formula += part;
    try {
      RC_ASSERT(std::isfinite(evaluate(formula, {{"n", 3.0}})));
    } catch (const InputError& error) {
      RC_ASSERT(std::string{error.what()}.find('"') != std::string::npos);
    }
  }));
  for (const char* opening : {"(", "-", "2^", "1?", "0?0:", "abs("}) {
    std::string formula;
    while (formula.size() < 500'000) formula += opening;
    EXPECT_THAT(error_of([&] { evaluate(formula, {}); }), HasSubstr("nested too deeply"));
  }
}

TEST(Formula, MistakesNameTheCause) {
  const auto error = [](const char* formula) {
    return error_of([&] { evaluate_integer(formula, {{"n", std::int64_t{10}}, {"T", "half"}}); });
  };
  EXPECT_THAT(error("n / 4"), AllOf(HasSubstr("2.5"), HasSubstr("ceil(a / b)")));
  EXPECT_THAT(error("1,5"), HasSubstr("comma"));
  EXPECT_THAT(error("N"), HasSubstr("did you mean"));
  EXPECT_THAT(error("n / 0"), HasSubstr("finite"));
  EXPECT_THAT(error("n ^ 30"), HasSubstr("2^53"));
  EXPECT_THAT(error("2 * T"), HasSubstr("text"));
  EXPECT_THAT(error("(n"), HasSubstr("parenthesis"));
  for (const char* number : {"2e", "1e400"})
    EXPECT_THAT(error(number), HasSubstr("malformed number"));
  EXPECT_THAT(error("2 n"), HasSubstr("needs an operator before \"n\""));
  EXPECT_THAT(error("n +"), HasSubstr("needs a number or a name at its end"));
  EXPECT_THAT(error("ciel(n)"), HasSubstr("ceil"));
  EXPECT_THAT(error("ceil(n, 2)"), HasSubstr("one value"));
}

TEST(Formula, ASlipIsNoNumber) {
  using namespace std::string_literals;
  for (const std::string& slip : {"n = 4"s, "n === 4"s, "(1, 2)"s, "1, 2"s, "rnd()"s, "\"4\""s,
                                  "n\0 + 1"s, "sum(1 ? 2, 3 : 4)"s, "(1 ? 2) : 3"s, "1 ? (2 : 3)"s,
                                  std::string(501, '(') + '1' + std::string(501, ')')}) {
    EXPECT_THAT(error_of([&] { evaluate(slip, {{"n", 3.0}}); }), HasSubstr("the formula")) << slip;
  }
}

TEST(Formula, FillsInOnlyNamesInBraces) {
  EXPECT_EQ(fill_in("k<{T}, {n}, S{1}>{", {{"T", "half"}, {"n", std::int64_t{8}}}),
            "k<half, 8, S{1}>{");
}

class Kernels : public testing::Test {
 protected:
  [[nodiscard]] Plan plan(const std::string& keys, const DeviceInfo& device = {.sms = 132}) const {
    write_file(folder_ / "k.cu", "");
    const std::string text = "[[workload]]\nsource = 'k.cu'\n" + keys;
    return make_plan(parse_experiment(text, folder_ / "x.toml", {}), device);
  }

  [[nodiscard]] std::string error(const std::string& keys) const {
    return error_of([&] { (void)plan(keys); });
  }

  [[nodiscard]] std::string argument_error(const std::string& argument) const {
    return error("kernel = 'k'\ngrid = 1\ncheck = false\nargs = [" + argument + "]");
  }

  const std::string plain_ = "kernel = 'k'\ngrid = 1\ncheck = false\n";
  ScratchFolder folder_;
};

TEST_F(Kernels, AListedParameterIsAnAxisAndAFixedBlockIsNone) {
  const Plan planned = plan(
      "kernel = 'k<{tile}>'\nparams = { tile = [8, 16], n = '1KiB' }\nblock = ['tile', 'tile']\n"
      "grid = 'n / block_x'\ncheck = false");
  ASSERT_EQ(planned.curves.size(), 2U);
  EXPECT_EQ(planned.curves[1].setup.params.at("n"), Value{std::int64_t{1024}});
  EXPECT_EQ(planned.curves[1].setup.block_size, 0);
  EXPECT_EQ(planned.curves[1].setup.limiter, LimiterKind::hold);
}

TEST_F(Kernels, AShapeSeesItsSmCount) {
  const KernelSpec kernel{.grid = {"2 * sms", "device_sms"}, .block = {"32", "block_size / 32"}};
  const LaunchShape shape = shape_of(kernel, workload_values({}, 132), 128, 7);
  EXPECT_THAT(shape.grid, ElementsAre(14, 132, 1));
  EXPECT_THAT(shape.block, ElementsAre(32, 4, 1));
}

TEST_F(Kernels, MistakesInATableNameTheCause) {
  EXPECT_THAT(error("kernel = 'k'\ncheck = false"), HasSubstr("needs grid"));
  EXPECT_THAT(error("kernel = 'k'\ngrid = 1"), HasSubstr("output = true"));
  EXPECT_THAT(error(plain_ + "bytes = 'blocksize'"), HasSubstr("x.toml:6:9"));
  EXPECT_THAT(error(plain_ + "bytes = 'sms'"), HasSubstr("same for every launch"));
  EXPECT_THAT(error(plain_ + "params = { n = 1 }"), HasSubstr("no effect"));
  EXPECT_THAT(error(plain_ + "params = { sms = 1 }"), HasSubstr("choose another"));
  EXPECT_THAT(error(plain_ + "block = 64\nblock_sizes = 64"), HasSubstr("no effect"));
  EXPECT_THAT(error(plain_ + "block = [2, 'block_size']"), HasSubstr("512 threads"));
  EXPECT_THAT(error(plain_ + "limiter = 'queue'"), HasSubstr("only tile workloads"));
  EXPECT_THAT(error("kernel = 'k'\ngrid = 1\ntolerance = 5"), HasSubstr("below 1"));
  EXPECT_THAT(error(plain_ + "bytes = '1,5 GB'"), HasSubstr("comma"));
  EXPECT_THAT(error(plain_ + "iterations = 3"), HasSubstr("--launch"));
  EXPECT_THAT(error(plain_ + "per_run = 4096"), HasSubstr("one kind of thing"));
  EXPECT_THAT(error(plain_ + "per_run = { tokens = '1 - 1' }"), HasSubstr("above 0"));
  EXPECT_THAT(error("kernel = ['a', 'b']"), HasSubstr("launch workload"));
  EXPECT_THAT(error(plain_ + "include_dirs = 'none'"), HasSubstr("no folder"));
  EXPECT_THAT(error(plain_ + "nvcc_flags = '$(touch x)'"), HasSubstr("one word"));
}

TEST_F(Kernels, MistakesInAnArgumentNameTheCause) {
  EXPECT_THAT(argument_error("{ type = 'int32', value = 3e9 }"), HasSubstr("does not fit int32"));
  EXPECT_THAT(argument_error("{ type = 'int32', value = 1.5 }"), HasSubstr("argument 1"));
  EXPECT_THAT(argument_error("{ type = 'Config', value = 1 }"), HasSubstr("--launch"));
  EXPECT_THAT(argument_error("{ type = 'float', value = 1, count = 2 }"), HasSubstr("\"count\""));
  EXPECT_THAT(argument_error("{ type = 'float', count = 2, fill = 'randon' }"),
              HasSubstr("did you mean \"random\""));
  EXPECT_THAT(argument_error("{ type = 'int8', count = 2, range = [5, 5] }"), HasSubstr("empty"));
  EXPECT_THAT(argument_error("{ type = 'float', count = 2, file = 'k.cu' }"), HasSubstr("0 bytes"));
}

TEST_F(Kernels, RequestsThatAGreenContextRoundsAlikeArePlannedOnce) {
  const Plan planned = plan(plain_ + "limiter = 'green'\nsms = [1, 3, 7, 9, 16, 17]",
                            {.sms = 20, .green_counts = {8, 16, 20}});
  EXPECT_THAT(planned.curves.at(0).counts, ElementsAre(7, 16, 20));
  EXPECT_EQ(planned.curves.at(0).setup.placement.text(), "driver");
  EXPECT_THAT(error(plain_ + "limiter = 'green'\nplacement = 'packed'"), HasSubstr("no effect"));
}

}  // namespace
}  // namespace smscale
