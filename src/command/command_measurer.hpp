#pragma once

#include <map>
#include <memory>
#include <string>

#include "command/command_sampler.hpp"
#include "measure/interference_watch.hpp"

namespace smscale {

/// Visits the points of commands, and keeps a program running from one visit to the next.
class CommandMeasurer {
 public:
  CommandMeasurer(DeviceInfo device, int ordinal) : device_{std::move(device)}, ordinal_{ordinal} {}

  /// It changes this process's folder. Throws InputError, MachineError and Interrupted.
  Measurement visit(const Point& point, const std::string& work_id, const CommandSpec& command);

 private:
  Confinement& confinement_for(const Point& point);
  void take_up(const CommandSpec& command, Confinement& confinement);
  Measurement try_visit(const Point& point, Confinement& confinement);

  DeviceInfo device_;
  int ordinal_;
  Confinement unconfined_;
  std::unique_ptr<Confinement> confinement_;
  InterferenceWatch interference_;

  std::pair<std::string, const Confinement*> work_;
  std::map<std::string, std::string> inputs_;  ///< their stamps before the first run
  std::unique_ptr<CommandSampler> sampler_;
};

}  // namespace smscale
