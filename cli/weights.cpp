#include "weights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <gridrand/distributions/weight_table.hpp>
#include <system_error>

#include "../src/system/read_real.hpp"
#include "errors.hpp"
#include "in_quotes.hpp"
#include "numbers.hpp"
#include "weight_cells.hpp"

namespace gridrand::cli {
namespace {

constexpr std::size_t most_file_bytes = std::size_t{1} << 30;
constexpr std::size_t most_skips_shown = 3;
constexpr std::size_t most_bytes_shown = 40;

class weights_reader {
 public:
  /// Messages start with `source`. Only a file has numbered lines.
  weights_reader(std::string source, bool is_file, std::optional<bool> has_header)
      : source_{std::move(source)}, is_file_{is_file}, has_header_{has_header} {}

  weights_read read(std::string_view text) {
    const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    while (!text.empty()) {
      ++line_;
      read_line(cut(text, line_end));
    }
    if (weights_.empty()) throw usage_error{source_ + " has no weights"};
    if (*std::max_element(weights_.begin(), weights_.end()) == 0) {
      throw usage_error{source_ + " has no weight above zero"};
    }
    std::string remark = fmt::format("weights: {} read{}\n", weights_.size(),
                                     skips_ == 0 ? "; no header" : skipped_);
    return {std::move(weights_), std::move(remark)};
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw usage_error{is_file_ ? fmt::format("{}, line {}: {}", source_, line_, cause)
                               : source_ + ": " + cause};
  }

  void read_line(std::string_view line) {
    // Spreadsheets pad short rows with separators.
    line = line.substr(0, line.find_last_not_of(" \t\r,;") + 1);
    if (has_header_ == true && skips_ == 0 && !line.empty()) {
      note_skipped("as a header", line);
      return;
    }
    // CSV writers quote a missing value in a column, to tell it from a blank line.
    if (line == R"("")") add("");
    if (trimmed(line, " \t,;\"").empty() || line.substr(0, 2) == "# ") return;

    // Right under a header, a word is more likely a wrong weight than a second header.
    const bool may_be_named = has_header_ != false && weights_.empty() && line_ != after_header_;
    const char separator = separator_of(trimmed(line, " \t"));
    std::string_view whole_line = line;
    if (may_be_named && separator == ' ' && is_hedged_number(line)) {
      refuse_cell(trimmed(line, " \t\""));
    }
    const bool named = may_be_named && skip_name(line, separator);
    if (named && line.empty()) {
      after_header_ = line_ + 1;
      header_cells_ = cells_in(whole_line, separator);
      header_separator_ = separator;
      note_skipped("as a header", whole_line);
      return;
    }
    if (named) note_skipped("as the row's name", next_cell(whole_line, separator));
    read_row(line, separator, named);
  }

  void read_row(std::string_view row, char separator, bool named) {
    const std::size_t before = weights_.size();
    for (std::string_view rest = row; !rest.empty();) add(next_cell(rest, separator));
    const std::size_t added = weights_.size() - before;
    if (named && added == 1) {
      refuse("a name and one number; give the weights alone, in one column or one row");
    }
    if (separator == ',' && has_commas_of_two_kinds(row)) {
      refuse(
          "some of these commas may be inside numbers; use a point for decimals and no thousands "
          "separator");
    }
    // Words between spaces are a title, unless the weights are between spaces too.
    const bool is_under_names = line_ == after_header_ && header_cells_ > 1 &&
                                (header_separator_ != ' ' || separator == ' ');
    if (is_under_names && added > 1 && added != header_cells_) {
      refuse(
          fmt::format("{} weights under a header of {} names; if that is right, give --header yes",
                      added, header_cells_));
    }
    if (added > 1 && row_line_ == 0) row_line_ = line_;
    if (before > 0 && row_line_ != 0) {
      line_ = row_line_;
      refuse(
          "several numbers, but other lines have weights too; give one column or one row, with a "
          "point for decimals and no thousands separator");
    }
  }

