#include "output.hpp"

#include <fmt/format.h>

#include <system_error>

#include "errors.hpp"
#include "in_quotes.hpp"

namespace gridrand::cli {

namespace fs = std::filesystem;

template <class Step>
void output::attempt(const Step& step) const {
  try {
    step();
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) throw reader_left{};
    throw std::system_error{error.code(), "cannot write " + description_};
  }
}

output::output(const std::string& path, double least_bytes, bool is_secret)
    : description_{path.empty() ? "standard output" : in_quotes(path)} {
  attempt([&] {
    if (path.empty()) {
      file_ = os::file::standard_output();
    } else if (auto stream = os::file::stream_at(fs::u8path(path))) {
      file_ = std::move(*stream);  // to replace a standard stream's file would undo a `>>`
    } else {
      open_temporary(fs::u8path(path), least_bytes, is_secret);
    }
  });
}

void output::open_temporary(const fs::path& path, double least_bytes, bool is_secret) {
  target_ = os::followed(fs::absolute(path));
  std::error_code unknown;
  const fs::space_info disk = fs::space(target_.parent_path(), unknown);
  if (!unknown && disk.capacity > 0 && least_bytes > static_cast<double>(disk.free)) {
    throw std::runtime_error{
        fmt::format("cannot write {}: no space for {:.0f} bytes on a disk with {} free",
                    description_, least_bytes, disk.free)};
  }
  temporary_ = std::make_unique<temporary_name>(target_.parent_path());
  file_ = os::file::fresh(temporary_->c_str(), target_, is_secret);
}

bool output::is_terminal() const {
  return file_.is_terminal();
}

void output::write(std::string_view bytes) const {
  attempt([&] { file_.write(bytes); });
}

void output::finish() {
  attempt([&] {
    // The new bytes must be on the disk before a power cut can take the old ones.
    if (temporary_ && fs::exists(target_)) file_.flush();
    file_.close();
    if (temporary_) os::rename_over(temporary_->c_str(), target_);
  });
}

}  // namespace gridrand::cli
