#include "weights.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstring>
#include <fstream>
#include <gridrand/distributions/weight_table.hpp>
#include <system_error>

#include "errors.hpp"

namespace gridrand::cli {
namespace {

constexpr std::size_t most_file_bytes = std::size_t{1} << 30;
constexpr std::size_t nowhere = std::string_view::npos;

std::string_view trimmed(std::string_view text, const char* padding) {
  const std::size_t first = text.find_first_not_of(padding);
  return first == nowhere ? "" : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

/// Removes and returns what comes before the first `separator` at or after `from`, which goes too.
std::string_view cut(std::string_view& text, char separator, std::size_t from = 0) {
  const std::string_view head = text.substr(0, text.find(separator, from));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

/// A line that has a semicolon or a tab between its cells may have a comma inside one.
char separator_of(std::string_view line) {
  for (const char separator : {';', '\t', ','}) {
    if (line.find(separator) != nowhere) return separator;
  }
  return ' ';
}

std::string_view next_cell(std::string_view& rest, char separator) {
  if (separator == ' ') rest = trimmed(rest, " ");
  // A separator between quotes belongs to the cell.
  const std::size_t first = rest.find_first_not_of(' ');
  const bool quoted = first != nowhere && rest[first] == '"';
  const std::size_t closing = quoted ? rest.find('"', first + 1) : nowhere;
  return trimmed(cut(rest, separator, closing == nowhere ? 0 : closing), " \t\"");
}

std::size_t cells_in(std::string_view line, char separator) {
  std::size_t count = 0;
  for (; !line.empty(); ++count) next_cell(line, separator);
  return count;
}

bool starts_like_a_number(std::string_view cell) {
  return cell.find_first_of("0123456789+-.") == 0;
}

/// A mistyped or missing first weight must not pass for a name: that would renumber all the rest.
bool is_name(std::string_view cell) {
  constexpr std::array no_names{"na",   "n/a",   "nan", "null",    "none",
                                "true", "false", "inf", "infinity"};
  const auto spells = [&](const char* word) {
    return cell.size() == std::strlen(word) && strncasecmp(cell.data(), word, cell.size()) == 0;
  };
  if (cell.empty() || std::any_of(no_names.begin(), no_names.end(), spells)) return false;
  if (cell >= "\uFF10" && cell < "\uFF1A") return false;  // starts with a full-width digit
  const auto first = static_cast<unsigned char>(cell[0]);
  // Beyond ASCII, the first character may as well be a currency or a minus sign.
  return std::isalpha(first) != 0 || first == '_' ||
         (first > 127 && cell.find_first_of("0123456789") == nowhere);
}

class weights_reader {
 public:
  /// Messages start with `source`. Only a file has numbered lines and headers.
  weights_reader(std::string source, bool is_file)
      : source_{std::move(source)}, is_file_{is_file} {}

  std::vector<double> read(std::string_view text) {
    const char line_end = text.find('\n') == nowhere ? '\r' : '\n';
    while (!text.empty()) {
      ++line_;
      read_line(cut(text, line_end));
    }
    if (weights_.empty()) throw usage_error{source_ + " has no weights"};
    if (*std::max_element(weights_.begin(), weights_.end()) == 0) {
      throw usage_error{source_ + " has no weight above zero"};
    }
    return std::move(weights_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw usage_error{is_file_ ? fmt::format("{}, line {}: {}", source_, line_, cause)
                               : source_ + ": " + cause};
  }

  void read_line(std::string_view line) {
    // Spreadsheets pad short rows with separators.
    line = line.substr(0, line.find_last_not_of(" \t\r,;") + 1);
    // CSV writers quote a missing value in a column, to tell it from a blank line.
    if (line == R"("")") add("");
    if (trimmed(line, " \t,;\"").empty() || line.substr(0, 2) == "# ") return;
    // Right under a header, a word is more likely a wrong weight than a second header.
    const bool may_be_named = is_file_ && weights_.empty() && line_ != after_header_;
    const char separator = separator_of(trimmed(line, " \t"));
    const std::string_view whole_line = line;
    const bool named = may_be_named && skip_name(line, separator);
    if (named) {
      after_header_ = line_ + 1;
      header_cells_ = separator == ' ' ? 1 : cells_in(whole_line, separator);
    }
    const std::size_t before = weights_.size();
    while (!line.empty()) add(next_cell(line, separator));
    const std::size_t added = weights_.size() - before;
    if (named && added == 1) {
      refuse("a name and one number; give the weights alone, in one column or one row");
    }
    if (line_ == after_header_ && added > 1 && header_cells_ > 1 && added != header_cells_) {
      refuse(fmt::format("{} weights under a header of {} names", added, header_cells_));
    }
    if (added > 1 && row_line_ == 0) row_line_ = line_;
    if (before > 0 && row_line_ != 0) {
      line_ = row_line_;
      refuse(
          "several numbers, but other lines have weights too; give one column or one row, with a "
          "point for decimals and no thousands separator");
    }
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
    const std::string_view digits = cell.substr(cell[0] == '+' ? 1 : 0);
    const char* end = digits.data() + digits.size();
    double weight = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, weight);
    const std::string_view shown = cell.substr(0, 40);
    if (stop != end || error == std::errc::invalid_argument) {
      refuse(fmt::format("{:?} is not a number like 1250 or 0.25", shown));
    }
    if (error != std::errc{} || !std::isfinite(weight) || weight < 0) {
      refuse(fmt::format("a weight must be 0 or a positive double, not {:?}", shown));
    }
    if (weights_.size() == weight_table::most_weights) {
      refuse(fmt::format("there are more than {} weights", weight_table::most_weights));
    }
    weights_.push_back(weight);
  }

  std::string source_;
  bool is_file_;
  std::vector<double> weights_;
  std::size_t line_ = 0;
  std::size_t after_header_ = 0;
  std::size_t header_cells_ = 0;
  std::size_t row_line_ = 0;  // the first that has several weights, if any
};

}  // namespace

std::vector<double> parse_weights(std::string_view text) {
  return weights_reader{"--weights", false}.read(text);
}

std::vector<double> read_weights_file(const std::string& path) {
  const std::string source = fmt::format("the weights file {:?}", path);
  std::ifstream file{path, std::ios::binary};
  std::string text;
  std::array<char, 1 << 16> piece{};
  while (file.read(piece.data(), piece.size()).gcount() > 0) {
    const std::string_view more{piece.data(), static_cast<std::size_t>(file.gcount())};
    if (more.find('\0') != nowhere)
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
  return weights_reader{source, true}.read(
      std::string_view{text}.substr(marked ? byte_order_mark.size() : 0));
}

}  // namespace gridrand::cli
