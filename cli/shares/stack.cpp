#include <algorithm>
#include <filesystem>
#include <optional>

#include "../errors.hpp"
#include "picture.hpp"
#include "png_writer.hpp"
#include "requests.hpp"

namespace gridrand::cli {
namespace {

struct sheet {
  std::string path;
  bitmap ink;
  std::optional<shares::record> record;
};

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
  throw std::runtime_error{fmt::format(text, std::forward<Arguments>(arguments)...)};
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code unknown;
  return std::filesystem::equivalent(a, b, unknown);
}

sheet read_sheet(const std::string& path) {
  std::optional<picture> file{
      std::in_place, path,
      [&](extent size) { require_within(most_share_pixels, size, fmt::format("{:?} is", path)); }};
  const std::optional<std::string> text = file->record();
  const bitmap tones = file->tones();
  file.reset();  // it is four times their size
  sheet read{path, shares::threshold(tones), {}};
  try {
    if (text) read.record = shares::record_from_string(*text);
  } catch (const std::invalid_argument& error) {
    refuse("{:?}: {}", path, error.what());
  }
  return read;
}

void require_partners(const sheet& a, const sheet& b, bool clean) {
  if (same_file(a.path, b.path))
    refuse("{:?} and {:?} are the same share, given twice", a.path, b.path);
  if (a.record && b.record) {
    if (a.record->set != b.record->set || a.record->method != b.record->method) {
      refuse("{:?} and {:?} are shares of different sets", a.path, b.path);
    }
    if (a.record->number == b.record->number) {
      refuse("{:?} and {:?} are both share {}, given twice", a.path, b.path, a.record->number);
    }
  } else if (a.ink == b.ink) {
    // So are two true shares of an all-white secret, which may therefore still be stacked.
    const std::string doubt =
        fmt::format("{:?} and {:?} are alike, as one share given twice would be", a.path, b.path);
    if (clean) refuse("{}", doubt);
    warn(doubt);
  }
  if (a.ink.width() != b.ink.width() || a.ink.height() != b.ink.height()) {
    refuse("the shares differ in size: {:?} is {}, and {:?} is {}", a.path, extent_of(a.ink).text(),
           b.path, extent_of(b.ink).text());
  }
}

// Files without a record are taken to be of the set that the others name.
std::optional<shares::scheme> scheme_of(const std::vector<sheet>& sheets) {
  for (const sheet& each : sheets) {
    if (each.record) return each.record->method;
  }
  return {};
}

std::string names_of(const stack_request& request) {
  return fmt::format("{:?}", fmt::join(request.files, ", "));
}

bitmap recovered(const stack_request& request, const std::optional<shares::scheme>& method,
                 const std::vector<shares::const_view>& inks) {
  if (!method) {
    refuse("--clean needs to know the scheme, and none of {} has a record of it",
           names_of(request));
  }
  if (static_cast<int>(inks.size()) < needed_to_recover(*method)) {
    refuse("too few shares for --clean: a same-size set is exact only with all {}, not {} alone",
           method->shares(), names_of(request));
  }
  try {
    return recover(*method, inks);
  } catch (const shares::damaged_share& error) {
    refuse("{:?} is damaged: {}", request.files[error.which()], error.what());
  } catch (const std::invalid_argument& error) {
    refuse("{}: {}", names_of(request), error.what());
  }
}

}  // namespace

void stack(const stack_request& request) {
  for (const std::string& path : request.files) {
    if (same_file(path, request.output)) {
      throw usage_error{fmt::format("--output would replace the share {:?}", path)};
    }
  }
  require_writable(request.output, request.force);

  std::vector<sheet> sheets;
  for (const std::string& path : request.files) {
    sheet next = read_sheet(path);
    for (const sheet& earlier : sheets) require_partners(earlier, next, request.clean);
    sheets.push_back(std::move(next));
  }
  const std::optional<shares::scheme> method = scheme_of(sheets);
  const int needed = method ? method->threshold() : 2;
  if (static_cast<int>(sheets.size()) < needed) {
    refuse("too few shares: {} are needed, not {} alone", needed, names_of(request));
  }

  std::vector<shares::const_view> inks(sheets.size());
  std::transform(sheets.begin(), sheets.end(), inks.begin(),
                 [](const sheet& each) { return shares::const_view{each.ink}; });
  const bitmap result = request.clean ? recovered(request, method, inks) : shares::stack(inks);
  file_set files{request.force};
  png_writer{files.add(request.output), {extent_of(result), false, {}, {}}}.write(result);
  files.commit();
}

}  // namespace gridrand::cli
