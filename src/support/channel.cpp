#include "support/channel.hpp"

#include <array>

#include <poll.h>
#include <sys/socket.h>

#include "support/interrupt.hpp"

namespace smscale {

void Channel::send(std::string_view line) const {
  const std::string text = std::string{line} + '\n';
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t sent = ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0) return;
    rest.remove_prefix(static_cast<std::size_t>(sent));
  }
}

std::optional<std::string> Channel::receive(Clock::time_point deadline) {
  constexpr int poll_ms = 100;
  for (;;) {
    throw_if_interrupted();
    if (const auto end = pending_.find('\n'); end != std::string::npos) {
      std::string line = pending_.substr(0, end);
      pending_.erase(0, end + 1);
      return line;
    }
    if (closed_) return {};

    // The time is read before the socket, so that a stopped process looks once more on waking.
    const bool late = Clock::now() > deadline;
    pollfd request{.fd = socket_.get(), .events = POLLIN, .revents = 0};
    if (poll(&request, 1, late ? 0 : poll_ms) <= 0) {
      if (late) return {};
      continue;
    }
    std::array<char, 1 << 16> chunk;
    const ssize_t size = recv(socket_.get(), chunk.data(), chunk.size(), 0);
    if (size > 0) {
      pending_.append(chunk.data(), static_cast<std::size_t>(size));
    } else {
      closed_ = true;
      if (!pending_.empty()) pending_ += '\n';
    }
  }
}

}  // namespace smscale
