#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "support/clock.hpp"
#include "support/files.hpp"

namespace smscale {

/// One end of a socket that carries lines of text between two processes.
class Channel {
 public:
  explicit Channel(Descriptor socket) : socket_{std::move(socket)} {}

  /// A line for a peer that is gone is dropped; `closed` shows that after the next `receive`.
  void send(std::string_view line) const;

  /// The next line. Empty if the peer is gone (see `closed`), or `deadline` passed.
  std::optional<std::string> receive(Clock::time_point deadline = Clock::time_point::max());

  [[nodiscard]] bool closed() const { return closed_; }

 private:
  Descriptor socket_;
  std::string pending_;
  bool closed_ = false;
};

/// A socket that other processes of this user reach by its name. It has no file, so a run that is
/// killed leaves nothing behind.
class Listener {
 public:
  /// Throws MachineError.
  Listener();

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Nothing if nobody has connected within `timeout`.
  [[nodiscard]] std::optional<Channel> accept(std::chrono::milliseconds timeout) const;

  /// If nobody listens there, the first `receive` finds the channel closed.
  static Channel connect(const std::string& name);

 private:
  Descriptor socket_;
  std::string name_;
};

}  // namespace smscale
