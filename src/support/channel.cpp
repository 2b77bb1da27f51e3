#include "support/channel.hpp"

#include <array>
#include <cerrno>
#include <random>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

Descriptor local_socket() { return Descriptor{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)}; }

/// Calls bind or connect. The leading null makes it an abstract address.
template <class Call>
bool use_address(Call call, const Descriptor& socket, const std::string& name) {
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
  name.copy(address.sun_path + 1, sizeof address.sun_path - 1);
  return call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

Listener::Listener()
    : socket_{local_socket()},
      name_{fmt::format("smscale-{}-{:x}", getpid(), std::random_device{}())} {
  if (!use_address(bind, socket_, name_) || listen(socket_.get(), SOMAXCONN) != 0) {
    throw MachineError{"cannot open a local socket: {}", system_reason()};
  }
}

std::optional<Channel> Listener::accept(std::chrono::milliseconds timeout) const {
  pollfd request{.fd = socket_.get(), .events = POLLIN, .revents = 0};
  if (poll(&request, 1, static_cast<int>(timeout.count())) <= 0) return {};
  Descriptor peer{accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC)};
  ucred owner{};
  socklen_t size = sizeof owner;
  if (getsockopt(peer.get(), SOL_SOCKET, SO_PEERCRED, &owner, &size) != 0) return {};
  if (owner.uid != geteuid()) return {};
  return Channel{std::move(peer)};
}

Channel Listener::connect(const std::string& name) {
  Descriptor socket = local_socket();
  use_address(::connect, socket, name);
  return Channel{std::move(socket)};
}

void Channel::send(std::string_view line) const {
  const std::string text = std::string{line} + '\n';
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t sent = ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno == EINTR) continue;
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
