#include "kernels/kernel_workload.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <smscale/stream.hpp>

#include "experiment/formula.hpp"
#include "kernels/kernel_data.hpp"
#include "kernels/typed_arrays.hpp"
#include "model/failure.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

using ArrayRole = Context::Role;

dim3 to_dim3(const std::array<std::uint32_t, 3>& extent) {
  return {extent[0], extent[1], extent[2]};
}

void copy_on_device(void* to, const void* from, std::uint64_t bytes, cudaStream_t stream) {
  cuda_check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream), "copying an array");
}

/// Throws Unsupported for a launch that would be refused, or would wait for SMs that are held.
std::vector<cudaLaunchAttribute> launch_attributes(const KernelSpec& spec, const LaunchShape& shape,
                                                   const KernelFacts& facts, int sms) {
  std::vector<cudaLaunchAttribute> attributes;
  if (spec.cooperative) {
    const int most_blocks = facts.resident_blocks * sms;
    if (most_blocks != 0 && std::cmp_greater(shape.blocks(), most_blocks)) {
      throw Unsupported{fmt::format(
          R"(a cooperative grid must be resident all at once, but of its {} blocks only {} fit; write grid = "{} * sms")",
          shape.blocks(), most_blocks, facts.resident_blocks)};
    }
    attributes.push_back({.id = cudaLaunchAttributeCooperative, .val = {.cooperative = 1}});
  }
  if (!spec.cluster.empty()) {
    if (device_attribute(cudaDevAttrClusterLaunch) == 0) {
      throw Unsupported{"this GPU has no clusters; they came with sm_90"};
    }
    const auto [x, y, z] = shape.cluster;
    attributes.push_back(
        {.id = cudaLaunchAttributeClusterDimension, .val = {.clusterDim = {x, y, z}}});
  }
  return attributes;
}

class KernelWorkload final : public Workload {
 public:
  KernelWorkload(Context& context, UserKernel kernel)
      : context_{context},
        kernel_{std::move(kernel)},
        values_{workload_values(context.params(), kernel_.device_sms)} {
    const KernelSpec& spec = kernel_.spec;
    for (std::size_t position = 0; position < spec.args.size(); ++position) {
      const Datum& datum = spec.args[position];
      if (datum.kind != Datum::Kind::buffer) continue;
      const KernelBuffer& buffer =
          buffers_.try_emplace(position, context, datum, values_, role_of(position)).first->second;
      if (datum.output && spec.check) {
        references_[position] = context.array<char>(buffer.size_bytes(), ArrayRole::input);
      }
    }
    for (const Datum& symbol : spec.symbols) {
      symbols_.emplace_back(context, symbol, values_, ArrayRole::input);
    }
    if (spec.check) make_reference();
  }

  [[nodiscard]] Work work() const override {
    Work work{.bytes = amount_of(kernel_.spec.bytes, values_, "bytes"),
              .flops = amount_of(kernel_.spec.flops, values_, "flops"),
              .blocks = shape_.blocks()};
    if (!kernel_.spec.per_run.empty()) {
      work.per_run = {kernel_.spec.things, evaluate(kernel_.spec.per_run, values_)};
    }
    std::uint64_t all_bytes = 0;
    for (const auto& [position, buffer] : buffers_) all_bytes += buffer.size_bytes();
    work.working_set_bytes = work.bytes != 0 ? std::min(work.bytes, all_bytes) : all_bytes;
    return work;
  }

  std::optional<KernelFacts> prepare(const Launch& launch) override try {
    module_ = kernel_.modules.at(launch.block_size);
    shape_ = shape_of(kernel_.spec, values_, launch.block_size, launch.sms);
    slots_.clear();
    while (slots_.size() < kernel_.spec.args.size()) slots_.push_back(bits_of(slots_.size()));
    arguments_.clear();
    for (std::uint64_t& slot : slots_) arguments_.push_back(&slot);
    const auto threads = static_cast<int>(std::min<std::uint64_t>(shape_.threads(), 1 << 20));
    const KernelFacts facts = module_->prepare({threads, shape_.shared_bytes});
    attributes_ = launch_attributes(kernel_.spec, shape_, facts, launch.sms);
    return facts;
  } catch (const InputError& error) {  // a formula that fails at this SM count only
    throw Unsupported{error.what()};
  }

