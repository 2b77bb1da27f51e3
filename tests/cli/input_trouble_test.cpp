// Input with a slip in it, or of a size near the limits.

#include "cli/trouble.hpp"

namespace smscale {
namespace {

TEST_F(Trouble, ASlipIsNotReadAsAValue) {
  const Words copy{"plan", "--workload", "copy"};
  const auto with = [&](Words more) {
    more.insert(more.begin(), copy.begin(), copy.end());
    return more;
  };
  expect_refusal(with({"--sm-count", "132", "--sms", "max..8"}), "backwards");
  expect_refusal(with({"--arch", "sm_999"}), "sm_999");
  EXPECT_EQ(smscale(with({"--arch", "sm_90a"})).status, 0);
  expect_refusal({"run", "x.toml", "--device", "cpu", "-o", "--replce"}, "needs a value");
  EXPECT_EQ(smscale({"run", "x.toml", "--device", "cpu", "--output=--meant"}).status, 0);

  const auto plan_with_grid = [&](const std::string& grid) {
    write_experiment(kernel("writes_zeros", "params = { n = 4096 }\ngrid = '" + grid +
                                                "'\nargs = [{ type = 'float32', count = 'n', "
                                                "output = true }]"));
    return smscale({"plan", "x.toml", "--sm-count", "4"});
  };
  for (const char* grid : {"min(n,1,024)", "min(1,500,n)", "max(1,024)"}) {
    EXPECT_THAT(plan_with_grid(grid).err, HasSubstr("ambiguous")) << grid;
  }
  for (const char* grid : {"max(n/2,128)", "min(n, 1, 500)", "min(n,1,1024)", "min(n,1_024)"}) {
    EXPECT_EQ(plan_with_grid(grid).status, 0) << grid;
  }
}

std::string list_to(int last) {
  std::string list;
  for (int number = 1; number <= last; ++number) list += fmt::format("{},", number);
  return '[' + list + ']';
}

TEST_F(Trouble, ManyCurvesArePlannedInLittleMemory) {
  write_experiment("[[workload]]\nname = 'fma'\nsms = 'max'\nblock_sizes = '1..100'\nitems = " +
                   list_to(1000));
  const std::string script = R"(ulimit -d 65536; "$@" | tail -n 1)";
  EXPECT_EQ(in_shell(script, {"plan", "x.toml", "--sm-count", "132"}).out,
            "curves: 100000, points: 100000\n");
  EXPECT_EQ(in_shell(script, {"plan", "x.toml", "--sm-count", "132", "--shard", "1/50"}).out,
            "curves: 2000, points: 2000\n");
}

TEST_F(Trouble, ALongFormulaForVeryManyCurvesIsRefusedBeforeItIsWorkedOut) {
  std::string formula = "a * b";
  while (formula.size() < 1000) formula += " + a";
  write_experiment(one_output("k") +
                   fmt::format("sms = 'max'\nflops = '{0}'\nparams = {{ a = {1}, b = {1} }}",
                               formula, list_to(1000)));
  expect_refusal({"plan", "x.toml", "--sm-count", "132"}, "shorten the formulas");
}

}  // namespace
}  // namespace smscale
