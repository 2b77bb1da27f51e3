#include "command/command_measurer.hpp"

#include "model/failure.hpp"
#include "support/shell.hpp"

namespace smscale {
namespace {

/// Of the files that its words name.
std::map<std::string, std::string> stamps_of(const CommandSpec& command) {
  std::vector<std::string> words = shell_words(command.server);
  words.insert(words.end(), command.words.begin(), command.words.end());
  std::map<std::string, std::string> stamps;
  for (const std::string& word : words) {
    for (const std::string& name : {word, word.substr(word.find('=') + 1)}) {
      const std::string stamp = stamp_of(name, command.folder);
      if (!stamp.empty()) stamps[name] = stamp;
    }
  }
  return stamps;
}

}  // namespace

Confinement& CommandMeasurer::confinement_for(const Point& point) {
  if (!traits_of(point.setup.limiter).takes_count) return unconfined_;
  if (!confinement_) {
    confinement_ = device_.is_cpu ? confine_to_cores(device_) : confine_by_mps(device_, ordinal_);
  }
  return *confinement_;
}

void CommandMeasurer::take_up(const CommandSpec& command, Confinement& confinement) {
  std::filesystem::current_path(command.folder);
  auto* make = whole_runs;
  if (!command.server.empty()) make = loaded_server;
  if (!command.range.empty()) make = timed_ranges;
  sampler_ = make({command, confinement, device_});
}

Measurement CommandMeasurer::try_visit(const Point& point, Confinement& confinement) {
  const Confinement::Grant grant = confinement.grant(point);
  const auto visit = [&] {
    Measurement result{
        .sms = grant.sms, .proof = {grant.ids}, .metrics = {.setting = grant.setting}};
    sampler_->visit(point, result);
    return result;
  };
  return interference_.undisturbed(
      visit, [&](const IdleWatch& watch) { return confinement.interference(watch); });
}

Measurement CommandMeasurer::visit(const Point& point, const std::string& work_id,
                                   const CommandSpec& command) {
  Confinement& confinement = confinement_for(point);
  if (const decltype(work_) work{work_id, &confinement}; std::exchange(work_, work) != work) {
    sampler_.reset();
    inputs_ = stamps_of(command);
  }
  if (!sampler_) take_up(command, confinement);

  try {
    Measurement result = try_visit(point, confinement);
    // A file that has changed meanwhile is an output.
    std::erase_if(inputs_, [&](const auto& input) {
      return stamp_of(input.first, command.folder) != input.second;
    });
    result.metrics.inputs = inputs_;
    return result;
  } catch (const PointFailure& failure) {
    const std::string more = sampler_->recover();
    confinement.recover();
    return without_result(failure.status(), failure.what() + more);
  }
}

}  // namespace smscale
