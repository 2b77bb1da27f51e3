#include "report/text/progress_bar.hpp"

#include <cmath>
#include <string>

#include <fmt/core.h>

namespace smscale {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(std::ostream& out, bool is_terminal, std::size_t total_points)
    : out_{out}, is_terminal_{is_terminal}, total_points_{total_points} {
  if (is_terminal_) update(0, {});
}

void ProgressBar::update(std::size_t points_done, std::optional<Seconds> time_left) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_update_ && points_done != total_points_) return;
  next_update_ = now + (is_terminal_ ? 100ms : 5s);

  std::string text = fmt::format("{} of {} points", points_done, total_points_);
  if (time_left && *time_left >= 1s) {
    text += fmt::format(", about {} left", format_duration(Seconds{std::ceil(time_left->count())}));
  }
  if (!is_terminal_) {
    out_ << text << '\n' << std::flush;
    return;
  }
  constexpr std::size_t cells = 30;
  const std::size_t full = cells * points_done / total_points_;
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
