// One rename changes one name, and a set has many. So for a moment each name is a link through one
// more link, `now`, and a rename of that changes them all:
//
//   share-1.png -> .gridrand-shares/now/share-1.png        now -> old, and then now -> new
//
// No other step changes what a name reads as. A name that only the other set has reads as missing.
// Exchanging the folder itself would fail for a mount point, and would move the user's other files.
#include "share_folder.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "common.hpp"
#include "signals.hpp"

namespace gridrand::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stage_name = ".gridrand-shares";  // temporary files start with it too

std::string share_name(int number, const char* extension) {
  return fmt::format("share-{}.{}", number, extension);
}

std::vector<std::string> share_names() {
  std::vector<std::string> names;
  for (int number = 1; number <= shares::most_shares; ++number) {
    for (const char* extension : {"png", "pdf"}) names.push_back(share_name(number, extension));
  }
  return names;
}

fs::path through_now(const std::string& name) {
  return fs::path{stage_name} / "now" / name;
}

// Keeps the order of the steps through a power cut, where the file system can.
void sync_folder(const fs::path& folder) {
  if (const auto opened = owned(opendir(folder.c_str()), closedir)) fsync(dirfd(opened.get()));
}

}  // namespace

share_folder::share_folder(fs::path folder, bool force)
    : folder_{std::move(folder)},
      stage_{folder_ / stage_name},
      lock_{opendir(folder_.c_str()), closedir},
      force_{force} {
  if (!lock_) {
    throw std::system_error{errno, std::generic_category(),
                            fmt::format("cannot open {}", in_quotes(folder_.string()))};
  }
  if (flock(dirfd(lock_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    refuse("{} is locked: another split is writing there", in_quotes(folder_.string()));
  }
  settle_names();
  for (const fs::directory_entry& entry : fs::directory_iterator{folder_}) {
    if (entry.path().filename().string().rfind(stage_name, 0) == 0) fs::remove(entry);
  }
  for (const std::string& name : share_names()) require_writable(folder_ / name, force);
}

std::vector<fs::path> share_folder::old_set() const {
  std::vector<fs::path> paths;
  for (const std::string& name : share_names()) {
    if (fs::exists(folder_ / name)) paths.push_back(folder_ / name);
  }
  return paths;
}

const private_file& share_folder::add(int number, const char* extension) {
  return files_.emplace_back(folder_ / share_name(number, extension), stage_name);
}

void share_folder::commit() {
  for (private_file& file : files_) file.close();
  for (const std::string& name : share_names()) require_writable(folder_ / name, force_);
  const signals_held held;  // until the names are plain files again
  try {
    switch_sets();
  } catch (...) {
    settle_names();
    throw;
  }
  settle_names();
}

void share_folder::switch_sets() const {
  const std::vector<fs::path> old = old_set();
  fs::create_directory(stage_);
  std::error_code no_links;
  fs::create_symlink("old", stage_ / "now", no_links);
  if (no_links && !old.empty()) {
    refuse(
        "cannot replace the shares in {} in one step, since no link can be made there ({}): "
        "delete them first, or name another folder",
        in_quotes(folder_.string()), no_links.message());
  }
  if (no_links) {  // as on FAT, where a first set has nothing to be mixed with
    try {
      for (const private_file& file : files_) file.move_to(file.target());
    } catch (...) {
      for (const private_file& file : files_) unlink(file.target().c_str());
      throw;
    }
    return;
  }

  for (const char* set : {"old", "new"}) fs::create_directory(stage_ / set);
  for (const fs::path& path : old) fs::create_hard_link(path, stage_ / "old" / path.filename());
  for (const private_file& file : files_) file.move_to(stage_ / "new" / file.target().filename());
  for (const fs::path& each : {stage_ / "old", stage_ / "new", stage_, folder_}) sync_folder(each);

  const auto point = [&](const fs::path& name, const fs::path& target) {
    fs::create_symlink(target, stage_ / "next");
    fs::rename(stage_ / "next", name);
  };
  for (const std::string& name : share_names()) {
    if (fs::exists(stage_ / "old" / name) || fs::exists(stage_ / "new" / name)) {
      point(folder_ / name, through_now(name));
    }
  }
  sync_folder(folder_);
  point(stage_ / "now", "new");
  sync_folder(stage_);
}

// Each link gives way to the file that it leads to. That finishes a switch or undoes it.
void share_folder::settle_names() const {
  for (const std::string& name : share_names()) {
    const fs::path path = folder_ / name;
    if (!fs::is_symlink(path) || fs::read_symlink(path) != through_now(name)) continue;
    if (fs::exists(path)) {
      fs::rename(folder_ / through_now(name), path);
    } else {
      fs::remove(path);
    }
  }
  sync_folder(folder_);
  fs::remove_all(stage_);
}

}  // namespace gridrand::cli
