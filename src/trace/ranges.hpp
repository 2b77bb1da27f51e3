#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace smscale {

/// The named ranges that are open in a process. Any thread may call it.
class Ranges {
 public:
  using Id = std::uint64_t;
  /// A lasting copy of its name. Each has a stack of its own, as NVTX's domains do.
  using Domain = const char*;

  /// Makes each outermost range of this name a pass. In the name, `*` matches any text.
  void mark_passes(std::string name, std::function<void()> on_start, std::function<void()> on_end);

  /// On the calling thread's stack. Both return the depth of the range, from 0; -1 if none is open.
  int push(std::string name, Domain domain = nullptr);
  int pop(Domain domain = nullptr);

  /// A range of the whole process, which any thread may end.
  Id start(std::string name, Domain domain = nullptr);
  void end(Id id);

  /// Forgets what is open, and makes the calling thread the one that leads.
  void restart();

  /// The range of a launch from the calling thread: its own innermost, within the pass. A thread
  /// without one, as autograd's is, works for the thread that leads. The ranges of NVIDIA's
  /// libraries do not count.
  [[nodiscard]] std::string innermost() const;

  /// The first few that it has seen.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  struct Range {
    Id id;
    std::string name;
    std::thread::id thread;  ///< none for a range of the whole process
    Domain domain;
  };

  Id open(std::string name, std::thread::id thread, Domain domain);
  [[nodiscard]] std::vector<Id> stack_of(Domain domain) const;

  mutable std::mutex mutex_;
  std::vector<Range> open_;
  Id last_id_ = 0;
  Id pass_id_ = 0;  ///< 0 outside a pass
  std::thread::id leader_;
  std::string pass_name_;
  std::function<void()> on_start_;
  std::function<void()> on_end_;
  std::set<std::string> names_;
};

/// With `*` for each of its numbers, which may be counters.
std::string without_numbers(std::string_view name);

/// With more names that differ only in their numbers, those are counters.
inline constexpr std::size_t most_numbered_names = 256;

/// This process's. It is never destroyed, since ranges can end while the process exits.
Ranges& process_ranges();

}  // namespace smscale
