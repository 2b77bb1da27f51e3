#include "support/interrupt.hpp"

#include <csignal>
#include <initializer_list>

namespace smscale {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

void defer_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup, SIGHUP stays ignored.
    if (std::signal(number, [](int) { interrupted = 1; }) == SIG_IGN && number == SIGHUP) {
      std::signal(number, SIG_IGN);
    }
  }
}

void throw_if_interrupted() {
  if (interrupted != 0) throw Interrupted{};
}

}  // namespace smscale
