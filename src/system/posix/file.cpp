#include "../file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace gridrand::os {
namespace {

constexpr std::size_t most_in_one_call = 1 << 30;  // macOS refuses 2 GiB

void check(bool succeeded) {
  if (!succeeded) throw std::system_error{errno, std::generic_category()};
}

int descriptor(std::intptr_t handle) {
  return static_cast<int>(handle);
}

bool is_open_on(int stream, const struct stat& named) {
  struct stat open {};
  return fstat(stream, &open) == 0 && open.st_dev == named.st_dev && open.st_ino == named.st_ino;
}

}  // namespace

file::file(std::intptr_t handle) : handle_{handle} {
  check(handle != closed);
}

file::~file() {
  if (handle_ != closed) ::close(descriptor(handle_));
}

file file::to_read(const path& name) {
  return file{open(name.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
}

file file::locked(const path& name) {
  for (;;) {
    file opened{open(name.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC | O_NONBLOCK, 0666)};
    const int held = descriptor(opened.handle_);
    flock(held, LOCK_EX);  // some network file systems have no locks, and one run needs none
    struct stat named {};
    if (stat(name.c_str(), &named) != 0 || !is_open_on(held, named)) continue;
    check(ftruncate(held, 0) == 0);
    return opened;
  }
}

file file::fresh(const path& name, const path& replaced, bool is_secret) {
  file made{open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL, is_secret ? 0600 : 0666)};
  // A file system without permissions refuses this, and the values matter more.
  if (struct stat old{}; stat(replaced.c_str(), &old) == 0) {
    fchmod(descriptor(made.handle_), old.st_mode & (is_secret ? 0700 : 0777));
  }
  return made;
}

file file::standard_output() {
  return file{dup(STDOUT_FILENO)};
}

std::optional<file> file::stream_at(const path& name) {
  struct stat named {};
  if (stat(name.c_str(), &named) != 0) {
    check(errno == ENOENT);
    return std::nullopt;
  }
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (is_open_on(stream, named)) return file{dup(stream)};
  }
  if (!S_ISREG(named.st_mode)) return file{open(name.c_str(), O_WRONLY)};
  check(access(name.c_str(), W_OK) == 0);
  return std::nullopt;
}

std::optional<std::uint64_t> file::size() const {
  struct stat status {};
  check(fstat(descriptor(handle_), &status) == 0);
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

bool file::is_terminal() const {
  return isatty(descriptor(handle_)) != 0;
}

std::size_t file::read(char* out, std::size_t most) const {
  const ssize_t got = ::read(descriptor(handle_), out, std::min(most, most_in_one_call));
  check(got >= 0);
  return got;
}

void file::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written =
        ::write(descriptor(handle_), bytes.data(), std::min(bytes.size(), most_in_one_call));
    if (written < 0 && errno == EAGAIN) {  // whoever opened it chose that it should not block
      pollfd room{descriptor(handle_), POLLOUT, 0};
      check(poll(&room, 1, -1) >= 0 || errno == EINTR);
      continue;
    }
    check(written >= 0);
    bytes.remove_prefix(written);
  }
}

void file::flush() const {
#if defined(__APPLE__)
  // Its fsync leaves the bytes in the drive's cache. Not every file system has this.
  if (fcntl(descriptor(handle_), F_FULLFSYNC) == 0) return;
#endif
  check(fsync(descriptor(handle_)) == 0);
}

void file::close() {
  check(::close(descriptor(std::exchange(handle_, closed))) == 0);
}

path followed(path name) {
  while (is_symlink(name)) name = name.parent_path() / read_symlink(name);
  return name;
}

void rename_over(const path& from, const path& to) {
  check(::rename(from.c_str(), to.c_str()) == 0);
}

void remove_file(const char* name) noexcept {
  unlink(name);
}

}  // namespace gridrand::os
