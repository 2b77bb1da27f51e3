#pragma once

#include <array>

#include "cli/program.hpp"
#include "support/files.hpp"

namespace smscale {

/// The sample sources lie in a folder whose name a shell, or nvcc, would make something of.
class Sources : public ProgramTest {
 protected:
  static constexpr auto odd = "a, b $(touch ran) `touch ran`";

  Sources() {
    std::filesystem::copy(SOURCE_DIR "/tests/cli/sources", folder_ / odd,
                          std::filesystem::copy_options::recursive);
    conditions_.environment["XDG_CACHE_HOME"] = folder_ / "cache";
  }

  /// A [[workload]] table for a kernel of kernels.cu.
  static std::string kernel(const std::string& name, const std::string& keys) {
    return fmt::format(
        "[[workload]]\nsource = '{0}/kernels.cu'\ninclude_dirs = '{0}/include'\n"
        "headers = '{0}/offset.h'\nkernel = '{1}'\n{2}\n",
        odd, name, keys);
  }

  static std::string one_output(const std::string& name, const std::string& count = "256") {
    return kernel(name,
                  "grid = 1\nargs = [{ type = 'float32', output = true, count = " + count + "}]");
  }

  static std::string launch_workload(const std::string& keys) {
    return fmt::format("[[workload]]\nsource = '{}/launches.cu'\nlibraries = 'cublas'\n{}\n", odd,
                       keys);
  }

  [[nodiscard]] std::string blur(const std::string& types) const {
    const std::array<float, 3> weights{0.25F, 0.5F, 0.25F};
    write_file(folder_ / "weights.bin",
               {reinterpret_cast<const char*>(weights.data()), sizeof weights});
    return kernel("blur<{T}, {block_x}>", "params = { w = 1000, h = 300, T = " + types + R"toml( }
block = [32, "block_size / 32"]
grid = ["ceil(w / block_x)", "ceil(h / block_y)"]
shared_bytes = "4 * (20000 + block_size)"
symbols = [{ name = "weights", type = "float32", count = 3, file = "weights.bin" }]
args = [
  { type = "{T}", count = "w * h", range = [-1, 1] },
  { type = "int32", count = "h", range = [0, "h"] },
  { type = "{T}", count = "w * h", output = true },
  { type = "int32", value = "w" }, { type = "int32", value = "h" },
  { type = "bool", value = true }, { type = "half", value = 0.5 },
])toml");
  }

  [[nodiscard]] Outcome compile(const std::string& tables) const {
    write_experiment(tables);
    return smscale({"plan", "x.toml", "--compile", "--arch", "sm_90"});
  }

  [[nodiscard]] Words cells_of(const std::string& label, const std::string& heading) const {
    std::vector<CsvRow> of_label = rows();
    std::erase_if(of_label, [&](const CsvRow& row) { return row.at("label") != label; });
    return column(of_label, heading);
  }
};

class GpuSources : public Sources {
 protected:
  void SetUp() override {
    if (smscale({"device"}).status != 0) GTEST_SKIP() << "no GPU";
  }

  [[nodiscard]] Outcome run_on_gpu(const std::string& sms) const {
    return smscale({"run", "x.toml", "-o", "out", "--sms", sms});
  }
};

}  // namespace smscale
