#include "whole_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace gridrand::monte_carlo::detail {
namespace {

namespace fs = std::filesystem;

constexpr off_t most_bytes = off_t{16} << 30;  // more than any run needs

void check(bool succeeded) {
  if (!succeeded) throw std::system_error{errno, std::generic_category()};
}

class open_file {
 public:
  // Without O_NONBLOCK, opening a pipe would wait.
  open_file(const fs::path& path, int flags)
      : descriptor_{open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)} {
    check(descriptor_ >= 0);
  }
  ~open_file() { close(descriptor_); }
  open_file(const open_file&) = delete;
  open_file& operator=(const open_file&) = delete;

  operator int() const { return descriptor_; }

  [[nodiscard]] struct stat status() const {
    struct stat found {};
    check(fstat(descriptor_, &found) == 0);
    return found;
  }

 private:
  int descriptor_;
};

}  // namespace

std::string read_file(const fs::path& path, std::string_view start) {
  const open_file file{path, O_RDONLY};
  const struct stat status = file.status();
  if (!S_ISREG(status.st_mode) || status.st_size > most_bytes) return {};
  std::string bytes(start.size(), '\0');
  check(pread(file, bytes.data(), bytes.size(), 0) >= 0);
  if (bytes != start) return {};
  bytes.resize(status.st_size);
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t got = read(file, &bytes[done], bytes.size() - done);
    check(got >= 0);
    if (got == 0) bytes.resize(done);
    done += got;
  }
  return bytes;
}

// The temporary name is fixed, so that killed runs leave one such file at most. The lock keeps a
// second run out of it.
void replace_file(fs::path path, std::string_view bytes) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  const std::string temporary = path.string() + ".partial";
  for (;;) {
    const open_file file{temporary, O_WRONLY | O_CREAT | O_NOFOLLOW};
    flock(file, LOCK_EX);  // some network file systems have no locks, and one run needs none
    struct stat named {};
    if (stat(temporary.c_str(), &named) != 0 || named.st_ino != file.status().st_ino) continue;
    try {
      check(ftruncate(file, 0) == 0);
      while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        check(written >= 0);
        bytes.remove_prefix(written);
      }
      check(fsync(file) == 0);
      check(rename(temporary.c_str(), path.c_str()) == 0);
    } catch (const std::system_error&) {
      unlink(temporary.c_str());
      throw;
    }
    return;
  }
}

}  // namespace gridrand::monte_carlo::detail
