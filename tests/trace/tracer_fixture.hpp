#pragma once

#include "helpers/fake_cuda.hpp"
#include "helpers/testing.hpp"

namespace smscale {

inline const FakeKernel usual;

class TracerTest : public testing::Test {
 protected:
  /// After one call on the whole GPU, each new site gets these counts.
  Pass dealt(std::vector<int> deck, const std::function<void()>& body) {
    return process_->pass({.deal = Deal{.deck = std::move(deck)}, .patience = Seconds{5}}, body);
  }

  /// The SMs of so many calls. The first has another launch before it, and so is a site of its own.
  std::vector<int> launch(const auto& work, int calls) {
    std::vector<int> sms(calls);
    std::ranges::generate(sms, [&] { return cuda().launch(work); });
    return sms;
  }

  FakeCuda& cuda() { return process_->cuda; }

  FakeProcess* process_ = &FakeProcess::start();
};

}  // namespace smscale
