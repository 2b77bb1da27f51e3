#pragma once

#include <filesystem>

#include <cupti.h>

#include <smscale/driver_functions.hpp>

#include "support/errors.hpp"

namespace smscale {

/// CUPTI's functions, looked up at run time.
struct Cupti {
  template <class Function>
  Function* find(const char* name) const {
    if (auto* const function = find_function<Function>(library, name)) return function;
    throw MachineError{"this CUPTI lacks {}; a profile needs that of CUDA 12 or 13", name};
  }

  /// Throws MachineError unless `result` is success.
  void check(CUptiResult result, const char* doing) const;

  void* library;
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares that name.
#define SMSCALE_CUPTI(name) decltype(&cupti##name) name = find<decltype(cupti##name)>("cupti" #name)
  SMSCALE_CUPTI(GetVersion);
  SMSCALE_CUPTI(GetResultString);
  SMSCALE_CUPTI(Subscribe);
  SMSCALE_CUPTI(Unsubscribe);
  SMSCALE_CUPTI(GetCallbackName);
  SMSCALE_CUPTI(EnableCallback);
  SMSCALE_CUPTI(ActivityRegisterCallbacks);
  SMSCALE_CUPTI(ActivityRegisterTimestampCallback);
  SMSCALE_CUPTI(ActivityEnable);
  SMSCALE_CUPTI(ActivityDisable);
  SMSCALE_CUPTI(ActivityFlushAll);
  SMSCALE_CUPTI(ActivityGetNextRecord);
  SMSCALE_CUPTI(ActivityGetNumDroppedRecords);
#undef SMSCALE_CUPTI
};

/// The copy that the process has loaded, since two would fight over the driver; or else the one of
/// its CUDA libraries, or of a toolkit. Throws MachineError.
const Cupti& cupti();

/// The file of that copy. This needs no driver. Throws MachineError.
std::filesystem::path find_cupti();

}  // namespace smscale
