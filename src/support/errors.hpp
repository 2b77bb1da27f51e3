#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace smscale {

/// An error whose message is written for the user, and formatted like fmt::format.
class UserError : public std::runtime_error {
 public:
  template <class... Args>
  explicit UserError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error{fmt::format(format, std::forward<Args>(args)...)} {}
};

/// A wrong command line or input file.
class InputError : public UserError {
 public:
  using UserError::UserError;
};

/// The machine lacks something: a GPU, a driver, a program, room in a folder.
class MachineError : public UserError {
 public:
  using UserError::UserError;
};

/// A file could not be written whole, as on a full disk.
class WriteError : public MachineError {
 public:
  using MachineError::MachineError;
};

/// The program under a profile failed, or gave nothing to measure.
class ProgramError : public UserError {
 public:
  using UserError::UserError;
};

/// "where: message", unless `where` is empty.
inline std::string prefixed(std::string_view where, std::string_view message) {
  return fmt::format("{}{}{}", where, where.empty() ? "" : ": ", message);
}

/// Puts `where` before the message of an InputError of `step`.
template <class Step>
auto in_context(std::string_view where, Step step) try {
  return step();
} catch (const InputError& error) {
  throw InputError{"{}", prefixed(where, error.what())};
}

}  // namespace smscale
