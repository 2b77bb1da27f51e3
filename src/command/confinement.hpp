#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "command/job.hpp"
#include "measure/device.hpp"

namespace smscale {

/// Keeps whole processes to some SMs or cores. As it is, it leaves them alone. Its functions throw
/// PointFailure, and MachineError where nothing can be confined.
class Confinement {
 public:
  /// What a process gets that is started, or held, for a count.
  struct Grant {
    int sms = 0;
    std::vector<int> ids{};                        ///< where those mean something
    std::map<std::string, std::string> setting{};  ///< that a user would make
  };

  virtual ~Confinement() = default;

  /// That of a point, before it is measured.
  virtual Grant grant(const Point& point) { return {point.sms_requested}; }
  /// With all of the device, unless the point's limiter acts at the start.
  virtual std::unique_ptr<Job> start(Job::Settings settings, const Point& /*point*/) {
    return std::make_unique<Job>(std::move(settings));
  }

  /// Confines a job until `release`; or for `patience`, where a hold must end by itself. On a GPU,
  /// the job can be null, and start later.
  virtual void hold(const Point& /*point*/, Seconds /*patience*/, Job* /*job*/) {}
  /// Throws if the hold did not last.
  virtual void release(Job& /*job*/) {}

  /// Whether a job is seen to be confined as it was last started or held; it may be later on.
  /// Throws if it escapes.
  virtual bool confines(Job& /*job*/) { return true; }

  /// While its jobs are idle.
  virtual Interference interference(const IdleWatch& /*watch*/) { return Interference::none; }
  /// After a failure, once its jobs have ended.
  virtual void recover() {}
};

/// By the affinity of every thread.
std::unique_ptr<Confinement> confine_to_cores(const DeviceInfo& cpu);

/// Under a private MPS daemon.
std::unique_ptr<Confinement> confine_by_mps(const DeviceInfo& gpu, int ordinal);

/// The SMs for which a point's program is started.
inline int sms_at_start(const Point& point, const DeviceInfo& device) {
  return traits_of(point.setup.limiter).acts_at_start ? point.sms_requested : device.sms;
}

}  // namespace smscale
