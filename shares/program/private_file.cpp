#include "private_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include "../../cli/in_quotes.hpp"
#include "signals.hpp"

namespace gridrand::cli {

namespace fs = std::filesystem;

void require_writable(const fs::path& target, bool force) {
  const fs::file_status status = fs::symlink_status(target);
  if (!fs::exists(status)) return;
  if (!fs::is_regular_file(status)) {
    throw std::runtime_error{
        fmt::format("{} exists and is not a plain file", in_quotes(target.string()))};
  }
  if (!force) {
    throw std::runtime_error{
        fmt::format("{} exists: --force replaces it", in_quotes(target.string()))};
  }
}

private_file::private_file(fs::path target, std::string_view prefix)
    : target_{std::move(target)},
      temporary_{target_.parent_path(), prefix},
      stream_{nullptr, std::fclose} {
  take_signals_on_this_thread();  // the name has just installed its handlers
  const int descriptor = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600);
  check(descriptor >= 0);
  stream_.reset(fdopen(descriptor, "wb"));
  check(stream_ != nullptr);
}

void private_file::write(const void* bytes, std::size_t count) const {
  check(std::fwrite(bytes, 1, count, stream_.get()) == count);
}

void private_file::check(bool succeeded) const {
  const int cause = errno;
  if (succeeded) return;
  throw std::system_error{cause, std::generic_category(),
                          fmt::format("cannot write {}", in_quotes(target_.string()))};
}

void private_file::close() {
  check(std::fflush(stream_.get()) == 0 && fsync(fileno(stream_.get())) == 0);
  check(std::fclose(stream_.release()) == 0);
}

void private_file::move_to(const fs::path& name) const {
  check(std::rename(temporary_.c_str(), name.c_str()) == 0);
}

}  // namespace gridrand::cli
