#pragma once

#include <exception>

namespace smscale {

class Interrupted : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

/// From here on, SIGINT, SIGTERM and SIGHUP do not end the process at once: the next wait for a
/// child throws Interrupted.
void defer_interrupts();

void throw_if_interrupted();

}  // namespace smscale
