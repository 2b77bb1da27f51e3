#include "kernels/toolkit.hpp"

#include "helpers/testing.hpp"
#include "helpers/with_variable.hpp"
#include "kernels/nvcc_flags.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

class Toolkits : public testing::Test {
 protected:
  [[nodiscard]] fs::path nvcc(const std::string& release) const {
    const fs::path path = folder_ / release;
    write_file(path, fmt::format("#!/bin/sh\necho 'Cuda compilation tools, release {0}, V{0}.1'\n",
                                 release));
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }

  ScratchFolder folder_;
};

TEST_F(Toolkits, OneThatIsTooOldIsPassedOver) {
  EXPECT_EQ(choose_nvcc({folder_ / "none", nvcc("12.0"), nvcc("12.10"), nvcc("13.0")}, 0).minor,
            10);
  EXPECT_THAT(error_of<MachineError>([&] { choose_nvcc({nvcc("11.8")}, 0); }),
              AllOf(HasSubstr("12.5 or later"), HasSubstr("is 11.8"), HasSubstr("CUDACXX")));
}

TEST_F(Toolkits, OneThatTheDriverCannotRunComesLast) {
  EXPECT_EQ(choose_nvcc({nvcc("13.0"), nvcc("12.9")}, 12).major, 12);
  EXPECT_EQ(choose_nvcc({nvcc("13.0"), nvcc("12.0")}, 12).major, 13);
}

TEST_F(Toolkits, OneFromCondaIsGivenTheCompilerOfItsEnvironment) {
  make_folder(folder_ / "bin");
  fs::copy_file(nvcc("12.6"), folder_ / "bin/nvcc");
  fs::copy_file(nvcc("12.6"), folder_ / "bin/g++");
  const Nvcc found{folder_ / "bin/nvcc"};
  EXPECT_THAT(found.host_compiler_option(), testing::IsEmpty());
  make_folder(folder_ / "conda-meta");
  EXPECT_THAT(found.host_compiler_option(), ElementsAre(testing::EndsWith("/bin/g++")));
}

TEST_F(Toolkits, CondasCompilerIsKnownByTheToolkitOrTheActiveEnvironment) {
  make_folder(folder_ / "bin");
  fs::copy_file(nvcc("12.6"), folder_ / "bin/nvcc");
  const Nvcc found{folder_ / "bin/nvcc"};
  const WithVariable active{"CONDA_PREFIX", folder_.path()};
  EXPECT_FALSE(found.uses_condas_compiler());
  fs::copy_file(nvcc("12.6"), folder_ / "bin/g++");
  EXPECT_TRUE(found.uses_condas_compiler());
  fs::remove(folder_ / "bin/g++");
  make_folder(folder_ / "conda-meta");
  EXPECT_TRUE(found.uses_condas_compiler());
}

TEST(NvccFlags, TheTargetIsTheGpusOwn) {
  const std::vector known{75, 80, 86, 90, 100, 120, 103};
  EXPECT_EQ(target_option("sm_86", known), "-gencode=arch=compute_86,code=sm_86");
  EXPECT_EQ(target_option("sm_90", known), "-gencode=arch=compute_90a,code=sm_90a");
  EXPECT_EQ(target_option("sm_103", known), "-gencode=arch=compute_103a,code=sm_103a");
  EXPECT_EQ(target_option("sm_100f", known), "-gencode=arch=compute_100f,code=sm_100f");
}

TEST(NvccFlags, AGpuThatIsNewerThanTheToolkitGetsPtx) {
  EXPECT_EQ(target_option("sm_120", {75, 90, 80}), "-gencode=arch=compute_90,code=compute_90");
}

TEST(NvccFlags, AUsersChoiceReplacesOurs) {
  const std::vector<std::string> ours{"-std=c++20", "-gencode=x", "-O3"};
  EXPECT_EQ(not_replaced(ours, {"-O2", "-stdlib=x", "-lineinfo"}), ours);
  for (const char* target : {"-arch=sm_80", "-arch", "--gpu-architecture=all", "--generate-code"}) {
    EXPECT_THAT(not_replaced(ours, {target}), ElementsAre("-std=c++20", "-O3"));
  }
  EXPECT_THAT(not_replaced(ours, {"--std", "c++17"}), ElementsAre("-gencode=x", "-O3"));
  EXPECT_THAT(not_replaced({target_option("sm_80", {80})}, {"-dlto"}), ElementsAre("-arch=sm_80"));
}

}  // namespace
}  // namespace smscale
