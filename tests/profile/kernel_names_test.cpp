#include "profile/kernel_names.hpp"

#include <numeric>

#include <rapidcheck.h>

#include "helpers/testing.hpp"
#include "model/short_name.hpp"

namespace smscale {
namespace {

KernelId kernel(std::string name, int blocks = 1, std::string range = "") {
  return {{.grid = {blocks, 1, 1}, .block = {128, 1, 1}}, std::move(range), std::move(name)};
}

std::vector<std::string> labels_of(const std::vector<KernelId>& kernels) {
  std::vector<std::string> labels;
  for (const KernelInfo& info : name_kernels(kernels)) labels.push_back(info.label);
  return labels;
}

TEST(KernelNames, AreShortAndStillTell) {
  EXPECT_EQ(short_name("(anonymous namespace)::saxpy(int, float*)"), "saxpy");
  EXPECT_EQ(short_name("void lib::tile<float, 128>(lib::Args<float>)"), "tile<float, 128>");
  EXPECT_EQ(short_name("void at::native::vectorized_elementwise_kernel<4, "
                       "at::native::BinaryFunctor<float, float, float, "
                       "at::native::binary_internal::MulFunctor<float> >, std::array<char*, 3ul> "
                       ">(int, std::array<char*, 3ul>)"),
            "vectorized_elementwise_kernel<MulFunctor>");
}

TEST(KernelNames, OnlyMangledOnesAreDemangled) {
  const std::string too_long = "_ZN7cutlass6KernelI" + std::string(2000, 'i') + "EEvv";
  EXPECT_THAT(labels_of({kernel("_Z5saxpyiPf"), kernel("f"), kernel(too_long)}),
              ElementsAre("saxpy", "f", testing::AnyOf("cutlass::Kernel<…>", "Kernel<…>")));
  EXPECT_EQ(name_kernels(std::array{kernel("_Z5saxpyiPf")})[0].name, "saxpy(int, float*)");
}

TEST(KernelNames, HaveAShapeOnlyWhereItTellsThemApart) {
  EXPECT_THAT(labels_of({kernel("a", 4), kernel("a", 8), kernel("a", 4, "mlp\n2")}),
              ElementsAre("a [4 of 128]", "a [8 of 128]", "mlp 2: a"));
}

TEST(KernelNames, AnyTextGivesDistinctShortLabels) {
  EXPECT_TRUE(rc::check([] {
    const auto pieces =
        rc::gen::element<std::string>("_Z", "N", "3abc", "99", "I", "E", "<", ">", "(", "::", " ",
                                      "é", "\n", std::string(70, 'x'));
    const auto text =
        rc::gen::map(rc::gen::container<std::vector<std::string>>(pieces),
                     [](const auto& parts) { return std::reduce(parts.begin(), parts.end()); });
    std::set<KernelId> ids;
    for (int i = 0; i < 6; ++i) {
      const std::string name = *text;
      static_cast<void>(short_name(name));
      ids.insert({kernel(name, 1, *text), kernel(name + "'"), kernel(name, 2)});
    }
    const std::vector<std::string> labels = labels_of({ids.begin(), ids.end()});
    RC_ASSERT(std::set(labels.begin(), labels.end()).size() == ids.size());
    for (const std::string& label : labels) {
      RC_ASSERT(label.size() < 200U);
      RC_ASSERT(label.find('\n') == std::string::npos);
    }
  }));
}

}  // namespace
}  // namespace smscale
