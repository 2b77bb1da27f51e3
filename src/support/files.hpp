#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

namespace smscale {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// The text of `errno`.
std::string system_reason();

/// Throws InputError if that cannot be found out.
bool is_present(const std::filesystem::path& path);

/// Throws InputError if it cannot be read, or has more than `most_bytes`.
std::string read_file(const std::filesystem::path& path,
                      std::uint64_t most_bytes = std::numeric_limits<std::uint64_t>::max());

/// Of its contents, however large. Throws InputError.
std::string hash_of_file(const std::filesystem::path& path);

// These throw MachineError.

/// A new, empty folder, which goes with this object.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& name = "smscale");
  /// Beside `path`, and so on its file system.
  static TemporaryFolder as_draft_of(const std::filesystem::path& path);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  struct At {
    std::filesystem::path path;
  };
  explicit TemporaryFolder(At place) : path_{std::move(place.path)} {}

  std::filesystem::path path_;
};

/// With its missing parents.
void make_folder(const std::filesystem::path& path);

/// Creates the file if need be. `flags` are further ones of open(2).
Descriptor open_for_writing(const std::filesystem::path& path, int flags);

/// `path` is for the message.
void write_all(const Descriptor& file, std::string_view text, const std::filesystem::path& path);

/// Waits until what was written is on the disk.
void flush(const Descriptor& file, const std::filesystem::path& path);

/// Whole or not at all: a reader finds the old text or the new.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Likewise, with a file of the same file system that has the new contents.
void replace_file(const std::filesystem::path& path, const std::filesystem::path& draft);

/// Whether it is named as what a process leaves that is killed while it has a draft.
bool is_draft(const std::filesystem::path& path);

/// Those of all processes, so none may be writing it. It does not throw.
void remove_drafts_of(const std::filesystem::path& path);

}  // namespace smscale
