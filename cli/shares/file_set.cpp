#include "file_set.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "signals.hpp"

namespace gridrand::cli {
namespace {

namespace fs = std::filesystem;

int create_private(const char* path) {
  return open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
}

}  // namespace

void require_writable(const fs::path& target, bool force) {
  const fs::file_status status = fs::symlink_status(target);
  if (!fs::exists(status)) return;
  if (!fs::is_regular_file(status)) {
    throw std::runtime_error{fmt::format("{:?} exists and is not a plain file", target.string())};
  }
  if (!force) {
    throw std::runtime_error{fmt::format("{:?} exists: --force replaces it", target.string())};
  }
}

file_set::file::file(fs::path target)
    : target_{std::move(target)}, temporary_{target_.parent_path()}, stream_{nullptr, std::fclose} {
  take_signals_on_this_thread();  // the name has just installed its handlers
  const int descriptor = create_private(temporary_.c_str());
  check(descriptor >= 0);
  stream_.reset(fdopen(descriptor, "wb"));
  check(stream_ != nullptr);
}

void file_set::file::write(const void* bytes, std::size_t count) const {
  check(std::fwrite(bytes, 1, count, stream_.get()) == count);
}

void file_set::file::check(bool succeeded) const {
  const int cause = errno;
  if (succeeded) return;
  throw std::system_error{cause, std::generic_category(),
                          fmt::format("cannot write {:?}", target_.string())};
}

const file_set::file& file_set::add(const fs::path& target) {
  require_writable(target, force_);
  return files_.emplace_back(target);
}

void file_set::commit() {
  for (file& each : files_) {
    each.check(std::fflush(each.stream_.get()) == 0 && fsync(fileno(each.stream_.get())) == 0);
    each.check(std::fclose(each.stream_.release()) == 0);
  }

  const signals_held held;                               // until the set is whole again
  std::vector<std::pair<fs::path, fs::path>> set_aside;  // each old file's name, and where it is
  std::vector<fs::path> placed;
  try {
    for (const file& each : files_) {
      const char* const target = each.target_.c_str();
      require_writable(target, force_);
      if (force_ && fs::exists(target)) {
        const std::string aside = each.temporary_.c_str() + std::string{".old"};
        each.check(std::rename(target, aside.c_str()) == 0);
        set_aside.emplace_back(target, aside);
      }
      // Taking the name first loses a race without harm, on every file system.
      const int claim = create_private(target);
      each.check(claim >= 0);
      close(claim);
      placed.emplace_back(target);
      each.check(std::rename(each.temporary_.c_str(), target) == 0);
    }
  } catch (...) {
    for (const fs::path& target : placed) unlink(target.c_str());
    for (const auto& [target, aside] : set_aside) std::rename(aside.c_str(), target.c_str());
    throw;
  }
  for (const auto& old : set_aside) unlink(old.second.c_str());
}

}  // namespace gridrand::cli
