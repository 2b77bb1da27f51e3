#include "trace/ranges.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace smscale {
namespace {

bool matches(std::string_view pattern, std::string_view name) {
  const std::size_t first_star = pattern.find('*');
  if (first_star == std::string_view::npos) return name == pattern;
  // Each part between stars is taken at its first place, which leaves the most for the others.
  if (!name.starts_with(pattern.substr(0, first_star))) return false;
  for (std::size_t star = first_star; star != std::string_view::npos; star = pattern.find('*')) {
    const std::size_t place = name.find(pattern.substr(0, star));
    if (place == std::string_view::npos) return false;
    name.remove_prefix(place + star);
    pattern.remove_prefix(star + 1);
  }
  return name.ends_with(pattern);
}

bool is_of_a_library(Ranges::Domain domain) {
  constexpr auto libraries = std::to_array<std::string_view>(
      {"CCCL", "cuBLAS", "cuDNN", "cuFFT", "cuSOLVER", "cuSPARSE", "NCCL", "NVSHMEM"});
  return domain != nullptr && std::ranges::find(libraries, domain) != libraries.end();
}

}  // namespace

std::string without_numbers(std::string_view name) {
  std::string pattern;
  bool is_in_number = false;
  for (const char letter : name) {
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit || !is_in_number) pattern += is_digit ? '*' : letter;
    is_in_number = is_digit;
  }
  return pattern;
}

void Ranges::mark_passes(std::string name, std::function<void()> on_start,
                         std::function<void()> on_end) {
  const std::scoped_lock lock{mutex_};
  pass_name_ = std::move(name);
  on_start_ = std::move(on_start);
  on_end_ = std::move(on_end);
}

Ranges::Id Ranges::open(std::string name, std::thread::id thread, Domain domain) {
  constexpr std::size_t most_names = 10;
  std::unique_lock lock{mutex_};
  const Id id = ++last_id_;
  const bool starts_pass = on_start_ && pass_id_ == 0 && matches(pass_name_, name);
  if (names_.size() < most_names) names_.insert(name);
  open_.push_back({id, std::move(name), thread, domain});
  if (!starts_pass) return id;

  pass_id_ = id;
  leader_ = std::this_thread::get_id();
  lock.unlock();  // a launch holds the tracer's lock while it asks for its range
  on_start_();
  return id;
}

std::vector<Ranges::Id> Ranges::stack_of(Domain domain) const {
  const std::scoped_lock lock{mutex_};
  std::vector<Id> stack;
  for (const Range& range : open_) {
    if (range.thread == std::this_thread::get_id() && range.domain == domain) {
      stack.push_back(range.id);
    }
  }
  return stack;
}

int Ranges::push(std::string name, Domain domain) {
  open(std::move(name), std::this_thread::get_id(), domain);
  return static_cast<int>(stack_of(domain).size()) - 1;
}

int Ranges::pop(Domain domain) {
  const std::vector<Id> stack = stack_of(domain);
  if (!stack.empty()) end(stack.back());
  return static_cast<int>(stack.size()) - 1;
}

Ranges::Id Ranges::start(std::string name, Domain domain) {
  return open(std::move(name), {}, domain);
}

void Ranges::end(Id id) {
  std::unique_lock lock{mutex_};
  const bool was_open =
      std::erase_if(open_, [&](const Range& range) { return range.id == id; }) > 0;
  if (!was_open || id != pass_id_) return;
  lock.unlock();
  on_end_();
  lock.lock();
  pass_id_ = 0;
}

void Ranges::restart() {
  const std::scoped_lock lock{mutex_};
  open_.clear();
  leader_ = std::this_thread::get_id();
}

std::string Ranges::innermost() const {
  const std::scoped_lock lock{mutex_};
  for (const std::thread::id thread : {std::this_thread::get_id(), leader_}) {
    for (const Range& range : std::views::reverse(open_)) {
      if (range.id <= pass_id_) break;
      if (is_of_a_library(range.domain)) continue;
      if (range.thread == thread || range.thread == std::thread::id{}) return range.name;
    }
  }
  return {};
}

std::vector<std::string> Ranges::names() const {
  const std::scoped_lock lock{mutex_};
  return {names_.begin(), names_.end()};
}

Ranges& process_ranges() {
  static auto* const ranges = new Ranges;
  return *ranges;
}

}  // namespace smscale