  void note_skipped(const char* role, std::string_view text) {
    if (++skips_ <= most_skips_shown) {
      skipped_ += fmt::format("; skipped {}: line {}, {}", role, line_,
                              in_quotes(text.substr(0, most_bytes_shown)));
    } else if (skips_ == most_skips_shown + 1) {
      skipped_ += "; and more";
    }
  }

  [[noreturn]] void refuse_cell(std::string_view cell) const {
    const bool could_be_header = !has_header_ && skips_ == 0 && weights_.empty();
    refuse(fmt::format("{} is not a number like 1250 or 0.25{}",
                       in_quotes(cell.substr(0, most_bytes_shown)),
                       could_be_header ? "; if it is a header, give --header yes" : ""));
  }

  /// Drops a whole header from `line`, or the name that leads a row.
  static bool skip_name(std::string_view& line, char separator) {
    std::string_view rest = line;
    const std::string_view name = next_cell(rest, separator);
    if (!is_name(name)) return false;
    std::string_view peeked = rest;
    const bool is_row = starts_like_a_number(next_cell(peeked, separator));
    // "about 1.5" is no name for a row.
    if (is_row && starts_like_a_number(name.substr(name.rfind(' ') + 1))) return false;
    // Between spaces, a name and one number are a title such as "Weights 2026".
    line = is_row && (separator != ' ' || !peeked.empty()) ? rest : "";
    return true;
  }

  void add(std::string_view cell) {
    if (cell.empty()) refuse("a weight is missing; write 0 for none");
    const std::string text{cell};
    char* stop = nullptr;
    errno = 0;
    const double weight = os::read_real<double>(text.c_str(), &stop);
    // It would also read 0x10.
    if (*stop != '\0' || cell.find_first_of("xX") != std::string_view::npos) refuse_cell(cell);
    if ((errno == ERANGE && weight == 0) || !std::isfinite(weight) || weight < 0) {
      refuse(fmt::format("a weight must be 0 or a positive double, not {}",
                         in_quotes(cell.substr(0, most_bytes_shown))));
    }
    if (weights_.size() == weight_table::most_weights) {
      refuse(fmt::format("there are more than {} weights", weight_table::most_weights));
    }
    weights_.push_back(weight);
  }

  std::string source_;
  bool is_file_;
  std::optional<bool> has_header_;
  std::vector<double> weights_;
  std::size_t line_ = 0;
  std::size_t after_header_ = 0;
  std::size_t header_cells_ = 0;
  char header_separator_ = ' ';
  std::size_t skips_ = 0;
  std::string skipped_;
  std::size_t row_line_ = 0;  // the first that has several weights, if any
};

}  // namespace

std::vector<double> parse_weights(std::string_view text) {
  return weights_reader{"--weights", false, false}.read(text).weights;
}

std::vector<std::string> items_of_list(const std::string& flag, std::string_view text) {
  if (has_commas_of_two_kinds(text)) {
    throw usage_error{flag + " can be read in two ways; write 1200 for 1,200"};
  }
  std::vector<std::string> items;
  while (!text.empty()) items.emplace_back(trimmed(cut(text, ','), " \t"));
  return items;
}

weights_read read_weights_file(const std::string& path, std::optional<bool> has_header) {
  const std::string source = fmt::format("the weights file {}", in_quotes(path));
  std::ifstream file{std::filesystem::u8path(path), std::ios::binary};
  std::string text;
  std::array<char, 1 << 16> piece{};
  while (file.read(piece.data(), piece.size()).gcount() > 0) {
    const std::string_view more{piece.data(), static_cast<std::size_t>(file.gcount())};
    if (more.find('\0') != std::string_view::npos)
      throw usage_error{source + " is not UTF-8 text; save it as CSV"};
    if (text.size() + more.size() > most_file_bytes) throw usage_error{source + " is over 1 GiB"};
    text += more;
  }
  const int cause = errno;
  if (!file.is_open() || file.bad()) {
    throw std::system_error{cause, std::generic_category(), "cannot read " + source};
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const bool marked = text.compare(0, byte_order_mark.size(), byte_order_mark) == 0;
  return weights_reader{source, true, has_header}.read(
      std::string_view{text}.substr(marked ? byte_order_mark.size() : 0));
}

}  // namespace gridrand::cli
