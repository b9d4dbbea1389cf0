// What the standard library cannot do with a file: lock it, flush it to the disk, or keep it
// secret. Bytes pass unchanged. A failure throws std::system_error, with errno's code if one fits.
//
// A name in a std::string is UTF-8 on Windows too, so make its path with std::filesystem::u8path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

namespace gridrand::os {

using std::filesystem::path;

class file {
 public:
  /// It does not wait for the other end of a pipe.
  static file to_read(const path& name);

  /// Makes or empties a file, once no other `locked` has it. The lock ends with the object or the
  /// process. Until then the file may be renamed or removed.
  static file locked(const path& name);

  /// Makes a file that does not exist yet, with the permissions of `replaced` if that does. Only
  /// its owner may read a secret one.
  static file fresh(const path& name, const path& replaced, bool is_secret);

  static file standard_output();

  /// Opens a pipe or a device for writing, or the file that a standard stream already writes to.
  /// Gives nothing for a name that is free, or is that of any other file that may be written.
  static std::optional<file> stream_at(const path& name);

  file() = default;
  file(file&& other) noexcept : handle_{std::exchange(other.handle_, closed)} {}
  file& operator=(file&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  file(const file&) = delete;
  file& operator=(const file&) = delete;
  ~file();

  /// Nothing unless it is a regular file.
  [[nodiscard]] std::optional<std::uint64_t> size() const;
  [[nodiscard]] bool is_terminal() const;

  /// Reads up to `most` bytes, and returns how many. That is 0 only at the end.
  std::size_t read(char* out, std::size_t most) const;

  /// Writes them all. The error is broken_pipe if the reader has left.
  void write(std::string_view bytes) const;

  /// Returns once the bytes are on the disk.
  void flush() const;

  /// Unlike the destructor, it reports a write that failed late.
  void close();

 private:
  static constexpr std::intptr_t closed = -1;

  /// Throws the system's last error if the handle is `closed`.
  explicit file(std::intptr_t handle);

  std::intptr_t handle_ = closed;
};

/// Where a chain of symbolic links ends.
path followed(path name);

/// In one step, whether or not `to` exists.
void rename_over(const path& from, const path& to);

/// Ignores failure. A signal's handler may call it.
void remove_file(const path::value_type* name) noexcept;

}  // namespace gridrand::os
