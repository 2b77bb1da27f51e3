// Preloaded into smscale, it makes one step of writing go wrong: KILL_AT_RENAME=N is kill -9 before
// the Nth rename, and FULL_AT_FSYNC=N a disk that is full from the Nth fsync on.

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

bool has_come(const char* variable, int calls) {
  const char* const number = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
  return number != nullptr && calls >= std::stoi(number);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" int rename(const char* from, const char* to) noexcept {
  static int calls = 0;
  if (has_come("KILL_AT_RENAME", ++calls)) std::raise(SIGKILL);
  return static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}

extern "C" int fsync(int /*file*/) {
  static int calls = 0;
  if (!has_come("FULL_AT_FSYNC", ++calls)) return 0;
  errno = ENOSPC;
  return -1;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
