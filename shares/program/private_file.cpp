#include "private_file.hpp"

#include <fmt/format.h>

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

template <class Step>
void private_file::attempt(const Step& step) const {
  try {
    step();
  } catch (const std::system_error& error) {
    throw std::system_error{error.code(),
                            fmt::format("cannot write {}", in_quotes(target_.string()))};
  }
}

private_file::private_file(fs::path target, std::string_view prefix)
    : target_{std::move(target)}, temporary_{target_.parent_path(), prefix} {
  take_signals_on_this_thread();  // the name has just installed its handlers
  // It takes no permissions from the file that it will replace.
  attempt([&] { file_ = os::file::fresh(temporary_.c_str(), {}, true); });
}

void private_file::write(const void* bytes, std::size_t count) const {
  attempt([&] { file_.write({static_cast<const char*>(bytes), count}); });
}

void private_file::close() {
  attempt([&] {
    file_.flush();
    file_.close();
  });
}

void private_file::move_to(const fs::path& name) const {
  attempt([&] { os::rename_over(temporary_.c_str(), name); });
}

}  // namespace gridrand::cli
