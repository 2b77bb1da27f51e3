#pragma once

// The driver's functions are looked up at run time, so that a program starts without a driver.
// Nothing here calls CUDA's runtime, so a library can use it while CUDA is loading that library.

#include <stdexcept>
#include <string>

#include <dlfcn.h>

namespace smscale {

/// Null if `library`, a result of dlopen, is null or lacks the function.
template <class Function>
Function* find_function(void* library, const char* name) {
  return library != nullptr ? reinterpret_cast<Function*>(dlsym(library, name)) : nullptr;
}

/// Null if no driver is installed.
inline void* driver_library() {
  static void* const library = dlopen("libcuda.so.1", RTLD_LAZY);
  return library;
}

/// Throws std::runtime_error if the driver lacks it.
template <class Function>
Function* driver_function(const char* name) {
  if (auto* const function = find_function<Function>(driver_library(), name)) return function;
  throw std::runtime_error{std::string{name} +
                           " is missing; install a driver for CUDA 12.5 or later"};
}

}  // namespace smscale

// cuda.h turns some names into those of later versions. The name that is looked up must be the one
// that gave the type, so it is quoted only after that has happened.
#define SMSCALE_QUOTE(name) #name
#define SMSCALE_FIND_IN_DRIVER(name) ::smscale::driver_function<decltype(name)>(SMSCALE_QUOTE(name))

/// Declares a pointer to a function of cuda.h, under its name without "cu", and looks it up.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares that name.
#define SMSCALE_DRIVER_FUNCTION(name) decltype(&cu##name) name = SMSCALE_FIND_IN_DRIVER(cu##name)
