#include "report/text/progress_bar.hpp"

#include <cmath>
#include <string>
#include <utility>

#include <fmt/format.h>

namespace smscale {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(std::ostream& out, bool is_terminal, std::size_t total, std::string noun)
    : out_{out}, is_terminal_{is_terminal}, total_{total}, noun_{std::move(noun)} {
  if (is_terminal_) update(0, {});
}

void ProgressBar::update(std::size_t done, std::optional<Seconds> time_left) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_update_ && done != total_) return;
  next_update_ = now + (is_terminal_ ? 100ms : 5s);

  std::string text = fmt::format("{} of {} {}", done, total_, noun_);
  if (time_left && *time_left >= 1s) {
    text += fmt::format(", about {} left", format_duration(Seconds{std::ceil(time_left->count())}));
  }
  if (!is_terminal_) {
    out_ << text << '\n' << std::flush;
    return;
  }
  constexpr std::size_t cells = 30;
  const std::size_t full = cells * done / total_;
  // With wrapping off, since on a narrow terminal only the last row of a long line would be erased.
  bar_ = fmt::format("\x1B[?7l{:█<{}}{:░<{}} {}\x1B[?7h", "", full, "", cells - full, text);
  erase();
  out_ << bar_ << std::flush;
}

void ProgressBar::say(std::string_view line) {
  erase();
  out_ << line << '\n' << bar_ << std::flush;
}

void ProgressBar::erase() {
  if (is_terminal_) out_ << "\r\x1B[K";
}

}  // namespace smscale
