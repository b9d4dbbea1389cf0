#include "checkpoint.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

namespace gridrand::monte_carlo::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view magic = "gridrand-mc-run\n";
constexpr u64 version = 2;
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

/// Empty for what no checkpoint could be.
std::string read_file(const fs::path& path) {
  const open_file file{path, O_RDONLY};
  const struct stat status = file.status();
  if (!S_ISREG(status.st_mode) || status.st_size > most_bytes) return {};
  std::string bytes(magic.size(), '\0');
  check(pread(file, bytes.data(), bytes.size(), 0) >= 0);
  if (bytes != magic) return {};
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

[[noreturn]] void refuse(const plan& run, const std::string& reason) {
  throw checkpoint_error{"the checkpoint \"" + run.how.checkpoint + "\" " + reason};
}

run_state parse(const plan& run, std::string_view bytes) {
  if (bytes.substr(0, magic.size()) != magic) {
    refuse(run, "is damaged, or is not a checkpoint");
  }
  const std::string_view body = bytes.substr(0, bytes.size() - sizeof(u64));
  if (body.size() < magic.size() || reader{bytes.substr(body.size())}.number() != checksum(body)) {
    throw malformed{};
  }
  reader in{body.substr(magic.size())};
  const u64 format = in.number();
  if (format - 1 >= version) {
    refuse(run, "has format " + std::to_string(format) + ", and needs a later release of gridrand");
  }
  if (const auto difference = run.difference(in, format)) {
    refuse(run, "is from other settings: " + *difference);
  }
  run_state state{subtotal{run, in, format}, format == 1 ? group_sums{run} : group_sums{run, in},
                  in.number()};
  const batch_range done = state.done.range();
  const u64 least_goal = run.has_target() ? std::max<u64>(done.end, 1) : run.batches;
  const u64 closed = state.groups.end();
  const bool groups_fit =
      run.groups() == 0 || closed == done.end ||
      (closed < done.end && done.end < std::min(state.goal, run.stretch_at(closed).end));
  if (!in.at_end() || done.first != 0 || state.goal < least_goal || state.goal > run.batches ||
      !state.done.counts_are_right() || !groups_fit) {
    throw malformed{};
  }
  return state;
}

}  // namespace

std::optional<run_state> load_checkpoint(const plan& run) {
  try {
    return parse(run, read_file(run.how.checkpoint));
  } catch (const malformed&) {
    refuse(run, "is damaged");
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory) return std::nullopt;
    refuse(run, "cannot be read: " + error.code().message());
  }
}

void save_checkpoint(const plan& run, const run_state& state) {
  // Growing would hold a large tally's bytes twice.
  writer out{magic, sizeof(u64) * (run.groups() + 4) * run.how.tally_bins};
  run.describe(out.number(version));
  state.done.write(out);
  state.groups.write(out);
  out.number(state.goal);
  try {
    replace_file(run.how.checkpoint, out.number(checksum(out.bytes())).bytes());
  } catch (const std::system_error& error) {
    refuse(run, "cannot be written: " + error.code().message());
  }
}

}  // namespace gridrand::monte_carlo::detail
