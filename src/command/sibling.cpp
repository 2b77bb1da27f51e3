#include "command/sibling.hpp"

#include <csignal>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <smscale/census.hpp>
#include <smscale/hold.hpp>

#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/gpu_pinger.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

constexpr Seconds longest_request{60};

class SiblingGpu {
 public:
  [[nodiscard]] Json sight() const { return {{"uses_mps", is_under_mps(0)}, {"sms", all_.size()}}; }

  Json answer(const Json& request) {
    if (request.contains("hold")) {
      hold(request["hold"], request["pressure"], Seconds{request["patience"].get<double>()});
    } else if (request.contains("release")) {
      release();
    } else {
      probe_.restart();
      return probe_.report(
          {.is_forced = true, .patience = Seconds{request["patience"].get<double>()}});
    }
    return {};
  }

 private:
  void hold(int count, PressureKind kind, Seconds patience) {
    if (kind != std::exchange(kind_, kind)) {
      pressure_.reset();
      if (kind == PressureKind::memory) pressure_.emplace(Pressure::On::memory);
      if (kind == PressureKind::cache) pressure_.emplace(Pressure::On::cache);
    }
    // Under MPS, clusters do not reveal the GPCs. Neighbouring ids share a TPC, as clusters need.
    const SmSet open{{all_.ids().begin(), all_.ids().begin() + count}};
    holder_.choose(open);
    // It needs every SM to be empty for a moment, and a server can still be at its last requests.
    constexpr Seconds longest_wait{10};
    for (const auto deadline = from_now(longest_wait);
         !holder_.take(patience, pressure_ ? &*pressure_ : nullptr);) {
      if (Clock::now() < deadline) continue;
      throw Stall{
          R"(the other SMs could not be held, since a kernel never leaves them; use the limiter "mps")"};
    }
    // A program that is busy can fill some of those that are open.
    if (const SmSet found = census_.take(stream_); found.size() > count) {
      static_cast<void>(holder_.release());
      throw PointFailure{Status::wrong,
                         fmt::format("the hold left {} SMs open, not {}", found.size(), count)};
    }
  }

  void release() {
    if (holder_.release()) return;
    if (holder_.was_displaced()) throw PointFailure{Status::disturbed, used_by_another_process};
    throw Stall{"the hold ran out before the sample ended"};
  }

  Stream stream_;
  Census census_;
  SmSet all_ = census_.take(stream_);
  // Without MPS, so that it heeds only time slices: the program may keep some SMs busy.
  InterferenceProbe probe_ =
      make_probe({.sms = all_.size(),
                  .threads_per_sm = device_attribute(cudaDevAttrMaxThreadsPerMultiProcessor)});
  PressureKind kind_ = PressureKind::none;
  std::optional<Pressure> pressure_;
  Holder holder_{all_};  // last, so that it lets go before memory is freed
};

Json outcome_of(const std::function<Json()>& work) try {
  return {{"value", work()}};
} catch (const PointFailure& failure) {
  return {{"status", failure.status()}, {"reason", failure.what()}};
} catch (const std::exception& error) {
  return {{"status", Status::crashed}, {"reason", error.what()}};
}

}  // namespace

void serve_as_sibling() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_IGN);
  Channel parent{Descriptor{Process::side_channel_descriptor}};
  std::optional<SiblingGpu> gpu;
  parent.send(dump(outcome_of([&] { return gpu.emplace().sight(); })));
  while (const auto line = parent.receive()) {
    parent.send(dump(outcome_of([&] { return gpu.value().answer(Json::parse(*line)); })));
  }
  gpu.reset();
  std::exit(0);  // NOLINT(concurrency-mt-unsafe): so that CUDA leaves the daemon in good order
}

Sibling::Sibling(const std::vector<std::string>& variables)
    : process_{
          {this_program, std::string{sibling_command}}, Process::Wiring::side_channel, variables} {
  const Json sight = receive();
  sight_ = {sight.at("uses_mps"), sight.at("sms")};
}

Sibling::~Sibling() {
  process_.channel() = Channel{Descriptor{}};
  process_.wait_for(Seconds{10});
}

Json Sibling::receive() {
  const auto line = process_.channel().receive(from_now(longest_request));
  if (!line) throw PointFailure{Status::crashed, "smscale's own process under MPS did not answer"};
  const Json outcome = Json::parse(*line);
  if (outcome.contains("value")) return outcome["value"];
  throw PointFailure{outcome.at("status"), outcome.at("reason")};
}

Json Sibling::ask(const Json& request) {
  process_.channel().send(dump(request));
  return receive();
}

void Sibling::hold(int open_sms, PressureKind pressure, Seconds patience) {
  ask({{"hold", open_sms}, {"pressure", pressure}, {"patience", patience.count()}});
}

void Sibling::release() { ask({{"release", true}}); }

Interference Sibling::interference(const IdleWatch& watch) {
  return ask({{"patience", watch.patience.count()}});
}

}  // namespace smscale
