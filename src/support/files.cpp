#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <unistd.h>

#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

std::filesystem::path draft_of(const std::filesystem::path& path) {
  return fmt::format("{}.{}.part", path.string(), getpid());
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::string system_reason() { return std::generic_category().message(errno); }

bool is_present(const std::filesystem::path& path) {
  std::error_code error;
  const bool present = std::filesystem::exists(path, error);
  if (error) throw InputError{"cannot read {}: {}", path.string(), error.message()};
  return present;
}

std::string read_file(const std::filesystem::path& path, std::uint64_t most_bytes) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  std::string text;
  std::array<char, 1 << 16> chunk{};
  for (;;) {
    const ssize_t size = file.get() < 0 ? -1 : read(file.get(), chunk.data(), chunk.size());
    if (size < 0) throw InputError{"cannot read {}: {}", path.string(), system_reason()};
    if (size == 0) return text;
    text.append(chunk.data(), static_cast<std::size_t>(size));
    if (text.size() > most_bytes) {
      throw InputError{"{} is larger than the limit of {}", path.string(),
                       format_bytes(most_bytes)};
    }
  }
}

std::string hash_of_file(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  Hash hash;
  std::vector<char> chunk(1 << 16);
  while (file.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    hash.add({chunk.data(), static_cast<std::size_t>(file.gcount())});
  }
  if (!file.eof()) throw InputError{"cannot read {}: {}", path.string(), system_reason()};
  return hash.hex();
}

TemporaryFolder::TemporaryFolder(const std::string& name) {
  std::error_code error;
  std::string path = std::filesystem::temp_directory_path(error) / (name + "-XXXXXX");
  if (error || mkdtemp(path.data()) == nullptr) {
    throw MachineError{"cannot make a temporary folder; check TMPDIR"};
  }
  path_ = path;
}

TemporaryFolder TemporaryFolder::as_draft_of(const std::filesystem::path& path) {
  make_folder(draft_of(path));
  return TemporaryFolder{At{draft_of(path)}};
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw MachineError{"cannot make the folder {}: {}", path.string(), error.message()};
}

Descriptor open_for_writing(const std::filesystem::path& path, int flags) {
  Descriptor file{open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666)};
  if (file.get() < 0) throw MachineError{"cannot write {}: {}", path.string(), system_reason()};
  return file;
}

void write_all(const Descriptor& file, std::string_view text, const std::filesystem::path& path) {
  while (!text.empty()) {
    const ssize_t written = write(file.get(), text.data(), text.size());
    if (written < 0) throw WriteError{"cannot write {}: {}", path.string(), system_reason()};
    text.remove_prefix(static_cast<std::size_t>(written));
  }
}

void flush(const Descriptor& file, const std::filesystem::path& path) {
  // A network file system reports a full disk only now.
  if (fsync(file.get()) != 0)
    throw WriteError{"cannot write {}: {}", path.string(), system_reason()};
}

void write_file(const std::filesystem::path& path, std::string_view text) {
  const std::filesystem::path draft = draft_of(path);
  try {
    const Descriptor file = open_for_writing(draft, O_TRUNC);
    write_all(file, text, path);
    replace_file(path, draft);
  } catch (const MachineError&) {
    unlink(draft.c_str());
    throw;
  }
}

void replace_file(const std::filesystem::path& path, const std::filesystem::path& draft) {
  flush(Descriptor{open(draft.c_str(), O_RDONLY | O_CLOEXEC)}, path);
  if (rename(draft.c_str(), path.c_str()) != 0) {
    throw WriteError{"cannot write {}: {}", path.string(), system_reason()};
  }
}

bool is_draft(const std::filesystem::path& path) {
  const std::string process_id = path.stem().extension();
  return path.extension() == ".part" && process_id.size() > 1 &&
         process_id.find_first_not_of("0123456789", 1) == std::string::npos;
}

void remove_drafts_of(const std::filesystem::path& path) {
  std::error_code ignored;
  for (const std::filesystem::path& other :
       std::filesystem::directory_iterator{path.parent_path(), ignored}) {
    if (is_draft(other) && other.stem().stem() == path.filename()) {
      std::filesystem::remove_all(other, ignored);
    }
  }
}

}  // namespace smscale