  void reset(cudaStream_t stream) override {
    for (std::size_t index = 0; index < symbols_.size(); ++index) {
      const KernelBuffer& contents = symbols_[index];
      copy_on_device(module_->symbol(index).data(), contents.data(), contents.size_bytes(), stream);
    }
  }

  void launch(const Launch& launch) override {
    module_->launch({.gridDim = to_dim3(shape_.grid),
                     .blockDim = to_dim3(shape_.block),
                     .dynamicSmemBytes = shape_.shared_bytes,
                     .stream = launch.stream,
                     .attrs = attributes_.data(),
                     .numAttrs = static_cast<unsigned>(attributes_.size())},
                    arguments_.data());
  }

  OwnMetrics own_metrics(const Launch& /*launch*/) override {
    if (references_.empty()) return {};
    return {{std::string{changed_share_metric}, changed_share_}};
  }

  Fault check() override { return reference_fault_ ? reference_fault_ : compare_with_reference(); }

 private:
  [[nodiscard]] std::uint64_t bits_of(std::size_t position) const {
    const Datum& datum = kernel_.spec.args[position];
    if (datum.kind == Datum::Kind::null) return 0;
    if (datum.kind == Datum::Kind::scalar)
      return scalar_bits(values_of(datum, shape_.launch_values));
    return reinterpret_cast<std::uintptr_t>(buffers_.at(buffer_of(position)).data());
  }

  /// The position of the argument that owns this one's buffer.
  [[nodiscard]] std::size_t buffer_of(std::size_t position) const {
    const Datum& datum = kernel_.spec.args[position];
    return datum.kind == Datum::Kind::same_buffer ? datum.same_as : position;
  }

  [[nodiscard]] Fault compare_with_reference() const {
    for (const auto& [position, reference] : references_) {
      const KernelBuffer& output = buffers_.at(position);
      const KernelSpec& spec = kernel_.spec;
      const Tolerance tolerance{
          spec.tolerance >= 0 ? spec.tolerance : facts_of(output.values().type).tolerance,
          spec.absolute_tolerance};
      const std::uint64_t wrong =
          count_mismatches(context_, output.data(), reference, output.values(), tolerance);
      if (wrong == 0) continue;
      return fmt::format(
          "{} of {} elements of {} are unwritten, NaN, or not within {} of the reference launch, "
          "which had {} threads per block",
          wrong, output.values().count, output.datum().name, tolerance.relative,
          reference_threads_);
    }
    return {};
  }

  [[nodiscard]] ArrayRole role_of(std::size_t position) const {
    const Datum& datum = kernel_.spec.args[position];
    if (datum.fill == Datum::Fill::poison) return ArrayRole::output;
    bool may_change = datum.output;
    for (std::size_t other = 0; other < kernel_.spec.args.size(); ++other) {
      may_change |=
          buffer_of(other) == position && kernel_.modules.begin()->second->may_write(other);
    }
    return may_change ? ArrayRole::updated : ArrayRole::input;
  }

  /// Of the shape that is prepared. Throws Unsupported if the driver refuses it.
  void launch_and_wait() {
    cudaStream_t stream = context_.stream();
    reset(stream);
    try {
      launch({stream, 0, 0, 0});
      if (wait_until(stream, from_now(kernel_.timeout))) return;
    } catch (const CudaError& error) {
      constexpr std::array refusals{cudaErrorInvalidConfiguration, cudaErrorInvalidClusterSize,
                                    cudaErrorCooperativeLaunchTooLarge};
      if (std::ranges::count(refusals, error.code()) != 0) throw Unsupported{error.what()};
      // A grid's `sync` traps in an ordinary launch.
      const char* const advice =
          error.code() == cudaErrorLaunchFailure && !kernel_.spec.cooperative
              ? "; if the kernel synchronizes its whole grid, add cooperative = true"
              : "";
      throw PointFailure{
          Status::crashed,
          fmt::format("with {} threads per block: {}{}{}", shape_.threads(), error.what(), advice,
                      kernel_.modules.size() > 1
                          ? "; for the other block sizes, drop this one or set reference_block_size"
                          : "")};
    }
    throw PointFailure{Status::timeout, out_of_time};
  }

