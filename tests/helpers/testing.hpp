#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The message of the `Error` that `action` throws.
template <class Error = InputError, class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

/// An empty folder that goes with the object. Its name has a space and a quote, as users' do.
class ScratchFolder : public TemporaryFolder {
 public:
  ScratchFolder() : TemporaryFolder{"smscale's test"} {}

  std::filesystem::path operator/(const std::filesystem::path& name) const { return path() / name; }
};

}  // namespace smscale
