#include "output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "errors.hpp"

namespace gridrand::cli {
namespace {

namespace fs = std::filesystem;

// The standard stream that is already open on this file, or -1. Replacing the file would lose
// what `>>` was meant to keep.
int stream_open_on(const struct stat& file) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open {};
    if (fstat(stream, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
      return stream;
    }
  }
  return -1;
}

}  // namespace

output::output(const std::string& path, double least_bytes, bool is_secret)
    : description_{path.empty() ? "standard output" : fmt::format("{:?}", path)} {
  struct stat old {};
  replaces_ = !path.empty() && stat(path.c_str(), &old) == 0;
  check(path.empty() || replaces_ || errno == ENOENT);
  const int stream = path.empty() ? STDOUT_FILENO : replaces_ ? stream_open_on(old) : -1;
  if (stream >= 0) {
    descriptor_ = dup(stream);
  } else if (replaces_ && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY);
  } else {
    check(!replaces_ || access(path.c_str(), W_OK) == 0);
    open_temporary(path, least_bytes, is_secret ? 0600 : 0666);
    // A file system without permissions refuses this, and the values matter more.
    if (replaces_) fchmod(descriptor_, old.st_mode & (is_secret ? 0700 : 0777));
  }
  check(descriptor_ >= 0);
}

void output::open_temporary(const std::string& path, double least_bytes, unsigned mode) {
  fs::path target = fs::absolute(path);
  while (fs::is_symlink(target)) target = target.parent_path() / fs::read_symlink(target);

  std::error_code unknown;
  const fs::space_info disk = fs::space(target.parent_path(), unknown);
  if (!unknown && disk.capacity > 0 && least_bytes > static_cast<double>(disk.free)) {
    throw std::runtime_error{
        fmt::format("cannot write {}: no space for {:.0f} bytes on a disk with {} free",
                    description_, least_bytes, disk.free)};
  }

  temporary_ = std::make_unique<temporary_name>(target.parent_path());
  descriptor_ = open(temporary_->c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
  check(descriptor_ >= 0);
  target_ = target;
}

output::~output() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool output::is_terminal() const {
  return isatty(descriptor_) != 0;
}

void output::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno == EPIPE) throw reader_left{};
    if (written < 0 && errno == EAGAIN) {  // whoever opened it chose that it should not block
      pollfd room{descriptor_, POLLOUT, 0};
      check(poll(&room, 1, -1) >= 0 || errno == EINTR);
      continue;
    }
    check(written >= 0);
    bytes.remove_prefix(written);
  }
}

void output::finish() {
  // The new bytes must be on the disk before a power cut can take the old ones.
  if (replaces_ && !target_.empty()) check(fsync(descriptor_) == 0);
  check(close(std::exchange(descriptor_, -1)) == 0);
  if (!target_.empty()) check(rename(temporary_->c_str(), target_.c_str()) == 0);
}

void output::check(bool succeeded) const {
  const int cause = errno;
  if (!succeeded) {
    throw std::system_error{cause, std::generic_category(), "cannot write " + description_};
  }
}

}  // namespace gridrand::cli
