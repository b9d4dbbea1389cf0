#include <algorithm>
#include <optional>

#include "../../cli/errors.hpp"
#include "doubtful_pixels.hpp"
#include "png_writer.hpp"
#include "requests.hpp"

namespace gridrand::cli {
namespace {

constexpr double most_impossible = 0.02;  // of the pixels; dust does not make more

// Without codes, only the labels tell one page and one set from another.
void require_partner_pages(const sheet& a, const sheet& b, bool guess) {
  const auto number = [](const sheet& each) {
    return each.page ? each.page->number : each.record ? each.record->number : 0;
  };
  if (a.page && b.page && !labels_agree(*a.page, *b.page)) {
    const std::string doubt = fmt::format("the labels of {} and {} seem to name different sets",
                                          in_quotes(a.name), in_quotes(b.name));
    if (!guess) refuse("{} (if they name the same one, add --clean --guess)", doubt);
    warn(doubt);
  }
  if (number(a) == number(b)) {
    refuse("{} and {} are both share {}, given twice", in_quotes(a.name), in_quotes(b.name),
           number(a));
  }
}

bool is_numbered(const sheet& each) {
  return each.page || each.record;
}

void require_partners(const sheet& a, const sheet& b, const stack_request& request) {
  if (a.record && b.record) {
    if (a.record->set != b.record->set || a.record->method != b.record->method) {
      refuse("{} and {} are shares of different sets", in_quotes(a.name), in_quotes(b.name));
    }
    if (a.record->number == b.record->number) {
      refuse("{} and {} are both share {}, given twice", in_quotes(a.name), in_quotes(b.name),
             a.record->number);
    }
  } else if (is_numbered(a) && is_numbered(b)) {
    require_partner_pages(a, b, request.guess);
  }
}

void require_unlike(const sheet& a, const sheet& b, const stack_request& request) {
  if (!(is_numbered(a) && is_numbered(b)) && a.ink == b.ink) {
    // So are two true shares of an all-white secret, which may therefore still be stacked.
    const std::string doubt = fmt::format("{} and {} are alike, as one share given twice would be",
                                          in_quotes(a.name), in_quotes(b.name));
    if (request.clean) refuse("{}", doubt);
    warn(doubt);
  }
}

void require_one_size(const sheet& a, const sheet& b) {
  if (a.ink.width() != b.ink.width() || a.ink.height() != b.ink.height()) {
    refuse("the shares differ in size: {} is {}, and {} is {}", in_quotes(a.name),
           extent_of(a.ink).text(), in_quotes(b.name), extent_of(b.ink).text());
  }
}

// Files without a record are taken to be of the set that the others or the flags name.
std::optional<shares::scheme> scheme_of(const std::vector<sheet>& sheets,
                                        const stack_request& request) {
  for (const sheet& each : sheets) {
    if (!each.record) continue;
    if (request.method && *request.method != each.record->method) {
      refuse("the flags name another scheme than the record of {}: leave them out",
             in_quotes(each.name));
    }
    return each.record->method;
  }
  for (const sheet& each : sheets) {
    if (!each.page || request.method) continue;
    refuse(
        "the page {} has no barcode that can be read: if its label says \"of N, any K reveal\", "
        "give --shares N --threshold K",
        in_quotes(each.name));
  }
  return request.method;
}

std::string names_of(const std::vector<sheet>& sheets) {
  std::vector<std::string> names(sheets.size());
  std::transform(sheets.begin(), sheets.end(), names.begin(),
                 [](const sheet& each) { return in_quotes(each.name); });
  return fmt::format("{}", fmt::join(names, ", "));
}

bool is_unchecked_scan(const sheet& each) {
  return each.page && !each.is_checked;
}

bitmap recovered_from_unchecked_scans(const stack_request& request, const shares::scheme& method,
                                      const std::vector<sheet>& sheets) {
  std::vector<std::string> doubts;
  std::vector<std::string> reports;
  for (const sheet& each : sheets) {
    if (!is_unchecked_scan(each)) continue;
    reports.push_back(each.report);
    if (each.record) doubts.push_back(fmt::format("{} fails its check", in_quotes(each.name)));
  }
  const recovery found = recover_despite_doubt(method, sheets);
  const std::size_t pixels = found.secret.pixels().size();
  if (static_cast<double>(found.impossible) > most_impossible * static_cast<double>(pixels)) {
    refuse(
        "{}: the shares do not belong together, or are of another scheme: {} of {} pixels are "
        "neither white nor black",
        names_of(sheets), found.impossible, pixels);
  }
  if (const std::size_t guessed = found.unsettled + found.impossible; guessed > 0) {
    doubts.push_back(
        fmt::format("{} of the secret's {} pixels cannot be settled", guessed, pixels));
  }
  if (!doubts.empty() && !request.guess) {
    refuse("{} ({}). Wipe the page and the glass and scan again, or add --guess",
           fmt::join(doubts, ", and "), fmt::join(reports, ". "));
  }
  if (!doubts.empty()) {
    warn(fmt::format("some pixels may be wrong: {}", fmt::join(doubts, ", and ")));
  } else if (method.kind() != shares::scheme_kind::blocks) {
    warn(
        "without a barcode, this scheme cannot notice a blot that hides a few cells, so some "
        "pixels may be wrong");
  }
  return found.secret;
}

bitmap recovered(const stack_request& request, const std::optional<shares::scheme>& method,
                 const std::vector<sheet>& sheets, const std::vector<shares::const_view>& inks) {
  if (!method) {
    refuse(
        "--clean needs to know the scheme, and none of {} has a record of it: give --threshold and "
        "--shares, or scans of whole pages",
        names_of(sheets));
  }
  if (static_cast<int>(inks.size()) < needed_to_recover(*method)) {
    refuse("too few shares for --clean: a same-size set is exact only with all {}, not {} alone",
           method->shares(), names_of(sheets));
  }
  if (std::any_of(sheets.begin(), sheets.end(), is_unchecked_scan)) {
    if (static_cast<int>(sheets.size()) > method->shares()) {
      refuse("{}: the scheme has only {} shares", names_of(sheets), method->shares());
    }
    return recovered_from_unchecked_scans(request, *method, sheets);
  }
  try {
    return recover(*method, inks);
  } catch (const shares::damaged_share& error) {
    refuse("{} is damaged: {}", in_quotes(sheets[error.which()].name), error.what());
  } catch (const std::invalid_argument& error) {
    refuse("{}: {}", names_of(sheets), error.what());
  }
}

std::vector<sheet> read_sheets(const stack_request& request) {
  std::vector<sheet> sheets;
  for (auto path = request.files.begin(); path != request.files.end(); ++path) {
    const auto admit = [&](extent size) {
      require_within(most_share_pixels, size, fmt::format("{} is", in_quotes(*path)));
    };
    for (auto earlier = request.files.begin(); earlier != path; ++earlier) {
      if (!same_file(*earlier, *path)) continue;
      refuse("{} and {} are the same share, given twice", in_quotes(*earlier), in_quotes(*path));
    }
    read_pages(*path, admit, [&](const file_page& page) {
      sheet next = read_sheet(page);
      for (const sheet& earlier : sheets) require_partners(earlier, next, request);
      sheets.push_back(std::move(next));
    });
  }
  return sheets;
}

void report_scans(const stack_request& request, const std::vector<sheet>& sheets) {
  const bool has_files =
      std::any_of(sheets.begin(), sheets.end(), [](const sheet& each) { return !each.page; });
  const bool has_bare_files = !std::all_of(sheets.begin(), sheets.end(), is_numbered);
  for (const sheet& each : sheets) {
    if (!each.page) continue;
    std::puts(each.report.c_str());
    if (!request.clean && each.record && !each.is_checked) {
      warn(fmt::format("{} fails its check, so some of its cells are wrong", in_quotes(each.name)));
    }
    if (!each.record && has_files) {
      warn(fmt::format("without a barcode, nothing shows that {} is of the files' set",
                       in_quotes(each.name)));
    } else if (has_bare_files) {
      warn(fmt::format("nothing shows that the files without a record are of the set of {}",
                       in_quotes(each.name)));
    }
  }
}

}  // namespace

void stack(const stack_request& request) {
  for (const std::string& path : request.files) {
    if (same_file(path, request.output)) {
      throw usage_error{fmt::format("--output would replace the share {}", in_quotes(path))};
    }
  }
  require_writable(request.output, request.force);

  std::vector<sheet> sheets = read_sheets(request);
  for (const sheet& each : sheets) require_no_photograph(each, sheets, request.clean);
  const std::optional<shares::scheme> method = scheme_of(sheets, request);
  for (sheet& each : sheets) {
    if (method) settle(each, *method);
    for (const sheet* earlier = sheets.data(); earlier != &each; ++earlier)
      require_unlike(*earlier, each, request);
  }
  for (const sheet& each : sheets) require_one_size(sheets[0], each);
  const int needed = method ? method->threshold() : 2;
  if (static_cast<int>(sheets.size()) < needed) {
    refuse("too few shares: {} are needed, not {} alone", needed, names_of(sheets));
  }

  std::vector<shares::const_view> inks(sheets.size());
  std::transform(sheets.begin(), sheets.end(), inks.begin(),
                 [](const sheet& each) { return shares::const_view{each.ink}; });
  const bitmap result =
      request.clean ? recovered(request, method, sheets, inks) : shares::stack(inks);
  private_file output{request.output};
  png_writer{output, {extent_of(result), false, {}, {}}}.write(result);
  output.close();
  require_writable(request.output, request.force);  // reading scans takes a while
  output.move_to(request.output);

  report_scans(request, sheets);
  if (request.clean && method && method->kind() == shares::scheme_kind::same_size &&
      !std::all_of(sheets.begin(), sheets.end(), is_numbered)) {
    warn(
        "any cells could be a same-size share: if a file without a record is of another set, or "
        "retouched, the result is wrong");
  }
}

}  // namespace gridrand::cli