  /// One ordinary launch from the first contents. Leaves its outputs in the buffers, and returns
  /// how many of their elements it changed. Throws Unsupported if such a launch cannot run.
  std::uint64_t launch_on_whole_gpu(int block_size) {
    const Launch whole_gpu{context_.stream(), block_size, kernel_.device_sms, kernel_.device_sms};
    if (prepare(whole_gpu).value_or(KernelFacts{}).resident_blocks == 0) {
      throw Unsupported{"the reference launch's block does not fit an SM"};
    }
    refill();
    copy_outputs_to_references();
    launch_and_wait();
    std::uint64_t changed = 0;
    for (const auto& [position, before] : references_) {
      const KernelBuffer& output = buffers_.at(position);
      changed += count_changed(context_, output.data(), before, output.values());
    }
    return changed;
  }

  /// A shape that does only part of the work must not become the measure of the others, so the
  /// reference is the one that changes the most; of equals, the nearest to 256 threads.
  int choose_reference() {
    if (kernel_.spec.reference_block_size != 0) return kernel_.spec.reference_block_size;
    if (kernel_.modules.size() == 1) return kernel_.modules.begin()->first;
    std::map<std::pair<std::optional<std::uint64_t>, int>, int> by_merit;
    for (const auto& [block_size, module] : kernel_.modules) {
      std::optional<std::uint64_t> changed;
      try {
        changed = launch_on_whole_gpu(block_size);
      } catch (const Unsupported&) {  // NOLINT(bugprone-empty-catch): its own points will say why
      }
      by_merit[{changed, -std::abs(block_size - 256)}] = block_size;
    }
    return by_merit.rbegin()->second;
  }

  void make_reference() {
    launch_on_whole_gpu(choose_reference());
    reference_threads_ = shape_.threads();
    for (const auto& [position, before] : references_) {
      const KernelBuffer& output = buffers_.at(position);
      const std::uint64_t changed = count_changed(context_, output.data(), before, output.values());
      if (output.datum().fill != Datum::Fill::poison) {
        changed_share_ = std::min(changed_share_, static_cast<double>(changed) /
                                                      static_cast<double>(output.values().count));
      }
      if (changed == 0) {
        reference_fault_ = "the kernel leaves its output unchanged: " + output.datum().name;
      } else if (count_nonzero(context_, output.data(), output.values()) == 0) {
        reference_fault_ = "the kernel's output is all zero: " + output.datum().name;
      }
    }
    copy_outputs_to_references();

    // Poison is a valid integer. What the kernel leaves out shows when it starts from zeros.
    refill();
    for (const auto& [position, reference] : references_) {
      const KernelBuffer& output = buffers_.at(position);
      if (output.datum().fill != Datum::Fill::poison) continue;
      cuda_check(cudaMemsetAsync(output.data(), 0, output.size_bytes(), context_.stream()),
                 "filling an array");
    }
    launch_and_wait();
    if (!reference_fault_) reference_fault_ = compare_with_reference();
    refill();
  }

  void refill() const {
    for (const auto& [position, buffer] : buffers_) {
      if (role_of(position) != ArrayRole::input) buffer.refill();
    }
  }

  void copy_outputs_to_references() const {
    for (const auto& [position, reference] : references_) {
      const KernelBuffer& output = buffers_.at(position);
      copy_on_device(reference, output.data(), output.size_bytes(), context_.stream());
    }
  }

  const Context& context_;
  UserKernel kernel_;
  Params values_;
  std::map<std::size_t, KernelBuffer> buffers_;  ///< by the argument's position
  std::map<std::size_t, void*> references_;      ///< likewise, for the outputs
  std::vector<KernelBuffer> symbols_;
  std::uint64_t reference_threads_ = 0;
  Fault reference_fault_;
  double changed_share_ = 1;

  // The launch that `prepare` has set up.
  const KernelModule* module_ = nullptr;
  LaunchShape shape_;
  std::vector<cudaLaunchAttribute> attributes_;
  std::vector<std::uint64_t> slots_;
  std::vector<void*> arguments_;
};

}  // namespace

std::unique_ptr<Workload> make_kernel_workload(Context& context, UserKernel kernel) {
  return std::make_unique<KernelWorkload>(context, std::move(kernel));
}

}  // namespace smscale
