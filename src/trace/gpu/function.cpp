#include "trace/function.hpp"

#include <utility>

#include "measure/gpu/gpu_info.hpp"
#include "support/errors.hpp"
#include "trace/gpu/process_tracer.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

class TracedFunction final : public PassSource {
 public:
  explicit TracedFunction(std::function<void()> function) : function_{std::move(function)} {
    if (!has_driver()) throw MachineError{"no GPU: no NVIDIA driver is installed"};
    if (const auto obstacle = interference_in_environment()) throw MachineError{"{}", *obstacle};
  }
  TracedFunction(const TracedFunction&) = delete;
  TracedFunction& operator=(const TracedFunction&) = delete;
  ~TracedFunction() override {
    if (is_attached_) tracer_.detach();
  }

  std::optional<Pass> run(const PassRequest& request) override {
    // Not before, so that the function can first be timed without CUPTI.
    if (!is_attached_) tracer_.attach();
    is_attached_ = true;
    process_ranges().restart();
    tracer_.open_pass([request] { return request; });
    function_();
    std::optional<Pass> pass = tracer_.close_pass();
    if (!pass || pass->calls.empty()) {
      throw InputError{"function: a call of it launched nothing on a GPU"};
    }
    return pass;
  }

 private:
  std::function<void()> function_;
  Tracer& tracer_ = process_tracer();
  bool is_attached_ = false;
};

}  // namespace

std::unique_ptr<PassSource> trace_function(std::function<void()> function) {
  return std::make_unique<TracedFunction>(std::move(function));
}

}  // namespace smscale
